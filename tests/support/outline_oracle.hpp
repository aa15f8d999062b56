#pragma once

#include "edgewise/map/outlines.hpp"

/// Plain geometry on outlines, which shares no code with what makes them.
namespace edgewise {

using Stretch = std::pair<Point, Point>;

std::vector<Stretch> stretches_of(const std::vector<Outline>& lines);
double distance_to(const std::vector<Stretch>& stretches, Point point);
/// How many times the loops go clockwise round a point.
int winding_round(const std::vector<Stretch>& loops, Point point);
bool cross(Stretch one, Stretch other);

/// Round, polygonal, smooth and square rooms that run into each other, then edited at random.
Level random_shaped_level(std::uint64_t seed);

}  // namespace edgewise
