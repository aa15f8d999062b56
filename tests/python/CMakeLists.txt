add_dependencies(edgewise_tests edgewise_python edgewise_cli)

# Runs pytest on the current folder. The other arguments change its environment.
function(edgewise_pytest name)
    add_test(NAME ${name} COMMAND Python::Interpreter -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
    set(environment ${ARGN} PYTHONDONTWRITEBYTECODE=set:1 "EDGEWISE_DATA=set:${EDGEWISE_DATA}"
        "PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/python"
        "PATH=path_list_prepend:$<TARGET_FILE_DIR:edgewise_cli>")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT_MODIFICATION "${environment}" TIMEOUT 600)
endfunction()

edgewise_pytest(Python.Package)

add_test(NAME RealFiles.LdtkAndGridmongerAgreeWithARecount
         COMMAND Python::Interpreter "${PROJECT_SOURCE_DIR}/tests/formats/recount.py"
                 $<TARGET_FILE:edgewise_cli> "${EDGEWISE_DATA}/ldtk" "${EDGEWISE_DATA}/gridmonger")
set_tests_properties(RealFiles.LdtkAndGridmongerAgreeWithARecount PROPERTIES SKIP_RETURN_CODE 77)
