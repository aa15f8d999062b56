// The checker plays a dungeon without walking it. survey.cpp boils it down to a graph, and
// plays.cpp finds what a player can reach on that. unreached.cpp reports what is left out,
// traps.cpp the steps that strand the player, and clearance.cpp the rooms too narrow for a large
// creature.
#include <fmt/core.h>

#include "check/findings.hpp"

namespace edgewise {
namespace {

using checking::describe;
using checking::Survey;
using Kind = Problem::Kind;

std::string describe_prop(const Entity& prop) {
    const std::string& name = prop.name.empty() ? prop.kind : prop.name;
    return name.empty() ? "a blocking prop" : fmt::format("a blocking prop ({})", name);
}

/// With no start named, it is the first free tile of the main part of the first level with floor.
std::optional<Place> start_of(const Survey& survey) {
    std::optional<Place> start = detail::named_start(survey.dungeon);
    for (int level = 0; !start && survey.dungeon.has_level(level); ++level) {
        const Layout& layout = survey.dungeon.levels[level].layout();
        detail::walk_from(layout, detail::main_part(layout), DoorPolicy::unlocked, [&](Tile tile) {
            if (survey.patch_at({level, tile})) start = {level, tile};
            return !start;
        });
    }
    return start;
}

/// A wide doorway is blocked only when all of it is.
void check_doorways(const Survey& survey, int level, std::vector<Problem>& problems) {
    const Layout& layout = survey.dungeon.levels[level].layout();
    const auto plug_of = [&](Edge edge) -> std::optional<Place> {
        for (const Tile side : edge.box()) {
            if (!survey.patch_at({level, side})) return Place{level, side};
        }
        return std::nullopt;
    };
    for (const EdgeRun doorway : Layout::merge_runs(detail::doorways(layout))) {
        int plugged = 0;
        while (plugged < doorway.length && plug_of(doorway[plugged])) ++plugged;
        if (plugged < doorway.length) continue;
        const Place plug = *plug_of(doorway.first);
        problems.push_back(
            {Kind::blocked_doorway,
             fmt::format("{} at {} plugs the doorway at {}", describe_prop(*survey.prop_at(plug)),
                         to_string(plug.tile), describe(survey.dungeon, level, doorway.first)),
             plug});
    }
}

void check_from(const Survey& survey, Place start, const CheckOptions& options,
                std::vector<Problem>& problems) {
    const std::optional<int> patch = survey.patch_on_arrival(start);
    if (!patch) {
        problems.push_back(
            {Kind::blocked_start,
             fmt::format("{} stands on the start, {}", describe_prop(*survey.prop_at(start)),
                         describe(survey.dungeon, start)),
             start});
        return;
    }
    checking::Player searching(survey, true);
    checking::Player unsearching(survey, false);
    const bool has_secrets = std::ranges::any_of(survey.locks, &checking::Lock::is_secrecy);
    const checking::Reachable reached = searching.reachable(*patch);
    const checking::Reachable in_the_open = has_secrets ? unsearching.reachable(*patch) : reached;
    const auto exits = find_lost_exits(survey, reached, in_the_open, start, problems);
    const bool needs_no_secret = problems.empty();
    find_lost_keys(survey, reached, problems);
    find_lost_floor(survey, reached, start, problems);
    // Whatever is wrong even with secret doors is the more useful thing to say.
    if (exits && !find_traps(searching, reached, start, *exits, problems) && has_secrets &&
        needs_no_secret) {
        find_traps(unsearching, in_the_open, start, *exits, problems);
    }
    if (options.fit) find_narrow_rooms(survey, reached, start, *options.fit, problems);
    if (searching.gave_up() || unsearching.gave_up()) {
        problems.push_back(
            {Kind::too_complex,
             "one-way steps lead to too many different sets of keys and buttons to try them all, "
             "so "
             "there may be more problems: give some of them a way back, or check each level alone",
             start});
    }
}

}  // namespace

std::string_view to_string(Problem::Kind kind) {
    constexpr std::array<std::string_view, 8> names{
        "blocked_start", "unreachable_key", "unreachable_exit", "cut_off",
        "one_way_trap",  "too_narrow",      "blocked_doorway",  "too_complex"};
    return names[static_cast<std::size_t>(kind)];
}

Result<std::vector<Problem>> check(const Dungeon& dungeon, const CheckOptions& options) {
    if (Status ok = limits::check_footprint(options.fit.value_or(Size{})); !ok) {
        return fail(ok.error());
    }
    const Survey survey(dungeon);
    std::vector<Problem> problems;
    if (const auto start = start_of(survey)) check_from(survey, *start, options, problems);
    for (int level = 0; dungeon.has_level(level); ++level) check_doorways(survey, level, problems);
    std::ranges::stable_sort(problems, {}, &Problem::kind);
    return problems;
}

}  // namespace edgewise
