#pragma once

#include "gen/style.hpp"

/// What is the raid's own: its limits, and the way that its rooms come to lie.
namespace edgewise::gen {

[[nodiscard]] Status check_raid_options(const GenerateOptions& options);

/// The first stage: grow_rooms, with rooms as small as the space needs.
[[nodiscard]] Status grow_raid(Building& building, Rng& rng);

struct GrowthOptions {
    int rooms = 12;
    int gauge = 1;
    Size space{limits::level_side, limits::level_side};
    int squeeze = 0;  ///< From 0 to 100: the chance that a room is a small one.
    std::span<const Shape> templates{};
};

/// A tree of rooms, hallways and the vault.
[[nodiscard]] Result<Draft> grow_rooms(const GrowthOptions& options, Rng& rng);

}  // namespace edgewise::gen
