#include <cmath>

#include <fmt/core.h>

#include "edgewise/game/game.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

/// Rooms of 10 x 10 with five monsters in each: one on patrol, one 2 x 2, and three that wander.
/// The party is in a cell beside them. Behind a window some always hunt it, and none can attack.
Level crowded_level(int monsters, MarkKind cell_front) {
    constexpr int side = 10;
    const int rooms = monsters / 5;
    const int across = static_cast<int>(std::ceil(std::sqrt(rooms)));
    Level level;
    for (int index = 0; index < rooms; ++index) {
        const Tile corner = Tile{index % across, index / across} * side;
        must(level.add_room(Rect::at(corner, {side, side})));
        for (const Dir dir : {Dir::up, Dir::left}) {
            const Tile gap = corner + offset(dir == Dir::up ? Dir::right : Dir::down) * 4;
            must(level.set_mark(Edge::of(gap, dir), MarkKind::opening));
        }
        const auto add = [&](const char* name, Tile at, Size size = {}, Props props = {}) {
            must(level.add_entity({.at = corner + at,
                                   .size = size,
                                   .kind = "monster",
                                   .name = name,
                                   .faction = "monsters",
                                   .props = std::move(props)}));
        };
        const auto stop = [&](int x, int y) {
            return Value(Value::List{corner.x + x, corner.y + y});
        };
        add("skeleton", {1, 1}, {}, {{"patrol", Value::List{stop(1, 1), stop(8, 2), stop(7, 8)}}});
        add("beast", {4, 4}, {2, 2});
        add("goblin", {7, 3});
        add("rat", {2, 7});
        add("bat", {8, 6});
    }
    const Tile cell{-1, 2};
    must(level.add_room(Rect::at(cell)));
    must(level.set_mark(Edge::of(cell, Dir::right), cell_front));
    must(level.set_details({.start = cell, .exit = Tile{0, 0}}));
    return level;
}

void race_ticks(std::string_view party, MarkKind cell_front) {
    game::Catalogue sleepless = game::built_in_catalogue();
    for (auto& [id, monster] : sleepless.monsters) monster.sleep_chance = 0;
    const auto start = [&](int monsters) {
        game::Game crowd(sleepless);
        must(crowd.start(Dungeon::of(crowded_level(monsters, cell_front))));
        require(std::ssize(crowd.state().exploration->level_states[0].monsters) == monsters,
                "the count");
        return crowd;
    };
    // Twenty ticks at a time, since slow monsters and patrols do not move in every one.
    constexpr int ticks = 20;
    const auto job = [](game::Game& crowd) {
        return [&crowd] {
            const Journal& journal = crowd.state().exploration->level().journal();
            const std::uint64_t before = journal.revision();
            for (int tick = 0; tick < ticks; ++tick) must(crowd.play({game::Verb::wait}));
            const std::size_t monsters = crowd.state().exploration->level_states[0].monsters.size();
            require(journal.revision() - before > monsters * ticks / 5, "the monsters move");
        };
    };
    game::Game few = start(1'000);
    game::Game many = start(10'000);
    const std::vector<double> times = race({job(few), job(many)});
    fmt::print("  party {}: a tick takes {:.2f} ms with 1,000 monsters, {:.2f} ms with 10,000\n",
               party, times[0] * 1e3 / ticks, times[1] * 1e3 / ticks);
    at_most("a tick with 10,000 monsters, in ticks with 1,000", times[1] / times[0], 15);
}

void measure_ticks() {
    race_ticks("hunted", MarkKind::window);
    // Hunters cost much the same in either crowd, which flatters the ratio.
    race_ticks("unseen", MarkKind::wall);
}

const Listed game_benchmark("game", measure_ticks);

}  // namespace
}  // namespace edgewise::bench
