// The checker against a player who tries every step with every set of keys and buttons, tile by
// tile, by the rules in docs/checking.md.
#include <cstdlib>
#include <set>

#include "check/random_puzzle.hpp"
#include "edgewise/check/check.hpp"

namespace edgewise {
namespace {

struct Moment {
    Place at;
    bool falling = false;  ///< Has just stepped onto a pit or teleporter.
    std::set<std::string> keys{};
    std::set<std::pair<int, Edge>> opened{};  ///< By buttons.

    friend bool operator<(const Moment& a, const Moment& b) {
        return std::tie(a.at, a.falling, a.keys, a.opened) <
               std::tie(b.at, b.falling, b.keys, b.opened);
    }
};

class EveryPlay {
public:
    EveryPlay(const Dungeon& dungeon, bool finds_secrets)
        : dungeon_(dungeon), finds_secrets_(finds_secrets) {
        number_of({{0, *dungeon.levels[0].details().start}});
        for (int from = 0; from < std::ssize(moments_); ++from) try_everything(from);
    }

    bool reaches(Place place) const {
        return std::ranges::any_of(moments_,
                                   [&](const Moment& moment) { return moment.at == place; });
    }
    bool can_hold(const std::string& key, int level, Edge door) const {
        return std::ranges::any_of(moments_, [&](const Moment& moment) {
            return moment.keys.contains(key) || moment.opened.contains({level, door});
        });
    }

    /// Where a step leads from a moment that can still come to the goal to one that cannot.
    std::set<Place> traps(Place goal) const {
        std::vector<bool> wins;
        wins.reserve(moments_.size());
        for (const Moment& moment : moments_) wins.push_back(moment.at == goal);
        for (bool changed = true; std::exchange(changed, false);) {
            for (const auto& [from, to] : steps_) {
                if (wins[to] && !wins[from]) changed = wins[from] = true;
            }
        }
        std::set<Place> found;
        for (const auto& [from, to] : steps_) {
            if (wins[from] && !wins[to])
                found.insert(moments_[moments_[to].falling ? to : from].at);
        }
        return found;
    }

private:
    int number_of(const Moment& moment) {
        const auto [entry, is_new] =
            numbers_.try_emplace(moment, static_cast<int>(moments_.size()));
        if (is_new) moments_.push_back(moment);
        return entry->second;
    }

    bool can_step(const Moment& now, Dir dir) const {
        const Edge edge = Edge::of(now.at.tile, dir);
        const Mark* mark = dungeon_.levels[now.at.level].layout().mark_at(edge);
        if (mark == nullptr || mark->kind == MarkKind::wall || mark->one_way == opposite(dir))
            return false;
        if (!mark->is_door() || now.opened.contains({now.at.level, edge})) return true;
        if (mark->door.secret && !finds_secrets_) return false;
        return mark->door.state != DoorState::locked || now.keys.contains(mark->door.key);
    }

    void try_everything(int from) {
        const Moment now = moments_[from];
        const auto then = [&](auto change) {
            Moment next = now;
            change(next);
            steps_.emplace_back(from, number_of(next));
        };
        const Level& level = dungeon_.levels[now.at.level];
        const Contents& here = level.contents_at(now.at.tile);
        for (const Item& item : here.items) then([&](Moment& next) { next.keys.insert(item.id); });
        if (here.button) {
            then([&](Moment& next) {
                for (const Edge edge : here.button->opens) next.opened.emplace(now.at.level, edge);
            });
        }
        if (here.link && (now.falling || here.link->kind == LinkKind::stairs)) {
            then([&](Moment& next) {
                next.at = destination(*here.link, now.at.level);
                next.falling = false;
            });
        }
        for (const Dir dir : all_dirs) {
            if (now.falling || !can_step(now, dir)) continue;
            then([&](Moment& next) {
                next.at.tile = now.at.tile + dir;
                const std::optional<Link>& link = level.contents_at(next.at.tile).link;
                next.falling = link && link->kind != LinkKind::stairs;
            });
        }
    }

