#pragma once

#include <cstddef>
#include <vector>

#include "edgewise/grid/rect.hpp"

namespace edgewise::detail {

/// Turns spans of tiles, given in reading order, into few rectangles: spans that touch in a row
/// are joined, and equal spans in successive rows are stacked.
class RectMerger {
public:
    void add(Tile first, int length);
    /// In reading order of their corners.
    std::vector<Rect> finish();

private:
    void close_span();

    std::vector<Rect> rects_;
    Rect span_;
    std::vector<std::size_t> above_;  ///< Rectangles that reach the last row before this one.
    std::vector<std::size_t> level_;  ///< Rectangles that reach this row.
    std::size_t next_above_ = 0;
};

}  // namespace edgewise::detail
