#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edgewise/art/image.hpp"
#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/map/level.hpp"

/// A level as a plan that one would print.
namespace edgewise {

/// A line to draw over the plan.
struct PlanRoute {
    std::vector<Tile> tiles{};
    Size footprint{};
    std::string label{};  ///< For the legend.
};

/// Tiles to tint, such as a reach or a field of view.
struct PlanArea {
    TileMask tiles{};
    std::string label{};
    Color color = Color::rgb(0xF2B705);
};

struct PlanOptions {
    /// Pixels a tile. By default 40, or fewer to keep a large level within 4096 pixels.
    std::optional<int> cell{};
    /// Exactly these tiles, with no margin, title or legend. By default the whole level.
    std::optional<Rect> view{};
    std::string title{};
    bool legend = true;  ///< Explains the symbols that the plan uses.
    /// Draws only what this faction knows: nothing unseen, no secrets, and others' creatures only
    /// where it sees now.
    std::optional<std::string> fog{};
    std::vector<PlanRoute> routes{};
    std::vector<PlanArea> areas{};
};

[[nodiscard]] Result<Image> draw_plan(const Level& level, const PlanOptions& options = {});

/// The same picture as an SVG document, in which text stays text.
[[nodiscard]] Result<std::string> draw_plan_svg(const Level& level,
                                                const PlanOptions& options = {});

}  // namespace edgewise
