// The pictures that a level brings with it: a backdrop, and layers of sprites.
#include <cmath>

#include "art/scene/stage.hpp"
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise {
namespace art {
namespace {

const Sheet* sheet_named(const SceneOptions& options, std::string_view name) {
    const auto found = options.sheets.find(name);
    return found == options.sheets.end() ? nullptr : &found->second;
}

class ArtLayerPainter {
public:
    explicit ArtLayerPainter(const Stage& stage) : stage_(stage), art_(stage.level.art_layers()) {
        for (const ArtSheet& each : art_.sheets) {
            const Sheet* sheet = sheets_.emplace_back(sheet_named(stage.options, each.asset));
            if (sheet == nullptr) continue;
            const Size sprite = sheet->grid().tile;
            const double size =
                1.0 * std::max(sprite.w, sprite.h) / std::min(art_.cell.w, art_.cell.h);
            reach_ = std::max(reach_, size + std::abs(each.offset.x) + std::abs(each.offset.y));
        }
    }

    void add(const ArtLayer& layer) const {
        const double reach = reach_ + std::abs(layer.offset.x) + std::abs(layer.offset.y);
        const Rect near = stage_.view.grown(static_cast<int>(std::min(std::ceil(reach), 4e6)));
        for (const ArtPatch& patch : layer.patches) {
            const Rect part = patch.box.clipped(near);
            for (Tile tile : part) {
                if (art_.from_right) tile.x = part.right() - 1 - (tile.x - part.x);
                if (art_.from_bottom) tile.y = part.bottom() - 1 - (tile.y - part.y);
                add_cell(layer, patch.cells[patch.box.index_of(tile)], tile);
            }
        }
        for (const auto& [cell, from, to] : layer.stamps) {
            if (shows(cell)) add_quad(layer, cell, {from.x, from.y, to.x, to.y});
        }
    }

private:
    bool shows(ArtCell cell) const {
        return cell.sprite >= 0 && sheets_[cell.sheet] != nullptr &&
               sheets_[cell.sheet]->has(cell.sprite);
    }

    void add_cell(const ArtLayer& layer, ArtCell cell, Tile tile) const {
        if (!shows(cell)) return;
        Size size = sheets_[cell.sheet]->grid().tile;
        if (cell.swap_xy) std::swap(size.w, size.h);
        const Box box{0, 1 - 1.0 * size.h / art_.cell.h, 1.0 * size.w / art_.cell.w, 1};
        add_quad(layer, cell, box.moved(art_.sheets[cell.sheet].offset).at(tile));
    }

    void add_quad(const ArtLayer& layer, ArtCell cell, Box box) const {
        const auto alpha = static_cast<std::uint8_t>(std::lround(layer.tint.a * layer.opacity));
        const Sheet& sheet = *sheets_[cell.sheet];
        stage_.brush.list.add(sheet, {stage_.brush.pixels(box.moved(layer.offset)),
                                      sheet.source(cell.sprite),
                                      layer.tint.with_alpha(alpha),
                                      {cell.swap_xy, cell.mirror_x, cell.mirror_y}});
    }

    const Stage& stage_;
    const ArtLayers& art_;
    std::vector<const Sheet*> sheets_;
    double reach_ = 0;  ///< How many tiles away a sprite may show.
};

/// These pictures are not cut along tiles, so fog is laid over them.
void cover_with_fog(const Stage& stage) {
    for (const Tile tile : stage.view) {
        const Visibility sight = stage.cell(tile).sight;
        if (sight == Visibility::visible) continue;
        stage.brush.list.fill(
            stage.brush.camera.pixels_of(Rect::at(tile)),
            stage.biome.background.with_alpha(sight == Visibility::unseen ? 255 : 150));
    }
}

}  // namespace

}  // namespace art

bool shows_own_art(const Level& level, const SceneOptions& options) {
    const auto at_hand = [&](const auto& user) { return options.sheets.contains(user.asset); };
    const std::optional<Backdrop>& backdrop = level.scenery().backdrop;
    const ArtLayers& placed = level.art_layers();
    return options.own_art &&
           ((backdrop && at_hand(*backdrop)) ||
            (!placed.layers.empty() && std::ranges::any_of(placed.sheets, at_hand)));
}

void art::add_own_art(const Stage& stage) {
    if (const std::optional<Backdrop>& backdrop = stage.level.scenery().backdrop) {
        if (const Sheet* sheet = sheet_named(stage.options, backdrop->asset)) {
            stage.brush.list.add(*sheet,
                                 {.to = stage.brush.camera.pixels_of(backdrop->from, backdrop->to),
                                  .from = sheet->image().box(),
                                  .smooth = true});
        }
    }
    const ArtLayerPainter painter(stage);
    for (const ArtLayer& layer : stage.level.art_layers().layers) {
        if (layer.visible) painter.add(layer);
    }
    if (stage.options.fog) cover_with_fog(stage);
}

}  // namespace edgewise
