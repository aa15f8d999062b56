#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/detail/fields.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/grid/rect.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise {

/// One tile's sprite in an art layer.
struct ArtCell {
    int sprite = -1;           ///< -1 for none.
    std::uint16_t sheet = 0;   ///< Its position in ArtLayers::sheets.
    bool swap_xy : 1 = false;  ///< Applied first. It swaps the sprite's width and height too.
    bool mirror_x : 1 = false;
    bool mirror_y : 1 = false;

    friend bool operator==(ArtCell, ArtCell) = default;
};

/// A block of cells, row by row.
struct ArtPatch {
    Rect box{};
    std::vector<ArtCell> cells{};

    friend bool operator==(const ArtPatch&, const ArtPatch&) = default;
};

/// A sprite off the grid, stretched over a box. Its sheet's offset does not move it.
struct ArtStamp {
    ArtCell cell{};
    Point from{};  ///< The top left corner.
    Point to{};    ///< The bottom right corner.

    friend void fields(detail::Some<ArtStamp> auto& stamp, auto visit) {
        visit.shown("cell", stamp.cell, {.required = true});
        visit.shown("from", stamp.from, {.required = true});
        visit.shown("to", stamp.to, {.required = true});
    }
    friend bool operator==(const ArtStamp&, const ArtStamp&) = default;
};

/// A sprite stands on the bottom left corner of its tile, and may be larger than the tile.
struct ArtSheet {
    std::string asset{};  ///< The name of one of the level's Assets.
    Point offset{};       ///< Moves each of its sprites.

    friend void fields(detail::Some<ArtSheet> auto& sheet, auto visit) {
        visit.shown("asset", sheet.asset, {.required = true});
        visit.shown("offset", sheet.offset);
    }
    friend bool operator==(const ArtSheet&, const ArtSheet&) = default;
};

struct ArtLayer {
    std::string name{};
    std::vector<ArtPatch> patches{};  ///< Drawn in this order. They do not overlap.
    std::vector<ArtStamp> stamps{};   ///< Drawn in this order, over the patches.
    Point offset{};                   ///< Moves all of it.
    double opacity = 1;
    Color tint = white;  ///< Multiplies each pixel.
    bool visible = true;
    Props props{};
    Props unknown_keys{};  ///< Kept from the file, and saved again.

    friend void fields(detail::Some<ArtLayer> auto& layer, auto visit) {
        visit.secret("name", layer.name);
        visit.shown("offset", layer.offset);
        visit.shown("tint", layer.tint);
        visit.shown("opacity", layer.opacity);
        visit.shown("visible", layer.visible);
        visit.shown("patches", layer.patches);
        visit.shown("stamps", layer.stamps);
        visit.secret("props", layer.props);
    }
    friend bool operator==(const ArtLayer&, const ArtLayer&) = default;
};

/// Sprites that someone placed tile by tile. A level that has them is drawn with them in place of
/// its biome's ground and walls. No rule depends on them.
struct ArtLayers {
    Size cell{16, 16};  ///< How many pixels of a sheet make one tile.
    std::vector<ArtSheet> sheets{};
    std::vector<ArtLayer> layers{};  ///< The bottom one first.
    /// Where the drawing of each row, and of each patch's rows, begins. Of two large sprites that
    /// overlap, the later lies on top.
    bool from_right = false;
    bool from_bottom = false;

    /// The box round all patches.
    Rect bounds() const;

    [[nodiscard]] Status validate() const;

    friend void fields(detail::Some<ArtLayers> auto& art, auto visit) {
        visit.shown("cell", art.cell, {.always = true});
        visit.shown("from_right", art.from_right);
        visit.shown("from_bottom", art.from_bottom);
        visit.shown("sheets", art.sheets, {.always = true});
        visit.shown("layers", art.layers, {.always = true});
    }
    friend bool operator==(const ArtLayers&, const ArtLayers&) = default;
};

}  // namespace edgewise
