// Plain A*, one step at a time. It is the slowest search, and the one that takes any prices. With
// alternating diagonals a tile has two nodes: one for an even count of diagonals so far, and one
// for an odd count.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "edgewise/nav/detail/guidance.hpp"
#include "nav/check_in.hpp"
#include "nav/node_pool.hpp"
#include "nav/step_grid.hpp"

namespace edgewise::nav {

class StepSearch {
public:
    struct Task {
        std::span<const Tile> starts{};
        std::span<const Tile> goals{};  ///< With none, it visits all that the budget allows.
        Cost budget = unreached;
        Flow flow = Flow::forward;                   ///< That of the grid.
        const detail::Guidance* guidance = nullptr;  ///< In place of `goals`.
    };

    explicit StepSearch(const CheckIn& check_in) : check_in_(check_in) {}

    /// The node of the cheapest goal. The mover must fit at each start and goal.
    std::optional<NodeId> run(const StepGrid& grid, NodePool& nodes, const Mover& mover,
                              const Task& task);

    /// Searching backward, an odd node is for moves that have already taken a diagonal.
    static bool is_odd(const Node& node) { return (node.key & 1) != 0; }

private:
    struct Entry {
        Cost total;
        Cost tie_break;
        NodeId node;
    };

    void push(Entry entry);
    NodeId pop();

    const CheckIn& check_in_;
    std::vector<Entry> heap_;
};

}  // namespace edgewise::nav
