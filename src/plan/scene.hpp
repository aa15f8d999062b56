#pragma once

#include <set>

#include "edgewise/map/detail/knowledge.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/plan/key.hpp"
#include "edgewise/plan/plan.hpp"
#include "plan/clearance.hpp"
#include "plan/contours.hpp"
#include "plan/hand.hpp"
#include "plan/legend.hpp"

namespace edgewise::plan {

/// What is worked out once for a plan, however many pages it is drawn on.
struct Subject {
    const Level& level;
    const PlanOptions& options;
    std::vector<KeyEntry> key{};
    std::optional<Image> decoded{};
    /// For a battle map's picture, which players see: nothing that moves, hides or can be taken.
    bool still = false;

    /// Makes a key only if `numbered`.
    [[nodiscard]] static Result<Subject> of(const Level& level, const PlanOptions& options,
                                            bool numbered);

    /// Null if none is to be drawn.
    const Image* backdrop() const;

    /// Draws these tiles with a pen whose units are world tiles, and adds their symbols to the
    /// legend. The backdrop gets `picture_cell` pixels a tile.
    [[nodiscard]] Status draw(Rect view, const Pen& pen, int picture_cell, Legend& legend) const;
};

/// The part of a level that a plan shows, and what each layer needs to draw it.
class Scene {
public:
    Scene(const Subject& subject, Rect shown, Pen on, Legend& used);
    // Its clearance points to it.
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    const Level& level;
    const PlanOptions& options;
    const PlanStyle& style;
    const std::vector<KeyEntry>& key;
    bool still;
    Rect view;
    Rect area;       ///< The view and a little more, for what reaches into it.
    TileMask floor;  ///< The floor that the viewer knows of.
    detail::Knowledge known;
    const Fog* fog;  ///< Null when all is shown.
    bool on_picture;
    std::vector<RoundRoom> round_rooms;
    Contours contours;
    Clearance clearance;
    Hand hand;
    Pen pen;
    Legend& legend;

    bool is_plain() const { return style.symbols == PlanStyle::Symbols::plain; }
    /// At fewer pixels a tile, grid lines and textures only muddy the picture.
    bool is_detailed() const { return pen.scale() >= 6; }
    /// Whether a wall or the rim of the floor runs straight along it.
    bool is_parted(Edge edge) const;
    TileMask tiles_in(Rect box) const;
    /// Some floor, with the rock beside it that no other floor is beside.
    TileMask into_rock(const TileMask& tiles) const;

    bool shows(Edge edge) const { return fog == nullptr || fog->explored.overlaps(edge.box()); }
    bool shows(Point point) const;
    bool is_key(const std::string& item) const;

    void place(const Symbol& symbol, Rect on) const { place(symbol, centre_of(on)); }
    void place(const Symbol& symbol, Point at) const;
    /// Tints the known floor of some tiles.
    void tint(const TileMask& tiles, Paint paint) const;

private:
    std::set<std::string> door_keys_;  ///< Of the doors in the area.
};

// The layers, from the bottom up.
void draw_rock(const Scene& scene);
void draw_floor(const Scene& scene);
void draw_ground_cover(const Scene& scene);
void draw_grid(const Scene& scene);
void draw_areas(const Scene& scene);
void draw_scenery(const Scene& scene);
void draw_routes(const Scene& scene);
void draw_furniture(const Scene& scene);
void draw_edges(const Scene& scene);
void draw_things(const Scene& scene);
void draw_labels(const Scene& scene);
void draw_numbers(const Scene& scene);
void draw_movers(const Scene& scene);

/// The entities that draw_movers stands in for, in order.
std::vector<EntityId> entities_of_movers(const Scene& scene);

/// About where it lies, if each letter is that wide for its size.
Rect tiles_of_label(const MapLabel& label, double letter_width);
/// Straight runs of edges as lines.
Shape lines_along(std::vector<Edge> edges);
/// The edges between a set of tiles and all others.
std::vector<Edge> rim_of(const TileMask& tiles);

}  // namespace edgewise::plan
