add_dependencies(edgewise_tests edgewise_python edgewise_cli)

# Runs pytest on the current folder. The other arguments change its environment.
function(edgewise_pytest name)
    add_test(NAME ${name} COMMAND Python::Interpreter -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
    set(environment ${ARGN} PYTHONDONTWRITEBYTECODE=set:1 "EDGEWISE_DATA=set:${EDGEWISE_DATA}"
        "PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/python"
        "PATH=path_list_prepend:$<TARGET_FILE_DIR:edgewise_cli>")
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
        # Python has neither the sanitizer's runtime nor the C++ one that it wraps, and it leaks.
        foreach(library IN ITEMS libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so libstdc++.so)
            execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
                            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
            list(APPEND environment "LD_PRELOAD=path_list_append:${path}")
        endforeach()
        list(APPEND environment ASAN_OPTIONS=set:detect_leaks=0:allocator_may_return_null=1)
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT_MODIFICATION "${environment}" TIMEOUT 600)
endfunction()

edgewise_pytest(Python.Package)
