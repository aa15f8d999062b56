#pragma once

#include <array>
#include <span>
#include <vector>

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

/// Labels a whole grid for a mover whose steps have flat prices.
class Flood {
public:
    /// `labels` has one unlabelled entry for each cell. The mover must fit at each source.
    void run(const StepGrid& grid, const MoveRules& rules, std::span<const Tile> sources,
             std::span<Label> labels);

private:
    /// The cells whose cost rounds down to one number of steps. No step costs less than one, so
    /// none of them can improve another, and they need no sorting.
    struct Wave {
        std::vector<std::uint32_t> cells;
        std::size_t size = 0;

        /// Makes room past the end, and returns the end.
        std::uint32_t* reserve(std::size_t more);
    };

    std::array<Wave, 3> waves_;
};

}  // namespace edgewise::nav
