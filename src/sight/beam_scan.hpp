#pragma once

#include <cstdint>
#include <vector>

#include "edgewise/map/layout.hpp"

namespace edgewise::sight {

/// Sight at any radius: follows each unblocked fan of rays outward, row by row.
class BeamScan {
public:
    /// Columns per row, times 2^32. Two slopes of a level differ by far more than that rounds off,
    /// so comparing them is exact.
    using Slope = std::int64_t;

    /// The rays strictly between two slopes, about to enter a row.
    struct Beam {
        Slope low;
        Slope high;
        int row;
    };

    /// Appends what a floor tile sees to `spans`, each a part of one row.
    void look(const Layout& layout, Tile eye, int radius, std::vector<Rect>& spans);
    /// Whether it sees some tile of `target`. Only the rays that point that way are followed.
    bool sees_any(const Layout& layout, Tile eye, int radius, Rect target);

private:
    void measure_disc(int radius);

    std::vector<int> half_widths_;  ///< Of the disc, by row.
    std::vector<Beam> beams_;
    std::vector<Rect> spans_;  ///< For sees_any.
};

}  // namespace edgewise::sight
