cmake_minimum_required(VERSION 3.25)
project(edgewise VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Grid dungeons whose walls and doors lie between tiles")

option(EDGEWISE_FILES "Build the parts that read and write files, and the command line" ON)
option(EDGEWISE_TESTS "Build the tests" OFF)
option(EDGEWISE_BENCH "Build the benchmarks" OFF)
option(EDGEWISE_WERROR "Treat compiler warnings as errors" OFF)
set(EDGEWISE_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
    "Other people's map files; tests that need them are skipped without it, except in CI")

include(cmake/parts.cmake)

find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

# The one table of which part may use which; tools/check-includes.cmake holds the code to it.
edgewise_part(grid PUBLIC tl::expected)
edgewise_part(map USES grid)
edgewise_part(nav USES map)
edgewise_part(sight USES map)
edgewise_part(gen USES nav)
edgewise_part(art USES map)

if(EDGEWISE_FILES)
    find_package(nlohmann_json REQUIRED)
    find_package(PNG REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)

    edgewise_part(store USES map PRIVATE nlohmann_json::nlohmann_json)
    edgewise_part(media USES art store PRIVATE PNG::PNG PkgConfig::pangocairo)
    edgewise_part(formats USES media)
    add_subdirectory(apps/cli)
    add_subdirectory(apps/demo)
endif()

if(EDGEWISE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(EDGEWISE_BENCH)
    add_subdirectory(bench)
endif()
