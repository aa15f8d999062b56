#include <algorithm>

#include "game/rules.hpp"

namespace edgewise::game {
namespace {

void take_off(State& state, Fighter& hero, const std::string& slot) {
    if (const auto worn = hero.equipment.extract(slot)) add_to(state.inventory[worn.mapped()], 1);
}

void drop(Turn& turn, const std::string& id) {
    const Tile here = turn.exploration().position();
    Contents contents = turn.level().contents_at(here);
    contents.items.push_back({id});
    assert_ok(turn.level().set_contents(here, std::move(contents)));
    spend_item(turn.state, id);
    turn.say(EventKind::item, "Dropped: {}.", turn.catalogue.item(id)->name);
}

}  // namespace

Status check_gear(Scene scene, const Command& command) {
    const ItemKind* item = scene.catalogue.item(command.id);
    if (item == nullptr) return refuse("There is no item \"{}\".", command.id);
    if (command.verb == Verb::unequip) {
        const Fighter& hero = scene.state.heroes[command.hero];
        const std::string* worn = look_up(hero.equipment, item->slot);
        if (worn != nullptr && *worn == command.id) return {};
        return refuse("{} is not wearing that.", hero.name);
    }
    if (!scene.state.inventory.contains(command.id))
        return refuse("The pack holds no {}.", item->name);
    if (command.verb == Verb::drop) {
        return item->type == ItemType::key ? refuse("A key cannot be dropped.") : Status{};
    }
    return item->type == ItemType::equipment ? Status{} : refuse("{} cannot be worn.", item->name);
}

void change_gear(Turn& turn, const Command& command) {
    if (command.verb == Verb::drop) {
        drop(turn, command.id);
        return;
    }
    const ItemKind& item = *turn.catalogue.item(command.id);
    Fighter& hero = turn.state.heroes[command.hero];
    take_off(turn.state, hero, item.slot);
    if (command.verb == Verb::equip) {
        spend_item(turn.state, command.id);
        hero.equipment[item.slot] = command.id;
    }
    const Stats full = stats_of(turn.catalogue, hero);
    hero.health = std::min(hero.health, stat(full, "health"));
    hero.focus = std::min(hero.focus, stat(full, "focus"));
    turn.say(EventKind::item, "{} {}: {}.", hero.name,
             command.verb == Verb::equip ? "equips" : "takes off", item.name);
}

void gain_item(Turn& turn, const std::string& id) {
    const ItemKind& item = *turn.catalogue.item(id);
    if (item.type == ItemType::treasure) {
        add_to(turn.state.progress.gold, item.value);
        turn.say(EventKind::item, "Found: {}, worth {}.", item.name, item.value).amount =
            item.value;
    } else {
        add_to(turn.state.inventory[id], 1);
        turn.say(EventKind::item, "Found: {}.", item.name);
    }
}

void spend_item(State& state, const std::string& id) {
    if (--state.inventory[id] <= 0) state.inventory.erase(id);
}

}  // namespace edgewise::game
