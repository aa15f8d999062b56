#include "support/mesh_oracle.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

namespace edgewise {
namespace {

Xyz along(Xyz from, Xyz way, double times) {
    return {from[0] + way[0] * times, from[1] + way[1] * times, from[2] + way[2] * times};
}
double inner(Xyz a, Xyz b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
Xyz outer(Xyz a, Xyz b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
Xyz normalised(Xyz way) {
    return along({}, way, 1 / std::sqrt(inner(way, way)));
}
Xyz normal_of(const std::array<Xyz, 3>& corners) {
    return normalised(outer(along(corners[1], corners[0], -1), along(corners[2], corners[0], -1)));
}
/// How far a point in a triangle's plane is inside its nearest side.
double depth_in(const std::array<Xyz, 3>& corners, Xyz normal, Xyz point) {
    double depth = 1e9;
    for (std::size_t i = 0; i < 3; ++i) {
        const Xyz inward = normalised(outer(normal, along(corners[(i + 1) % 3], corners[i], -1)));
        depth = std::min(depth, inner(inward, along(point, corners[i], -1)));
    }
    return depth;
}
Tile metre_of(double x, double z) {
    return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(z))};
}

/// What floats can be out by, in metres, on levels of the size that tests use.
constexpr double float_error = 3e-5;
/// A ray is followed in steps of this length, and triangles are listed this far round them.
constexpr double ray_step = 0.25;

template <class T>
std::string raw_bytes(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::vector<std::string> triangles_as_bytes(const MeshSurface& surface) {
    std::vector<std::string> all;
    for (std::size_t i = 0; i < surface.indices.size(); ++i) {
        if (i % 3 == 0)
            all.push_back(raw_bytes(surface.kind) + surface.theme + "/" + surface.ground);
        all.back() += raw_bytes(surface.vertices.at(surface.indices[i]));
    }
    return all;
}

}  // namespace

Triangles::Triangles(const Mesh& mesh, bool leaves) {
    for (const MeshSurface& surface : mesh.surfaces) add(surface, {}, 0);
    for (const DoorLeaf& leaf : mesh.doors) {
        if (leaves) add(leaf.surface, leaf.hinge, leaf.open ? leaf.open_turn : leaf.shut_turn);
    }
}

void Triangles::add(const MeshSurface& surface, Vec3 place, int turn) {
    const double sine = std::sin(turn * std::numbers::pi / 180);
    const double cosine = std::cos(turn * std::numbers::pi / 180);
    for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
        Triangle triangle{{}, surface.kind};
        Rect cells;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 at = surface.vertices.at(surface.indices.at(first + i)).position;
            const double x = place.x + at.x * cosine + at.z * sine;
            const double z = place.z - at.x * sine + at.z * cosine;
            triangle.corners[i] = {x, place.y + at.y, z};
            cells = cells.united(Rect::spanning(metre_of(x - ray_step, z - ray_step),
                                                metre_of(x + ray_step, z + ray_step)));
        }
        for (const Tile cell : cells) cells_[cell].push_back(all_.size());
        all_.push_back(triangle);
    }
}

const std::vector<std::size_t>& Triangles::near(Xyz point) const {
    static const std::vector<std::size_t> none;
    const auto found = cells_.find(metre_of(point[0], point[2]));
    return found == cells_.end() ? none : found->second;
}

std::optional<Triangles::Hit> Triangles::cast(Xyz from, Xyz way, double most) const {
    const double step = ray_step / std::sqrt(inner(way, way));
    std::optional<Hit> first;
    const std::vector<std::size_t>* tried = nullptr;
    for (int steps = 0; steps * step < (first ? first->distance : most); ++steps) {
        const std::vector<std::size_t>& here = near(along(from, way, steps * step));
        if (std::exchange(tried, &here) == &here) continue;
        for (const std::size_t index : here) {
            const auto& [corners, kind] = all_[index];
            const Xyz normal = normal_of(corners);
            const double closing = -inner(normal, way);
            const double distance = inner(normal, along(from, corners[0], -1)) / closing;
            if (!(distance > 0 && distance < (first ? first->distance : most))) continue;
            // A ray along a seam counts as meeting the fronts there, and none of the backs.
            const double least = closing > 0 ? -float_error : float_error;
            if (depth_in(corners, normal, along(from, way, distance)) > least)
                first = Hit{distance, closing > 0, kind};
        }
    }
    return first;
}

std::string Triangles::find_hole(Xyz from, Rng& rng, int rays) const {
    const auto any = [&] { return rng.between(-1'000'000, 1'000'000) / 1e6; };
    constexpr double farthest = 2000;
    constexpr int bounces = 4;
    Xyz at = from;
    for (int ray = 0; ray < rays; ++ray) {
        if (ray % bounces == 0) at = from;
        const Xyz way = normalised({any(), any(), any()});
        const std::optional<Hit> hit = cast(at, way, farthest);
        if (!hit || !hit->front) {
            return fmt::format("from ({}) along ({}): {}", fmt::join(at, ", "),
                               fmt::join(way, ", "),
                               hit ? fmt::format("the back of {} after {}",
                                                 detail::spelling(hit->kind), hit->distance)
                                   : "nothing");
        }
        at = along(at, way, hit->distance * 0.9);
    }
    return {};
}

std::string Triangles::find_overlap() const {
    for (std::size_t one = 0; one < all_.size(); ++one) {
        const auto& [corners, kind] = all_[one];
        const Xyz normal = normal_of(corners);
        const Xyz middle =
            along({}, along(along(corners[0], corners[1], 1), corners[2], 1), 1.0 / 3);
        for (const Xyz probe : {middle, along(corners[0], along(middle, corners[0], -1), 0.1),
                                along(corners[1], along(middle, corners[1], -1), 0.1),
                                along(corners[2], along(middle, corners[2], -1), 0.1)}) {
            for (const std::size_t other : near(probe)) {
                const std::array<Xyz, 3>& others = all_[other].corners;
                const auto in_plane = [&](Xyz point) {
                    return std::abs(inner(normal, along(point, middle, -1))) < float_error;
                };
                if (other == one || !std::ranges::all_of(others, in_plane)) continue;
                if (depth_in(others, normal_of(others), probe) > 10 * float_error) {
                    return fmt::format("{} {} {} at ({})", detail::spelling(kind),
                                       inner(normal, normal_of(others)) > 0 ? "on" : "against",
                                       detail::spelling(all_[other].kind), fmt::join(probe, ", "));
                }
            }
        }
    }
    return {};
}

std::vector<std::string> sorted_parts(const std::vector<Mesh>& meshes) {
    std::vector<std::string> parts;
    for (const Mesh& mesh : meshes) {
        for (const MeshSurface& surface : mesh.surfaces)
            std::ranges::move(triangles_as_bytes(surface), std::back_inserter(parts));
        for (const DoorLeaf& leaf : mesh.doors) {
            parts.push_back(fmt::format(
                "{} {} {} {} {} {}", to_string(leaf.edge), raw_bytes(leaf.hinge), leaf.shut_turn,
                leaf.open_turn, leaf.open, fmt::join(triangles_as_bytes(leaf.surface), "")));
        }
        for (const MeshLight& light : mesh.lights)
            parts.push_back(raw_bytes(light.position) + raw_bytes(light.range));
        for (const MeshPiece& piece : mesh.pieces) {
            parts.push_back(fmt::format("{} {} {} {} {}", detail::spelling(piece.kind),
                                        to_string(piece.tile), raw_bytes(piece.position),
                                        piece.turn, piece.theme));
        }
    }
    std::ranges::sort(parts);
    return parts;
}

}  // namespace edgewise
