// A picture shows what was painted, whatever the level says. So one that lies over hidden floor is
// painted over or left out, and one that nothing shows any longer does not travel with the rest.
#include "edgewise/map/detail/conventions.hpp"
#include "map/players/stages.hpp"

namespace edgewise::detail {
namespace {

void for_each_art_cell(ArtLayers& art, auto visit) {
    for (ArtLayer& layer : art.layers) {
        for (ArtPatch& patch : layer.patches) {
            for (ArtCell& cell : patch.cells) {
                if (cell.sprite >= 0) visit(cell);
            }
        }
        for (ArtStamp& stamp : layer.stamps) visit(stamp.cell);
    }
}

/// Numbers the sheets in order of first use, so that those that went leave no gap.
void drop_unused_art(ArtLayers& art) {
    std::erase_if(art.layers, [](const ArtLayer& layer) {
        return layer.patches.empty() && layer.stamps.empty();
    });
    const std::vector<ArtSheet> all = std::exchange(art.sheets, {});
    std::vector<std::optional<std::uint16_t>> numbers(all.size());
    for_each_art_cell(art, [&](ArtCell& cell) {
        std::optional<std::uint16_t>& number = numbers[cell.sheet];
        if (!number) {
            number = static_cast<std::uint16_t>(art.sheets.size());
            art.sheets.push_back(all[cell.sheet]);
        }
        cell.sheet = *number;
    });
    if (art.layers.empty()) art = {};
}

class PictureCoverer {
public:
    PictureCoverer(Piece& piece, const Cut& cut, const HandoutOptions& options)
        : piece_(piece), cut_(cut), options_(options) {}

    Status run() {
        std::optional<Backdrop>& backdrop = piece_.scenery.backdrop;
        if (backdrop && !paint_out(backdrop->asset, backdrop->from, backdrop->to)) backdrop.reset();

        for_each_art_cell(piece_.art, [&](ArtCell cell) { ++uses_[asset_of(cell)]; });
        for (const auto& [id, entity] : piece_.entities) ++uses_[entity.sheet];
        for (ArtLayer& layer : piece_.art.layers) {
            std::erase_if(layer.stamps, [&](const ArtStamp& stamp) {
                if (!cut_.gone.overlaps(tiles_under(stamp, layer))) return false;
                return !is_painting(stamp) ||
                       !paint_out(asset_of(stamp.cell), stamp.from + layer.offset,
                                  stamp.to + layer.offset);
            });
        }
        return status_;
    }

private:
    const std::string& asset_of(ArtCell cell) const { return piece_.art.sheets[cell.sheet].asset; }

    /// A whole picture that lies upright and nowhere else, as an image layer's does.
    bool is_painting(const ArtStamp& stamp) const {
        const Asset* asset = piece_.assets.find(asset_of(stamp.cell));
        return asset != nullptr && !asset->grid && uses_.at(asset_of(stamp.cell)) == 1 &&
               stamp.cell == ArtCell{.sprite = 0, .sheet = stamp.cell.sheet};
    }

    /// False if it cannot be done.
    bool paint_out(const std::string& name, Point from, Point to) {
        const auto asset = piece_.assets.by_name.find(name);
        if (!options_.paint_out || asset == piece_.assets.by_name.end() || !status_) return false;
        status_ =
            options_.paint_out(*asset->second.bytes, from, to, cut_).map([&](std::string&& bytes) {
                asset->second.bytes = std::make_shared<const std::string>(std::move(bytes));
            });
        return status_.has_value();
    }

    Piece& piece_;
    const Cut& cut_;
    const HandoutOptions& options_;
    std::map<std::string, std::int64_t> uses_;  ///< By the name of a picture.
    Status status_;
};

}  // namespace

Status hide_in_pictures(Piece& piece, const Cut& cut, const HandoutOptions& options) {
    std::erase_if(piece.art.layers, [](const ArtLayer& layer) {
        return !layer.visible || layer.opacity == 0 || layer.tint.a == 0 || is_hidden(layer);
    });
    std::optional<Backdrop>& backdrop = piece.scenery.backdrop;
    if (backdrop && is_hidden(*backdrop)) backdrop.reset();
    Status ok = cut.gone.empty() ? Status{} : PictureCoverer(piece, cut, options).run();
    drop_unused_art(piece.art);
    drop_unused_assets(piece);
    return ok;
}

}  // namespace edgewise::detail
