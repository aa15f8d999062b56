#pragma once

#include <cstdint>
#include <string_view>

#include "edgewise/grid/layer.hpp"
#include "edgewise/map/level.hpp"

namespace edgewise {

/// The grades after `full` come only from a preset, and are in no order: see preset_cover.hpp.
enum class Cover : std::uint8_t { none, half, full, three_quarters, soft, lesser, standard };

std::string_view to_string(Cover cover);

/// How well a target is sheltered from an attacker; give each one's Entity::footprint().
///
/// Full if the attacker does not see it. None if one of the attacker's tiles has a clear shot at
/// every tile of it. Half otherwise. A shot is spoiled by a wall end that hides a corner of the
/// tile, or by a low wall, a window or bars that the attacker is not right behind.
/// docs/sight.md draws the rule.
Cover cover(const Layout& layout, Rect attacker, Rect target);
/// The same, where opaque tiles and entities that block sight hide as walls do.
Cover cover(const Level& level, Rect attacker, Rect target, MaskLayer opaque = {});

/// Whether two attackers stand on opposite sides of a target: a line between the centres of their
/// tiles that are nearest to it passes through two opposite borders of it, corners included.
/// Walls play no part, so first see that both can reach it.
bool flank(Rect one, Rect other, Rect target);

}  // namespace edgewise
