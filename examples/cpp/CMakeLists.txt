# Builds by itself against an installed Edgewise: cmake -S examples/cpp -B build/walk
cmake_minimum_required(VERSION 3.25)
project(walk LANGUAGES CXX)

if(NOT TARGET edgewise::core)
    find_package(edgewise REQUIRED)
endif()
find_package(SDL2 REQUIRED)

add_executable(walk walk.cpp)
target_link_libraries(walk PRIVATE edgewise::core SDL2::SDL2)

if(TARGET edgewise_tests)
    edgewise_defaults(walk)
    add_dependencies(edgewise_tests walk)
    add_test(NAME Example.OgreWalksToTheExit COMMAND walk 0)
    set_tests_properties(Example.OgreWalksToTheExit PROPERTIES
        ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_RENDER_DRIVER=software;SDL_FRAMEBUFFER_ACCELERATION=0" TIMEOUT 120
        PASS_REGULAR_EXPRESSION "reached the exit in [1-9][0-9]+ steps")
endif()
