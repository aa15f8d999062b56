# The C++ side of the C# benchmark, which loads it so that both are timed in one process.
add_library(edgewise_baseline MODULE EXCLUDE_FROM_ALL baseline.cpp)
target_link_libraries(edgewise_baseline PRIVATE edgewise::nav edgewise::store)
set_target_properties(edgewise_baseline PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib" WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Calls inside it are then as direct as those in a program.
    target_link_options(edgewise_baseline PRIVATE LINKER:-Bsymbolic)
endif()
edgewise_defaults(edgewise_baseline)
