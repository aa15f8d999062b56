// The checker plays a dungeon without walking it. survey.cpp boils it down to a graph, and finds
// what a player can reach; this file reports what that leaves out. traps.cpp looks for steps that
// strand the player, and clearance.cpp for rooms too narrow for a large creature.
#include <set>

#include <fmt/core.h>

#include "check/findings.hpp"
#include "edgewise/map/detail/conventions.hpp"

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

/// The checks that read straight off what a player can reach.
class Inspection {
public:
    Inspection(const Survey& survey, int start, std::vector<Problem>& problems)
        : survey_(survey),
          dungeon_(survey.dungeon),
          reached_(survey.spread(start, true)),
          without_secrets_(survey.spread(start, false)),
          problems_(problems) {}

    const Survey::Spread& reached() const { return reached_; }

    void check_keys() {
        std::set<int> reported;
        for (const checking::Lock& lock : survey_.locks) {
            if (lock.is_secrecy || lock.tokens.empty() || reached_.opens(lock)) continue;
            const checking::Token& token = survey_.tokens[lock.tokens.front()];
            if (!reported.insert(lock.tokens.front()).second) continue;
            const std::string what =
                token.key.empty() ? "the button" : fmt::format("the key \"{}\"", token.key);
            const std::string door = describe(dungeon_, lock.level, lock.edge);
            problems_.push_back(
                {Kind::unreachable_key,
                 token.at ? fmt::format("{} at {} cannot be reached before its door at {}", what,
                                        describe(dungeon_, *token.at), door)
                          : fmt::format("the door at {} needs {}, which lies nowhere", door, what),
                 token.at.value_or(Place{lock.level, lock.edge.first()})});
        }
    }

    /// Returns the exits that can be reached and that end the dungeon, or nothing if a level's
    /// exit cannot be reached.
    std::optional<std::vector<Place>> check_exits() {
        std::vector<Place> last_exits;
        bool all_reached = true;
        for (int level = 0; dungeon_.has_level(level); ++level) {
            const std::vector<Tile> exits = dungeon_.levels[level].details().exits();
            bool any = false;
            bool any_in_the_open = false;
            for (const Tile exit : exits) {
                if (!is_in(reached_, {level, exit})) continue;
                any = true;
                any_in_the_open = any_in_the_open || is_in(without_secrets_, {level, exit});
                const std::optional<Link>& link = dungeon_.levels[level].contents_at(exit).link;
                if (!link || destination(*link, level).level == level) {
                    last_exits.push_back({level, exit});
                }
            }
            if (exits.empty() || any_in_the_open) continue;
            all_reached = all_reached && any;
            const Place at{level, exits.front()};
            problems_.push_back(
                {Kind::unreachable_exit,
                 fmt::format("the exit at {} {}", describe(dungeon_, at),
                             any ? "can be reached only through a secret door" : unreached()),
                 at});
        }
        return all_reached ? std::optional{last_exits} : std::nullopt;
    }

    void check_floor(int level) {
        struct Loss {
            Tile first;
            int tiles = 0;
        };
        const Layout& layout = dungeon_.levels[level].layout();
        std::map<RoomId, Loss> lost;
        std::set<RoomId> entered;
        for (const int patch : survey_.patches_of(level)) {
            for (const Rect row : survey_.patches[patch].rows) {
                for (const FloorSpan& span : layout.spans(row)) {
                    if (reached_.patches[patch]) {
                        entered.insert(*span.room);
                    } else {
                        lost.try_emplace(*span.room, Loss{span.tiles.corner()})
                            .first->second.tiles += span.tiles.w;
                    }
                }
            }
        }
        if (entered.empty() && !lost.empty()) {
            problems_.push_back({Kind::cut_off,
                                 fmt::format("level {} {}", level, unreached()),
                                 {level, lost.begin()->second.first}});
            return;
        }
        for (const auto& [room, loss] : lost) {
            const std::string part =
                entered.contains(room)
                    ? fmt::format("{} tile{} of ", loss.tiles, loss.tiles == 1 ? "" : "s")
                    : "";
            const Place at{level, loss.first};
            problems_.push_back(
                {Kind::cut_off,
                 fmt::format("{}{} {}{}", part, checking::describe_room(dungeon_, level, room),
                             unreached(), lock_in_the_way(at)),
                 at});
        }
    }

private:
    std::string_view unreached() const {
        return detail::named_start(dungeon_)
                   ? "cannot be reached from the start"
                   : "cannot be reached from the main part (no start is set)";
    }

    bool is_in(const Survey::Spread& spread, Place place) const {
        const std::optional<int> patch = survey_.patch_at(place);
        return patch && spread.patches[*patch];
    }

    std::string lock_in_the_way(Place lost) const {
        for (const checking::Gate& gate : survey_.patches[*survey_.patch_at(lost)].gates) {
            if (!gate.lock || !gate.two_way || !reached_.patches[gate.to]) continue;
            return fmt::format(
                ": the door at {} stays locked{}", to_string(*gate.edge),
                survey_.locks[*gate.lock].tokens.empty() ? ", having neither key nor button" : "");
        }
        return {};
    }

    const Survey& survey_;
    const Dungeon& dungeon_;
    Survey::Spread reached_;
    Survey::Spread without_secrets_;
    std::vector<Problem>& problems_;
};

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
    Inspection inspection(survey, *patch, problems);
    inspection.check_keys();
    const std::optional<std::vector<Place>> exits = inspection.check_exits();
    for (int level = 0; survey.dungeon.has_level(level); ++level) inspection.check_floor(level);
    // Whatever is wrong even with secret doors is the more useful thing to say.
    for (const bool through_secrets : {true, false}) {
        const bool exit_is_sound =
            std::ranges::count(problems, Kind::unreachable_exit, &Problem::kind) == 0;
        if (!exits || !(through_secrets || exit_is_sound)) break;
        if (checking::find_traps(survey, *patch, *exits, through_secrets, problems)) break;
    }
    if (options.fit) {
        checking::find_narrow_rooms(survey, inspection.reached(), start, *options.fit, problems);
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
