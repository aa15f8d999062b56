#include "edgewise/gen/generate.hpp"

#include <fmt/core.h>

#include "edgewise/gen/board.hpp"
#include "gen/cave/cave.hpp"
#include "gen/graph/build.hpp"
#include "gen/keep/keep.hpp"
#include "gen/maze/maze.hpp"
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
    static const std::vector<std::string_view> counts{"rooms",   "size", "loops", "locks",
                                                      "secrets", "fit",  "levels"};
    // In the order of Style.
    static const std::array<StyleRecipe, style_names.size()> recipes{{
        {.takes = {"rooms", "size", "loops", "locks", "secrets", "fit", "levels", "templates",
                   "graph"},
         .stages = {grow_raid, plan_play, carve, add_zones, furnish},
         .check_options = check_raid_options},
        {.takes = {"rooms"}, .stages = {grow_board}},
        {.stages = {draw_tutorial}},
        {.takes = counts,
         .stages = {grow_cave, plan_play, weather_cave, carve, furnish},
         .check_options = check_counts},
        {.takes = counts,
         .stages = {divide_keep, plan_play, carve, open_keep_walls, furnish, turn_keep},
         .check_options = check_keep_options},
        {.takes = counts,
         .stages = {dig_maze, plan_play, carve, add_maze_tricks, furnish},
         .check_options = check_counts},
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
template <class Whole>
    requires(!std::equality_comparable<Whole>)
bool is_given(const std::optional<Whole>& whole, const std::optional<Whole>& /*usual*/) {
    return whole.has_value();
}

}  // namespace

bool detail::style_takes(Style style, bool from_graph, std::string_view option) {
    constexpr std::array<std::string_view, 4> beside_a_graph{"size", "fit", "templates", "graph"};
    if (from_graph && style == Style::raid) return std::ranges::count(beside_a_graph, option) > 0;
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
    const bool from_graph = options.graph && options.style == Style::raid;
    if (unused.empty()) {
        return gen::with_theme(from_graph ? gen::build_from_graph(*options.graph, options)
                                          : build_dungeon(recipe_of(options.style), options),
                               options);
    }
    if (unused == "party_level")
        return fail(Error::Kind::invalid, "the party's level needs a theme");
    if (from_graph) {
        return fail(Error::Kind::invalid,
                    fmt::format("a graph has its own {0}, so it takes no \"{0}\" option", unused));
    }
    return fail(Error::Kind::invalid, fmt::format("the {} style takes no \"{}\" option",
                                                  detail::spelling(options.style), unused));
}

}  // namespace edgewise
