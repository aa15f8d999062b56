#include "plan/drawn/drawn.hpp"

namespace edgewise::plan {

void draw_planks(const Pen& pen, Dice dice, bool upper_rail, bool lower_rail) {
    const double top = upper_rail ? -0.42 : -0.5;
    const double bottom = lower_rail ? 0.42 : 0.5;
    Shape planks;
    for (const double x : {-0.5, -0.25, 0.0, 0.25}) {
        const Point uneven = dice.spot(0.03);
        planks.box({x, top + (upper_rail ? uneven.x : 0)},
                   {x + 0.25, bottom + (lower_rail ? uneven.y : 0)});
    }
    pen.draw(std::move(planks), {Role::pale_wood, Role::ink, 0.025});
    Shape rails;
    if (upper_rail) rails.box({-0.5, -0.36}, {0.5, -0.29});
    if (lower_rail) rails.box({-0.5, 0.29}, {0.5, 0.36});
    pen.draw(std::move(rails), {Role::wood, Role::ink, 0.025});
}

void draw_bridge(const Scene& scene, const TileMask& tiles, const TileMask& gulf) {
    const Hand hand = scene.hand.for_the("planks");
    tiles.for_each([&](Tile tile) {
        const auto footing = [&](Dir dir) {
            return int{scene.floor.contains(tile + dir) && !gulf.contains(tile + dir)};
        };
        const bool across =
            footing(Dir::left) + footing(Dir::right) >= footing(Dir::up) + footing(Dir::down);
        const Dir side = across ? Dir::down : Dir::right;
        draw_planks(scene.pen.at(centre_of(Rect::at(tile)), across ? Point{1, 0} : Point{0, 1},
                                 corner_of(offset(side))),
                    hand.dice(tile), !tiles.contains(tile + opposite(side)),
                    !tiles.contains(tile + side));
    });
}

}  // namespace edgewise::plan
