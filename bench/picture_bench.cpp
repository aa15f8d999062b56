// A large level to PNG, whole process, beside Tiled's own rasteriser on our TMX of that level.
#include <cstdlib>

#include <fmt/core.h>

#include "edgewise/formats/formats.hpp"
#include "edgewise/gen/generate.hpp"
#include "harness.hpp"
#include "process.hpp"

namespace edgewise::bench {
namespace {

void measure_png() {
    namespace fs = std::filesystem;
    const Workshop shop;
    const fs::path& folder = shop.path();
    const Dungeon raid = must(generate({.seed = 1, .rooms = 500, .size = Size{256, 256}}));
    must(export_file(raid, folder / "raid.json"));
    must(export_file(raid, folder / "raid.tmx", {.cell = 16}));

    const auto running = [&](std::string_view command) {
        return [line = fmt::format("cd '{}' && {} 2>/dev/null", folder.string(), command)] {
            require(std::system(line.c_str()) == 0, line);
        };
    };
    const std::vector<double> times = race(
        {running("'" EDGEWISE_PROGRAM "' render raid.json --style tiles --cell 16 -o ours.png"),
         running("QT_QPA_PLATFORM=offscreen tmxrasterizer raid.tmx theirs.png")});
    const auto bytes = [&](const char* name) {
        return static_cast<double>(fs::file_size(folder / name));
    };
    at_least(fmt::format("{} tiles at 16 pixels ({:.2f} s), times tmxrasterizer",
                         to_string(raid.levels[0].layout().bounds().size()), times[0]),
             times[1] / times[0], 2);
    at_most("our file's size over its", bytes("ours.png") / bytes("theirs.png"), 1.5);
}

const Listed png_benchmark("png", measure_png);

}  // namespace
}  // namespace edgewise::bench
