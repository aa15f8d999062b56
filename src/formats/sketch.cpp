#include "edgewise/map/sketch.hpp"

#include "formats/format.hpp"

namespace edgewise::formats {
namespace {

Result<Dungeon> import_sketch(const Source& source) {
    return parse_sketch(source.text).map([&](Sketch&& drawn) {
        if (source.text.find_first_of("%!") != std::string_view::npos) {
            source.warnings.emplace_back(
                "links (%) and buttons (!) became plain floor: a sketch cannot say where they "
                "lead");
        }
        return Dungeon::of(std::move(drawn.level));
    });
}

Result<std::string> export_sketch(const Dungeon& dungeon, Target& target) {
    target.warnings.emplace_back(
        "a sketch keeps only what it draws, and moves the top left tile to (0,0)");
    return only_level(dungeon, "a sketch").map([](const Level* level) {
        return write_sketch(*level);
    });
}

}  // namespace

const Format sketch{
    "sketch",      "Text sketch",
    ".txt",        [](const Source& source) { return source.opening.starts_with('+'); },
    import_sketch, export_sketch};

}  // namespace edgewise::formats
