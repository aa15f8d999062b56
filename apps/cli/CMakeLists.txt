find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(edgewise_cli ${sources})
set_target_properties(edgewise_cli PROPERTIES OUTPUT_NAME edgewise)
target_link_libraries(edgewise_cli PRIVATE
    edgewise::check edgewise::crowd edgewise::formats edgewise::saves edgewise::themes CLI11::CLI11 Threads::Threads)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS EDGEWISE_VERSION="${PROJECT_VERSION}")
edgewise_defaults(edgewise_cli)
