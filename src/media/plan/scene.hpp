#pragma once

#include <map>

#include "edgewise/media/plan.hpp"
#include "media/plan/legend.hpp"

namespace edgewise::plan {

/// The part of a level that a plan shows, and what each layer needs to draw it.
class Scene {
public:
    /// The pen's units are world tiles.
    Scene(const Level& shown, const PlanOptions& chosen, Rect view, Pen on, Legend& used);

    const Level& level;
    const PlanOptions& options;
    Rect area;       ///< The view and a little more, for what reaches into it.
    TileMask floor;  ///< The floor that the viewer knows of.
    const Fog* fog;  ///< Null when all is shown.
    Pen pen;
    Legend& legend;

    bool shows(Edge edge) const { return floor.overlaps(edge.box()); }
    /// Nothing if no door names that item.
    std::optional<Color> key_color(const std::string& item) const;

    void place(const Symbol& symbol, Rect on) const;
    /// Tints the known floor of some tiles.
    void tint(const TileMask& tiles, Paint paint) const;

private:
    std::map<std::string, Color> key_colors_;
};

// The layers, from the bottom up.
void draw_ground(const Scene& scene);
void draw_areas(const Scene& scene);
void draw_edges(const Scene& scene);
void draw_routes(const Scene& scene);
void draw_things(const Scene& scene);

/// Straight runs of edges as lines.
Shape lines_along(std::vector<Edge> edges);
/// The edges between a set of tiles and all others.
std::vector<Edge> rim_of(const TileMask& tiles);

}  // namespace edgewise::plan
