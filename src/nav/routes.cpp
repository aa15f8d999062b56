// A route is a chain of walks with a link between each two. We first choose the links, and then ask
// the tile search for each walk.
//
// With few links, we choose by Dijkstra's search over the links, and measure a walk between two of
// them only when its straight-line cost says that it could matter. That is far quicker than
// flooding a level, but there is a walk for every pair of links. So it has an allowance, and when
// that runs out, flood_links chooses instead.
#include <queue>
#include <set>
#include <tuple>

#include "nav/link_flood.hpp"
#include "nav/workspace.hpp"

namespace edgewise {
namespace {

/// A walk from a landing to a link, or to the nearest goal on its level.
struct Walk {
    double cost;  ///< From the start; a lower bound until it is measured.
    std::size_t landing;
    std::optional<Tile> link;
    bool measured;

    friend bool operator>(const Walk& a, const Walk& b) {
        return std::tie(a.cost, a.landing, a.link) > std::tie(b.cost, b.landing, b.link);
    }
};

/// `Measure` is const Path*(const Leg&), which gives null if there is no way.
template <class Measure>
class LinkSearch {
public:
    LinkSearch(const Dungeon& dungeon, const nav::Mover& mover, const nav::GoalsByLevel& goals,
               Measure measure)
        : dungeon_(dungeon), mover_(mover), goals_(goals), measure_(measure) {}

    /// Empty if there is no route, and nothing if the allowance ran out first.
    std::optional<std::vector<nav::Leg>> run(Place from) {
        land({from}, 0);
        while (!walks_.empty() && allowance_ >= 0) {
            const Walk walk = walks_.top();
            walks_.pop();
            const Place start = landings_[walk.landing].place;
            if (walk.link && landed_.contains(far_end(start.level, *walk.link))) continue;
            if (!walk.measured) {
                allowance_ -= price_of_walk_on(start.level);
                if (const Path* path = measure_({start, walk.link})) {
                    walks_.push({costs_[walk.landing] + path->cost, walk.landing, walk.link, true});
                }
            } else if (walk.link) {
                land({far_end(start.level, *walk.link), walk.landing, *walk.link},
                     walk.cost + mover_.rules.step_cost);
            } else {
                return nav::legs_through(landings_, walk.landing);
            }
        }
        if (allowance_ < 0) return std::nullopt;
        return std::vector<nav::Leg>{};
    }

private:
    /// What each level adds to the allowance. It is counted in work that does not depend on what is
    /// cached, so that a route never depends on what was asked before.
    static constexpr int allowance_per_level = 1024;

    /// How many walks that pays for. Jumps make one at flat prices much the cheaper.
    static constexpr int flat_walks = 64;
    static constexpr int weighted_walks = 8;
    static constexpr int weighted_links = 32;

    int price_of_walk_on(int level) const {
        return allowance_per_level / (is_flat(level) ? flat_walks : weighted_walks);
    }
    /// A link that is queued is likely to be measured, so many of them end the search early.
    int price_of_link_on(int level) const {
        return is_flat(level) ? 1 : allowance_per_level / weighted_links;
    }
    bool is_flat(int level) const { return mover_.visiting(dungeon_.levels[level]).is_flat(); }

    Place far_end(int level, Tile link) const {
        return destination(*dungeon_.levels[level].contents_at(link).link, level);
    }

    void land(const nav::Landing& landing, double cost) {
        landed_.insert(landing.place);
        if (!dungeon_.is_floor(landing.place)) return;
        const std::size_t index = landings_.size();
        landings_.push_back(landing);
        costs_.push_back(cost);
        const auto [level, from] = landing.place;
        if (levels_.insert(level).second) allowance_ += allowance_per_level;
        if (goals_.contains(level)) walks_.push({cost, index, std::nullopt, false});
        const int price = price_of_link_on(level);
        for (const auto& [tile, contents] : dungeon_.levels[level].contents()) {
            if (!contents.link) continue;
            allowance_ -= price;
            if (allowance_ < 0) return;
            const int steps = std::max(std::abs(tile.x - from.x), std::abs(tile.y - from.y));
            walks_.push({cost + steps * mover_.rules.step_cost, index, tile, false});
        }
    }

    const Dungeon& dungeon_;
    const nav::Mover& mover_;
    const nav::GoalsByLevel& goals_;
    Measure measure_;
    std::vector<nav::Landing> landings_;
    std::vector<double> costs_;  ///< By landing.
    std::set<Place> landed_;
    std::set<int> levels_;  ///< That have added to the allowance.
    std::priority_queue<Walk, std::vector<Walk>, std::greater<>> walks_;
    int allowance_ = 0;
};

}  // namespace

Outcome Pathfinder::Workspace::route(const Dungeon& dungeon, const nav::Mover& mover, Place from,
                                     std::span<const Place> wanted, Route& out) {
    if (!grids.up_to_date(mover).fits(from.tile)) return Outcome::start_blocked;
    const auto can_stop = [&](Place goal) {
        if (!dungeon.has_level(goal.level)) return false;
        const nav::Mover there = mover.visiting(dungeon.levels[goal.level]);
        return grids.up_to_date(there).fits(goal.tile) && !there.is_crowded_at(goal.tile);
    };
    if (std::ranges::none_of(wanted, can_stop)) return Outcome::goal_blocked;
    nav::GoalsByLevel by_level;
    for (const Place goal : wanted) by_level[goal.level].push_back(goal.tile);

    Path path;
    const auto measure = [&](const nav::Leg& leg) {
        const auto ends =
            leg.link ? std::span<const Tile>{&*leg.link, 1} : by_level[leg.from.level];
        const nav::Mover here = mover.visiting(dungeon.levels[leg.from.level]);
        return search(here, leg.from.tile, ends, path) == Outcome::found ? &path : nullptr;
    };
    auto legs = LinkSearch(dungeon, mover, by_level, measure).run(from);
    if (!legs) legs = nav::flood_links(dungeon, mover, from, by_level, grids);

    for (const nav::Leg& leg : *legs) {
        measure(leg);
        for (const Tile tile : path.tiles) out.places.push_back({leg.from.level, tile});
        out.cost += path.cost;
        if (leg.link) out.cost += mover.rules.step_cost;
    }
    return legs->empty() ? Outcome::no_route : Outcome::found;
}

bool Pathfinder::find(const Dungeon& dungeon, Place from, Place to, Route& out,
                      const MoveRules& rules) {
    return find_nearest(dungeon, from, {&to, 1}, out, rules);
}

bool Pathfinder::find_nearest(const Dungeon& dungeon, Place from, std::span<const Place> goals,
                              Route& out, const MoveRules& rules) {
    out.places.clear();
    out.cost = 0;
    out.outcome = Outcome::start_blocked;
    if (!dungeon.has_level(from.level)) return false;
    const auto mover = nav::Mover::resolve(dungeon.levels[from.level], rules);
    out.outcome = mover ? work_->route(dungeon, *mover, from, goals, out) : Outcome::bad_rules;
    return out.outcome == Outcome::found;
}

}  // namespace edgewise
