#pragma once

#include <map>

#include "edgewise/grid/rng.hpp"
#include "edgewise/mesh/mesh.hpp"

/// Rays and triangles, which share no code with what makes meshes.
namespace edgewise {

using Xyz = std::array<double, 3>;

class Triangles {
public:
    struct Hit {
        double distance = 0;  ///< In lengths of the ray's direction.
        bool front = false;
        SurfaceKind kind{};
    };

    /// With the doors' leaves where they stand, unless told otherwise.
    explicit Triangles(const Mesh& mesh, bool leaves = true);

    /// The first triangle, from either side, within that many lengths of `way`.
    std::optional<Hit> cast(Xyz from, Xyz way, double most) const;
    /// Follows rays at random from a point, and on from near where each lands, so that they get
    /// into every nook. Says where one escaped or met the back of a face; empty if none did.
    std::string find_hole(Xyz from, Rng& rng, int rays) const;
    /// Says where one triangle lies on another; empty if none does.
    std::string find_overlap() const;

private:
    struct Triangle {
        std::array<Xyz, 3> corners;
        SurfaceKind kind;
    };

    void add(const MeshSurface& surface, Vec3 place, int turn);
    const std::vector<std::size_t>& near(Xyz point) const;

    std::vector<Triangle> all_;
    std::map<Tile, std::vector<std::size_t>> cells_;  ///< Each a metre square.
};

/// Every triangle, leaf, light and piece as bytes, in no order that depends on the mesh's own.
std::vector<std::string> sorted_parts(const std::vector<Mesh>& meshes);

}  // namespace edgewise
