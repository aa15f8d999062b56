file(GLOB themes "${CMAKE_CURRENT_LIST_DIR}/*.json")
foreach(theme IN LISTS themes)
    edgewise_embed(themes "${theme}")
endforeach()
