#pragma once

// Where each wall runs, once rooms have shapes.
//
// The centres of the four tiles round a corner of the grid make a square: the corner's cell. An
// edge's wall runs from the cell of one of its ends to the cell of the other, and stays in those
// two. So however it bends, it parts the same two centres as the edge does, and drawings, tabletops
// and queries all agree. The walls in a cell meet at a joint, which is placed by them alone, or in
// a cave by the next few as well. That is why an edit changes only what is near it.

#include "edgewise/map/detail/knowledge.hpp"
#include "map/shapes/ring.hpp"

namespace edgewise::detail {

/// The corners at the ends of an edge: its left or top one, and the other.
inline std::array<Tile, 2> ends_of(Edge edge) {
    return {edge.tile, edge.tile + edge.along()};
}
inline Tile far_end(Edge edge, Tile corner) {
    return corner == edge.tile ? ends_of(edge)[1] : edge.tile;
}
inline std::array<Edge, 4> edges_at(Tile corner) {
    return {Edge{corner, Side::top}, Edge{corner, Side::left}, Edge{corner + Dir::left, Side::top},
            Edge{corner + Dir::up, Side::left}};
}
/// The tile on the right hand of one who walks an edge from that corner.
inline Tile tile_on_right(Edge edge, Tile from) {
    return (from == edge.tile) == (edge.side == Side::top) ? edge.second() : edge.first();
}

/// The edges whose walls may meet that of `edge` at a corner, itself among them. Floor that touches
/// other floor only at the corner keeps its own two.
std::vector<Edge> edges_meeting(const Layout& layout, Edge edge, Tile corner);

class WallCourses {
public:
    WallCourses(const Level& level, const Knowledge& known, bool for_play);

    /// Adds an edge's course to a line, from the joint at one of its ends to that at the other.
    /// An edge with no wall runs straight between the two.
    void append(Edge edge, Tile from, Polyline& line);

private:
    enum class Kind : std::uint8_t {
        nothing,
        fitting,   ///< A door, window or the like. It stays on its edge, and so do its ends.
        straight,  ///< A wall that stays on its grid line.
        shaped,    ///< A wall that follows a ring.
        smooth,
    };
    struct Wall {
        Kind kind = Kind::nothing;
        Edge edge{};
        // For a shaped one:
        Ring* ring = nullptr;
        Tile inside{};
        double place = 0;  ///< Where the ring passes between the edge's tiles.

        bool runs_clockwise_to(Tile corner) const { return tile_on_right(edge, corner) != inside; }
    };

    // wall_courses.cpp
    bool is_fitting(Edge edge) const;
    /// Before the walls next to it are taken into account.
    Wall classify(Edge edge);
    const Wall& wall_on(Edge edge);
    std::vector<Wall> walls_meeting(Edge edge, Tile corner);
    Point joint(Edge edge, Tile corner);
    Polyline half(Edge edge, Tile corner);

    // shaped_walls.cpp
    Polyline ring_towards(const Wall& wall, Tile corner, const std::vector<Wall>& meeting) const;
    bool has_space_for_tip(const Polyline& tip, Tile corner, RoomId room) const;
    bool carries_on_straight(const Wall& wall);
    std::optional<Polyline> run_into_straight(const Wall& wall, Tile corner,
                                              const std::vector<Wall>& meeting);
    Point shaped_joint(Tile corner, const std::vector<Wall>& meeting) const;
    Polyline shaped_half(const Wall& wall, Tile corner);
    Point clear_of_centres(Point point, Tile corner) const;

    // smooth_walls.cpp
    std::optional<Edge> smooth_onward(Edge edge, Tile corner);
    Point control_point(Edge edge, Tile corner);
    Polyline smooth_half(Edge edge, Tile corner);

    const Level& level_;
    const Knowledge& known_;
    bool for_play_;
    std::unordered_map<RoomId, Ring> rings_;
    std::unordered_map<Edge, Wall> walls_;
    /// For the first and the second end of each edge.
    std::array<std::unordered_map<Edge, Point>, 2> control_points_;
};

}  // namespace edgewise::detail
