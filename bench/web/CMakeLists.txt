add_executable(edgewise_web_rival EXCLUDE_FROM_ALL rival.cpp)
set_target_properties(edgewise_web_rival PROPERTIES OUTPUT_NAME edgewise-web-rival)
target_link_libraries(edgewise_web_rival PRIVATE edgewise::nav edgewise::sight edgewise::store)
edgewise_defaults(edgewise_web_rival)
