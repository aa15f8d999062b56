# Embeds the built-in catalogue as a list of bytes, since compilers limit a string's length.
set(catalogue "${CMAKE_CURRENT_LIST_DIR}/catalogue.xml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue}")
file(READ "${catalogue}" bytes HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/saves/catalogue.inc" CONTENT "${bytes}\n")
target_include_directories(edgewise_saves PRIVATE "${PROJECT_BINARY_DIR}/embedded")
