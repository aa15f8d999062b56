#pragma once

#include "edgewise/game/game.hpp"
#include "support/testing.hpp"

namespace edgewise::game {

/// Small, round numbers. Blows of strength 3 or less never vary, critical hits aside.
Catalogue plain_catalogue();

/// A game on a drawn map. Change `map` and `catalogue`, then begin().
class Playing : public testing::Test {
protected:
    void draw(std::string_view text) { map = sketch(text); }
    Tile at(char label) const { return map.labels.at(label); }
    EntityId put(std::string name, Tile tile, Size size = {});
    void lay(std::string item, Tile tile);

    Events begin(GameOptions options = {});
    Events play(const Command& command) { return must(game.play(command)); }
    /// One move for each of the letters u, r, d and l.
    Events walk(std::string_view steps);
    void wait(int ticks);
    /// Holds if it is refused for that reason, and nothing has changed.
    testing::AssertionResult denies(const Command& command, std::string_view part);

    const State& state() const { return game.state(); }
    const Exploration& exploration() const { return *state().exploration; }
    const Level& level() const { return exploration().level(); }
    Tile position() const { return exploration().position(); }
    Rect body(EntityId id) const { return level().entities().find(id)->footprint(); }
    const Door& door(Edge edge) const { return *level().layout().door_at(edge); }

    Sketch map;
    Catalogue catalogue = plain_catalogue();
    Game game{{}};
};

/// The text of every event of that kind, joined.
std::string told(const Events& events, EventKind kind);

}  // namespace edgewise::game
