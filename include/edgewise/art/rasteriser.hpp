#pragma once

#include <memory>

#include "edgewise/art/draw_list.hpp"

namespace edgewise {

/// Turns draw lists into pixels, with no GPU or window. It remembers sprites at the sizes that it
/// has drawn them: make one for each thread, and keep it.
class Rasteriser {
public:
    Rasteriser();
    Rasteriser(Rasteriser&& other) noexcept;
    Rasteriser& operator=(Rasteriser&& other) noexcept;
    ~Rasteriser();

    /// Replaces `out`, reusing its memory if it has the frame's size. Refuses only a frame that is
    /// empty or past limits::picture_side.
    [[nodiscard]] Status draw(const DrawList& list, Image& out);

private:
    class Bands;
    std::unique_ptr<Bands> bands_;
};

/// A figure alone on transparency, at `cell` pixels a tile: an icon for a panel.
[[nodiscard]] Result<Image> draw_figure(const Figure& figure, int cell);

}  // namespace edgewise
