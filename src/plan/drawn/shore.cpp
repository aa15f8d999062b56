// The rim of the tiles is walked clockwise. Each open edge gives a knot near its middle, and each
// wall pins a knot to both its ends; a spline through the knots turns steps into slopes. A knot
// depends only on the edges next to it.
#include "plan/drawn/shore.hpp"

namespace edgewise::plan {
namespace {

/// One side of a tile.
struct RimStep {
    Tile tile;
    Dir out;

    Point middle() const { return centre_of(Edge::of(tile, out).box()); }
    Point half_way() const { return corner_of(offset(clockwise(out))) * 0.5; }

    /// Tiles that touch only at a corner get outlines of their own.
    RimStep next(const TileMask& tiles) const {
        const Dir ahead = clockwise(out);
        if (!tiles.contains(tile + ahead)) return {tile, ahead};
        if (!tiles.contains(tile + ahead + out)) return {tile + ahead, out};
        return {tile + ahead + out, opposite(ahead)};
    }
};

struct Knot {
    Point at;
    bool pinned = false;
};

std::vector<Knot> knots_along(const Scene& scene, const std::vector<RimStep>& loop) {
    const Hand hand = scene.hand.for_the("shore");
    std::vector<Knot> knots;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Point middle = loop[i].middle();
        if (scene.is_parted(Edge::of(loop[i].tile, loop[i].out))) {
            knots.push_back({middle - loop[i].half_way(), true});
            knots.push_back({middle + loop[i].half_way(), true});
            continue;
        }
        const Point beside = between(loop[(i + 1) % loop.size()].middle(),
                                     loop[(i + loop.size() - 1) % loop.size()].middle(), 0.5);
        knots.push_back({between(middle, beside, 0.2) + hand.drift(middle * 1.1) * 0.16});
    }
    return knots;
}

void add_loop(Shore& shore, const std::vector<Knot>& knots, Hand hand, double roughness) {
    const auto knot = [&](std::size_t i) { return knots[i % knots.size()]; };
    shore.inside.move(knots.front().at);
    for (std::size_t i = knots.size(); i < 2 * knots.size(); ++i) {
        const auto [from, from_pinned] = knot(i);
        const auto [to, to_pinned] = knot(i + 1);
        if (from_pinned && to_pinned) {
            shore.inside.line(to);
            continue;
        }
        const auto slope = [&](Point across) {
            return unit_of(across) * (0.38 * length_of(to - from));
        };
        const Point first = from + slope(to - (from_pinned ? from : knot(i - 1).at));
        const Point second = to - slope((to_pinned ? to : knot(i + 2).at) - from);
        Shore::Stretch& stretch = shore.stretches.emplace_back();
        for (std::size_t step = 0; step < stretch.size(); ++step) {
            const double share =
                static_cast<double>(step) / static_cast<double>(stretch.size() - 1);
            const Point middle = between(first, second, share);
            stretch[step] = between(between(between(from, first, share), middle, share),
                                    between(middle, between(second, to, share), share), share);
        }
        if (roughness == 0) {
            shore.inside.curve(first, second, to);
            continue;
        }
        Dice dice = hand.dice(stretch[2]);
        for (std::size_t step = 1; step < stretch.size(); ++step) {
            if (step + 1 < stretch.size()) stretch[step] = stretch[step] + dice.spot(roughness);
            shore.inside.line(stretch[step]);
        }
    }
    shore.inside.close();
}

}  // namespace

Shore Shore::round(const Scene& scene, const TileMask& tiles, double roughness) {
    Shore shore;
    std::set<std::pair<Tile, Dir>> walked;
    tiles.for_each([&](Tile tile) {
        for (const Dir out : all_dirs) {
            if (tiles.contains(tile + out)) continue;
            std::vector<RimStep> loop;
            for (RimStep at{tile, out}; walked.emplace(at.tile, at.out).second; at = at.next(tiles))
                loop.push_back(at);
            if (!loop.empty()) add_loop(shore, knots_along(scene, loop), scene.hand, roughness);
        }
    });
    return shore;
}

Point inward_at(const Shore::Stretch& stretch, std::size_t index) {
    const std::size_t reach = index == 0 || index + 1 == stretch.size() ? 1 : 2;
    return right_of(unit_of(stretch[std::min(index + reach, stretch.size() - 1)] -
                            stretch[std::max(index, reach) - reach]));
}

}  // namespace edgewise::plan
