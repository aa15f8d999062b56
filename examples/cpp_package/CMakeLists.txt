# A project that uses Edgewise: the installed package, or with -DEDGEWISE_URL=..., a git repository.
cmake_minimum_required(VERSION 3.25)
project(first_level LANGUAGES CXX)

if(EDGEWISE_URL)
    set(EDGEWISE_TAG main CACHE STRING "The branch, tag or commit to fetch")
    include(FetchContent)
    FetchContent_Declare(edgewise GIT_REPOSITORY "${EDGEWISE_URL}" GIT_TAG "${EDGEWISE_TAG}")
    FetchContent_MakeAvailable(edgewise)
else()
    find_package(edgewise 0.1 REQUIRED)
endif()

add_executable(first_level main.cpp)
target_link_libraries(first_level PRIVATE edgewise::core)

if(TARGET edgewise::files)
    add_executable(convert_map convert_map.cpp)
    target_link_libraries(convert_map PRIVATE edgewise::files)
endif()
