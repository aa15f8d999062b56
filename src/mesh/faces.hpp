#pragma once

#include <map>
#include <string_view>
#include <tuple>

#include "mesh/measures.hpp"

namespace edgewise::mesh {

/// What a face is made of. The names belong to the level.
struct Look {
    SurfaceKind kind = SurfaceKind::floor;
    std::string_view theme{};
    std::string_view ground{};
};

enum class Facing : std::uint8_t { up, down };

/// Turns flat faces into triangles with normals and UVs, and sorts them into surfaces.
class Faces {
public:
    /// `origin` is the point of the map that lies at (0,0,0).
    Faces(const Measures& measures, Point origin) : measures_(measures), origin_(origin) {}

    void add_level(const Look& look, std::span<const Point> polygon, double height, Facing facing);
    /// It faces to the left of one who walks from `from` to `to`, as a polygon's sides face out.
    void add_upright(const Look& look, Point from, Point to, Heights heights);
    /// The same, but with one whole picture on it, which starts at `from` unless it is mirrored.
    void add_panel(const Look& look, Point from, Point to, Heights heights, bool mirrored);

    std::int64_t triangles() const { return triangles_; }
    std::vector<MeshSurface> take();

private:
    void add_upright(const Look& look, Point from, Point to, Heights heights, Point uv_low_from,
                     Point uv_high_to);
    /// Makes a fan of `corners_`.
    void add_fan(const Look& look);

    const Measures& measures_;
    Point origin_;
    std::map<std::tuple<SurfaceKind, std::string_view, std::string_view>, MeshSurface> surfaces_;
    std::vector<MeshVertex> corners_;
    std::int64_t triangles_ = 0;
};

}  // namespace edgewise::mesh
