#include <cmath>
#include <numbers>

#include "formats/level_editors/tiled/loader.hpp"

namespace edgewise::formats::tiled {

void RawObject::read(const Element& element, Classes& classes) {
    object.id = element.whole("id", 0);
    object.place = element.place;
    object.name = element.text("name", object.name);
    object.type = element.text("class", element.text("type", object.type));
    object.rotation = std::fmod(element.number("rotation", object.rotation), 360);
    object.visible = element.flag("visible", object.visible);
    const Props from_template = std::exchange(object.properties, classes.properties_of(element));
    inherit(object.properties, from_template);
    at = {element.number("x", 0), element.number("y", 0)};
    size = {element.number("width", size.x), element.number("height", size.y)};
    capsule = element.flag("capsule", capsule);
    if (element.flag("ellipse") || capsule) object.shape = Shape::ellipse;
    if (element.flag("point")) object.shape = Shape::point;
    for (const Element& child : element.children) {
        if (child.tag == "text") {
            object.shape = Shape::text;
            object.text = child.text("text");
        } else if (!child.points.empty()) {
            object.shape = child.tag == "polygon" ? Shape::polygon : Shape::polyline;
            points = child.points;
        }
    }
}

std::vector<Point> RawObject::outline(Point anchor) const {
    std::vector<Point> corners;
    const auto add = [&](double x, double y) {
        corners.push_back({(x - anchor.x) * size.x, (y - anchor.y) * size.y});
    };
    if (object.shape == Shape::polygon || object.shape == Shape::polyline) {
        corners = points;
    } else if (object.shape == Shape::point) {
        corners.emplace_back();
    } else if (object.shape == Shape::ellipse) {
        constexpr int sides = 64;
        // The share of its width or height that is curved.
        const auto curved = [&](double side) {
            return capsule && side > 0 ? std::min(size.x, size.y) / side : 1;
        };
        const auto along = [](double wave, double share) {
            return (1 + wave * share + std::copysign(1 - share, wave)) / 2;
        };
        for (int i = 0; i < sides; ++i) {
            const double angle = 2 * std::numbers::pi * i / sides;
            add(along(std::cos(angle), curved(size.x)), along(std::sin(angle), curved(size.y)));
        }
    } else {
        for (const Point corner : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}}) add(corner.x, corner.y);
    }
    double cosine = std::cos(object.rotation * std::numbers::pi / 180);
    double sine = std::sin(object.rotation * std::numbers::pi / 180);
    if (std::fmod(object.rotation, 90) == 0) {
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    for (Point& corner : corners) {
        corner = {at.x + corner.x * cosine - corner.y * sine,
                  at.y + corner.x * sine + corner.y * cosine};
    }
    return corners;
}

}  // namespace edgewise::formats::tiled
