// A chamber is a few drops that run together: each tile sums the pull of all the drops, and is
// floor where that is strong enough.
#include "gen/cave/cave.hpp"

namespace edgewise::gen {
namespace {

int squared_length(Tile off) {
    return off.x * off.x + off.y * off.y;
}

int floor_beside(const Shape& shape, Tile tile) {
    return static_cast<int>(
        std::ranges::count_if(all_dirs, [&](Dir dir) { return shape.has(tile + dir); }));
}

/// A column of rock, where there is space to walk all round it.
void leave_column(Shape& shape, int gauge, Rng& rng) {
    const Tile corner = rng.pick(shape.tiles());
    const Rect column = Rect::at(corner, {rng.between(1, 2), rng.between(1, 2)});
    if (shape.fits(column.grown(gauge + 1))) shape.cut(column);
}

/// A wide passage needs a straight stretch of wall to open from, which a curve seldom has.
void cut_mouths(Shape& shape, int gauge, Rng& rng) {
    const auto has_floor = [&](Rect area) {
        for (const Tile tile : area) {
            if (shape.has(tile)) return true;
        }
        return false;
    };
    shape.survey(gauge);
    if (shape.core.empty()) return;
    for (const Dir dir : all_dirs) {
        for (Site site{rng.pick(shape.core), dir}; has_floor(square(site.beyond(gauge), gauge));) {
            site.pose = site.pose + dir;
            shape.fill(square(site.pose, gauge));
        }
    }
}

/// A crack through the middle of a chamber, but for a bridge.
std::vector<Tile> chasm_across(const Shape& shape, Tile middle, int gauge, Rng& rng) {
    const Dir along = shape.box().w > shape.box().h ? Dir::down : Dir::right;
    const Tile side = offset(clockwise(along));
    const int drift = rng.percent(50) ? 1 : -1;
    std::vector<Tile> tiles;
    for (const int sign : {1, -1}) {
        Tile at = middle + offset(along) * (sign > 0 ? gauge : -1);
        for (; shape.box().contains(at); at = at + offset(along) * sign) {
            for (int across = rng.percent(75) ? -1 : 0; across < 2; ++across)
                tiles.push_back(at + side * across);
            if (rng.percent(30)) at = at + side * (drift * sign);
        }
    }
    return tiles;
}

/// The tile of a chamber that is farthest from its walls.
Tile widest_place(const Shape& shape) {
    return std::ranges::max(shape.tiles(), {}, [&](Tile tile) {
        int reach = 0;
        while (shape.fits(Rect::at(tile).grown(reach + 1))) ++reach;
        return reach * 100 - manhattan(tile, shape.box().centre());
    });
}

void describe_chamber(Area& area, int gauge, Rng& rng) {
    constexpr std::array small{"Hollow", "Den", "Nook", "Burrow", "Lair", "Pocket"};
    constexpr std::array large{"Cavern",    "Gallery",       "Grotto",      "Echoing cave",
                               "Bat roost", "Dripping hall", "Fungus grove"};
    constexpr std::array wet{"Still pool", "Spring", "Black lake", "Sump", "Shallows"};
    constexpr std::array deep{"Rift", "Chasm", "Great crack", "Rock bridge"};
    const Rect box = area.shape.box();
    const int side = std::min(box.w, box.h);
    const int roll = rng.below(100);
    const char* name = side < 8 ? rng.pick(small) : rng.pick(large);
    if (side >= 8 && area.joints.size() > 1 && roll < 40) {
        area.hazard = "chasm";
        area.hazard_tiles = chasm_across(area.shape, widest_place(area.shape), gauge, rng);
        name = rng.pick(deep);
    } else if (side >= 6 && roll > 66) {
        area.hazard = "water";
        const Tile off{rng.between(-1, 1), rng.between(-1, 1)};
        area.hazard_tiles = blob_of(widest_place(area.shape) + off, side / 4 + 1, rng);
        name = rng.pick(wet);
    }
    area.details = {name};
}

}  // namespace

std::vector<Tile> blob_of(Tile middle, int radius, Rng& rng) {
    // In half tiles.
    std::vector<std::pair<Tile, int>> drops;
    const int count = 2 + radius;
    for (int drop = 0; drop < count; ++drop) {
        const Tile from = drop == 0 ? Tile{} : rng.pick(drops).first;
        const int reach = drop == 0 ? 0 : radius * 3 / 2 + 1;
        const Tile off{rng.between(-reach, reach), rng.between(-reach, reach)};
        drops.emplace_back(from + off,
                           rng.between(radius / 2 + 1, radius + 1) + (drop == 0 ? 1 : 0));
    }
    std::vector<Tile> tiles;
    for (const Tile tile : Rect::at({}).grown(3 * radius)) {
        std::int64_t pull = 0;
        for (const auto& [at, size] : drops) {
            const std::int64_t share = 64 * size * size / (squared_length(tile * 2 - at) + 1);
            pull += share * share;
        }
        if (pull >= 64 * 64) tiles.push_back(tile + middle);
    }
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return squared_length(tile - middle); });
    return tiles;
}

Shape make_chamber(int radius, int gauge, Rng& rng) {
    while (true) {
        const std::vector<Tile> tiles = blob_of({}, radius + gauge - 1, rng);
        Rect box;
        for (const Tile tile : tiles) box = box.united(Rect::at(tile));
        Shape shape(Shape::Kind::cave, box);
        for (const Tile tile : tiles) shape.fill(Rect::at(tile));
        for (const Tile tile : box) {
            if (floor_beside(shape, tile) >= 3) shape.fill(Rect::at(tile));
        }
        if (gauge > 2) cut_mouths(shape, gauge, rng);
        for (std::size_t columns = tiles.size() / 45; columns > 0; --columns)
            leave_column(shape, gauge, rng);
        shape.survey(gauge);
        if (shape.core.size() >= 6 && !shape.sites.empty() && shape.is_connected()) return shape;
    }
}

Status weather_cave(Building& building, Rng& rng) {
    Draft& draft = building.draft;
    for (Joint& joint : draft.joints) {
        if (joint.use == Joint::Use::plain) joint.edges = draft.shared_wall(joint.from, joint.to);
        if (joint.use != Joint::Use::locked) continue;
        joint.mark = hindering_mark(building, joint);
        joint.mark->door.see_through = true;
    }
    for (Area& area : draft.areas) {
        area.shape.walls = Shape::Walls::smooth;
        if (area.is_ordinary()) describe_chamber(area, draft.gauge, rng);
    }
    return {};
}

}  // namespace edgewise::gen
