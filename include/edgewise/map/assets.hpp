#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "edgewise/grid/detail/fields.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/grid/tile.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise {

/// How a picture is cut into sprites, which count from 0 in reading order. All in pixels.
struct SheetGrid {
    Size tile{16, 16};
    int margin = 0;   ///< Round the whole picture.
    int spacing = 0;  ///< Between sprites.

    [[nodiscard]] Status validate() const;

    friend void fields(detail::Some<SheetGrid> auto& grid, auto visit) {
        visit.shown("tile", grid.tile, {.required = true, .python = "tile_size"});
        visit.shown("margin", grid.margin);
        visit.shown("spacing", grid.spacing);
    }
    friend bool operator==(const SheetGrid&, const SheetGrid&) = default;
};

/// A picture that travels with a level. It stays encoded until something draws it.
struct Asset {
    std::shared_ptr<const std::string> bytes{};  ///< Of a PNG, JPEG or WebP file.
    std::optional<SheetGrid> grid{};             ///< Without one, all of it is sprite 0.
    Props unknown_keys{};                        ///< Kept from the file, and saved again.

    friend void fields(detail::Some<Asset> auto& asset, auto visit) {
        visit.shown("bytes", asset.bytes, {.apart = true});
        visit.shown("grid", asset.grid, {.apart = true});
    }
    /// Compares the bytes, not their address.
    friend bool operator==(const Asset& a, const Asset& b);
};

/// A level's pictures, by the names that entities, art layers and the backdrop use.
struct Assets {
    std::map<std::string, Asset, std::less<>> by_name{};

    /// Null if there is none of that name.
    const Asset* find(std::string_view name) const;

    [[nodiscard]] Status validate() const;

    friend bool operator==(const Assets&, const Assets&) = default;
};

}  // namespace edgewise
