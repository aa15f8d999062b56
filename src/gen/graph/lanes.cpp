#include "gen/graph/lanes.hpp"

#include "edgewise/grid/tile_mask.hpp"

namespace edgewise::gen {
namespace {

int floor_div(int number, int by) {
    return number / by - (number % by < 0 ? 1 : 0);
}

/// Places round a box, numbered clockwise from its top left, and on rings further and further out.
struct Rim {
    Rect box;
    int gauge;

    int length() const { return 2 * (box.w + box.h); }
    /// Where a side begins. Side 4 is the top again, one turn on.
    int start_of(int side) const {
        return floor_div(side, 2) * (box.w + box.h) + (side % 2 != 0 ? box.w : 0);
    }
    int side_at(int place) const {
        const int side = 2 * floor_div(place, box.w + box.h);
        return side + (place - start_of(side) >= box.w ? 1 : 0);
    }
    int place_of(Site site) const {
        const std::array along{site.pose.x - box.x, site.pose.y - box.y,
                               box.right() - gauge - site.pose.x,
                               box.bottom() - gauge - site.pose.y};
        return start_of(static_cast<int>(site.dir)) + along[static_cast<int>(site.dir)];
    }
    /// The corner at which a side of that ring begins.
    Tile corner(int side, int ring) const {
        const Rect out = box.grown(gauge * (ring + 1));
        const int turn = side & 3;
        return {turn == 1 || turn == 2 ? out.right() - gauge : out.x,
                turn >= 2 ? out.bottom() - gauge : out.y};
    }
    Tile pose_at(int place, int ring) const {
        const int side = side_at(place);
        const Tile along = offset(clockwise(static_cast<Dir>(side & 3)));
        return corner(side, ring) + along * (place - start_of(side) + gauge * (ring + 1));
    }
    std::vector<Tile> line(Site site, int from, int to, int ring) const {
        std::vector<Tile> corners{site.beyond(gauge), pose_at(from, ring)};
        for (int side = side_at(from); side < side_at(to); ++side) {
            corners.push_back(corner(side + 1, ring));
        }
        for (int side = side_at(from); side > side_at(to); --side) {
            corners.push_back(corner(side, ring));
        }
        corners.push_back(pose_at(to, ring));
        return corners;
    }
};

/// For each exit, the nearest doorway place that is left. They come back in clockwise order.
std::vector<Site> sites_near(std::span<const int> exits, const Shape& shape, const Rim& rim) {
    std::vector<Site> left = doorway_places(shape, rim.gauge);
    std::vector<Site> sites;
    for (const int exit : exits) {
        const auto nearest = std::ranges::min_element(left, {}, [&](Site site) {
            const int apart = std::abs(rim.place_of(site) - exit);
            return std::min(apart, rim.length() - apart);
        });
        sites.push_back(*nearest);
        left.erase(nearest);
    }
    std::ranges::sort(sites, {}, [&](Site site) { return rim.place_of(site); });
    return sites;
}

}  // namespace

std::vector<Site> doorway_places(const Shape& shape, int gauge) {
    const Rect within = shape.box().grown(gauge);
    TileMask claimed;
    claimed.reset(within);
    std::vector<Site> places;
    for (const Site site : shape.sites) {
        const Rect first = square(site.beyond(gauge), gauge);
        const Rect lane =
            first.united(first.moved(offset(site.dir) * (within.w + within.h))).clipped(within);
        if (claimed.overlaps(lane)) continue;
        claimed.insert(lane);
        places.push_back(site);
    }
    return places;
}

// One that has to pass the place where its neighbour enters takes the track beyond that one's.
std::optional<std::vector<int>> tracks_for(std::span<const int> from, std::span<const int> to,
                                           int gauge, int round) {
    const int count = static_cast<int>(from.size());
    std::vector<int> tracks(count);
    for (const int step : {1, -1}) {
        int passing = 0;
        // A ring takes two turns, as the chain of those that pass may run over its seam.
        for (int turn = 0; turn < (round > 0 ? 2 : 1) * count; ++turn) {
            const int one = step > 0 ? count - 1 - turn % count : turn % count;
            const int wraps = floor_div(one + step, count);
            const int next = one + step - wraps * count;
            const bool passes =
                (wraps == 0 || round > 0) && (from[next] + wraps * round - to[one]) * step < gauge;
            if (passes) tracks[one] = tracks[next] + 1;
            passing += passes ? 1 : 0;
        }
        if (count > 0 && passing == 2 * count) return std::nullopt;
    }
    return tracks;
}

// Doorways and exits keep their order round the room, so only the turn of one against the other is
// to choose. Some turn always has tracks, as no exits lie on the left and right.
Harness harness_of(const Shape& shape, int at_top, int at_bottom, int gauge) {
    Rim rim{shape.box(), gauge};
    rim.box.w = std::max(rim.box.w, std::max(at_top, at_bottom) * gauge);
    std::vector<int> exits;
    for (const auto& [side, count] : {std::pair{0, at_top}, std::pair{2, at_bottom}}) {
        for (int i = 0; i < count; ++i) {
            const int inset = (rim.box.w / count - gauge) / 2;
            exits.push_back(rim.start_of(side) + i * rim.box.w / count + inset);
        }
    }
    const std::vector<Site> sites = sites_near(exits, shape, rim);
    const int count = at_top + at_bottom;

    Harness best{rim.box, {}};
    int shortest = std::numeric_limits<int>::max();
    for (int turn = -count; turn <= count; ++turn) {
        const auto site_of = [&](int exit) { return sites[(exit + turn + count) % count]; };
        std::vector<int> doors;
        int length = 0;
        for (int i = 0; i < count; ++i) {
            doors.push_back(rim.place_of(site_of(i)) + floor_div(i + turn, count) * rim.length());
            length += std::abs(doors[i] - exits[i]);
        }
        if (length >= shortest) continue;
        const std::optional<std::vector<int>> rings = tracks_for(doors, exits, gauge, rim.length());
        if (!rings) continue;
        shortest = length;
        best = {rim.box, {}};
        for (int i = 0; i < count; ++i) {
            best.box = best.box.united(rim.box.grown(gauge * ((*rings)[i] + 1)));
            best.leads.push_back(
                {site_of(i), rim.line(site_of(i), doors[i], exits[i], (*rings)[i])});
        }
    }
    return best;
}

}  // namespace edgewise::gen
