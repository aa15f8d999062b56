#pragma once

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/dungeon.hpp"
#include "support/testing.hpp"

namespace edgewise::puzzle {

inline Mark random_mark(Dir across, int one_way_percent, Rng& rng) {
    const int roll = rng.below(10);
    if (roll < 3) return MarkKind::wall;
    Mark mark{Door{.secret = rng.percent(12)}};
    if (roll == 3) mark = MarkKind::curtain;
    if (roll >= 6) {
        mark.door.state = DoorState::locked;
        if (rng.percent(85)) mark.door.key = std::to_string(rng.below(3));
    }
    if (rng.percent(one_way_percent)) mark.one_way = rng.percent(50) ? across : opposite(across);
    return mark;
}

/// Each tile is a room of its own, so that the checker has to name each one that is cut off.
inline Level random_floor(Rect field, Rng& rng) {
    Level level;
    for (const Tile tile : field) must(level.add_room(Rect::at(tile)));
    const int mark_percent = rng.between(25, 75);
    const int one_way_percent = rng.between(10, 60);
    for (const Tile tile : field) {
        for (const Dir dir : {Dir::right, Dir::down}) {
            if (!field.contains(tile + dir)) continue;
            must(level.set_mark(Edge::of(tile, dir), rng.percent(mark_percent)
                                                         ? random_mark(dir, one_way_percent, rng)
                                                         : MarkKind::opening));
        }
    }
    return level;
}

/// One or two small levels, with keys "0" to "2", buttons and links. The last mostly has an exit.
inline Dungeon random_puzzle(Rng& rng) {
    const int levels = rng.percent(20) ? 2 : 1;
    const Rect field{0, 0, rng.between(3, 6 - levels), rng.between(1, 4 - levels)};
    Dungeon dungeon;
    for (int level = 0; level < levels; ++level) dungeon.levels.push_back(random_floor(field, rng));
    const auto anywhere = [&] {
        return Place{rng.below(levels), {rng.below(field.w), rng.below(field.h)}};
    };
    const auto put = [&](auto change) {
        const Place place = anywhere();
        Level& level = dungeon.levels[place.level];
        Contents contents = level.contents_at(place.tile);
        change(contents, level.layout().doors());
        must(level.set_contents(place.tile, contents));
    };
    for (int copy = rng.between(3, 4); copy > 0; --copy) {
        put([&](Contents& contents, auto&&) {
            contents.items.push_back({std::to_string(copy % 3)});
        });
    }
    for (int button = rng.below(3); button > 0; --button) {
        put([&](Contents& contents, const std::vector<Edge>& doors) {
            if (!doors.empty()) contents.button = Button{{rng.pick(doors), rng.pick(doors)}};
        });
    }
    for (int link = rng.below(3) + 2 * (levels - 1); link > 0; --link) {
        const auto kind = static_cast<LinkKind>(rng.below(3));
        const Place from = anywhere();
        std::ignore = connect(dungeon, kind, from, anywhere());  // Refused where there is one.
    }
    must(dungeon.levels[0].set_details({.start = anywhere().tile}));
    LevelDetails last = dungeon.levels.back().details();
    const Tile exit = anywhere().tile;
    const std::optional<Link>& link = dungeon.levels.back().contents_at(exit).link;
    if (rng.percent(85) && (!link || destination(*link, levels - 1).level == levels - 1))
        last.exit = exit;
    must(dungeon.levels.back().set_details(last));
    return dungeon;
}

}  // namespace edgewise::puzzle
