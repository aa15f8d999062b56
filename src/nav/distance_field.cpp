// A distance field is one search outward from the goals with every step reversed, so that it gives
// the cost of going to a goal even where the way back differs.
#include "nav/workspace.hpp"

namespace edgewise {

void Pathfinder::distances(const Level& level, std::span<const Tile> goals, DistanceField& out,
                           const MoveRules& rules) {
    out.frame_ = {};
    out.outcome_ = Outcome::bad_rules;
    const auto mover = nav::Mover::resolve(level, rules);
    if (!mover) return;
    const nav::StepGrid& grid = work_->grids.up_to_date(*mover, nav::Flow::backward);
    work_->keep_stops(grid, *mover, goals);
    out.outcome_ = work_->goals.empty() ? Outcome::goal_blocked : Outcome::found;
    out.labels_.assign(grid.frame().area(), nav::unlabelled);
    out.frame_ = grid.frame();
    out.diagonal_ = rules.diagonal;
    out.multiplier_ = mover->is_flat() ? rules.step_cost : 1;
    if (mover->is_flat()) {
        work_->flood.run(grid, mover->rules, work_->goals, out.labels_);
        return;
    }
    work_->steps.run(grid, work_->nodes, *mover,
                     {.starts = work_->goals, .flow = nav::Flow::backward});
    for (const nav::Node& node : work_->nodes.all()) {
        if (nav::StepSearch::is_odd(node)) continue;
        out.labels_[grid.cell_of(node.tile)] = nav::make_label(node.cost, node.arrival);
    }
}

std::uint64_t DistanceField::label(Tile tile) const {
    return frame_.contains(tile) ? labels_[frame_.index_of(tile)] : nav::unlabelled;
}

std::optional<double> DistanceField::at(Tile tile) const {
    const nav::Label found = label(tile);
    if (found == nav::unlabelled) return std::nullopt;
    return nav::to_length(nav::cost_of(found), diagonal_, multiplier_);
}

std::optional<Tile> DistanceField::next(Tile tile) const {
    const nav::Label found = label(tile);
    if (found == nav::unlabelled || nav::cost_of(found) == 0) return std::nullopt;
    return tile - nav::heading_offsets[nav::arrival_of(found)];
}

}  // namespace edgewise
