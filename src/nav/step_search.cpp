#include "nav/step_search.hpp"

#include <tuple>

namespace edgewise::nav {
namespace {

/// A full order, so that the standard library's heap cannot choose among equal routes.
constexpr auto later = [](const auto& a, const auto& b) {
    return std::tie(a.total, a.tie_break, a.node) > std::tie(b.total, b.tie_break, b.node);
};

bool opened_on_the_way(const NodePool& nodes, const Mover& mover, NodeId id, Edge door) {
    for (; nodes[id].parent != id; id = nodes[id].parent) {
        const Rect swept = mover.footprint_at(nodes[id].tile)
                               .united(mover.footprint_at(nodes[nodes[id].parent].tile));
        if (swept.contains(door.box())) return true;
    }
    return false;
}

/// The price of the step between a node and a neighbour, in the direction that the mover walks.
std::optional<Cost> price(const NodePool& nodes, const Mover& mover, const StepSearch::Task& task,
                          NodeId id, Heading heading) {
    const bool forward = task.flow == Flow::forward;
    Tile from = nodes[id].tile;
    Tile to = from + heading_offsets[heading];
    if (!forward) std::swap(from, to);
    int doors = 0;
    if (mover.pays_for_doors()) {
        mover.for_each_shut_door(from, to, [&](Edge door) {
            doors += int{!forward || !opened_on_the_way(nodes, mover, id, door)};
        });
    }
    const auto own =
        mover.price(to, is_diagonal(heading), StepSearch::is_odd(nodes[id]) == forward, doors);
    if (!own || task.guidance == nullptr) return own;
    const std::optional<int> extra = task.guidance->extra_cost(from, to);
    return extra ? std::optional{*own + *extra * unit} : std::nullopt;
}

Estimate estimate_for(const MoveRules& rules, std::span<const Tile> goals) {
    const Rect box = box_round(goals);
    const Cost straight = goals.empty() ? 0 : unit * rules.step_cost;
    if (rules.moves == Moves::four) return {box, straight, 2 * straight};
    const bool euclidean = rules.diagonal == Diagonal::euclidean;
    return {box, straight, euclidean ? straight / unit * root_two : straight};
}

}  // namespace

std::optional<NodeId> StepSearch::run(const StepGrid& grid, NodePool& nodes, const Mover& mover,
                                      const Task& task) {
    const MoveRules& rules = mover.rules;
    const bool alternating = rules.diagonal == Diagonal::alternating;
    const Headings allowed = rules.moves == Moves::four ? straight_headings : all_headings;
    const Estimate estimate = estimate_for(rules, task.goals);
    const auto node_at = [&](Tile tile, bool odd) {
        return nodes.at(grid.cell_of(tile) * 2 + int{odd}, tile);
    };
    const auto improve = [&](NodeId id, NodeId parent, Cost cost, Heading heading) {
        Node& node = nodes[id];
        if (cost >= node.cost) return;
        node = {cost, node.tile, node.key, parent, static_cast<std::uint8_t>(heading), true};
        const Cost remaining = estimate(node.tile);
        // Keys are in reading order, which decides where no goal is known in advance.
        push({cost + remaining, task.guidance != nullptr ? node.key : remaining, id});
    };

    nodes.restart(grid.frame().area() * 2);
    heap_.clear();
    for (const Tile goal : task.goals) {
        node_at(goal, false);
        node_at(goal, alternating);
    }
    const NodeId goal_count = nodes.size();
    for (const Tile start : task.starts) {
        // A move starts even, but may end either way.
        for (const bool odd : {false, alternating && task.flow == Flow::backward}) {
            const NodeId id = node_at(start, odd);
            improve(id, id, 0, no_heading);
        }
    }

    while (!heap_.empty()) {
        const NodeId id = pop();
        if (!std::exchange(nodes[id].waiting, false)) continue;
        if (id < goal_count) return id;
        const Node node = nodes[id];
        if (task.guidance != nullptr && task.guidance->is_goal(node.tile)) return id;
        detail::for_each_bit(grid.headings()[node.key / 2] & allowed, [&](Heading heading) {
            const std::optional<Cost> step = price(nodes, mover, task, id, heading);
            if (!step || node.cost + *step > task.budget) return;
            const bool odd = is_odd(node) != (alternating && is_diagonal(heading));
            improve(node_at(node.tile + heading_offsets[heading], odd), id, node.cost + *step,
                    heading);
        });
    }
    return std::nullopt;
}

void StepSearch::push(Entry entry) {
    heap_.push_back(entry);
    std::ranges::push_heap(heap_, later);
}

NodeId StepSearch::pop() {
    std::ranges::pop_heap(heap_, later);
    const NodeId id = heap_.back().node;
    heap_.pop_back();
    return id;
}

}  // namespace edgewise::nav
