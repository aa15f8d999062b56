#pragma once

#include <cstdint>
#include <vector>

#include "edgewise/grid/rect.hpp"

namespace edgewise::detail {

/// The exact box round a changing set of tiles, without ever rescanning the set.
class Extent {
public:
    void add(Rect tiles) { change(tiles, 1); }      ///< None may be in the set already.
    void remove(Rect tiles) { change(tiles, -1); }  ///< All must be in the set.

    Rect box() const { return box_; }
    int count() const { return count_; }

private:
    /// By how much the number of tiles in a column or row differs from the one before it.
    struct Step {
        int position;  ///< A column, or a row plus `row_base`.
        int change;
    };

    void change(Rect tiles, int sign);
    void add_steps(Rect tiles, int sign);

    Rect box_;
    int count_ = 0;
    std::vector<Step> steps_;  ///< Sorted. Empty while the set fills its box, as most rooms do.
};

}  // namespace edgewise::detail
