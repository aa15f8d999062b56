#include "edgewise/map/art_layers.hpp"

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "edgewise/grid/tile_mask.hpp"

namespace edgewise {
namespace {

Status check_art_cell(ArtCell cell, std::size_t sheet_count) {
    if (cell == ArtCell{} || (cell.sprite >= 0 && cell.sheet < sheet_count)) return {};
    return fail(Error::Kind::invalid,
                cell.sprite < 0
                    ? "a sprite index is 0 or more, or -1 for none, with no sheet or flips"
                    : fmt::format("there is no sheet {}; they count from 0", cell.sheet));
}

Status check_art_patches(const std::vector<ArtPatch>& patches, std::size_t sheet_count) {
    Rect bounds;
    for (const ArtPatch& patch : patches) {
        if (Status ok = limits::check_area(patch.box); !ok) return ok;
        bounds = bounds.united(patch.box);
        if (Status ok = limits::check_area(bounds); !ok) return ok;
    }
    TileMask covered;
    if (patches.size() > 1) covered.reset(bounds);
    for (const ArtPatch& patch : patches) {
        if (std::ssize(patch.cells) != patch.box.area()) {
            return fail(Error::Kind::invalid, "a patch needs one cell for each of its tiles");
        }
        if (covered.overlaps(patch.box)) {
            return fail(Error::Kind::invalid,
                        fmt::format("the patch {} overlaps another", to_string(patch.box)));
        }
        covered.insert(patch.box);
        for (const ArtCell cell : patch.cells) {
            if (Status ok = check_art_cell(cell, sheet_count); !ok) return ok;
        }
    }
    return {};
}

Status check_art_layer(const ArtLayer& layer, std::size_t sheet_count) {
    if (!(layer.opacity >= 0 && layer.opacity <= 1)) {
        return fail(Error::Kind::invalid,
                    fmt::format("opacity is from 0 to 1, not {}", layer.opacity));
    }
    for (const ArtStamp& stamp : layer.stamps) {
        Status ok = check_art_cell(stamp.cell, sheet_count);
        if (ok) ok = limits::check_point(stamp.from);
        if (ok) ok = limits::check_point(stamp.to);
        if (!ok) return ok;
        if (stamp.cell.sprite < 0 || stamp.to.x <= stamp.from.x || stamp.to.y <= stamp.from.y) {
            return fail(Error::Kind::invalid, "a stamp needs a sprite, a width and a height");
        }
    }
    if (Status ok = limits::check_point(layer.offset); !ok) return ok;
    return check_art_patches(layer.patches, sheet_count);
}

}  // namespace

Rect ArtLayers::bounds() const {
    Rect box;
    for (const ArtLayer& layer : layers) {
        for (const ArtPatch& patch : layer.patches) box = box.united(patch.box);
    }
    return box;
}

Status ArtLayers::validate() const {
    if (cell.w < 1 || cell.h < 1) {
        return fail(Error::Kind::invalid, "a tile of the art layers is at least 1x1 pixels");
    }
    if (Status ok = limits::check_picture(cell.w, cell.h); !ok) return ok;
    for (const ArtSheet& sheet : sheets) {
        if (sheet.asset.empty()) return fail(Error::Kind::invalid, "a sheet needs a picture");
        if (Status ok = limits::check_point(sheet.offset); !ok) return ok;
    }
    for (const ArtLayer& layer : layers) {
        if (const Status ok = check_art_layer(layer, sheets.size()); !ok) {
            return fail(ok.error().kind,
                        fmt::format("art layer \"{}\": {}", layer.name, ok.error().message));
        }
    }
    const Rect box = bounds();
    return box.empty() ? Status{} : limits::check_area(box);
}

}  // namespace edgewise
