#include "edgewise/map/detail/cut.hpp"

#include <cmath>

#include "edgewise/map/detail/art_patcher.hpp"

namespace edgewise::detail {
namespace {

/// Calls `visit(Tile, ArtCell)` for each cell that has a sprite.
void for_each_sprite(const ArtLayer& layer, auto visit) {
    for (const ArtPatch& patch : layer.patches) {
        for (const Tile tile : patch.box) {
            const ArtCell cell = patch.cells[patch.box.index_of(tile)];
            if (cell.sprite >= 0) visit(tile, cell);
        }
    }
}

/// Of cells that are equally common, the one that reaches that count first in reading order.
ArtCell commonest(std::vector<std::pair<Tile, ArtCell>> cells, std::int64_t empty_cells) {
    std::ranges::sort(cells, {}, &std::pair<Tile, ArtCell>::first);
    std::map<std::array<int, 5>, std::int64_t> counts;
    std::int64_t most = empty_cells;
    ArtCell best;
    for (const auto& [tile, cell] : cells) {
        const std::int64_t count =
            ++counts[{cell.sheet, cell.sprite, cell.swap_xy, cell.mirror_x, cell.mirror_y}];
        if (count > most) best = cell;
        most = std::max(most, count);
    }
    return best;
}

std::vector<ArtPatch> covered_patches(const ArtLayer& layer, const Cut& cut) {
    const Tile shift{static_cast<int>(std::lround(layer.offset.x)),
                     static_cast<int>(std::lround(layer.offset.y))};
    ArtPatcher patcher;
    Rect box;
    std::vector<std::pair<Tile, ArtCell>> on_rock;
    for_each_sprite(layer, [&](Tile tile, ArtCell cell) {
        if (cut.covered.contains(tile + shift)) return;
        patcher.put(tile, cell);
        box = box.united(Rect::at(tile + shift));
        if (cut.rock.contains(tile + shift)) on_rock.emplace_back(tile, cell);
    });
    if (on_rock.empty()) return patcher.finish();

    std::int64_t bare_rock = -std::ssize(on_rock);
    cut.rock.for_each([&](Tile tile) { bare_rock += int{box.contains(tile)}; });
    const ArtCell filling = commonest(std::move(on_rock), bare_rock);
    cut.covered.for_each([&](Tile tile) {
        if (filling.sprite >= 0 && box.contains(tile)) patcher.put(tile - shift, filling);
    });
    return patcher.finish();
}

}  // namespace

Cut::Cut(const Layout& layout, TileMask stays, const TileMask& rock_floor)
    : kept(std::move(stays)), gone(layout.floor_in(layout.bounds())) {
    gone.remove(kept);
    gone.remove(rock_floor);
    if (gone.empty()) return;
    const TileMask round_kept = grown(kept, 1);
    covered = grown(gone, 1);
    covered.remove(round_kept);
    covered.insert(gone);
    rock = grown(gone, 3);
    rock.remove(round_kept);
    rock.remove(covered);
}

TileMask grown(const TileMask& tiles, int margin) {
    std::vector<Rect> rects = tiles.rects();
    for (Rect& rect : rects) rect = rect.grown(margin);
    TileMask wider;
    wider.insert(rects);
    return wider;
}

Rect tiles_in_box(Point from, Point to) {
    const auto tile_at = [](Point point) {
        return Tile{static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    };
    const Point inset{0.01, 0.01};
    return Rect::spanning(tile_at(from + inset), tile_at(to - inset));
}

Rect tiles_under(const ArtStamp& stamp, const ArtLayer& layer) {
    return tiles_in_box(stamp.from + layer.offset, stamp.to + layer.offset);
}

void cover_art(ArtLayers& art, const Cut& cut) {
    for (ArtLayer& layer : art.layers) {
        std::erase_if(layer.stamps,
                      [&](const ArtStamp& stamp) { return cut.hides(tiles_under(stamp, layer)); });
        layer.patches = covered_patches(layer, cut);
        if (art.from_bottom) std::ranges::reverse(layer.patches);
    }
}

}  // namespace edgewise::detail
