#pragma once

#include "gen/stages/stages.hpp"

namespace edgewise::gen {

/// All that makes a style. To add one, give it a name in generate.hpp and a row in generate.cpp.
struct StyleRecipe {
    std::vector<std::string_view> takes{};  ///< The options that it uses, beside seed and biome.
    std::vector<Stage> stages{};
    Status (*check_options)(const GenerateOptions&) = nullptr;
};

/// Runs the stages for each level, and joins the levels by stairs.
[[nodiscard]] Result<Dungeon> build_dungeon(const StyleRecipe& style,
                                            const GenerateOptions& options);

/// Gives each level the biome, and a seed for its art.
[[nodiscard]] Result<Dungeon> dungeon_of(std::vector<Level> levels, const GenerateOptions& options);
/// The same, with stairs from each level's exit to the next one's start.
[[nodiscard]] Result<Dungeon> stack_levels(std::vector<Level> levels,
                                           const GenerateOptions& options);

/// Stocks it, if the options have a theme.
[[nodiscard]] Result<Dungeon> with_theme(Result<Dungeon> dungeon, const GenerateOptions& options);

/// The limits that every style with counts has.
[[nodiscard]] Status check_counts(const GenerateOptions& options);
[[nodiscard]] Status check_fit_and_size(const GenerateOptions& options);
/// The `size` that was asked for, or less, so that all the levels stay within what a file may hold.
Size space_for(const GenerateOptions& options);
/// From 0 to 100: the chance that a room should be a small one. It grows as the space for each room
/// falls below a square of `side`, and further once a few attempts have been cramped.
int squeeze_for(const Building& building, int side);

inline int gauge_of(const GenerateOptions& options) {
    return std::max(options.fit.w, options.fit.h);
}

}  // namespace edgewise::gen
