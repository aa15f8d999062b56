// Routes across links: Dijkstra over the links, asking the tile search for a walk between two of
// them only when the straight-line cost of that walk says that it could matter.
#include <map>
#include <queue>
#include <set>
#include <tuple>

#include "nav/workspace.hpp"

namespace edgewise {
namespace {

/// A place that the mover has got to: the start, or the far end of a link.
struct Landing {
    Place place;
    double cost;
    std::size_t previous;
    Tile via;  ///< Where the link lay.
};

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

/// `Search` is Outcome(const Mover&, Tile from, std::span<const Tile> goals, Path&).
template <class Search>
class LinkSearch {
public:
    LinkSearch(const Dungeon& dungeon, const nav::Mover& mover, std::span<const Place> goals,
               Search search)
        : dungeon_(dungeon), mover_(mover), search_(search) {
        for (const Place goal : goals) goals_[goal.level].push_back(goal.tile);
    }

    bool run(Place from, Route& out) {
        land({from, 0, 0, {}});
        while (!walks_.empty()) {
            Walk walk = walks_.top();
            walks_.pop();
            const Landing start = landings_[walk.landing];
            if (walk.link && landed_.contains(far_end(start.place.level, *walk.link))) continue;
            if (!walk.measured) {
                if (!measure(start.place, walk.link)) continue;
                walks_.push({start.cost + path_.cost, walk.landing, walk.link, true});
            } else if (walk.link) {
                land({far_end(start.place.level, *walk.link), walk.cost + mover_.rules.step_cost,
                      walk.landing, *walk.link});
            } else {
                trace(walk, out);
                return true;
            }
        }
        return false;
    }

private:
    Place far_end(int level, Tile link) const {
        return destination(*dungeon_.levels[level].contents_at(link).link, level);
    }

    void land(const Landing& landing) {
        landed_.insert(landing.place);
        landings_.push_back(landing);
        const auto [level, from] = landing.place;
        if (!dungeon_.is_floor(landing.place)) return;
        const std::size_t index = landings_.size() - 1;
        if (goals_.contains(level)) walks_.push({landing.cost, index, std::nullopt, false});
        for (const auto& [tile, contents] : dungeon_.levels[level].contents()) {
            if (!contents.link) continue;
            const int steps = std::max(std::abs(tile.x - from.x), std::abs(tile.y - from.y));
            walks_.push({landing.cost + steps * mover_.rules.step_cost, index, tile, false});
        }
    }

    bool measure(Place from, std::optional<Tile> link) {
        const auto goals = link ? std::span<const Tile>{&*link, 1} : goals_[from.level];
        const nav::Mover here = mover_.visiting(dungeon_.levels[from.level]);
        return search_(here, from.tile, goals, path_) == Outcome::found;
    }

    void trace(const Walk& last, Route& out) {
        out.cost = last.cost;
        std::optional<Tile> link;
        for (std::size_t index = last.landing;; index = landings_[index].previous) {
            const Place from = landings_[index].place;
            measure(from, link);
            for (std::size_t i = path_.tiles.size(); i-- > 0;) {
                out.places.push_back({from.level, path_.tiles[i]});
            }
            link = landings_[index].via;
            if (index == 0) break;
        }
        std::ranges::reverse(out.places);
    }

    const Dungeon& dungeon_;
    nav::Mover mover_;
    Search search_;
    std::map<int, std::vector<Tile>> goals_;
    std::vector<Landing> landings_;
    std::set<Place> landed_;
    std::priority_queue<Walk, std::vector<Walk>, std::greater<>> walks_;
    Path path_;
};

}  // namespace

bool Pathfinder::find(const Dungeon& dungeon, Place from, Place to, Route& out,
                      const MoveRules& rules) {
    return find_nearest(dungeon, from, {&to, 1}, out, rules);
}

bool Pathfinder::find_nearest(const Dungeon& dungeon, Place from, std::span<const Place> goals,
                              Route& out, const MoveRules& rules) {
    const auto decide = [&] {
        if (!dungeon.has_level(from.level)) return Outcome::start_blocked;
        const auto mover = nav::Mover::resolve(dungeon.levels[from.level], rules);
        if (!mover) return Outcome::bad_rules;
        if (!work_->grids.up_to_date(*mover).fits(from.tile)) return Outcome::start_blocked;
        const auto can_stop = [&](Place goal) {
            if (!dungeon.has_level(goal.level)) return false;
            const nav::Mover there = mover->visiting(dungeon.levels[goal.level]);
            return work_->grids.up_to_date(there).fits(goal.tile) &&
                   !there.is_crowded_at(goal.tile);
        };
        if (std::ranges::none_of(goals, can_stop)) return Outcome::goal_blocked;
        LinkSearch search(dungeon, *mover, goals,
                          [this](auto&&... query) { return work_->search(query...); });
        return search.run(from, out) ? Outcome::found : Outcome::no_route;
    };
    out.places.clear();
    out.cost = 0;
    out.outcome = decide();
    return out.outcome == Outcome::found;
}

}  // namespace edgewise
