#pragma once

#include "edgewise/art/camera.hpp"

namespace edgewise::workspace {

/// Pans and zooms a Camera over the endless grid. Pixels are the screen's own; a point is
/// `scale` of them.
class Viewport {
public:
    const Camera& camera() const { return camera_; }
    double scale() const { return scale_; }
    /// The zoom: 100 at 32 points a tile.
    int percent() const;
    /// The place at a point of the frame, which may lie between pixels; and the reverse.
    Point place_at(Point pixel) const;
    Point pixel_of(Point place) const { return (place - camera_.corner) * camera_.zoom; }
    Point centre() const { return place_at(middle()); }

    /// Keeps the centre where it is.
    void resize(Size frame, double scale = 1);
    void pan(Point pixels) { centre_on(place_at(middle() + pixels)); }
    /// Goes that many steps closer, keeping a place where it is on the screen.
    void zoom(int steps, Point place);
    void reset_zoom();
    void centre_on(Point place) { put(place, middle()); }
    /// Shows all of an area; or for an empty one, the origin at the top left.
    void fit(Rect tiles);

private:
    Point middle() const { return {camera_.frame.w / 2.0, camera_.frame.h / 2.0}; }
    void put(Point place, Point pixel);
    /// Takes the largest step that is no more than `pixels` across a tile.
    void zoom_to(double pixels);

    double scale_ = 1;
    Camera camera_;
};

}  // namespace edgewise::workspace
