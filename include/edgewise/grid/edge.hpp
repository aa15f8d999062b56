#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "edgewise/grid/dir.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise {

/// The two sides that a tile answers for. Its other two belong to its neighbours.
enum class Side : std::uint8_t { top, left };

/// The border between two tiles. Each has one spelling, so neighbours cannot disagree about it.
struct Edge {
    Tile tile{};  ///< The tile below the edge, or right of it.
    Side side = Side::top;

    /// The edge crossed by leaving `from` in `dir`, which must not be none.
    static constexpr Edge of(Tile from, Dir dir) {
        return {dir == Dir::down || dir == Dir::right ? from + dir : from,
                dir == Dir::up || dir == Dir::down ? Side::top : Side::left};
    }

    /// Nothing unless the tiles share a side.
    static constexpr std::optional<Edge> between(Tile a, Tile b) {
        const Dir dir = direction(a, b);
        return dir == Dir::none ? std::nullopt : std::optional{of(a, dir)};
    }

    /// The direction from first() to second(): down or right.
    constexpr Dir across() const { return side == Side::top ? Dir::down : Dir::right; }
    /// The direction in which the edge itself runs: right or down.
    constexpr Dir along() const { return side == Side::top ? Dir::right : Dir::down; }
    constexpr Tile first() const { return tile - offset(across()); }
    constexpr Tile second() const { return tile; }
    /// Both tiles.
    constexpr Rect box() const { return Rect::spanning(first(), second()); }

    friend constexpr auto operator<=>(const Edge&, const Edge&) = default;
};

/// Edges laid end to end along one grid line.
struct EdgeRun {
    Edge first{};  ///< The leftmost or topmost.
    int length = 1;

    constexpr Edge operator[](int i) const {
        return {first.tile + offset(first.along()) * i, first.side};
    }

    friend constexpr auto operator<=>(const EdgeRun&, const EdgeRun&) = default;
};

std::string to_string(Edge edge);  ///< "(3,0)|(4,0)"

}  // namespace edgewise

template <>
struct std::hash<edgewise::Tile> {
    std::size_t operator()(edgewise::Tile tile) const noexcept {
        return static_cast<std::size_t>(tile.y) * 0x9E3779B1U + static_cast<std::size_t>(tile.x);
    }
};

template <>
struct std::hash<edgewise::Edge> {
    std::size_t operator()(edgewise::Edge edge) const noexcept {
        return std::hash<edgewise::Tile>{}(edge.tile) * 2 + static_cast<std::size_t>(edge.side);
    }
};
