#pragma once

#include "calls.hpp"

/// The fields of answers that several kinds of call give.
namespace edgewise {

inline constexpr auto obstacle_names =
    std::to_array<std::string_view>({"void", "wall", "door", "one_way", "entity", "stop"});
template <>
inline constexpr detail::Names detail::spellings<Obstacle::Kind>{obstacle_names};

void fields(detail::Some<Obstacle> auto& obstacle, auto visit) {
    visit("kind", obstacle.kind);
    visit("tile", obstacle.tile, {"The tile that cannot be entered or covered"});
    visit("edge", obstacle.edge);
    visit("entity", obstacle.entity);
}

}  // namespace edgewise
