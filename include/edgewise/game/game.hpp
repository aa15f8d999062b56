#pragma once

#include <memory>

#include "edgewise/game/command.hpp"

/// The rules of play, with no screen: commands go in, events come out. See docs/game.md.
namespace edgewise::game {

/// A seed and a command log give the same game for as long as this stays the same.
inline constexpr int play_rules_version = 1;

struct GameOptions {
    std::uint64_t seed = 0;
    int rank = 1;        ///< That the heroes start at, up to max_rank.
    bool stock = false;  ///< Put monsters and loot on each level that has no monsters.
    Fights fights = Fights::rows;
};

/// All that a replay needs.
struct Record {
    Catalogue catalogue{};
    Dungeon dungeon{};  ///< As it was given to Game::start.
    GameOptions options{};
    std::vector<Command> commands{};
};

/// Owns everything about one game. Hand it to whoever needs it.
class Game {
public:
    /// At the menu.
    explicit Game(Catalogue catalogue);
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Carries on from a state that the record led to. Refuses one that makes no sense.
    [[nodiscard]] static Result<Game> resume(Record record, State state);
    /// Plays a record from its start, or names the first command that is refused.
    [[nodiscard]] static Result<Game> replay(const Record& record);

    /// From the menu into a dungeon. Any map with floor will do: a start and an exit are chosen
    /// if it has none, and what the catalogue does not know gets a stand-in.
    [[nodiscard]] Result<Events> start(Dungeon dungeon, const GameOptions& options = {});
    /// Back to the menu.
    [[nodiscard]] Status quit();

    /// A refused command changes nothing, and its error is a sentence for the player.
    [[nodiscard]] Result<Events> play(const Command& command);
    /// What play() would answer.
    [[nodiscard]] Status check(const Command& command) const;
    /// Every command that is legal now, each in its plainest form.
    std::vector<Command> commands() const;
    /// The moves and actions that would be legal if the party stood on that tile of its level.
    std::vector<Command> actions_at(Tile tile) const;

    Mode mode() const { return state_.mode; }
    const State& state() const { return state_; }
    /// The one it was given, and entries for the dungeon's own items and keys.
    const Catalogue& catalogue() const { return catalogue_; }
    const Record& record() const { return record_; }
    /// A fighter's stats now, field effects included.
    Stats stats(Who who) const;
    /// Of all that a command can change. The same on every platform.
    std::uint64_t hash() const;

    struct Scratch;  ///< Opaque.

private:
    Record record_;
    Catalogue catalogue_;
    State state_;
    std::unique_ptr<Scratch> scratch_;
};

}  // namespace edgewise::game
