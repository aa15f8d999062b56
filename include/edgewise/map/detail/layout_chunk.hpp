#pragma once

#include <array>
#include <cstdint>

#include "edgewise/grid/detail/bits.hpp"
#include "edgewise/grid/edge.hpp"
#include "edgewise/map/mark.hpp"

namespace edgewise::detail {

/// What is true of an edge, one bit plane each. Derived from rooms and marks at every edit.
enum class EdgePlane : std::uint8_t {
    forward,   ///< Can be crossed going down or right, once any door is open.
    backward,  ///< The same going up or left.
    shut,      ///< Has a door that is not open.
    sealed,    ///< Has a door that is locked or secret.
    opaque,    ///< Blocks sight, and has floor beside it.
};
inline constexpr int edge_plane_count = 5;

/// 64 x 64 tiles of a layout. All zero means void.
struct LayoutChunk {
    using Plane = std::array<Word, 64>;

    Plane floor{};
    std::array<std::array<Plane, edge_plane_count>, 2> edges{};
    std::array<std::int32_t, 4096> rooms{};  ///< The id plus one.
    std::array<std::uint8_t, 4096> marks{};  ///< A four-bit code for each Side.

    const Plane& plane(Side side, EdgePlane which) const {
        return edges[static_cast<int>(side)][static_cast<int>(which)];
    }

    /// Where movers may cross in `dir`, on the side of the tiles of row `y` that `dir` crosses.
    Word passable(Dir dir, DoorPolicy policy, int y) const {
        const Side side = Edge::of({}, dir).side;
        const bool forward = dir == Dir::down || dir == Dir::right;
        const Word open = plane(side, forward ? EdgePlane::forward : EdgePlane::backward)[y & 63];
        if (policy == DoorPolicy::all) return open;
        const bool as_is = policy == DoorPolicy::as_is;
        return open & ~plane(side, as_is ? EdgePlane::shut : EdgePlane::sealed)[y & 63];
    }

    bool unused() const {
        return floor == Plane{} && edges == decltype(edges){} && marks == decltype(marks){};
    }
};

/// Stands for every chunk that was never written.
extern const LayoutChunk void_chunk;

}  // namespace edgewise::detail
