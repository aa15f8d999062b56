#pragma once

#include <deque>
#include <span>

#include "edgewise/game/game.hpp"

namespace edgewise::play {

/// A fight as it is shown. The rules settle every foe's turn at once; this trails behind them and
/// shows one blow at a time.
struct Stage {
    static constexpr int beat_ms = 520;

    std::vector<game::Fighter> heroes{};
    std::vector<game::Fighter> foes{};
    std::vector<Entity> bodies{};  ///< What each foe is drawn as.
    std::deque<game::Event> to_come{};
    game::Events beat{};  ///< One fighter's deed and its results, on show now.
    int beat_age = 0;     ///< In milliseconds.

    // For a fight on the map.
    bool on_map = false;
    TileMask seen{};                     ///< Before the beats to come, or after them.
    Tile party_tile{};                   ///< Where the heroes fan out from.
    std::vector<game::Command> legal{};  ///< While no beat is playing.

    /// Of the fight that the game is in, as it was before some events that the rules have settled.
    static Stage of(const game::Game& game, std::span<const game::Event> unshown = {});
    /// Adds, in the same way, the fighters who have joined.
    void take_in(const game::Game& game, std::span<const game::Event> unshown);

    /// False of one who joined in the very command that ended the fight.
    bool has(game::Who who) const {
        return who.index < std::ssize(who.team == game::Team::party ? heroes : foes);
    }
    const game::Fighter& fighter(game::Who who) const {
        return (who.team == game::Team::party ? heroes : foes)[who.index];
    }
    game::Fighter& fighter(game::Who who) {
        return (who.team == game::Team::party ? heroes : foes)[who.index];
    }
    bool playing() const { return !beat.empty() || !to_come.empty(); }
    /// Whether the fight's start or end is on show or to come, which no key should fall through.
    bool at_a_threshold() const;
    int beat_length() const;
    /// How far the beat's motion has got, from 0 to 1.
    double progress() const;
    /// Null unless the beat has such an event.
    const game::Event* in_beat(game::EventKind kind, game::Who who) const;

    /// Moves the next beat from `to_come`, and applies it to the fighters.
    void next_beat();
};

}  // namespace edgewise::play
