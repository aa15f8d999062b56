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
std::optional<Cost> price(const NodePool& nodes, const Mover& mover, Flow flow, NodeId id,
                          Heading heading) {
    const bool forward = flow == Flow::forward;
    Tile from = nodes[id].tile;
    Tile to = from + heading_offsets[heading];
    if (!forward) std::swap(from, to);
    int doors = 0;
    if (mover.pays_for_doors()) {
        // One tile has no reason to cross a door twice, unless to change the price of a diagonal.
        const bool may_come_back = forward && (mover.passability.footprint != Size{} ||
                                               mover.rules.diagonal == Diagonal::alternating);
        mover.for_each_shut_door(from, to, [&](Edge door) {
            doors += int{!may_come_back || !opened_on_the_way(nodes, mover, id, door)};
        });
    }
    return mover.price(to, is_diagonal(heading), StepSearch::is_odd(nodes[id]) == forward, doors);
}

std::optional<Cost> guided(std::optional<Cost> step, const detail::Guidance& guidance, Tile from,
                           Tile to) {
    const std::optional<int> extra = step ? guidance.extra_cost(from, to) : std::nullopt;
    return extra ? std::optional{*step + *extra * unit} : std::nullopt;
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
    const Headings allowed = headings_of(rules.moves);
    const Estimate estimate = estimate_for(rules, task.goals);
    const Cost least_step = unit * rules.step_cost;
    const auto key_of = [&](Tile tile, bool odd) { return grid.cell_of(tile) * 2 + int{odd}; };
    const auto node_at = [&](Tile tile, bool odd) { return nodes.at(key_of(tile, odd), tile); };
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
        check_in_.once_in<256>(id);
        if (!std::exchange(nodes[id].waiting, false)) continue;
        if (id < goal_count) return id;
        const Node node = nodes[id];
        if (task.guidance != nullptr && task.guidance->is_goal(node.tile)) return id;
        detail::for_each_bit(grid.headings()[node.key / 2] & allowed, [&](Heading heading) {
            const bool odd = is_odd(node) != (alternating && is_diagonal(heading));
            const Tile next = node.tile + heading_offsets[heading];
            // Most neighbours are as cheap already as any step could make them.
            if (nodes.cost_at(key_of(next, odd)) <= node.cost + least_step) return;
            std::optional<Cost> step = price(nodes, mover, task.flow, id, heading);
            if (task.guidance != nullptr) step = guided(step, *task.guidance, node.tile, next);
            if (!step || node.cost + *step > task.budget) return;
            improve(node_at(next, odd), id, node.cost + *step, heading);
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
