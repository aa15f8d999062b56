#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "edgewise/art/sheet.hpp"

namespace edgewise {

/// How a sprite is turned, as in an art layer: first swapped, then mirrored.
struct Flip {
    bool swap_xy = false;
    bool mirror_x = false;
    bool mirror_y = false;

    friend constexpr bool operator==(Flip, Flip) = default;
};

/// A piece of a sheet, stretched over a box, multiplied by a tint, and blended over what is there.
struct Quad {
    Rect to{};    ///< In the frame's pixels. It may reach past the frame.
    Rect from{};  ///< In the sheet's pixels. Empty for plain colour.
    Color tint = white;
    Flip flip{};
    bool smooth = false;  ///< A painting, to be filtered; otherwise pixel art.

    friend constexpr bool operator==(const Quad&, const Quad&) = default;
};

/// Quads in a row that share a sheet: one draw call.
struct Batch {
    Sheet sheet{};  ///< Empty for plain colour.
    std::size_t first = 0;
    std::size_t count = 0;
};

/// One frame, back to front. It keeps its sheets alive, and its memory from frame to frame.
class DrawList {
public:
    /// Starts an empty frame.
    void reset(Size frame, Color background);

    /// Each drops what would not show: outside the frame, empty, or wholly transparent.
    void add(const Sheet& sheet, const Quad& quad);
    void add(const Sprite& sprite, Rect to, Color tint = white, Flip flip = {});
    /// Stretched over `to` as a whole.
    void add(const Figure& figure, Rect to, Color tint = white, Flip flip = {});
    void fill(Rect to, Color color);

    /// Sorts the quads from `first` on by sheet, for fewer batches. They must not overlap.
    void group_by_sheet(std::size_t first);

    Size frame() const { return frame_; }
    Color background() const { return background_; }
    std::span<const Quad> quads() const { return quads_; }
    std::span<const Batch> batches() const { return batches_; }
    std::span<const Quad> quads(const Batch& batch) const {
        return quads().subspan(batch.first, batch.count);
    }

private:
    Size frame_{0, 0};
    Color background_ = transparent;
    std::vector<Quad> quads_;
    std::vector<Batch> batches_;
};

}  // namespace edgewise
