# Needs no test library, so that it can be built with any compiler and standard library.
add_executable(edgewise_catalogue EXCLUDE_FROM_ALL main.cpp)
set_target_properties(edgewise_catalogue PROPERTIES OUTPUT_NAME edgewise-catalogue)
target_link_libraries(edgewise_catalogue PRIVATE edgewise::gen edgewise::store)
edgewise_defaults(edgewise_catalogue)
