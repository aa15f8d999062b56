#pragma once

#include "edgewise/game/detail/fields.hpp"

/// The one list of a catalogue's elements and attributes, which reader and writer both follow.
/// Stats are a child element; all else is an attribute.
namespace edgewise::game::detail {

inline constexpr int catalogue_version = 1;

void attributes(Some<Effect> auto& effect, auto&& visit) {
    visit("heal", effect.heal);
    visit("damage", effect.damage);
    visit("power", effect.power);
    visit("all", effect.all);
    visit("field", effect.field);
    visit("feat", effect.feat);
}

void attributes(Some<ItemKind> auto& item, auto&& visit) {
    visit("name", item.name);
    visit("type", item.type);
    visit("icon", item.icon);
    visit("value", item.value);
    visit("frequency", item.frequency);
    visit("slot", item.slot);
    attributes(item.effect, visit);
    visit("about", item.about);
    visit("stats", item.stats);
}

void attributes(Some<Skill> auto& skill, auto&& visit) {
    visit("name", skill.name);
    visit("cost", skill.cost);
    visit("rank", skill.rank);
    attributes(skill.effect, visit);
    visit("about", skill.about);
}

void attributes(Some<FieldKind> auto& field, auto&& visit) {
    visit("name", field.name);
    visit("rounds", field.rounds);
    visit("hostile", field.hostile);
    visit("damage", field.damage);
    visit("heal", field.heal);
    visit("zone", field.zone);
    visit("stats", field.stats);
}

void attributes(Some<Creature> auto& creature, auto&& visit) {
    visit("name", creature.name);
    visit("row", creature.row);
    visit("skills", creature.skills);
    visit("items", creature.items);
    visit("size", creature.size);
    visit("pace", creature.pace);
    visit("sleep_chance", creature.sleep_chance);
    visit("opens_doors", creature.opens_doors);
    visit("escorts", creature.escorts);
    visit("escort_chance", creature.escort_chance);
    visit("drop_chance", creature.drop_chance);
    visit("gold", creature.gold);
    visit("experience", creature.experience);
    visit("frequency", creature.frequency);
    visit("stats", creature.stats);
    visit("growth", creature.growth);
}

void attributes(Some<TrapKind> auto& trap, auto&& visit) {
    visit("name", trap.name);
    visit("damage", trap.damage);
}

void tables(Some<Catalogue> auto& catalogue, auto&& visit) {
    visit("item", catalogue.items);
    visit("field", catalogue.fields);
    visit("skill", catalogue.skills);
    visit("hero", catalogue.heroes);
    visit("monster", catalogue.monsters);
    visit("trap", catalogue.traps);
}

}  // namespace edgewise::game::detail
