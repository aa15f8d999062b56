// A chamber is a few drops that run together: each tile sums the pull of all the drops, and is floor
// where that is strong enough.
#include "gen/cave/cave.hpp"

namespace edgewise::gen {
namespace {

int squared_length(Tile off) {
    return off.x * off.x + off.y * off.y;
}

int floor_beside(const Shape& shape, Tile tile) {
    return static_cast<int>(std::ranges::count_if(all_dirs, [&](Dir dir) { return shape.has(tile + dir); }));
}

/// A column of rock, where there is space to walk all round it.
void leave_column(Shape& shape, int gauge, Rng& rng) {
    const Tile corner = rng.pick(shape.tiles());
    const Rect column = Rect::at(corner, {rng.between(1, 2), rng.between(1, 2)});
    if (shape.fits(column.grown(gauge + 1))) shape.cut(column);
}

std::vector<Tile> chasm_across(Rect box, Rng& rng) {
    const bool runs_down = box.w > box.h;
    const int length = runs_down ? box.h : box.w;
    int at = (runs_down ? box.w : box.h) / 2 + rng.between(-2, 0);
    const int drift = rng.between(-1, 1);
    std::vector<Tile> tiles;
    for (int along = 0; along < length; ++along) {
        const int width = rng.between(2, 3);
        for (int across = at; across < at + width; ++across) {
            tiles.push_back(box.corner() + (runs_down ? Tile{across, along} : Tile{along, across}));
        }
        if (rng.percent(45)) at += rng.percent(60) ? drift : rng.between(-1, 1);
    }
    // From both ends inward, so that the way that must stay is a bridge near the middle.
    std::ranges::stable_sort(tiles, std::greater{}, [&](Tile tile) {
        return std::abs(2 * (runs_down ? tile.y - box.y : tile.x - box.x) - length) * 2 + ((runs_down ? tile.y - box.y : tile.x - box.x) * 2 < length ? 1 : 0);
    });
    return tiles;
}

void describe_chamber(Area& area, Rng& rng) {
    constexpr std::array small{"Hollow", "Den", "Nook", "Burrow", "Lair", "Pocket"};
    constexpr std::array large{"Cavern", "Gallery", "Grotto", "Echoing cave", "Bat roost", "Dripping hall", "Fungus grove"};
    constexpr std::array wet{"Still pool", "Spring", "Black lake", "Sump", "Shallows"};
    constexpr std::array deep{"Rift", "Chasm", "Great crack", "Rock bridge"};
    const Rect box = area.shape.box();
    const int side = std::min(box.w, box.h);
    const int roll = rng.below(100);
    const char* name = side < 8 ? rng.pick(small) : rng.pick(large);
    if (side >= 8 && area.joints.size() > 1 && roll < 40) {
        area.hazard = "chasm";
        area.hazard_tiles = chasm_across(box, rng);
        name = rng.pick(deep);
    } else if (side >= 6 && roll > 62) {
        area.hazard = "water";
        const Tile off{rng.between(-side / 3, side / 3), rng.between(-side / 3, side / 3)};
        area.hazard_tiles = blob_of(box.centre() + off, side / 2, rng);
        name = rng.pick(wet);
    }
    area.details = {name};
}

}  // namespace

std::vector<Tile> blob_of(Tile middle, int radius, Rng& rng) {
    // In half tiles.
    std::vector<std::pair<Tile, int>> drops;
    const int count = 3 + radius / 2;
    for (int drop = 0; drop < count; ++drop) {
        const int reach = drop == 0 ? 0 : radius * 3 / 2;
        const Tile at{rng.between(-reach, reach), rng.between(-reach, reach)};
        drops.emplace_back(at, rng.between(radius * 3 / 4, radius * 5 / 4) + 1);
    }
    std::vector<Tile> tiles;
    for (const Tile tile : Rect::at({}).grown(2 * radius)) {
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
        for (std::size_t columns = tiles.size() / 45; columns > 0; --columns) leave_column(shape, gauge, rng);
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
        if (area.is_ordinary()) describe_chamber(area, rng);
    }
    return {};
}

}  // namespace edgewise::gen
