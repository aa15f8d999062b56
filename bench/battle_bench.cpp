#include <fmt/core.h>

#include "edgewise/game/game.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

constexpr int hall_side = 16;
constexpr int battle_foes = 30;

/// Dark halls with doors, a low wall, mud, a brazier and a sleeping slime in each. The party is
/// in the middle one, with thirty foes of six kinds.
Level halls(int side) {
    Level level;
    const int across = side / hall_side;
    const Tile arena = Tile{across / 2, across / 2} * hall_side;
    const auto add = [&](const char* name, Tile at, Size size = {}) {
        must(level.add_entity({.at = at, .size = size, .kind = "monster", .name = name}));
    };
    for (const Tile place : Rect{0, 0, across, across}) {
        const Tile corner = place * hall_side;
        must(level.add_room(Rect::at(corner, {hall_side, hall_side})));
        if (place.y > 0) must(level.set_mark(Edge::of(corner + Tile{8, 0}, Dir::up), Door{}));
        if (place.x > 0) must(level.set_mark(Edge::of(corner + Tile{0, 8}, Dir::left), Door{}));
        for (int x = 3; x < 7; ++x)
            must(level.set_mark(Edge::of(corner + Tile{x, 5}, Dir::down), MarkKind::low_wall));
        must(level.set_ground("mud", Rect::at(corner + Tile{10, 10}, {3, 3})));
        must(level.add_entity({.at = corner + Tile{1, 14}, .kind = "clutter", .name = "brazier"}));
        if (corner != arena) add("slime", corner + Tile{14, 14});
    }
    constexpr std::array kinds{"rat", "goblin", "goblin_archer", "bat", "cultist"};
    for (int foe = 0; foe < battle_foes - 1; ++foe)
        add(kinds[foe % kinds.size()], arena + Tile{3 + foe % 10, 3 + foe / 10});
    add("ogre", arena + Tile{13, 6}, {2, 2});
    must(level.set_details({.start = arena + Tile{8, 8}, .exit = arena}));
    must(level.set_scenery({.ambient = Color::rgb(0x000000)}));
    return level;
}

/// Nobody dies, and nobody else joins in.
game::Catalogue endless_catalogue() {
    game::Catalogue catalogue = game::built_in_catalogue();
    for (auto& [id, monster] : catalogue.monsters) {
        monster.stats["health"] = game::Catalogue::max_number;
        monster.sleep_chance = id == "slime" ? 100 : 0;
        monster.escort_chance = 0;
        monster.flees_at = 0;
    }
    for (auto& [id, hero] : catalogue.heroes) {
        hero.stats["health"] = game::Catalogue::max_number;
        hero.stats["defence"] = 100;
        hero.growth["health"] = game::Catalogue::max_number;
    }
    return catalogue;
}

/// The heroes step about, so that the foes must keep finding their way.
struct Melee {
    explicit Melee(int side) : played(endless_catalogue()) {
        must(played.start(Dungeon::of(halls(side)), {.rank = 20, .fights = game::Fights::map}));
    }

    void play_round() {
        if (!played.state().combat) must(played.play({game::Verb::wait}));
        for (const int round = played.state().combat->round;
             played.state().combat->round == round;) {
            const game::Command step{game::Verb::move, rng.pick(all_dirs)};
            if (played.check(step)) must(played.play(step));
            for (const game::Event& event : must(played.play({game::Verb::wait})))
                deeds += int{event.kind == game::EventKind::acted};
            require(played.state().in_battle(), "the fight goes on");
        }
        ++rounds;
    }

    int fighting() const {
        int count = 0;
        for (const game::Fighter& foe : played.state().combat->foes)
            count +=
                int{played.state().exploration->monster(*foe.entity)->mood == game::Mood::hunting};
        return count;
    }

    game::Game played;
    Rng rng{1};
    int rounds = 0;
    int deeds = 0;
};

void measure_battles() {
    Melee small(3 * hall_side);
    Melee vast(2048);
    const double first_small = seconds_of([&] { small.play_round(); });
    const double first_vast = seconds_of([&] { vast.play_round(); });
    const std::vector<double> times =
        race({[&] { small.play_round(); }, [&] { vast.play_round(); }});
    for (const Melee* melee : {&small, &vast}) {
        require(melee->fighting() == battle_foes, "all thirty fight");
        require(melee->deeds > melee->rounds * battle_foes / 2,
                "most of them strike in each round");
    }
    fmt::print(
        "  a round of {} foes takes {:.2f} ms on 48 x 48, and {:.2f} ms on 2048 x 2048 with {} "
        "entities\n",
        battle_foes, times[0] * 1e3, times[1] * 1e3,
        vast.played.state().exploration->level().entities().size());
    fmt::print(
        "  the first, with a tick of the whole level and the tables for each kind of mover: {:.1f} "
        "ms and {:.0f} ms\n",
        first_small * 1e3, first_vast * 1e3);
    at_most("a round on 2048 x 2048, in rounds on 48 x 48", times[1] / times[0], 2);
}

const Listed battle_benchmark("battle", measure_battles);

}  // namespace
}  // namespace edgewise::bench
