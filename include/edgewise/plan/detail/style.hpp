#pragma once

#include <array>

#include "edgewise/grid/color.hpp"

namespace edgewise::detail {

/// What a line or a fill of a plan stands for. Figures name a role, and a style colours it.
// clang-format off
enum class PlanRole : std::uint8_t {
    own,  ///< It has a colour of its own, such as a light's or one that the caller chose.
    paper, rock, floor, hallway, grid, wall, memory,
    ink, soft_ink,
    blank,  ///< Inside a symbol, and round a line to set it off.
    stone, wood, pale_wood, glass, cloth, gold, leaf, mud, water, flame, steel,
    magic, start, danger, hero,
    route_1, route_2, route_3, route_4,
    iron_key, brass_key, silver_key, gold_key, other_key_1, other_key_2, other_key_3, other_key_4,
    overgrown_zone, flooded_zone, scorched_zone, other_zone,
    count,
};
// clang-format on

/// The colour of each role. No symbol depends on colour alone, so a plan also prints in grey.
class PlanStyle {
public:
    PlanStyle();

    Color& operator[](PlanRole role) { return colors_[static_cast<std::size_t>(role)]; }
    Color operator[](PlanRole role) const { return colors_[static_cast<std::size_t>(role)]; }

private:
    std::array<Color, static_cast<std::size_t>(PlanRole::count)> colors_{};
};

}  // namespace edgewise::detail
