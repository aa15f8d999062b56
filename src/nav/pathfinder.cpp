// Paths on one level: rules out what is known to fail, then picks a search to suit the prices.
#include "nav/workspace.hpp"

namespace edgewise {
namespace {

bool conclude(Outcome outcome, Path& out) {
    out.outcome = outcome;
    if (outcome == Outcome::found) return true;
    out.tiles.clear();
    out.cost = 0;
    return false;
}

}  // namespace

std::string_view to_string(Outcome outcome) {
    constexpr std::array<std::string_view, 5> names{"found", "no_route", "start_blocked",
                                                    "goal_blocked", "bad_rules"};
    return names[static_cast<std::size_t>(outcome)];
}

std::string_view describe(Outcome outcome) {
    switch (outcome) {
        case Outcome::found: return "found";
        case Outcome::no_route: return "no route joins the start to the goal";
        case Outcome::start_blocked: return "the mover does not fit at the start";
        case Outcome::goal_blocked: return "the mover does not fit at the goal";
        case Outcome::bad_rules: break;
    }
    return "the rules are out of range, or name an entity that is gone";
}

bool is_next_to(const Layout& layout, Rect a, Rect b, Moves moves) {
    if (a.overlaps(b)) return false;
    const auto goes_via = [&](Tile from, Tile via, Tile to) {
        return layout.is_passable(from, via) && layout.is_passable(via, to);
    };
    for (const Tile from : a.clipped(b.grown(1))) {
        for (const Tile to : b.clipped(Rect::at(from).grown(1))) {
            if (layout.is_passable(from, to)) return true;
            if (moves == Moves::eight && goes_via(from, {from.x, to.y}, to) &&
                goes_via(from, {to.x, from.y}, to)) {
                return true;
            }
        }
    }
    return false;
}

void Pathfinder::Workspace::keep_stops(const nav::StepGrid& grid, const nav::Mover& mover,
                                       std::span<const Tile> wanted) {
    goals.clear();
    for (const Tile goal : wanted) {
        if (grid.fits(goal) && !mover.is_crowded_at(goal)) goals.push_back(goal);
    }
}

Outcome Pathfinder::Workspace::search(const nav::Mover& mover, Tile from,
                                      std::span<const Tile> wanted, Path& out) {
    nav::StepGrid& grid = grids.up_to_date(mover);
    if (!grid.fits(from)) return Outcome::start_blocked;
    keep_stops(grid, mover, wanted);
    if (goals.empty()) return Outcome::goal_blocked;
    if (grid.enclosures().rule_out(grid, from, goals)) return Outcome::no_route;
    const nav::Landmarks* landmarks = preparations.up_to_date(mover);
    bool found = false;
    if (mover.is_flat()) {
        found = jumps.find(grid, nodes, mover.rules, from, goals, landmarks, out);
    } else if (nav::TerrainSearch::suits(mover)) {
        found = terrain.find(grid, mover, from, goals, landmarks, out);
    } else {
        found = search_by_steps(grid, mover, {.starts = {&from, 1}, .goals = goals}, out);
    }
    if (found) return Outcome::found;
    grid.enclosures().remember(grid, from);
    return Outcome::no_route;
}

bool Pathfinder::Workspace::search_by_steps(const nav::StepGrid& grid, const nav::Mover& mover,
                                            const nav::StepSearch::Task& task, Path& out) {
    const auto goal = steps.run(grid, nodes, mover, task);
    if (!goal) return false;
    out.cost = nav::to_length(nodes[*goal].cost, mover.rules.diagonal);
    out.tiles.assign(1, nodes[*goal].tile);
    for (nav::NodeId id = *goal; nodes[id].parent != id; id = nodes[id].parent) {
        out.tiles.push_back(nodes[nodes[id].parent].tile);
    }
    std::ranges::reverse(out.tiles);
    return true;
}

Pathfinder::Pathfinder() : work_(std::make_unique<Workspace>()) {}
Pathfinder::Pathfinder(Pathfinder&&) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&&) noexcept = default;
Pathfinder::~Pathfinder() = default;

void Pathfinder::prepare(const Level& level, const MoveRules& rules) {
    if (const auto mover = nav::Mover::resolve(level, rules))
        work_->preparations.add(*mover, work_->flood, work_->check_in);
}

bool Pathfinder::find(const Level& level, Tile from, Tile to, Path& out, const MoveRules& rules) {
    return find_nearest(level, from, {&to, 1}, out, rules);
}

bool Pathfinder::find_nearest(const Level& level, Tile from, std::span<const Tile> goals, Path& out,
                              const MoveRules& rules) {
    const auto mover = nav::Mover::resolve(level, rules);
    return conclude(mover ? work_->search(*mover, from, goals, out) : Outcome::bad_rules, out);
}

bool Pathfinder::find_guided(const Level& level, Tile from, const detail::Guidance& guidance,
                             Path& out, const MoveRules& rules) {
    const auto mover = nav::Mover::resolve(level, rules);
    if (!mover) return conclude(Outcome::bad_rules, out);
    const nav::StepGrid& grid = work_->grids.up_to_date(*mover);
    if (!grid.fits(from)) return conclude(Outcome::start_blocked, out);
    const bool found =
        work_->search_by_steps(grid, *mover, {.starts = {&from, 1}, .guidance = &guidance}, out);
    return conclude(found ? Outcome::found : Outcome::no_route, out);
}

bool Pathfinder::find_next_to(const Level& level, Tile from, EntityId target, Path& out,
                              const MoveRules& rules) {
    const auto mover = nav::Mover::resolve(level, rules);
    const Entity* entity = level.entities().find(target);
    if (!mover || entity == nullptr) return conclude(Outcome::bad_rules, out);
    const auto [w, h] = mover->passability.footprint;
    const Rect box = entity->footprint();
    work_->candidates.clear();
    for (const Tile tile : Rect{box.x - w, box.y - h, box.w + w + 1, box.h + h + 1}) {
        if (is_next_to(level.layout(), mover->footprint_at(tile), box, rules.moves)) {
            work_->candidates.push_back(tile);
        }
    }
    return conclude(work_->search(*mover, from, work_->candidates, out), out);
}

}  // namespace edgewise
