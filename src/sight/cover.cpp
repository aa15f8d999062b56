// A shot at a tile is five lines from the attacker's centre. The one to the tile's centre must miss
// all that stops shots, and those to its four corners must miss all that blocks sight.
#include "edgewise/sight/cover.hpp"

#include "edgewise/sight/sight.hpp"
#include "sight/segment.hpp"
#include "sight/spoilers.hpp"

namespace edgewise {
namespace {

bool has_clear_shot(const Layout& layout, Tile from, Tile to) {
    if (!has_line_of_sight(layout, from, to)) return false;
    const auto shelters = [&](Edge edge) {
        return sight::shelters(layout, edge, from, Rect::at(to));
    };
    if (sight::any_edge_touched(from, to, {}, shelters)) return false;
    const auto hides = [&](Edge edge) { return layout.blocks_sight(edge); };
    return std::ranges::none_of(sight::aimed_corners, [&](Tile corner) {
        return sight::any_edge_touched(from, to, corner, hides);
    });
}

bool has_clear_shots(const Layout& layout, Tile from, Rect target) {
    for (const Tile to : target) {
        if (!has_clear_shot(layout, from, to)) return false;
    }
    return true;
}

Cover cover_of_large(const Layout& layout, Rect attacker, Rect target) {
    if (layout.floor_in(target).size() < target.area()) return Cover::half;
    sight::Spoilers spoilers(layout, attacker, target);
    for (const Tile from : attacker) {
        if (layout.is_tile_valid(from) && !spoilers.spoil_any_shot(from)) return Cover::none;
    }
    return Cover::half;
}

}  // namespace

std::string_view to_string(Cover cover) {
    return std::array{"none", "half", "full"}[static_cast<std::size_t>(cover)];
}

Cover cover(const Layout& layout, Rect attacker, Rect target) {
    if (!has_line_of_sight(layout, attacker, target)) return Cover::full;
    attacker = attacker.clipped(layout.bounds());
    target = target.clipped(layout.bounds());
    if (attacker.area() * target.area() > sight::few_pairs)
        return cover_of_large(layout, attacker, target);
    for (const Tile from : attacker) {
        if (has_clear_shots(layout, from, target)) return Cover::none;
    }
    return Cover::half;
}

}  // namespace edgewise
