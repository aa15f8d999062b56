#include "playing.hpp"

namespace edgewise::game {

Catalogue plain_catalogue() {
    Catalogue plain;
    const auto used_up = [&](const char* id, Effect effect) {
        plain.items[id] = {.name = id, .type = ItemType::dungeon, .effect = std::move(effect)};
    };
    used_up("potion", {.heal = 10});
    used_up("scroll", {.feat = Feat::reveal_map});
    used_up("bomb", {.damage = 50, .all = true, .feat = Feat::break_door});
    used_up("rope", {.feat = Feat::escape});
    plain.items["coin"] = {.name = "Coin", .value = 7, .frequency = 1};
    plain.items["key"] = {.name = "Old key", .type = ItemType::key};
    for (const auto& [id, attack] : {std::pair{"knife", 1}, std::pair{"axe", 5}}) {
        plain.items[id] = {.name = id, .type = ItemType::equipment, .slot = "hand"};
        plain.items[id].stats = {{"attack", attack}, {"luck", 2}};
    }
    plain.fields["fire"] = {.name = "Fire", .rounds = 2, .hostile = true, .damage = 4};
    plain.fields["mud"] = {.name = "Mud", .rounds = 1, .zone = "flooded", .stats = {{"speed", -1}}};
    plain.skills["ignite"] = {.name = "Ignite", .cost = 2, .effect = {.field = "fire"}};

    plain.heroes["guard"] = {.name = "Guard",
                             .stats = {{"health", 100}, {"attack", 3}, {"speed", 9}},
                             .growth = {{"health", 10}}};
    plain.heroes["archer"] = {
        .name = "Archer",
        .row = Row::back,
        .stats = {{"health", 50}, {"focus", 3}, {"attack", 3}, {"speed", 5}, {"range", 1}},
        .skills = {"ignite"}};
    plain.party = {"guard", "archer"};

    const Stats weak{{"health", 30}, {"attack", 2}, {"speed", 7}};
    plain.monsters["orc"] = {.name = "Orc", .stats = weak, .items = {"potion"}};
    plain.monsters["orc"].gold = 5;
    plain.monsters["orc"].experience = 40;
    plain.monsters["orc"].frequency = 1;
    plain.monsters["giant"] = {.name = "Giant", .stats = weak, .size = {2, 2}};
    plain.monsters["witch"] = {
        .name = "Witch", .row = Row::back, .stats = weak, .escorts = {"orc"}};
    plain.traps["spikes"] = {"Spikes", 6};
    return plain;
}

EntityId Playing::put(std::string name, Tile tile, Size size) {
    return must(map.level.add_entity({.at = tile,
                                      .size = size,
                                      .kind = "monster",
                                      .name = std::move(name),
                                      .faction = "monsters"}));
}

void Playing::lay(std::string item, Tile tile) {
    Contents contents = map.level.contents_at(tile);
    contents.items.push_back({std::move(item)});
    must(map.level.set_contents(tile, contents));
}

Events Playing::begin(GameOptions options) {
    game = Game(catalogue);
    return must(game.start(Dungeon::of(map.level), options));
}

Events Playing::walk(std::string_view steps) {
    Events all;
    for (const char step : steps) {
        const Events events = play({Verb::move, all_dirs.at(std::string_view("urdl").find(step))});
        all.insert(all.end(), events.begin(), events.end());
    }
    return all;
}

void Playing::wait(int ticks) {
    for (; ticks > 0 && game.mode() == Mode::exploration; --ticks) play({Verb::wait});
}

testing::AssertionResult Playing::denies(const Command& command, std::string_view part) {
    const std::pair before{game.hash(), game.record().commands.size()};
    const Result<Events> result = game.play(command);
    if (before != std::pair{game.hash(), game.record().commands.size()}) {
        return testing::AssertionFailure() << "the game changed";
    }
    return refused(result, part);
}

std::string told(const Events& events, EventKind kind) {
    std::string text;
    for (const Event& event : events) {
        if (event.kind == kind) text += event.text;
    }
    return text;
}

}  // namespace edgewise::game
