#pragma once

#include "edgewise/art/camera.hpp"

namespace edgewise::editor {

/// Pans and zooms a Camera over the endless grid. Pixels are the screen's own.
class Viewport {
public:
    const Camera& camera() const { return camera_; }
    /// The place at a point of the frame, which may lie between pixels.
    Point place_at(Point pixel) const;

    /// Keeps the middle where it is.
    void resize(Size frame);
    void pan(Point pixels);
    /// Goes that many steps closer, keeping the place at `pixel` under it.
    void zoom(int steps, Point pixel);
    /// Takes the largest step that is no more than `pixels` across a tile.
    void zoom_to(double pixels);
    void centre_on(Point place);
    /// Shows all of an area, with tiles of at most `most` pixels.
    void fit(Rect tiles, double most);

    Point middle() const { return {camera_.frame.w / 2.0, camera_.frame.h / 2.0}; }

private:
    void put(Point place, Point pixel);

    Camera camera_;
};

}  // namespace edgewise::editor
