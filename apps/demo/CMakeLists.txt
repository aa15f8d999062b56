add_executable(edgewise_demo EXCLUDE_FROM_ALL main.cpp)
set_target_properties(edgewise_demo PROPERTIES OUTPUT_NAME edgewise-demo)
target_link_libraries(edgewise_demo PRIVATE edgewise::check edgewise::formats edgewise::gen edgewise::sight)
edgewise_defaults(edgewise_demo)
