// One distance field that spreads from the start over the whole dungeon. When it gets to a link,
// the far end becomes a new source, at the cost so far plus a step. All levels share one queue, so
// each tile is settled about once. Every entry remembers the landing that it spread from, which is
// all that we need to name the links of the route.
#include "nav/link_flood.hpp"

#include "nav/bucket_queue.hpp"
#include "nav/labeller.hpp"

namespace edgewise::nav {
namespace {

/// What the flood knows of one level.
struct FloodedLevel {
    const LinkedLevel* linked = nullptr;  ///< Null until it lands there.
    /// 1 if a cell has two slots, for an even and an odd count of diagonals so far. Otherwise 0.
    int parity_bits = 0;
    ZeroedArray<Label> inverted_labels;  ///< By slot. Untouched memory then reads as unlabelled.
};

class LinkFlood {
public:
    LinkFlood(LinkedLevels& levels, const MoveRules& rules)
        : linked_(levels), rules_(rules), levels_(levels.size()) {}

    std::vector<Leg> run(Place from) {
        queue_.restart(0);
        land({from}, 0);
        while (const std::optional<NodeId> id = queue_.pop(bound_)) {
            const Entry entry = entries_[*id];
            landing_ = entry.landing;
            level_ = &levels_[landings_[landing_].place.level];
            if (~level_->inverted_labels[entry.slot] != entry.label) continue;
            if (entry.task == Task::exit) {
                take_exit(entry);
            } else if (level_->linked->mover.is_flat()) {
                spread_by_jumps(entry);
            } else {
                spread_by_steps(entry);
            }
        }
        return best_cost_ == unreached ? std::vector<Leg>{}
                                       : legs_through(landings_, best_landing_);
    }

    // For the Labeller.
    bool improve(Label& inverted, Label label) {
        if (!is_cheaper(label, ~inverted)) return false;
        inverted = ~label;
        const std::size_t slot = &inverted - level_->inverted_labels.data();
        if (level_->linked->exits.test(slot >> level_->parity_bits)) push(Task::exit, slot, label);
        return true;
    }
    void queue(Tile tile, Label label) {
        push(Task::go_on, level_->linked->grid->cell_of(tile), label);
    }

private:
    enum class Task : std::uint8_t { set_out, go_on, exit };
    struct Entry {
        Label label;  ///< If the slot has another by now, this entry is out of date.
        std::uint32_t slot;
        std::uint32_t landing;
        Task task;
    };

    /// The queue's buckets are about one plain step wide.
    Cost priority(Cost cost) const { return cost / rules_.step_cost; }

    void push(Task task, std::size_t slot, Label label) {
        queue_.push(priority(cost_of(label)), static_cast<NodeId>(entries_.size()));
        entries_.push_back({label, static_cast<std::uint32_t>(slot), landing_, task});
    }

    void land(const Landing& landing, Cost cost) {
        const LinkedLevel* linked = linked_.enter(landing.place);
        if (linked == nullptr) return;
        level_ = &levels_[landing.place.level];
        if (level_->linked == nullptr) {
            const int parity_bits =
                int{!linked->mover.is_flat() && rules_.diagonal == Diagonal::alternating};
            *level_ = {linked, parity_bits,
                       ZeroedArray<Label>(linked->grid->frame().area() << parity_bits)};
        }
        const std::size_t slot = linked->grid->cell_of(landing.place.tile) << level_->parity_bits;
        const Label label = make_label(cost, no_heading);
        landing_ = static_cast<std::uint32_t>(landings_.size());
        if (!improve(level_->inverted_labels[slot], label)) return;
        landings_.push_back(landing);
        push(Task::set_out, slot, label);
    }

