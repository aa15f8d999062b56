file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(edgewise_script STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(edgewise_script PUBLIC include)
target_link_libraries(edgewise_script PUBLIC
    edgewise::check edgewise::crowd edgewise::edit edgewise::output edgewise::sight edgewise::themes)
edgewise_defaults(edgewise_script)
target_compile_definitions(edgewise_script PRIVATE EDGEWISE_VERSION="${PROJECT_VERSION}")
set_target_properties(edgewise_script PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
# GCC 12 loses track of what a variant or an optional holds.
target_compile_options(edgewise_script PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
