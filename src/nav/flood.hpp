// A distance field for a mover whose steps have flat prices. It makes the sweeps and jumps of jump
// point search, with no goal, and writes a cost on every cell that they pass. Only the ends of
// jumps are queued, so most cells cost one comparison and one store.
#pragma once

#include <span>

#include "nav/bucket_queue.hpp"
#include "nav/step_grid.hpp"

namespace edgewise::nav {

/// A cell of a distance field: its cost, and in the low bits the heading that reached it.
using Label = std::uint64_t;

inline constexpr Label unlabelled = ~Label{0};

constexpr Label make_label(Cost cost, Heading arrival) {
    return static_cast<Label>(cost) << 3 | (arrival & 7);
}

constexpr Cost cost_of(Label label) {
    return static_cast<Cost>(label >> 3);
}

constexpr Heading arrival_of(Label label) {
    return static_cast<Heading>(label & 7);
}

class Flood {
public:
    /// `labels` has one unlabelled entry for each cell. The mover must fit at each source.
    void run(const StepGrid& grid, const MoveRules& rules, std::span<const Tile> sources,
             std::span<Label> labels);

private:
    struct JumpPoint {
        Tile tile;
        Label label;  ///< If the cell has another by now, this entry is out of date.
    };
    class Run;

    JumpQueue queue_;
    std::vector<JumpPoint> points_;
};

}  // namespace edgewise::nav
