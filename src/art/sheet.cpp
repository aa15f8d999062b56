#include "edgewise/art/sheet.hpp"

#include <fmt/core.h>

namespace edgewise {

Result<Sheet> Sheet::make(std::string name, Image image, std::optional<SheetGrid> grid) {
    const Size size = image.size();
    const SheetGrid cut = grid.value_or(SheetGrid{size});
    if (Status ok = cut.validate(); !ok) return fail(ok.error());
    // Counted as Tiled counts: the margin at the right and bottom may be missing.
    const auto fitting = [&](int pixels, int sprite) {
        return std::max(0, (pixels - cut.margin + cut.spacing) / (sprite + cut.spacing));
    };
    const int columns = fitting(size.w, cut.tile.w);
    const int count = columns * fitting(size.h, cut.tile.h);
    if (count == 0) {
        return fail(Error::Kind::invalid,
                    fmt::format("no sprite of {} with a margin of {} fits in a picture of {}",
                                to_string(cut.tile), cut.margin, to_string(size)));
    }
    Sheet sheet;
    sheet.data_ =
        std::make_shared<Data>(Data{std::move(name), std::move(image), cut, columns, count});
    return sheet;
}

Rect Sheet::source(int sprite) const {
    if (!has(sprite)) return {};
    const auto& [tile, margin, spacing] = data_->grid;
    return {margin + sprite % data_->columns * (tile.w + spacing),
            margin + sprite / data_->columns * (tile.h + spacing), tile.w, tile.h};
}

const Sheet::Data& Sheet::none() {
    static const Data empty;
    return empty;
}

}  // namespace edgewise
