find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
add_library(edgewise_editor_window STATIC ${sources})
target_include_directories(edgewise_editor_window PUBLIC .)
target_link_libraries(edgewise_editor_window PUBLIC edgewise::workspace edgewise::media Qt6::Widgets Threads::Threads)
target_link_libraries(edgewise_editor_window PRIVATE edgewise_play_window)
target_compile_definitions(edgewise_editor_window PUBLIC QT_NO_KEYWORDS)
edgewise_defaults(edgewise_editor_window)

# Most of the time to compile a file here goes on headers, so read them once for several.
set_target_properties(edgewise_editor_window PROPERTIES UNITY_BUILD ON)

add_executable(edgewise_editor main.cpp)
set_target_properties(edgewise_editor PROPERTIES OUTPUT_NAME edgewise-edit)
target_link_libraries(edgewise_editor PRIVATE edgewise_editor_window)
target_compile_definitions(edgewise_editor PRIVATE EDGEWISE_VERSION="${PROJECT_VERSION}")
edgewise_defaults(edgewise_editor)
add_dependencies(edgewise_desktop edgewise_editor)
