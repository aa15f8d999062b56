// Four ranges stand round a courtyard, with towers on the corners. The hall juts out at the back,
// and the gatehouse at the front. In a small keep, any range but the hall's may be only a walk
// along the wall. It all depends on the seed alone, so every floor has the same.
#include <fmt/core.h>

#include "gen/keep/keep.hpp"

namespace edgewise::gen {
namespace {

constexpr int least_keep_rooms = 7;

struct Measures {
    int gauge = 1;
    int towers = 4;
    int tower = 0;  ///< Across.
    Size courtyard{};
    int gallery = 0;
    int depth = 0;                  ///< Of the ranges.
    std::array<bool, 4> is_walk{};  ///< By the direction from the courtyard.
    int jut = 0;

    int depth_of(Dir side) const { return is_walk[static_cast<int>(side)] ? gauge + 1 : depth; }
    /// How far a tower reaches into the building: enough for a doorway in each flat side.
    int bite() const { return (tower + 1) / 2 + gauge / 2; }
};

/// Each step of `shrink` makes it smaller and plainer.
Measures measures_for(int rooms, int gauge, int shrink, Rng rng) {
    Measures made{gauge, std::min(rng.pick(std::array{2, 3, 4, 4, 4}), rooms - 5)};
    const int in_ranges = rooms - made.towers - 1;
    made.tower = 3 + 2 * gauge + (shrink < 2 ? 2 : 0);
    made.jut = shrink < 2 ? rng.between(1, 3) : 0;
    const int yard = std::max(2 * gauge + 3, 3 * gauge + 4 + std::min(in_ranges, 16) / 2 - shrink);
    const int oblong = shrink == 0 ? rng.between(-1, 3) : 0;
    made.courtyard = {yard + 2 * oblong, yard - oblong / 2};
    if (in_ranges < 14 && shrink == 0 && gauge == 1) {
        made.is_walk[static_cast<int>(Dir::down)] = rng.percent(50);
        made.is_walk[static_cast<int>(rng.percent(50) ? Dir::left : Dir::right)] = rng.percent(45);
    }
    const bool has_walk = std::ranges::count(made.is_walk, true) > 0;
    if (!has_walk && (in_ranges >= 14 || (rng.percent(50) && shrink == 0)))
        made.gallery = gauge + (in_ranges >= 24 ? 1 : 0);
    made.depth = made.bite() + gauge;  // So that a doorway fits beside a tower.
    return made;
}

/// Cuts the middle out of a range, and adds the ends to `rest`.
Rect middle_of(Rect range, int width, std::vector<Rect>& rest) {
    const int left = (range.w - width) / 2;
    rest.push_back({range.x, range.y, left, range.h});
    rest.push_back({range.x + left + width, range.y, range.w - left - width, range.h});
    return {range.x + left, range.y, width, range.h};
}

/// `spare_rooms` are those that are left when every range has one.
void place_hall_and_gatehouse(Footprint& made, const Measures& measures, int spare_rooms) {
    const int gauge = measures.gauge;
    const int least = least_side(gauge);
    const int gate_width = 2 * gauge + 2 + made.gatehouse.w % 2;
    if (measures.is_walk[static_cast<int>(Dir::down)]) {
        made.gatehouse = middle_of(made.gatehouse, gate_width, made.walks);
        made.gatehouse.h = 2 * gauge + 3;
    } else if (spare_rooms >= 4 && made.gatehouse.w >= gate_width + 2 * least) {
        made.gatehouse = middle_of(made.gatehouse, gate_width, made.wings);
        made.gatehouse.h += std::min(measures.jut, 2);
    }
    const int hall_side = 2 * gauge + 10;
    if (const int width = hall_side + made.hall.w % 2;
        spare_rooms >= 8 && made.hall.w >= width + 2 * least) {
        made.hall = middle_of(made.hall, width, made.wings);
    }
    // A deep range has other rooms behind the hall.
    const int behind = made.hall.h - hall_side;
    if (behind >= least) made.wings.push_back({made.hall.x, made.hall.y, made.hall.w, behind});
    const int lost = behind >= least ? behind : -measures.jut;
    made.hall = {made.hall.x, made.hall.y + lost, made.hall.w, made.hall.h - lost};
}

Footprint footprint_from(const Measures& measures, int rooms, Rng rng) {
    using enum Dir;
    Footprint made{Rect::at({}, measures.courtyard), measures.gallery};
    const Rect inner = made.courtyard.grown(made.gallery);
    const Rect outer =
        Rect::spanning(inner.corner() - Tile{measures.depth_of(left), measures.depth_of(up)},
                       {inner.right() - 1 + measures.depth_of(right),
                        inner.bottom() - 1 + measures.depth_of(down)});
    for (const auto& [side, x] : {std::pair{left, outer.x}, {right, inner.right()}}) {
        (measures.is_walk[static_cast<int>(side)] ? made.walks : made.wings)
            .push_back({x, outer.y, measures.depth_of(side), outer.h});
    }
    made.hall = {inner.x, outer.y, inner.w, measures.depth_of(up)};
    made.gatehouse = {inner.x, inner.bottom(), inner.w, measures.depth_of(down)};
    place_hall_and_gatehouse(made, measures, rooms - measures.towers - 5);

    const Rect ring = outer.grown(measures.tower - measures.bite());
    for (const int y : {ring.bottom() - measures.tower, ring.y}) {
        for (const int x : {ring.x, ring.right() - measures.tower})
            made.towers.push_back(square({x, y}, measures.tower));
    }
    rng.shuffle(made.towers);
    made.towers.resize(measures.towers);
    using Walls = Shape::Walls;
    made.tower_walls =
        rng.pick(std::array{Walls::round, Walls::round, Walls::octagonal, Walls::square});
    return made;
}

/// About how many rooms with sides of `tenths` of a tile the wings hold.
int rooms_held(const Footprint& footprint, int tenths) {
    int rooms = 0;
    for (const Rect wing : footprint.wings) {
        int height = wing.h;
        for (const Rect tower : footprint.towers) height -= tower.clipped(wing).h * 2 / 3;
        rooms += std::max(1, wing.w * 10 / tenths) * std::max(1, height * 10 / tenths);
    }
    return rooms;
}

/// The smallest with these measures that has space for an upper floor's rooms.
Footprint grown_footprint(Measures measures, int rooms, int shrink, const Rng& rng) {
    const int tenths = least_side(measures.gauge) * 13 + std::max(0, 14 - 3 * shrink);
    const int in_wings = rooms - measures.towers - 2;
    while (true) {
        Footprint made = footprint_from(measures, rooms, rng);
        if (rooms_held(made, tenths) >= in_wings) return made;
        // A long courtyard is better than deep ranges, but only so far.
        const bool is_long =
            measures.courtyard.h > measures.courtyard.w + 2 * least_side(measures.gauge) ||
            measures.courtyard.h > 5 * least_side(measures.gauge);
        ++(is_long ? measures.depth : measures.courtyard.h);
    }
}

Size overall_size(const Footprint& footprint) {
    Rect box = footprint.hall.united(footprint.gatehouse);
    for (const std::vector<Rect>* parts : {&footprint.wings, &footprint.walks, &footprint.towers}) {
        for (const Rect part : *parts) box = box.united(part);
    }
    return box.size();
}

}  // namespace

Status check_keep_options(const GenerateOptions& options) {
    if (options.rooms < least_keep_rooms) {
        return fail(Error::Kind::invalid,
                    fmt::format("a keep needs at least {} rooms: the courtyard, the gatehouse, the "
                                "hall, two wings and two towers",
                                least_keep_rooms));
    }
    return check_counts(options);
}

std::optional<Footprint> footprint_of(const GenerateOptions& options) {
    constexpr int most_shrinking = 20;
    const Size space = space_for(options);
    Rng rng = Rng(options.seed).fork("footprint");
    const Dir front = random_dir(rng);
    for (int shrink = 0; shrink <= most_shrinking; ++shrink) {
        const Measures measures =
            measures_for(options.rooms, gauge_of(options), shrink, rng.fork("measures"));
        Footprint made = grown_footprint(measures, options.rooms, shrink, rng);
        const Size size = overall_size(made);
        for (const Dir dir : {front, clockwise(front)}) {
            made.front = dir;
            const Size turned = offset(dir).x == 0 ? size : Size{size.h, size.w};
            if (turned.w <= space.w && turned.h <= space.h) return made;
        }
    }
    return std::nullopt;
}

}  // namespace edgewise::gen
