// Four ranges stand round a courtyard. The hall juts out at the back and the gatehouse at the
// front, and towers stand on the corners. It depends on the seed alone, so every floor has the same.
#include <fmt/core.h>

#include "gen/keep/keep.hpp"

namespace edgewise::gen {
namespace {

constexpr int least_keep_rooms = 7;

int tower_count(int rooms) {
    return rooms >= 11 ? 4 : 2;
}

struct Measures {
    Size courtyard;
    int gallery;
    int depth;  ///< Of the ranges.
    int tower;  ///< Across.
    int jut;    ///< Of the hall and the gatehouse.

    /// How far a tower reaches into the building: enough for a doorway in each flat side.
    int bite(int gauge) const { return (tower + 1) / 2 + gauge / 2; }
    Size overall(int gauge) const {
        const int round = 2 * (gallery + depth + std::max(jut, tower - bite(gauge)));
        return {courtyard.w + round, courtyard.h + round};
    }
};

Measures measures_for(int rooms, int gauge, int shrink, Rng rng) {
    const int in_ranges = rooms - tower_count(rooms) - 1;
    const int tower = 3 + 2 * gauge + (shrink < 2 ? 2 : 0);
    const int room_side = std::max(least_side(gauge) + 1, gauge + 5 - shrink / 2);
    const int yard = std::max(least_side(gauge) + 2, 2 * gauge + 4 + std::min(in_ranges, 28) / 2 - shrink);
    Measures measures{.courtyard = {yard + rng.between(0, 4), yard + rng.between(-1, 1)},
                      .gallery = in_ranges >= 11 || (rng.percent(40) && shrink == 0) ? gauge + (in_ranges >= 24 ? 1 : 0) : 0,
                      .depth = 0,
                      .tower = tower,
                      .jut = shrink < 2 ? rng.between(1, 3) : 0};
    measures.depth = measures.bite(gauge) + 1 + (rng.percent(40) && shrink == 0 ? 1 : 0);
    const int inner = (measures.courtyard.w + measures.courtyard.h) / 2 + 2 * measures.gallery;
    // Deep ranges lose a part of their floor to corridors, and the hall is worth a few rooms.
    const std::int64_t floor = std::int64_t{in_ranges + 3} * room_side * (room_side + (in_ranges > 24 ? 1 : 0));
    while (std::int64_t{4} * measures.depth * (inner + measures.depth) < floor) ++measures.depth;
    return measures;
}

/// Cuts the middle out of a range, and leaves the ends as wings.
Rect middle_of(Rect range, int width, std::vector<Rect>& wings) {
    const int left = (range.w - width) / 2;
    wings.push_back({range.x, range.y, left, range.h});
    wings.push_back({range.x + left + width, range.y, range.w - left - width, range.h});
    return {range.x + left, range.y, width, range.h};
}

}  // namespace

Status check_keep_options(const GenerateOptions& options) {
    if (options.rooms < least_keep_rooms) {
        return fail(Error::Kind::invalid,
                    fmt::format("a keep needs at least {} rooms: the courtyard, the gatehouse, the hall, two wings and two towers", least_keep_rooms));
    }
    return check_counts(options);
}

std::optional<Footprint> footprint_of(const GenerateOptions& options) {
    const int gauge = gauge_of(options);
    const Size space = space_for(options);
    Rng rng = Rng(options.seed).fork("footprint");
    const auto fits = [&](Size size) { return size.w <= space.w && size.h <= space.h; };
    Measures measures = measures_for(options.rooms, gauge, 0, rng.fork("measures"));
    for (int shrink = 1; !fits(measures.overall(gauge)); ++shrink) {
        if (shrink > 20) return std::nullopt;
        measures = measures_for(options.rooms, gauge, shrink, rng.fork("measures"));
    }
    const int depth = measures.depth;
    Footprint made{Rect::at({}, measures.courtyard), measures.gallery};
    using enum Shape::Walls;
    made.tower_walls = rng.pick(std::array{round, round, octagonal, square});
    const Rect inner = made.courtyard.grown(made.gallery);
    const Rect outer = inner.grown(depth);
    made.wings = {{outer.x, outer.y, depth, outer.h}, {inner.right(), outer.y, depth, outer.h}};
    made.hall = {inner.x, outer.y, inner.w, depth};
    made.gatehouse = {inner.x, inner.bottom(), inner.w, depth};

    const int least = least_side(gauge);
    const int spare_rooms = options.rooms - tower_count(options.rooms) - 5;
    const int gate_width = 2 * gauge + 2 + inner.w % 2;
    if (spare_rooms >= 2 && inner.w >= gate_width + 2 * least) made.gatehouse = middle_of(made.gatehouse, gate_width, made.wings);
    const int hall_width = 2 * gauge + 10 + inner.w % 2;
    if (spare_rooms >= 8 && inner.w >= hall_width + 2 * least) made.hall = middle_of(made.hall, hall_width, made.wings);
    // In a deep range both are passages at heart, and the rest of the depth is for other rooms.
    if (const int rest = depth - (2 * gauge + 10); rest >= least) {
        made.wings.push_back({made.hall.x, outer.y, made.hall.w, rest});
        made.hall = {made.hall.x, outer.y + rest, made.hall.w, depth - rest};
    } else {
        made.hall = {made.hall.x, made.hall.y - measures.jut, made.hall.w, depth + measures.jut};
    }
    if (made.gatehouse.w == gate_width) made.gatehouse.h += std::min(measures.jut, 2);

    const int out = measures.tower - measures.bite(gauge);
    const Rect ring = outer.grown(out);
    for (const int y : {ring.bottom() - measures.tower, ring.y}) {
        for (const int x : {ring.x, ring.right() - measures.tower}) made.towers.push_back({x, y, measures.tower, measures.tower});
    }
    made.towers.resize(tower_count(options.rooms));
    return made;
}

}  // namespace edgewise::gen
