// Generates a level, routes across it and draws it as level.ppm, with the core alone.
#include <fstream>
#include <iostream>

#include <edgewise/art/rasteriser.hpp>
#include <edgewise/art/scene.hpp>
#include <edgewise/gen/generate.hpp>
#include <edgewise/nav/pathfinder.hpp>

using namespace edgewise;

int main() {
    const Level level = generate({.seed = 7}).value().levels[0];
    const LevelDetails& details = level.details();
    Path path;
    if (!Pathfinder().find(level, *details.start, *details.exit, path,
                           {.doors = DoorPolicy::all})) {
        return 1;
    }

    DrawList list;
    Image image;
    const Camera camera = Camera::showing(level.layout().bounds().grown(1), 16);
    list_scene(level, *built_in_biome(), camera, {.paths = {{path.tiles}}}, list);
    if (!Rasteriser().draw(list, image)) return 1;

    std::ofstream file("level.ppm", std::ios::binary);
    file << "P6 " << image.size().w << ' ' << image.size().h << " 255\n";
    for (const Tile pixel : image.box()) {
        file << image.at(pixel).r << image.at(pixel).g << image.at(pixel).b;
    }
    std::cout << path.tiles.size() - 1 << " steps\n";
}
