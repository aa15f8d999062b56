#include "plan/round_room.hpp"

#include <numbers>

#include "plan/hand.hpp"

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

std::vector<std::vector<Point>> RoundRoom::arcs() const {
    const Point jamb{box_.w / 2.0, doorway_};
    const double first = std::atan2(jamb.y, jamb.x) / (2 * std::numbers::pi);
    const int steps = 8 + box_.w;
    std::vector<std::vector<Point>> quarters(4);
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= steps; ++step) {
            const double turns = quarter / 4.0 + first + (0.25 - 2 * first) * step / steps;
            quarters[quarter].push_back(centre_of(box_) + heading(turns) * length_of(jamb));
        }
    }
    return quarters;
}

void RoundRoom::add_floor(Shape& floor) const {
    std::vector<Point> rim;
    for (const std::vector<Point>& arc : arcs()) rim.insert(rim.end(), arc.begin(), arc.end());
    floor.polyline(rim).close();
}

}  // namespace edgewise::plan
