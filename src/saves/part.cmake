edgewise_embed(saves "${CMAKE_CURRENT_LIST_DIR}/catalogue.xml")
