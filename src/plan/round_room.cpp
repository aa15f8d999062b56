#include "plan/round_room.hpp"

#include <cmath>

namespace edgewise::plan {

RoundRoom::RoundRoom(Rect box) : box_(box), doorway_(box.w % 2 == 0 ? 1 : 0.5) {}

std::optional<RoundRoom> RoundRoom::at(const Layout& layout, Rect box,
                                       const detail::Knowledge& known) {
    TileMask floor = layout.floor_in(box);
    if (known.fog() != nullptr) floor.keep(known.fog()->explored);
    if (box.w != box.h || box.w < 3 || floor.size() != box.area()) return std::nullopt;
    RoundRoom room(box);
    for (int step = 0; step < box.w; ++step) {
        for (const Edge edge :
             {Edge{{box.x + step, box.y}, Side::top}, Edge{{box.x + step, box.bottom()}, Side::top},
              Edge{{box.x, box.y + step}, Side::left},
              Edge{{box.right(), box.y + step}, Side::left}}) {
            if (!known.is_wall(edge)) room.doorway_ = std::max(room.doorway_, room.reach_of(edge));
        }
    }
    return room.doorway_ <= box.w / 4.0 ? std::optional{room} : std::nullopt;
}

double RoundRoom::reach_of(Edge edge) const {
    const Point off = centre_of(edge.box()) - centre_of(box_);
    return 0.5 + std::abs(edge.side == Side::top ? off.x : off.y);
}

bool RoundRoom::replaces(Edge edge, const TileMask& floor) const {
    const bool shared = floor.contains(edge.first()) && floor.contains(edge.second());
    return box_.contains(edge.first()) != box_.contains(edge.second()) && !shared &&
           reach_of(edge) > doorway_;
}

/// Calls `visit(from, corner, to)`.
template <class Visit>
void RoundRoom::for_each_quarter(Visit visit) const {
    const Point centre = centre_of(box_);
    const double half = box_.w / 2.0;
    for (const Point way : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
        visit(centre + Point{way.x * doorway_, way.y * half}, centre + way * half,
              centre + Point{way.x * half, way.y * doorway_});
    }
}

Shape RoundRoom::arcs() const {
    Shape shape;
    for_each_quarter(
        [&](Point from, Point, Point to) { shape.move(from).arc(centre_of(box_), to); });
    return shape;
}

Shape RoundRoom::corners() const {
    Shape shape;
    for_each_quarter([&](Point from, Point corner, Point to) {
        shape.move(from).arc(centre_of(box_), to).line(corner).close();
    });
    return shape;
}

}  // namespace edgewise::plan
