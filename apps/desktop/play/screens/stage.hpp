#pragma once

#include <deque>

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

    /// Of the fight that the game is in.
    static Stage of(const game::Game& game);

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

    /// Moves the next beat from `to_come`, and applies it to the fighters.
    void next_beat();
};

}  // namespace edgewise::play
