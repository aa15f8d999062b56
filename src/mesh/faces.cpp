#include "mesh/faces.hpp"

#include <cmath>

namespace edgewise::mesh {
namespace {

/// Whether a triangle still faces the right way now that its corners are floats.
bool has_area(const MeshVertex& a, const MeshVertex& b, const MeshVertex& c) {
    const auto from_first = [&](Vec3 to) {
        const Vec3 from = a.position;
        return std::array{double{to.x} - from.x, double{to.y} - from.y, double{to.z} - from.z};
    };
    const std::array p = from_first(b.position);
    const std::array q = from_first(c.position);
    return (p[1] * q[2] - p[2] * q[1]) * a.normal.x + (p[2] * q[0] - p[0] * q[2]) * a.normal.y +
               (p[0] * q[1] - p[1] * q[0]) * a.normal.z >
           0;
}

}  // namespace

void Faces::add_level(const Look& look, std::span<const Point> polygon, double height,
                      Facing facing) {
    corners_.clear();
    for (const Point corner : polygon) {
        const Point at = corner - origin_;
        corners_.push_back({measures_.in_metres(at, height),
                            {0, facing == Facing::up ? 1.0F : -1.0F, 0},
                            static_cast<float>(at.x),
                            static_cast<float>(at.y)});
    }
    if (facing == Facing::up) std::ranges::reverse(corners_);
    add_fan(look);
}

// The texture is laid along the nearer axis, so that it runs on unbroken round a curve.
void Faces::add_upright(const Look& look, Point from, Point to, Heights heights) {
    const Point way = from - to;
    constexpr double off_diagonal = 0.9;  // So that a wall at 45 degrees does not waver.
    const Point axis = std::abs(way.x) > std::abs(way.y) * off_diagonal
                           ? Point{std::copysign(1.0, way.x), 0}
                           : Point{0, std::copysign(1.0, way.y)};
    const auto uv = [&](Point point, double height) {
        return Point{dot(point - origin_, axis), 1 - height / measures_.ceiling};
    };
    add_upright(look, from, to, heights, uv(from, heights.low), uv(to, heights.high));
}

void Faces::add_panel(const Look& look, Point from, Point to, Heights heights, bool mirrored) {
    const double start = mirrored ? 1 : 0;
    add_upright(look, from, to, heights, {start, 1}, {1 - start, 0});
}

void Faces::add_upright(const Look& look, Point from, Point to, Heights heights, Point uv_low_from,
                        Point uv_high_to) {
    const Point out = to_the_right(unit(from - to));
    const auto corner = [&](Point point, double height, double u, double v) {
        return MeshVertex{measures_.in_metres(point - origin_, height),
                          {static_cast<float>(out.x), 0, static_cast<float>(out.y)},
                          static_cast<float>(u),
                          static_cast<float>(v)};
    };
    corners_ = {corner(to, heights.low, uv_high_to.x, uv_low_from.y),
                corner(from, heights.low, uv_low_from.x, uv_low_from.y),
                corner(from, heights.high, uv_low_from.x, uv_high_to.y),
                corner(to, heights.high, uv_high_to.x, uv_high_to.y)};
    add_fan(look);
}

void Faces::add_fan(const Look& look) {
    MeshSurface* surface = nullptr;
    std::uint32_t first = 0;
    for (std::uint32_t i = 1; i + 1 < corners_.size(); ++i) {
        if (!has_area(corners_[0], corners_[i], corners_[i + 1])) continue;
        if (surface == nullptr) {
            surface = &surfaces_[{look.kind, look.theme, look.ground}];
            first = static_cast<std::uint32_t>(surface->vertices.size());
            surface->vertices.insert(surface->vertices.end(), corners_.begin(), corners_.end());
        }
        surface->indices.insert(surface->indices.end(), {first, first + i, first + i + 1});
        ++triangles_;
    }
}

std::vector<MeshSurface> Faces::take() {
    std::vector<MeshSurface> all;
    all.reserve(surfaces_.size());
    for (auto& [look, surface] : surfaces_) {
        std::tie(surface.kind, surface.theme, surface.ground) = look;
        all.push_back(std::move(surface));
    }
    surfaces_.clear();
    return all;
}

}  // namespace edgewise::mesh
