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

inline int gauge_of(const GenerateOptions& options) {
    return std::max(options.fit.w, options.fit.h);
}

}  // namespace edgewise::gen
