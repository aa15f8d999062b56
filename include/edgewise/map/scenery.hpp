#pragma once

#include <optional>
#include <string>

#include "edgewise/grid/error.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise {

/// A painted picture that lies under the level.
struct Backdrop {
    std::string asset{};   ///< The name of one of the level's Assets.
    Point from{};          ///< Its top left corner.
    Point to{};            ///< Its bottom right corner.
    Props unknown_keys{};  ///< Kept from the file, and saved again.

    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

/// What a battle map holds beyond the grid. No rule depends on it.
struct Scenery {
    std::optional<Backdrop> backdrop{};

    [[nodiscard]] Status validate() const;

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

}  // namespace edgewise
