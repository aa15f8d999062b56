#pragma once

#include <vector>

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/level.hpp"

/// A level is built for a square of `gauge` tiles a side, which holds the footprint that must fit.
/// A `pose` is the top left tile of such a square.
namespace edgewise::gen {

/// Where a doorway could be: the square at `pose` has the outside before it in `dir`.
struct Site {
    Tile pose{};
    Dir dir = Dir::up;

    /// The pose `gap` tiles beyond the doorway.
    Tile beyond(int gauge, int gap = 0) const { return pose + offset(dir) * (gauge + gap); }
    std::vector<Edge> edges(int gauge) const;

    friend auto operator<=>(const Site&, const Site&) = default;
};

inline Rect square(Tile pose, int gauge) {
    return Rect::at(pose, {gauge, gauge});
}

/// The floor and inner walls of one room, in a form that is cheap to make and throw away.
class Shape {
public:
    enum class Kind : std::uint8_t {
        cell,
        chamber,
        hall,
        ell,
        tee,
        cross,
        pillared,
        round,
        apse,
        divided,
        cave,
        drawn,
        hallway,
        vault,
    };

    /// How its walls are drawn.
    enum class Walls : std::uint8_t { square, smooth, round, octagonal };

    /// All void.
    Shape(Kind what, Rect box) : kind(what), box_(box), cells_(box.area()) {}

    Rect box() const { return box_; }
    bool has(Tile tile) const { return (flags(tile) & floor) != 0; }
    /// Floor with no blocking prop on it.
    bool is_clear(Tile tile) const { return is_clear_cell(flags(tile)); }
    /// In reading order.
    std::vector<Tile> tiles() const;
    /// Tests them in that order, until one fails.
    bool all_tiles(auto test) const {
        const std::uint8_t* cell = cells_.data();
        for (int y = box_.y; y < box_.bottom(); ++y) {
            for (int x = box_.x; x < box_.right(); ++x) {
                if ((*cell++ & floor) != 0 && !test(Tile{x, y})) return false;
            }
        }
        return true;
    }
    void for_each_tile(auto visit) const {
        all_tiles([&](Tile tile) {
            visit(tile);
            return true;
        });
    }
    const std::vector<std::pair<Edge, Mark>>& marks() const { return marks_; }

    void fill(Rect area) { set(area, floor, true); }
    void cut(Rect area) { set(area, floor, false); }
    void set_solid(Rect area, bool is_solid) { set(area, solid, is_solid); }
    void add_mark(Edge edge, Mark mark);
    void move(Tile by);
    /// Mirrored left to right, then with x and y swapped, each if asked.
    Shape turned(bool mirror, bool swap) const;

    /// Whether all of the area is clear, with no barrier inside it.
    bool fits(Rect area) const;
    /// Every pose that the square can walk to, nearest first.
    std::vector<Tile> walk(Tile from, int gauge) const;
    /// Whether a 1x1 creature can walk to every clear tile.
    bool is_connected() const;
    /// Finds `core` and `sites`, after which the shape is called surveyed.
    void survey(int gauge);

    /// Its walls, for a level in which it lies further on by `shift`.
    std::optional<RoomShape> room_shape(Tile shift) const;

    Kind kind;
    Walls walls = Walls::square;
    std::vector<Tile> core;          ///< The largest set of poses that all lead to each other.
    std::vector<Site> sites;         ///< Of the core, sorted.
    const Level* drawing = nullptr;  ///< The template of a drawn room.

private:
    enum Flag : std::uint8_t { floor = 1, solid = 2, barred_top = 4, barred_left = 8 };

    int flags(Tile tile) const { return box_.contains(tile) ? cells_[box_.index_of(tile)] : 0; }
    static bool is_clear_cell(int cell) { return (cell & (floor | solid)) == floor; }
    /// The walk of a 1x1 creature, which most are, by the cells alone.
    std::vector<Tile> flood(Tile from) const;
    bool is_barred(Edge edge) const;
    bool faces_outside(Site site, int gauge) const;
    void set(Rect area, Flag flag, bool on);

    Rect box_;
    std::vector<std::uint8_t> cells_;
    std::vector<std::pair<Edge, Mark>> marks_;
};

/// A surveyed room of one of the kinds from cell to cave, turned at random.
Shape make_shape(Shape::Kind kind, int gauge, Rng& rng);

/// Surveyed.
Shape make_rectangle(Shape::Kind kind, Rect box, int gauge);

/// A surveyed room that fills a square box. Walls that have no straight stretch for a doorway give
/// way to squarer ones.
Shape make_tower(Rect box, Shape::Walls walls, int gauge);

/// The smallest room there is, for levels that are short of space.
Shape make_closet(int gauge, Rng& rng);

/// Refuses a locked, secret or one-way edge.
[[nodiscard]] Status check_no_hindering_edges(const Layout& layout);
[[nodiscard]] Status check_template_size(Rect box);

/// A user's template as a surveyed room, or why it could break the generator's guarantees.
[[nodiscard]] Result<Shape> shape_of_template(const Level& drawing, int gauge);

}  // namespace edgewise::gen
