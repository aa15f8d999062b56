#include "nav/jump_search.hpp"

namespace edgewise::nav {
namespace {

/// Where a scan stands, in each of the forms that it needs.
struct Cursor {
    Tile tile;
    Cell cell;
    std::size_t column_position;
    Cost cost;
};

/// One search. A sweep is a diagonal (with four moves, a vertical) that jumps sideways from every
/// tile it passes. Only the ends of straight jumps become nodes; the turn before each is implied.
class Run {
public:
    /// The nodes so far are the goals.
    Run(const StepGrid& grid, NodePool& nodes, BucketQueue& queue, Cost diagonal, Rect goals)
        : grid_(grid),
          headings_(grid.headings()),
          nodes_(nodes),
          queue_(queue),
          goal_count_(nodes.size()),
          diagonal_(diagonal),
          estimate_(goals, unit, diagonal) {}

    template <Moves Allowed>
    std::optional<NodeId> search(Tile from) {
        queue_.restart(estimate_(from));
        expanding_ = nodes_.at(grid_.cell_of(from), from);
        arrive(from, grid_.cell_of(from), 0, no_heading);
        while (const std::optional<NodeId> id = queue_.pop(best_cost_)) {
            Node& node = nodes_[*id];
            if (!std::exchange(node.waiting, false)) continue;
            expanding_ = *id;
            expand<Allowed>(node);
        }
        return best_;
    }

private:
    template <Moves Allowed>
    void expand(const Node node) {
        const Cursor at{node.tile, node.key, grid_.lane_position(node.tile, Dir::down), node.cost};
        Headings open = headings_[at.cell];
        if (node.arrival != no_heading) {
            open =
                worth_taking(node.arrival, open, headings_[at.cell - grid_.stride(node.arrival)]);
        }
        if constexpr (Allowed == Moves::four) open &= straight_headings;
        for (; open != 0; open &= open - 1) {
            switch (std::countr_zero(open)) {
                case 0: Allowed == Moves::four ? sweep<0>(at) : jump<Dir::up>(at); break;
                case 1: jump<Dir::right>(at); break;
                case 2: Allowed == Moves::four ? sweep<2>(at) : jump<Dir::down>(at); break;
                case 3: jump<Dir::left>(at); break;
                case 4: sweep<4>(at); break;
                case 5: sweep<5>(at); break;
                case 6: sweep<6>(at); break;
                default: sweep<7>(at); break;
            }
        }
    }

    template <Heading Along>
    void sweep(Cursor at) {
        constexpr Tile by = heading_offsets[Along];
        constexpr Dir one = is_diagonal(Along) ? static_cast<Dir>(Along & 3) : Dir::left;
        constexpr Dir other = is_diagonal(Along) ? clockwise(one) : Dir::right;
        const Cell stride = grid_.stride(Along);
        const std::size_t column_stride = by.x * std::ptrdiff_t{grid_.frame().h} + by.y;
        const Cost price = is_diagonal(Along) ? diagonal_ : unit;
        do {
            at = {at.tile + by, at.cell + stride, at.column_position + column_stride,
                  at.cost + price};
            jump<one>(at);
            jump<other>(at);
        } while ((headings_[at.cell] & only(Along)) != 0);
        // A planted goal has no way out.
        if (headings_[at.cell] == 0) arrive(at.tile, at.cell, at.cost, Along);
    }

    template <Dir Toward>
    void jump(const Cursor& at) {
        constexpr bool rising = Toward == Dir::right || Toward == Dir::down;
        constexpr bool in_row = Toward == Dir::right || Toward == Dir::left;
        const StepGrid::Lanes& lanes = grid_.lanes(Toward);
        const std::size_t from = in_row ? at.cell : at.column_position;
        const std::size_t end = rising ? lanes.stop.next(from + 1) : lanes.stop.previous(from - 1);
        if (!lanes.forced.test(end)) return;
        const auto length = static_cast<int>(rising ? end - from : from - end);
        arrive(at.tile + offset(Toward) * length,
               at.cell + grid_.stride(heading_of(Toward)) * length, at.cost + unit * length,
               heading_of(Toward));
    }

    void arrive(Tile tile, Cell cell, Cost cost, Heading heading) {
        const NodeId id = nodes_.at(cell, tile);
        Node& node = nodes_[id];
        if (cost >= node.cost) return;
        const Cost total = cost + estimate_(tile);
        if (total >= best_cost_) return;
        node.cost = cost;
        node.parent = expanding_;
        node.arrival = static_cast<std::uint8_t>(heading);
        if (id < goal_count_) {
            best_ = id;
            best_cost_ = cost;
        } else {
            node.waiting = true;
            queue_.push(total, id);
        }
    }

