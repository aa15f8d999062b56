#include "edgewise/map/sketch.hpp"

#include <fmt/core.h>

#include "formats/format.hpp"

namespace edgewise::formats {
namespace {

Result<Dungeon> read(std::string_view text, Warnings& warnings) {
    return parse_sketch(text).map([&](Sketch&& drawn) {
        if (text.find_first_of("%!") != std::string_view::npos) {
            warnings.emplace_back(
                "links (%) and buttons (!) became plain floor: a sketch cannot say where they "
                "lead");
        }
        return Dungeon::of(std::move(drawn.level));
    });
}

Result<std::string> write(const Dungeon& dungeon, Warnings& warnings) {
    if (dungeon.levels.size() != 1) {
        return fail(
            Error::Kind::invalid,
            fmt::format("a sketch holds one level, not {}: choose one", dungeon.levels.size()));
    }
    warnings.emplace_back(
        "a sketch keeps only what it draws, and moves the top left tile to (0,0)");
    return write_sketch(dungeon.levels.front());
}

}  // namespace

const Format sketch{{"sketch", ".txt"},
                    [](std::string_view opening) { return opening.starts_with('+'); },
                    read,
                    write};

}  // namespace edgewise::formats
