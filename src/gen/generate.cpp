#include "edgewise/gen/generate.hpp"

#include <fmt/core.h>

#include "edgewise/gen/board.hpp"
#include "gen/raid/raid.hpp"
#include "gen/tutorial.hpp"

namespace edgewise {
namespace {

/// A board takes the seed as it is, so that board::grow gives the same one.
Status grow_board(gen::Building& building, Rng& /*rng*/) {
    Rng rng(building.options.seed);
    return board::grow(building.options.rooms, rng).map([&](Level&& level) {
        building.level = std::move(level);
    });
}

const gen::StyleRecipe& recipe_of(Style style) {
    using namespace gen;
    // In the order of Style.
    static const std::array<StyleRecipe, style_names.size()> recipes{{
        {.takes = {"rooms", "size", "loops", "locks", "fit", "levels", "templates"},
         .stages = {grow_raid, plan_play, carve, add_zones, furnish},
         .check_options = check_raid_options},
        {.takes = {"rooms"}, .stages = {grow_board}},
        {.stages = {draw_tutorial}},
    }};
    return recipes.at(static_cast<std::size_t>(style));
}

bool is_given(const auto& option, const auto& usual) {
    return option != usual;
}
/// Any style can be asked for none of something.
bool is_given(const std::optional<int>& count, const std::optional<int>& /*usual*/) {
    return count.value_or(0) != 0;
}
bool is_given(const std::vector<Level>& templates, const std::vector<Level>& /*usual*/) {
    return !templates.empty();
}

}  // namespace

bool detail::style_takes(Style style, std::string_view option) {
    return std::ranges::count(recipe_of(style).takes, option) > 0;
}

Result<Dungeon> generate(const GenerateOptions& options) {
    const GenerateOptions usual;
    std::string_view unused;
    detail::for_each_field(options, usual,
                           [&](const detail::About& about, const auto& option, const auto& twin) {
                               if (unused.empty() && !about.applies && is_given(option, twin))
                                   unused = about.name;
                           });
    if (unused.empty()) return build_dungeon(recipe_of(options.style), options);
    return fail(Error::Kind::invalid, fmt::format("the {} style takes no \"{}\" option",
                                                  detail::spelling(options.style), unused));
}

}  // namespace edgewise
