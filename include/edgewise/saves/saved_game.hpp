#pragma once

#include <filesystem>

#include "edgewise/game/game.hpp"

/// A saved game is one JSON file that needs no other. It holds the state, to carry on from, and
/// the record, to replay. See docs/game.md.
namespace edgewise::game {

/// The newest version that this release reads. A game is written with the lowest that can hold it.
inline constexpr int save_version = 2;

/// At any moment but the menu, also in a fight.
[[nodiscard]] Result<std::string> write_game(const Game& game);
[[nodiscard]] Result<Game> parse_game(std::string_view text);

/// A failed save leaves the old file whole.
[[nodiscard]] Status save_game(const Game& game, const std::filesystem::path& path);
[[nodiscard]] Result<Game> load_game(const std::filesystem::path& path);

/// Tells a saved game, even a damaged one, from a map.
bool is_saved_game(std::string_view text);

struct Verdict {
    int commands = 0;
    Mode mode = Mode::menu;  ///< Of the saved state.
    std::uint64_t saved_hash = 0;
    std::optional<std::uint64_t> replayed_hash{};  ///< Nothing if a command was refused.
    std::string problem{};                         ///< Empty if the two are the same.

    bool verified() const { return problem.empty(); }
};

/// Plays a saved game's commands from its seed, and compares the result with its state.
/// An Error means that the file cannot be read, or was played under other rules.
[[nodiscard]] Result<Verdict> verify_replay(std::string_view text);

}  // namespace edgewise::game
