#pragma once

#include "edgewise/workspace/detail/frame.hpp"

namespace edgewise::workspace {

/// Lists the shapes of one frame. Every layer looks only at what is in view.
class FrameBuilder {
public:
    FrameBuilder(Workspace& work, const MeasureText& measure) : work_(work), measure_(measure) {}

    std::vector<Shape> build(Mosaic& level_picture, Mosaic& clip_picture) &&;

private:
    using Style = Stroke::Style;

    // overlays.cpp: the level, and what helps to read it.
    PictureShape picture_of(Mosaic& mosaic, const Level& level, Rect area, Tile offset);
    void add_grid();
    void add_zones_and_costs();
    void add_ground_over_picture();
    void add_room_names();
    void add_wires();
    void add_problems();

    // probe_overlays.cpp: what a probe has found.
    void add_probe(const Reading& reading);
    void add_route(const Reading& reading);
    void add_lighting(const Lighting& lighting);

    // gesture_overlays.cpp: what the user is doing.
    void add_selection();
    void add_ghost(Mosaic& mosaic, const Level& level, Rect from, Rect to);
    void add_entity_ghost(Entity entity, Rect tiles);
    void add_preview(const edit::Preview& preview);
    void add_pointer_label(const std::string& text);

    // furnishing_overlays.cpp: what lies off the grid.
    void add_lamps();
    void add_labels_over_art();
    void add_free_preview(const edit::Preview& preview, Color color);
    void add_furniture_ghost(const Entity& piece);

    Point pixel(Point place) const;
    Point middle(Rect tiles) const;
    /// Cut off a little outside the view, since very long dashed lines are slow.
    Rect box(Rect tiles) const { return camera_.pixels_of(tiles.clipped(view_.grown(16))); }
    /// The pixels from one end of an edge to the other; it has no width or no height.
    Rect line_of(Edge edge) const;
    Stroke pen(Color color, double points, Style style = Style::solid) const;
    void tint(Rect tiles, Color color, std::uint8_t alpha, Style rim = Style::solid);
    Size plate_size(std::string_view text) const;
    int pixels(double points) const;
    /// Points across a tile.
    double tile_points() const { return camera_.zoom / scale_; }

    Workspace& work_;
    const MeasureText& measure_;
    const Camera& camera_ = work_.viewport.camera();
    const Level& level_ = work_.editor.level();
    Rect view_ = camera_.tiles();
    double scale_ = work_.viewport.scale();
    std::vector<Shape> shapes_;
};

}  // namespace edgewise::workspace
