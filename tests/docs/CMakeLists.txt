file(GLOB_RECURSE pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md"
     "${PROJECT_SOURCE_DIR}/tests/compatibility/*.md")
file(GLOB readme CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md")
add_custom_command(OUTPUT snippets.cpp DEPENDS snippets.py ${pages} ${readme} VERBATIM
    COMMAND Python::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/snippets.py" snippets.cpp)

add_executable(docs_snippets EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/snippets.cpp")
target_link_libraries(docs_snippets PRIVATE edgewise::files fmt::fmt)
target_compile_options(docs_snippets PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# Out of the compilation database, since it is no source of ours to lint.
set_target_properties(docs_snippets PROPERTIES EXPORT_COMPILE_COMMANDS OFF
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

# Built by a test, so that a mistake on a page does not keep the other tests from running.
add_test(NAME Docs.SnippetsCompile
         COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target docs_snippets)
edgewise_pytest(Docs.SnippetsRun "EDGEWISE_SNIPPETS=set:$<TARGET_FILE:docs_snippets>")
set_tests_properties(Docs.SnippetsCompile PROPERTIES FIXTURES_SETUP snippets RUN_SERIAL ON)
set_tests_properties(Docs.SnippetsRun PROPERTIES FIXTURES_REQUIRED snippets)