    void take_exit(const Entry& entry) {
        // Each walk is a move of its own, so a part of a step is not carried over.
        Cost cost = cost_of(entry.label);
        if (rules_.diagonal != Diagonal::euclidean) cost -= cost % unit;

        const Cell cell = entry.slot >> level_->parity_bits;
        if (!level_->linked->goals.test(cell)) {
            land({level_->linked->far_end(cell), landing_, level_->linked->grid->tile_of(cell)},
                 cost + unit * rules_.step_cost);
        } else if (cost < best_cost_) {
            best_cost_ = cost;
            best_landing_ = landing_;
            bound_ = priority(cost_of(entry.label)) + 1;
        }
    }

    void spread_by_jumps(const Entry& entry) {
        const StepGrid& grid = *level_->linked->grid;
        Labeller labeller(grid, flat_diagonal(rules_), level_->inverted_labels.data(), *this);
        const Cursor at = Cursor::on(grid, grid.tile_of(entry.slot), cost_of(entry.label));
        const Heading arrival = entry.task == Task::set_out ? no_heading : arrival_of(entry.label);
        if (rules_.moves == Moves::four) {
            fan_out<Moves::four>(grid, at, arrival, labeller);
        } else {
            fan_out<Moves::eight>(grid, at, arrival, labeller);
        }
    }

    void spread_by_steps(const Entry& entry) {
        const StepGrid& grid = *level_->linked->grid;
        const Mover& mover = level_->linked->mover;
        const int parity_bits = level_->parity_bits;
        const Cell cell = entry.slot >> parity_bits;
        const Tile from = grid.tile_of(cell);
        const Cost cost = cost_of(entry.label);
        const bool odd = (entry.slot & parity_bits) != 0;
        detail::for_each_bit(
            grid.headings()[cell] & headings_of(mover.rules.moves), [&](Heading heading) {
                const bool diagonal = is_diagonal(heading);
                const std::size_t slot = (cell + grid.stride(heading)) << parity_bits |
                                         (int{odd != diagonal} & parity_bits);
                Label& inverted = level_->inverted_labels[slot];
                const Cost at_least = cost + unit * mover.rules.step_cost;
                if (!is_cheaper(make_label(at_least, heading), ~inverted)) return;

                const Tile to = from + heading_offsets[heading];
                int doors = 0;
                if (mover.pays_for_doors())
                    mover.for_each_shut_door(from, to, [&](Edge) { ++doors; });
                const std::optional<Cost> price = mover.price(to, diagonal, odd, doors);
                if (!price) return;
                const Label label = make_label(cost + *price, heading);
                if (improve(inverted, label)) push(Task::go_on, slot, label);
            });
    }

    LinkedLevels& linked_;
    MoveRules rules_;
    std::vector<FloodedLevel> levels_;
    std::vector<Landing> landings_;
    std::vector<Entry> entries_;
    CheckIn never_;  ///< Routes are not asked in batches.
    JumpQueue queue_{never_};

    // Where the entry in hand spread from.
    std::uint32_t landing_ = 0;
    FloodedLevel* level_ = nullptr;

    Cost best_cost_ = unreached;
    std::size_t best_landing_ = 0;
    Cost bound_ = unreached;  ///< No entry of this priority can lead to a cheaper goal.
};

}  // namespace

std::vector<Leg> legs_through(std::span<const Landing> landings, std::size_t last) {
    std::vector<Leg> legs{{landings[last].place, std::nullopt}};
    for (std::size_t at = last; at != 0; at = landings[at].previous) {
        legs.push_back({landings[landings[at].previous].place, landings[at].link});
    }
    std::ranges::reverse(legs);
    return legs;
}

std::vector<Leg> flood_links(const Dungeon& dungeon, const Mover& mover, Place from,
                             const GoalsByLevel& goals, StepGrids& grids) {
    // Jumps count in plain steps. With no doors to pay for, step_cost only scales every price.
    Mover scaled = mover;
    if (!mover.pays_for_doors()) scaled.rules.step_cost = 1;
    LinkedLevels levels(dungeon, scaled, goals, grids);
    if (!levels.lead_to_goal(from)) return {};
    return LinkFlood(levels, scaled.rules).run(from);
}

}  // namespace edgewise::nav
