#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "edgewise/grid/detail/lines.hpp"

namespace edgewise::formats::blocks {

enum class Meaning : std::uint8_t {
    // Those that a legend can name.
    rock,
    floor,
    corridor,
    door,
    open_door,
    locked_door,
    secret_door,
    start,
    exit,
    monster,
    item,
    // Those that depend on what lies round them: see settle().
    blank,
    hash,   ///< Rock, or a corridor.
    wall,   ///< Rock, or a door that stands open.
    plus,   ///< A door, or the corner of a wall.
    other,  ///< Something that stands on floor, or text beside the map.
};

inline bool is_door(Meaning meaning) {
    return meaning >= Meaning::door && meaning <= Meaning::secret_door;
}

/// What each symbol stands for.
class Legend {
public:
    /// Each entry is "MEANING=SYMBOLS". Throws a Refusal.
    explicit Legend(std::span<const std::string> entries);

    /// Takes for rock a symbol with no meaning that the top and left walls are drawn with.
    /// Returns it, or nothing.
    std::string_view adopt_border(std::span<const detail::Line> lines);

    Meaning operator[](std::string_view symbol) const;

private:
    std::map<std::string, Meaning, std::less<>> given_;
};

}  // namespace edgewise::formats::blocks
