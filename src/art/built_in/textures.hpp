#pragma once

#include "art/built_in/pixels.hpp"
#include "edgewise/grid/rng.hpp"

/// Tiles painted by rule. Any two of one kind may lie side by side without a seam.
namespace edgewise::art {

using Texture = Image (*)(const Ramp&, Rng&);

// Floors.
Image flagstones(const Ramp& stone, Rng& rng);
Image cobbles(const Ramp& stone, Rng& rng);
Image plates(const Ramp& metal, Rng& rng);
Image ice_sheet(const Ramp& ice, Rng& rng);
Image inlay(const Ramp& marble, Rng& rng);

// Walls. A face is painted for the lower `face_rows` of its tile.
inline constexpr int face_rows = 10;
Image bricks(const Ramp& stone, Rng& rng);
Image ashlar(const Ramp& stone, Rng& rng);
Image gilded_panels(const Ramp& stone, Rng& rng);
Image coping(const Ramp& stone, Rng& rng);
Image drifts(const Ramp& snow, Rng& rng);

// The land outside.
Image bedrock(const Ramp& rock, Rng& rng);
Image meadow(const Ramp& grass, Rng& rng);
Image waves(const Ramp& liquid, Rng& rng);
Image lava(const Ramp& heat, Rng& rng);

// What a theme does to a tile.
void grow_moss(Image& tile, const Ramp& leaves, Rng& rng);
void flood(Image& tile, const Ramp& water, Rng& rng);
void scorch(Image& tile, Rng& rng);

/// White light on 3 x 3 tiles, fading in rings.
Image halo();

inline constexpr Ramp gold_ramp{0x5E3A1A, 0x9C6420, 0xD1922E, 0xFFDB52, 0xFFF3B0};

}  // namespace edgewise::art
