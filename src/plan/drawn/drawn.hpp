#pragma once

#include "plan/scene.hpp"

/// What the styles add that look drawn by hand.
namespace edgewise::plan {

void draw_hatching(const Scene& scene);
void draw_stipple(const Scene& scene);

/// Makes the lines craggy where they bound a cave.
void roughen_caves(const Scene& scene, std::initializer_list<std::vector<Line>*> all);

/// Pebbles and cracks by the walls.
void draw_debris(const Scene& scene);
/// The shadow of the walls. It needs the floor for a clip.
void draw_wall_shadow(const Scene& scene);
/// Marks on some tiles of a zone, which tell its theme without colour.
void draw_zone_marks(const Scene& scene, const std::string& theme, Rect box, Ink tint);

/// One tile of a bridge along x, with a rail on each side that is asked for.
void draw_planks(const Pen& pen, Dice dice, bool upper_rail, bool lower_rail);
/// Each tile runs the way in which there is more to stand on, which a `gulf` is not.
void draw_bridge(const Scene& scene, const TileMask& tiles, const TileMask& gulf);

/// Each kind of named ground with a natural outline. It needs the floor for a clip.
void draw_natural_ground(const Scene& scene, const std::map<std::string, TileMask>& kinds);

}  // namespace edgewise::plan
