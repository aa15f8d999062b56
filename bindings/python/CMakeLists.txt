find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
Python_add_library(edgewise_python MODULE WITH_SOABI ${sources})
target_link_libraries(edgewise_python PRIVATE edgewise::files pybind11::headers)
target_compile_definitions(edgewise_python PRIVATE EDGEWISE_VERSION="${PROJECT_VERSION}")
edgewise_defaults(edgewise_python)
# GCC 12 loses track of an optional string in a tuple.
target_compile_options(edgewise_python PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# The package is importable from python/ in the build folder. One unit reads pybind11 only once.
set(package "${PROJECT_BINARY_DIR}/python/edgewise")
set_target_properties(edgewise_python PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/edgewise"
     edgewise/*.py edgewise/*.pyi edgewise/py.typed)
foreach(module IN LISTS modules)
    configure_file("edgewise/${module}" "${package}/${module}" COPYONLY)
endforeach()

if(SKBUILD)
    install(TARGETS edgewise_python DESTINATION edgewise)
    install(TARGETS edgewise_cli DESTINATION "${SKBUILD_SCRIPTS_DIR}")
elseif(EDGEWISE_INSTALL)
    set(EDGEWISE_PYTHON_DESTINATION lib/python3/dist-packages CACHE STRING
        "Where cmake --install puts the Python package, under the prefix")
    list(TRANSFORM modules PREPEND edgewise/)
    install(TARGETS edgewise_python DESTINATION "${EDGEWISE_PYTHON_DESTINATION}/edgewise")
    install(FILES ${modules} DESTINATION "${EDGEWISE_PYTHON_DESTINATION}/edgewise")
endif()
