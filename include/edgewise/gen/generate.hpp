#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "edgewise/map/dungeon.hpp"

/// docs/generation.md says what a raid holds, and what is guaranteed of it.
namespace edgewise {

/// The same seed and options give the same bytes on every platform for as long as this stays the
/// same. Generated files record it.
inline constexpr int rules_version = 1;

enum class Style : std::uint8_t {
    raid,      ///< Varied rooms with loops, locks, zones, a vault, monsters and treasure.
    board,     ///< 3x3 rooms joined by hallways; see board.hpp. Takes seed, rooms and biome.
    tutorial,  ///< A fixed level that teaches doors, keys and a fight. Takes seed and biome.
};
inline constexpr std::array<std::string_view, 3> style_names{"raid", "board", "tutorial"};
template <>
inline constexpr detail::Names detail::spellings<Style>{style_names};

namespace detail {
/// Whether a style has a use for the option of that name.
bool style_takes(Style style, std::string_view option);
}  // namespace detail

/// Counts are for each level. Where one is left out, it follows from the number of rooms.
struct GenerateOptions {
    Style style = Style::raid;
    std::uint64_t seed = 0;  ///< For text, see seed_from_text.
    /// Exactly this many, the vault included and hallways aside. A raid has at least 3.
    int rooms = 12;
    std::optional<Size> size{};  ///< The level lies within this many tiles from (0,0).
    std::optional<int> loops{};  ///< Exactly this many ways beyond those that a tree needs.
    std::optional<int> locks{};  ///< Exactly this many keys, each with its door; below `rooms`.
    /// A creature of this size, up to 8x8, can stand at the start and enter every room but the
    /// vault.
    Size fit{1, 1};
    int levels = 1;  ///< Each one's exit is the stairs to the next one's start.
    /// Rooms to use among the generator's own, just as they are drawn.
    std::vector<Level> templates{};
    std::string biome{};  ///< Recorded in each level, for drawing. It changes nothing else.

    friend void fields(detail::Some<GenerateOptions> auto& options, auto visit) {
        visit("style", options.style, {"Varied rooms, a board of 3x3 rooms, or a fixed lesson"});
        visit("seed", options.seed, {"A number or any text. The same seed gives the same dungeon"});
        const auto if_taken = [&](std::string_view name, auto& option, detail::About about) {
            visit.when(detail::style_takes(options.style, name))(name, option, about);
        };
        if_taken("rooms", options.rooms, {"Rooms on each level, hallways aside", 1});
        if_taken("size", options.size, {"Keep each level within this many tiles", 1});
        if_taken("loops", options.loops,
                 {"Loops on each level (default: up to a quarter of the rooms)", 0});
        if_taken("locks", options.locks,
                 {"Keys on each level, each with its door (default: 2 for 12 rooms)", 0});
        if_taken("fit", options.fit,
                 {"A creature this large can enter every room but the vault", 1, 8});
        if_taken("levels", options.levels, {"Levels, joined by stairs", 1});
        if_taken("templates", options.templates, {.program_only = true});
        visit("biome", options.biome,
              {.help = "The look to record for drawing", .shape = "NAME|FILE"});
    }
};

/// Options that cannot be met are refused with the reason.
[[nodiscard]] Result<Dungeon> generate(const GenerateOptions& options = {});

}  // namespace edgewise
