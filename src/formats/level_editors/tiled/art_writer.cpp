// A level's own pictures and art layers, as tile sets and layers.
#include <set>

#include <fmt/core.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/scenery.hpp"
#include "formats/argb.hpp"
#include "formats/level_editors/tiled/writer.hpp"

namespace edgewise::formats::tiled {
namespace {

class ArtWriter {
public:
    explicit ArtWriter(Draft& draft) : draft_(draft), art_(draft.level.art_layers()) {}

    std::vector<Element> write() {
        std::set<std::string_view> in_layers;
        for (const ArtSheet& sheet : art_.sheets) {
            sheets_.push_back(add_tileset(sheet.asset, sheet.offset, false));
            in_layers.insert(sheet.asset);
        }
        const std::optional<Backdrop>& backdrop = draft_.level.scenery().backdrop;
        for (const auto& [name, asset] : draft_.level.assets().by_name) {
            if (in_layers.contains(name)) continue;
            const Gid gid = add_tileset(name, {}, true).first;
            if (!backdrop || backdrop->asset != name) continue;
            layers_.push_back(
                object_layer({"Backdrop", {{own_key::holds, holds::copy}}},
                             {draft_.object({}, "", backdrop->from, backdrop->to, gid)}));
        }
        for (const ArtLayer& layer : art_.layers) {
            if (!layer.patches.empty() || layer.stamps.empty()) add_layer(layer, tiles_of(layer));
            if (!layer.stamps.empty()) add_layer(layer, stamps_of(layer));
        }
        return std::move(layers_);
    }

private:
    struct Numbered {
        Gid first = 0;
        std::int64_t count = 0;
        Size sprite{};
    };

    Numbered add_tileset(const std::string& name, Point offset, bool only_kept) {
        const Asset* asset = draft_.level.assets().find(name);
        if (asset == nullptr) {
            draft_.remarks.add("sheets whose picture the level lacks were left out", name);
            return {};
        }
        const Size size = or_refuse(picture_size(*asset->bytes).map_error([&](Error error) {
            error.message = fmt::format("the picture \"{}\": {}", name, error.message);
            return error;
        }));
        Props row = asset->unknown_keys;
        row.set("name", name);
        Labelled labelled = to_properties(row, named_kind());
        if (only_kept) labelled.properties.set(own_key::holds, holds::asset);
        const SheetGrid grid = asset->grid.value_or(SheetGrid{size});
        std::string file = draft_.add_picture(name, *asset->bytes);
        if (picture_kind(*asset->bytes) == PictureKind::webp) {  // Tiled needs a plug-in for it.
            labelled.properties.set(own_key::original, file);
            file = draft_.add_picture(
                name, or_refuse(encode_picture(or_refuse(decode_picture(*asset->bytes)))));
        }
        return {draft_.add_tileset(labelled, file, size, asset->grid, offset),
                Rect::at({}, sprites_in(size, grid)).area(), grid.tile};
    }

    Gid gid_of(ArtCell cell) const {
        if (cell.sprite < 0 || cell.sprite >= sheets_[cell.sheet].count) return 0;
        return (sheets_[cell.sheet].first + cell.sprite) | (cell.swap_xy ? swap_xy_bit : 0) |
               (cell.mirror_x ? mirror_x_bit : 0) | (cell.mirror_y ? mirror_y_bit : 0);
    }

    static Labelled label_of(const ArtLayer& layer) {
        Props row = layer.unknown_keys;
        row.set("props", layer.props);
        if (!layer.name.empty()) row.set("name", layer.name);
        return to_properties(row, named_kind());
    }

    Element tiles_of(const ArtLayer& layer) const {
        std::vector<Gid> gids(draft_.box.area());
        for (const ArtPatch& patch : layer.patches) {
            for (const Tile tile : patch.box) {
                gids[draft_.box.index_of(tile)] = gid_of(patch.cells[patch.box.index_of(tile)]);
            }
        }
        return draft_.tile_layer(label_of(layer), std::move(gids));
    }

    Element stamps_of(const ArtLayer& layer) const {
        const Size cell = draft_.cell;
        std::vector<Element> objects;
        for (const ArtStamp& stamp : layer.stamps) {
            if (gid_of(stamp.cell) == 0) continue;
            // Tiled swaps the sides of the box itself, and adds the sheet's offset to scale.
            Point size{(stamp.to.x - stamp.from.x) * cell.w, (stamp.to.y - stamp.from.y) * cell.h};
            if (stamp.cell.swap_xy) std::swap(size.x, size.y);
            const Point offset = art_.sheets[stamp.cell.sheet].offset;
            const Size sprite = sheets_[stamp.cell.sheet].sprite;
            const double left = stamp.from.x - offset.x * size.x / sprite.w;
            const double bottom = stamp.to.y - offset.y * size.y / sprite.h;
            objects.push_back(draft_.object({}, "", {left, bottom - size.y / cell.h},
                                            {left + size.x / cell.w, bottom}, gid_of(stamp.cell)));
        }
        return object_layer(label_of(layer), std::move(objects));
    }

    void add_layer(const ArtLayer& layer, Element element) {
        element.set("opacity", layer.opacity).set("visible", layer.visible);
        if (layer.offset != Point{}) {
            element.set("offsetx", layer.offset.x * draft_.cell.w)
                .set("offsety", layer.offset.y * draft_.cell.h);
        }
        if (layer.tint != white) element.set("tintcolor", '#' + argb_digits(layer.tint));
        layers_.push_back(std::move(element));
    }

    Draft& draft_;
    const ArtLayers& art_;
    std::vector<Numbered> sheets_;
    std::vector<Element> layers_;
};

}  // namespace

std::vector<Element> write_own_art(Draft& draft) {
    return ArtWriter(draft).write();
}

}  // namespace edgewise::formats::tiled
