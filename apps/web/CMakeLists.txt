file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
edgewise_module(edgewise_web_editor editor ${sources})
target_link_libraries(edgewise_web_editor PRIVATE edgewise::workspace)
