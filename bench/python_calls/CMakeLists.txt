# Python runs inside the benchmark program, so that both sides of a ratio take turns in one run.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Embed)
target_sources(edgewise_bench PRIVATE bulk_bench.cpp interpreter.cpp python_bench.cpp scaling_bench.cpp)
# Python.h must come before any other header.
set_source_files_properties(interpreter.cpp TARGET_DIRECTORY edgewise_bench
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(edgewise_bench PRIVATE Python::Python)
add_dependencies(edgewise_bench edgewise_python)
file(CONFIGURE OUTPUT python_paths.hpp @ONLY CONTENT [[
#define EDGEWISE_PYTHON_PROGRAM "@Python_EXECUTABLE@"
#define EDGEWISE_PYTHON_PACKAGES "@PROJECT_BINARY_DIR@/python"
]])
target_include_directories(edgewise_bench PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
