#pragma once

#include "gen/style.hpp"

namespace edgewise::gen {

/// What all the floors of a keep have in common. It is built with its front at the bottom.
struct Footprint {
    Rect courtyard{};
    int gallery = 0;  ///< The width of the walk round the courtyard, if there is one.
    Rect hall{};
    Rect gatehouse{};
    std::vector<Rect> wings{};   ///< The rest of the building, to be divided.
    std::vector<Rect> walks{};   ///< Along the wall, where there is no wing.
    std::vector<Rect> towers{};  ///< They take the corners from the wings.
    Shape::Walls tower_walls = Shape::Walls::round;
    Dir front = Dir::down;  ///< Once it is turned.
};

/// Nothing if the rooms cannot fit in the size that was asked for.
std::optional<Footprint> footprint_of(const GenerateOptions& options);

/// The shortest side of any room.
inline int least_side(int gauge) {
    return gauge + 2;
}

[[nodiscard]] Status check_keep_options(const GenerateOptions& options);

/// The first stage: divides the footprint into this floor's rooms, and joins them as a tree.
[[nodiscard]] Status divide_keep(Building& building, Rng& rng);

/// After carve: the gate, the windows, and the low wall of the gallery.
[[nodiscard]] Status open_keep_walls(Building& building, Rng& rng);

/// The last stage: turns the level, so that not every keep faces south.
[[nodiscard]] Status turn_keep(Building& building, Rng& rng);

}  // namespace edgewise::gen
