// The generator's own rooms. Every arm, aisle and gap is at least `gauge` wide.
#include "edgewise/map/shapes.hpp"
#include "gen/stages/shape.hpp"

namespace edgewise::gen {
namespace {

using Kind = Shape::Kind;

Shape block(Kind kind, Size size) {
    Shape shape(kind, Rect::at({}, size));
    shape.fill(shape.box());
    return shape;
}

/// Sides between `least` and `most`, lengthened for a larger gauge.
Size roll_size(Size least, Size most, int gauge, Rng& rng) {
    return {rng.between(least.w, most.w) + gauge - 1, rng.between(least.h, most.h) + gauge - 1};
}

/// A line across the room before column `x`, but for a gap in its middle.
void partition(Shape& shape, int x, MarkKind line, std::optional<MarkKind> gap, int gauge) {
    const int height = shape.box().h;
    const int wing = (height - gauge) / 2;
    for (int y = 0; y < height; ++y) {
        const bool in_gap = y >= wing && y < height - wing;
        if (!in_gap || gap) shape.add_mark({{x, y}, Side::left}, in_gap ? *gap : line);
    }
}

/// A long room with a dais railed off at one end.
Shape make_hall(int gauge, Rng& rng) {
    Shape shape = block(Kind::hall, roll_size({9, 5}, {12, 7}, gauge, rng));
    partition(shape, gauge + 1, MarkKind::low_wall, std::nullopt, gauge + 1);
    return shape;
}

Shape make_divided(int gauge, Rng& rng) {
    const Size size = roll_size({6, 4}, {8, 5}, gauge, rng);
    Shape shape = block(Kind::divided, {size.w + gauge - 1, size.h});
    partition(shape, gauge + rng.between(1, 2), MarkKind::wall, MarkKind::curtain, gauge);
    return shape;
}

/// A bar with an arm on its side: at the end for an L, in the middle for a T, and on both sides
/// for a cross.
Shape make_armed(Kind kind, int gauge, Rng& rng) {
    const Size arm = roll_size({3, 2}, {4, 3}, gauge, rng);
    const int bar = rng.between(3, 4) + gauge - 1;
    const int wing = kind == Kind::ell ? rng.between(3, 5) : rng.between(2, 3);
    const int left = kind == Kind::ell ? 0 : wing;
    const int above = kind == Kind::cross ? arm.h : 0;
    Shape shape(kind, {0, 0, left + arm.w + wing, above + bar + arm.h});
    shape.fill({0, above, shape.box().w, bar});
    shape.fill({left, 0, arm.w, shape.box().h});
    return shape;
}

/// Two rows of pillars, which are void, between two aisles and a nave.
Shape make_pillared(int gauge, Rng& rng) {
    const int aisle = std::max(gauge, rng.between(1, 2));
    const int bay = std::max(gauge, 2);
    const int nave = std::max(gauge, rng.between(2, 3));
    const int pairs = rng.between(2, gauge > 2 ? 2 : 4);
    Shape shape =
        block(Kind::pillared, {2 * aisle + pairs * (bay + 1) - bay, 2 * aisle + nave + 2});
    for (int pair = 0; pair < pairs; ++pair) {
        for (const int y : {aisle, aisle + nave + 1})
            shape.cut({aisle + pair * (bay + 1), y, 1, 1});
    }
    return shape;
}

/// Each of its four sides is flat for long enough to take a doorway.
void fill_disc(Shape& shape, Tile corner, int diameter, int gauge) {
    for (const Tile tile : square({}, diameter)) {
        const Tile twice = tile * 2 - Tile{diameter - 1, diameter - 1};
        if (std::min(std::abs(twice.x), std::abs(twice.y)) <= gauge ||
            twice.x * twice.x + twice.y * twice.y <= diameter * (diameter - 1) + 2) {
            shape.fill(Rect::at(corner + tile));
        }
    }
}

Shape make_round(int gauge, Rng& rng) {
    const int diameter = rng.between(6, 9) + 2 * (gauge - 1);
    Shape shape(Kind::round, square({}, diameter));
    fill_disc(shape, {}, diameter, gauge);
    return shape;
}

/// A nave that ends in a half round.
Shape make_apse(int gauge, Rng& rng) {
    const int breadth = rng.between(5, 7) + gauge - 1;
    Shape shape(Kind::apse, {0, 0, breadth + rng.between(2, 4), breadth});
    fill_disc(shape, {}, breadth, gauge);
    shape.fill({breadth / 2, 0, shape.box().w, breadth});
    return shape;
}

/// Overlapping discs along a crooked line, with bumps on the rim.
Shape make_cave(int gauge, Rng& rng) {
    std::vector<Rect> discs;
    Rect box;
    Tile middle;
    for (int count = rng.between(3, 6); count > 0; --count) {
        const int diameter = rng.between(3, 6) + gauge * 3 / 2 - 1;
        discs.push_back(square(middle - Tile{diameter / 2, diameter / 2}, diameter));
        box = box.united(discs.back());
        middle = middle + Tile{rng.between(-1, 3), rng.between(-2, 2)};
    }
    Shape shape(Kind::cave, box);
    for (const Rect disc : discs) fill_disc(shape, disc.corner(), disc.w, gauge);
    for (const Tile tile : shape.tiles()) {
        if (rng.percent(20)) shape.fill(Rect::at(tile + random_dir(rng)));
    }
    // A hole of one tile would read as a mistake rather than as a pillar.
    for (const Tile tile : box) {
        if (std::ranges::count_if(all_dirs, [&](Dir dir) { return shape.has(tile + dir); }) >= 3) {
            shape.fill(Rect::at(tile));
        }
    }
    return shape;
}

Shape make_upright(Kind kind, int gauge, Rng& rng) {
    switch (kind) {
        case Kind::cell: return block(kind, roll_size({3, 3}, {4, 3}, gauge, rng));
        case Kind::hall: return make_hall(gauge, rng);
        case Kind::ell:
        case Kind::tee:
        case Kind::cross: return make_armed(kind, gauge, rng);
        case Kind::pillared: return make_pillared(gauge, rng);
        case Kind::round: return make_round(gauge, rng);
        case Kind::apse: return make_apse(gauge, rng);
        case Kind::divided: return make_divided(gauge, rng);
        case Kind::cave: return make_cave(gauge, rng);
        default: return block(Kind::chamber, roll_size({4, 4}, {7, 6}, gauge, rng));
    }
}

}  // namespace

Shape make_shape(Kind kind, int gauge, Rng& rng) {
    while (true) {
        const int turn = rng.below(4);
        Shape shape = make_upright(kind, gauge, rng).turned(turn % 2 == 1, turn >= 2);
        if (rng.percent(50)) shape = shape.turned(true, false);
        shape.survey(gauge);
        // A cave's discs may fail to meet.
        if (!shape.sites.empty() && shape.is_connected()) return shape;
    }
}

Shape make_rectangle(Kind kind, Rect box, int gauge) {
    Shape shape(kind, box);
    shape.fill(box);
    shape.survey(gauge);
    return shape;
}

Shape make_tower(Rect box, Shape::Walls walls, int gauge) {
    for (const Shape::Walls each : {walls, Shape::Walls::octagonal}) {
        if (each == Shape::Walls::square) break;
        Shape shape(Kind::round, box);
        shape.walls = each;
        for (const Rect row : tiles_of_shape(*shape.room_shape({})).value_or(std::vector<Rect>{}))
            shape.fill(row);
        shape.survey(gauge);
        // On a curve, a door looks right only where the wall runs along the grid.
        std::erase_if(shape.sites,
                      [&](Site site) { return box.overlaps(square(site.beyond(gauge), gauge)); });
        if (!shape.sites.empty()) return shape;
    }
    return make_rectangle(Kind::chamber, box, gauge);
}

Shape make_closet(int gauge, Rng& rng) {
    return make_rectangle(Kind::cell, Rect::at({}, roll_size({2, 2}, {3, 3}, gauge, rng)), gauge);
}

}  // namespace edgewise::gen
