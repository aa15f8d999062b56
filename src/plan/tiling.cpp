#include "plan/tiling.hpp"

#include "plan/numbering.hpp"

namespace edgewise::plan {

Point size_of(Paper paper) {
    return paper == Paper::a4 ? Point{210, 297} * pixels_per_mm : Point{8.5, 11} * pixels_per_inch;
}

Tiling Tiling::of(Rect view, const TileMask& wanted, const PrintOptions& options) {
    const double square = options.square == Square::inch ? pixels_per_inch : 25 * pixels_per_mm;
    const auto tile_paper = [&](Point paper) {
        const auto fitting = [&](double length) {
            return static_cast<int>((length - 2 * page_margin) / square - 2 * page_overlap);
        };
        Tiling tiling{paper, square, {fitting(paper.x), fitting(paper.y - page_footer)}, view};
        const Size count{(view.w - 1) / tiling.tiles.w + 1, (view.h - 1) / tiling.tiles.h + 1};
        for (const Tile sheet : Rect::at({}, count)) {
            if (wanted.overlaps(tiling.tiles_on(sheet))) tiling.sheets.push_back(sheet);
        }
        return tiling;
    };
    const Point paper = size_of(options.paper);
    Tiling upright = tile_paper(paper);
    Tiling sideways = tile_paper({paper.y, paper.x});
    return sideways.sheets.size() < upright.sheets.size() ? std::move(sideways)
                                                          : std::move(upright);
}

Rect Tiling::tiles_on(Tile sheet) const {
    return Rect::at(view.corner() + Tile{sheet.x * tiles.w, sheet.y * tiles.h}, tiles)
        .clipped(view);
}

std::string Tiling::name_of(Tile sheet) {
    return letters_for(sheet.x, 'A') + std::to_string(sheet.y + 1);
}

}  // namespace edgewise::plan
