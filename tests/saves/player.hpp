#pragma once

#include <functional>
#include <set>

#include "edgewise/game/game.hpp"

namespace edgewise::game {

/// Plays as a careful person would: by commands alone, and by what the screen would show.
class TestPlayer {
public:
    /// For fights on the map.
    Command (*tactics)(const Game&) = nullptr;

    /// Nothing when the game is over, or it can think of nothing more to try.
    std::optional<Command> choose(const Game& game);
    void observe(const Events& events);

private:
    std::optional<Command> find_way(const Game& game);
    std::optional<Command> try_harder(const Game& game);

    bool draught_ = false;
    std::optional<Tile> goal_;
    std::set<Place> searched_;
    std::set<Place> links_taken_;
};

/// Plays until the player stops, and returns all that happened. `between` may swap the game.
Events play_out(Game& game, const std::function<void(Game&)>& between = {},
                Command (*tactics)(const Game&) = nullptr);

}  // namespace edgewise::game
