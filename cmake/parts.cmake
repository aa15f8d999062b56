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
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -ffp-contract=off  # Fused multiply-adds would round differently between platforms.
            $<$<BOOL:${EDGEWISE_WERROR}>:-Werror>)
    endif()
endfunction()

# Declares edgewise::<name> from src/<name>/ and include/edgewise/<name>/.
function(edgewise_part name)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    if(NOT sources)
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
        set(sources "${PROJECT_BINARY_DIR}/empty.cpp")
    endif()
    add_library(edgewise_${name} STATIC ${sources})
    add_library(edgewise::${name} ALIAS edgewise_${name})
    list(TRANSFORM arg_USES PREPEND edgewise::)
    target_link_libraries(edgewise_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_include_directories(edgewise_${name}
        PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
        PRIVATE "${PROJECT_SOURCE_DIR}/src")
    edgewise_defaults(edgewise_${name})
    # What only this part needs, such as data to embed.
    include("${PROJECT_SOURCE_DIR}/src/${name}/part.cmake" OPTIONAL)
endfunction()