    const StepGrid& grid_;
    const std::uint8_t* headings_;
    NodePool& nodes_;
    BucketQueue& queue_;
    NodeId goal_count_;
    Cost diagonal_;
    Estimate estimate_;
    NodeId expanding_ = 0;
    std::optional<NodeId> best_;
    Cost best_cost_ = unreached;
};

/// The two legs from a node's parent to it: the sweep, then the straight jump.
struct Legs {
    Tile sweep;
    int sweep_length;
    Tile jump;
    int jump_length;

    Legs(Tile delta, Moves moves) {
        const Tile sign{int{delta.x > 0} - int{delta.x < 0}, int{delta.y > 0} - int{delta.y < 0}};
        const int dx = std::abs(delta.x);
        const int dy = std::abs(delta.y);
        const bool four = moves == Moves::four;
        sweep = four ? Tile{0, sign.y} : sign;
        sweep_length = four ? dy : std::min(dx, dy);
        jump = four || dx > dy ? Tile{sign.x, 0} : Tile{0, sign.y};
        jump_length = four ? dx : std::abs(dx - dy);
    }
};

void trace(const NodePool& nodes, NodeId goal, Moves moves, std::vector<Tile>& tiles) {
    const auto for_each_hop = [&](auto visit) {
        for (NodeId id = goal; nodes[id].parent != id; id = nodes[id].parent) {
            visit(Legs(nodes[id].tile - nodes[nodes[id].parent].tile, moves));
        }
    };
    std::size_t steps = 0;
    for_each_hop([&](const Legs& legs) { steps += legs.sweep_length + legs.jump_length; });
    tiles.resize(steps + 1);
    Tile* slot = &tiles.back();
    Tile tile = *slot = nodes[goal].tile;
    for_each_hop([&](const Legs& legs) {
        for (int i = 0; i < legs.jump_length; ++i) *--slot = tile = tile - legs.jump;
        for (int i = 0; i < legs.sweep_length; ++i) *--slot = tile = tile - legs.sweep;
    });
}

}  // namespace

/// While it lives, each goal ends every jump that enters it, and has no headings.
class JumpSearch::PlantedGoals {
public:
    PlantedGoals(JumpSearch& search, StepGrid& grid, const NodePool& goals)
        : search_(search), grid_(grid), goals_(goals) {
        search.flips_.clear();
        search.goal_headings_.clear();
        for (const Node& goal : goals.all()) {
            search.goal_headings_.push_back(grid.headings()[goal.key]);
            for (const Dir dir : all_dirs) {
                if (!grid.can_step(goal.tile + opposite(dir), dir)) continue;
                const std::size_t position = grid.lane_position(goal.tile, dir);
                for (BitLane* lane : {&grid.lanes(dir).stop, &grid.lanes(dir).forced}) {
                    if (!lane->test(position)) search.flips_.push_back({lane, position});
                }
            }
        }
        toggle();
    }
    PlantedGoals(const PlantedGoals&) = delete;
    PlantedGoals& operator=(const PlantedGoals&) = delete;
    ~PlantedGoals() { toggle(); }

private:
    void toggle() {
        for (const Flip flip : search_.flips_) flip.lane->flip(flip.position);
        for (NodeId id = 0; id < search_.goal_headings_.size(); ++id) {
            grid_.headings()[goals_[id].key] ^= search_.goal_headings_[id];
        }
    }

    JumpSearch& search_;
    StepGrid& grid_;
    const NodePool& goals_;
};

bool JumpSearch::find(StepGrid& grid, NodePool& nodes, const MoveRules& rules, Tile from,
                      std::span<const Tile> goals, Path& out) {
    nodes.restart(grid.frame().area());
    Rect box;
    for (const Tile goal : goals) {
        nodes.at(grid.cell_of(goal), goal);
        box = box.united(Rect::at(goal));
    }
    const PlantedGoals planted(*this, grid, nodes);
    Run run(grid, nodes, queue_, flat_diagonal(rules), box);
    const std::optional<NodeId> goal =
        rules.moves == Moves::four ? run.search<Moves::four>(from) : run.search<Moves::eight>(from);
    if (!goal) return false;
    trace(nodes, *goal, rules.moves, out.tiles);
    out.cost = to_length(nodes[*goal].cost, rules.diagonal, rules.step_cost);
    return true;
}

}  // namespace edgewise::nav
