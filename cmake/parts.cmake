set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# What every target of ours is built with.
function(edgewise_defaults target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(EDGEWISE_FMT_HEADER_ONLY)
        target_link_libraries(${target} PRIVATE fmt::fmt-header-only)
    else()
        target_link_libraries(${target} PRIVATE fmt::fmt)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -ffp-contract=off  # Fused multiply-adds would round differently between platforms.
            $<$<BOOL:${EDGEWISE_WERROR}>:-Werror>)
    endif()
    if(EMSCRIPTEN)
        # Sizes have 32 bits there. The limits keep every count of tiles or pixels within that.
        target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
    endif()
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC takes the sources that a unit includes for headers.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

# Declares edgewise::<name> from src/<name>/ and include/edgewise/<name>/. AS gives the library
# another name, which leaves <name> free for a group.
function(edgewise_part part)
    cmake_parse_arguments(arg "" "AS" "USES;PUBLIC;PRIVATE" ${ARGN})
    set(name ${part})
    if(arg_AS)
        set(name ${arg_AS})
    endif()
    set(edgewise_library_of_${part} edgewise_${name} PARENT_SCOPE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${part}/*.cpp")
    add_library(edgewise_${name} STATIC ${sources})
    add_library(edgewise::${name} ALIAS edgewise_${name})
    foreach(used IN LISTS arg_USES)
        target_link_libraries(edgewise_${name} PUBLIC ${edgewise_library_of_${used}})
    endforeach()
    target_link_libraries(edgewise_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_include_directories(edgewise_${name}
        PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
        PRIVATE "${PROJECT_SOURCE_DIR}/src")
    edgewise_defaults(edgewise_${name})
    set_target_properties(edgewise_${name} PROPERTIES EXPORT_NAME ${name})
    if(EDGEWISE_C OR EDGEWISE_PYTHON)
        # For linking into a shared library. Hidden symbols keep calls as direct as in a program.
        set_target_properties(edgewise_${name} PROPERTIES
            POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    endif()
    # What only this part needs, such as data to embed.
    include("${PROJECT_SOURCE_DIR}/src/${part}/part.cmake" OPTIONAL)
endfunction()

# Declares edgewise::<name>, which links the other arguments.
function(edgewise_group name)
    add_library(edgewise_${name} INTERFACE)
    add_library(edgewise::${name} ALIAS edgewise_${name})
    list(TRANSFORM ARGN PREPEND edgewise:: OUTPUT_VARIABLE parts)
    target_link_libraries(edgewise_${name} INTERFACE ${parts})
    set_target_properties(edgewise_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

# Lets a part include <part>/<name>.inc: a file as a list of bytes, since compilers limit a string's
# length.
function(edgewise_embed part path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    cmake_path(GET path STEM name)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${part}/${name}.inc" CONTENT "${bytes}\n")
    target_include_directories(edgewise_${part} PRIVATE "${PROJECT_BINARY_DIR}/embedded")
endfunction()
