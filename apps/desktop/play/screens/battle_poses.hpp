#pragma once

#include "edgewise/art/scene.hpp"
#include "screens/stage.hpp"

namespace edgewise::play {

/// The part of a beat after which a blow has landed.
inline constexpr double impact_time = 0.35;

/// A fighter on the map, as it looks in this frame.
struct Figurine {
    game::Who who{};
    Entity body{};
    Pose pose{};

    Point middle() const {
        return {body.at.x + pose.offset.x + body.size.w / 2.0,
                body.at.y + pose.offset.y + body.size.h / 2.0};
    }
};

/// Those that show, from back to front. `party` is where the heroes gather.
std::vector<Figurine> figurines_of(const Stage& stage, const game::Game& game, Tile party);

}  // namespace edgewise::play