    const Dungeon& dungeon_;
    bool finds_secrets_;
    std::vector<Moment> moments_;
    std::map<Moment, int> numbers_;
    std::vector<std::pair<int, int>> steps_;
};

/// Each kind of problem, with its places. That of a key is left out.
using Verdict = std::map<std::string_view, std::set<Place>>;

void add_lost_floor(const Dungeon& dungeon, const EveryPlay& play, int level, Verdict& verdict) {
    std::vector<Place> lost;
    bool entered = level == 0;
    for (const Tile tile : dungeon.levels[level].layout().floor_tiles()) {
        const std::optional<Link>& link = dungeon.levels[level].contents_at(tile).link;
        if (link && link->kind != LinkKind::stairs) continue;
        const bool reached = play.reaches({level, tile});
        if (!reached) lost.push_back({level, tile});
        entered = entered || reached;
    }
    if (!entered && !lost.empty()) lost.resize(1);  // A whole level is one problem.
    for (const Place place : lost) verdict["cut_off"].insert(place);
}

bool has_lost_key(const Level& floor, const EveryPlay& play, int level) {
    std::set<Edge> with_button;
    for (const auto& [tile, contents] : floor.contents()) {
        for (const Edge edge : contents.button.value_or(Button{}).opens) with_button.insert(edge);
    }
    return std::ranges::any_of(floor.layout().doors(), [&](Edge edge) {
        const Door& door = *floor.layout().door_at(edge);
        return door.state == DoorState::locked &&
               (!door.key.empty() || with_button.contains(edge)) &&
               !play.can_hold(door.key, level, edge);
    });
}

Verdict verdict_of_play(const Dungeon& dungeon) {
    const EveryPlay searching(dungeon, true);
    const EveryPlay unsearching(dungeon, false);
    Verdict verdict;
    for (int level = 0; dungeon.has_level(level); ++level) {
        add_lost_floor(dungeon, searching, level, verdict);
        if (has_lost_key(dungeon.levels[level], searching, level)) verdict["unreachable_key"];
    }
    const std::optional<Tile> exit = dungeon.levels.back().details().exit;
    const Place goal = exit ? Place{static_cast<int>(dungeon.levels.size()) - 1, *exit}
                            : Place{0, *dungeon.levels[0].details().start};
    if (!unsearching.reaches(goal)) verdict["unreachable_exit"] = {goal};
    std::set<Place> traps = searching.traps(goal);
    if (traps.empty()) traps = unsearching.traps(goal);
    if (!traps.empty()) verdict["one_way_trap"] = traps;
    return verdict;
}

Verdict verdict_of_checker(const Dungeon& dungeon) {
    Verdict verdict;
    for (const Problem& problem : must(check(dungeon))) {
        std::set<Place>& places = verdict[to_string(problem.kind)];
        if (problem.kind != Problem::Kind::unreachable_key) places.insert(problem.at);
    }
    return verdict;
}

TEST(Check, AgreesWithAPlayerWhoTriesEverything) {
    const int seeds = seed_count(400);
    std::map<std::string, int> counts;
    for (int seed = 0; seed < seeds; ++seed) {
        Rng rng(seed);
        const Dungeon dungeon = puzzle::random_puzzle(rng);
        const Verdict expected = verdict_of_play(dungeon);
        ASSERT_EQ(verdict_of_checker(dungeon), expected) << "seed " << seed << '\n'
                                                         << write_sketch(dungeon.levels[0]);
        for (const auto& [kind, places] : expected) ++counts[std::string(kind)];
        if (expected.empty()) ++counts["sound"];
    }
    for (const char* kind :
         {"sound", "cut_off", "unreachable_key", "unreachable_exit", "one_way_trap"}) {
        RecordProperty(kind, counts[kind]);
        EXPECT_GE(counts[kind], seeds / 20) << kind;
    }
}

}  // namespace
}  // namespace edgewise
