# It is not installed, so it is built only for an editor or a test that links it. Most of the time
# to compile a file here goes on headers, so they are read once for several.
set_target_properties(edgewise_workspace PROPERTIES EXCLUDE_FROM_ALL ON UNITY_BUILD ON)
target_compile_definitions(edgewise_workspace PRIVATE EDGEWISE_VERSION="${PROJECT_VERSION}")
