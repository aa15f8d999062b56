#pragma once

#include <optional>

#include "plan/hand.hpp"
#include "plan/symbols.hpp"

namespace edgewise::plan {

/// Draws a piece of furniture as seen from above, round (0,0), with its back towards -y.
class Sketch {
public:
    static constexpr double outline_width = 0.038;
    static constexpr double detail_width = 0.02;

    Sketch(Pen on, Point reach, Dice own) : pen(on), half(reach), dice(own) {}

    Pen pen;
    Point half;  ///< How far it may reach each way.
    Dice dice;

    /// A place as shares of `half`.
    Point at(double x, double y) const { return {x * half.x, y * half.y}; }
    /// A box that far inside the whole.
    Shape inset(double by, double radius = 0.02) const {
        return Shape().rounded_box(Point{by, by} - half, half - Point{by, by}, radius);
    }

    /// Stands on the floor, and so casts a shadow.
    void body(Shape shape, Role fill) const {
        if (pen.style().shadow > 0)
            pen.dropped(0.3 * pen.style().shadow).draw(shape, {Role::shadow});
        pen.draw(std::move(shape), {fill, Role::ink, outline_width});
    }
    void part(Shape shape, Role fill) const {
        pen.draw(std::move(shape), {fill, Role::ink, 1.3 * detail_width});
    }
    void lines(Shape shape, double width = detail_width) const {
        pen.draw(std::move(shape), {.line = Role::ink, .width = width});
    }
    void solid(Shape shape) const { pen.draw(std::move(shape), {Role::ink}); }
};

struct Piece {
    /// How it takes up its tiles.
    enum class Fit : std::uint8_t {
        wide,   ///< Stretched, with its back on a long side.
        deep,   ///< Stretched, with its back on a short side.
        even,   ///< Drawn for one tile, and grown to the shorter side.
        askew,  ///< The same, and never quite straight.
    };

    std::string_view name;
    Fit fit;
    void (*draw)(Sketch&);
};

std::span<const Piece> wooden_pieces();
std::span<const Piece> stone_pieces();
std::span<const Piece> loose_pieces();

/// By the entity's name, or else its kind. Null for a creature, a trap, or a name with no drawing.
const Piece* piece_for(const Entity& entity);

/// It covers `half` each way, and its back is towards -y.
Symbol piece_symbol(const Piece& piece, Point half, Dice dice);

}  // namespace edgewise::plan
