edgewise_module(edgewise_web_viewer viewer native/viewer.cpp)
edgewise_module(edgewise_web_editor editor
    native/canvas_calls.cpp native/editor.cpp native/panel_calls.cpp)
target_link_libraries(edgewise_web_editor PRIVATE edgewise::workspace)
