#pragma once

#include "edgewise/game/detail/fields.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/map/scenery.hpp"

/// A struct crosses as a dict. `fields(value, visit)` calls `visit(name, field)` for each field, by
/// its name in Python.
namespace edgewise::python {

using game::detail::fields;
using game::detail::Some;

void fields(Some<Mark> auto& mark, auto&& visit) {
    visit("kind", mark.kind);
    visit("one_way", mark.one_way);
    visit("props", mark.props);
    visit("state", mark.door.state);
    visit("integrity", mark.door.integrity);
    visit("key", mark.door.key);
    visit("secret", mark.door.secret);
    visit("see_through", mark.door.see_through);
}

void fields(Some<Entity> auto& entity, auto&& visit) {
    visit("grid_pos", entity.at);
    visit("tile_size", entity.size);
    visit("kind", entity.kind);
    visit("name", entity.name);
    visit("faction", entity.faction);
    visit("facing", entity.facing);
    visit("blocking", entity.blocking);
    visit("sheet", entity.sheet);
    visit("sprite_index", entity.sprite);
    visit("sprite_indices", entity.sprites);
    visit("overlays", entity.overlays);
    visit("health", entity.health);
    visit("props", entity.props);
    visit("unknown_keys", entity.unknown_keys);
}

void fields(Some<Item> auto& item, auto&& visit) {
    visit("id", item.id);
    visit("props", item.props);
}

void fields(Some<Link> auto& link, auto&& visit) {
    visit("kind", link.kind);
    visit("to", link.to);
    visit("level", link.level);
    visit("unknown_keys", link.unknown_keys);
}

void fields(Some<Button> auto& button, auto&& visit) {
    visit("opens", button.opens);
}

void fields(Some<Contents> auto& contents, auto&& visit) {
    visit("items", contents.items);
    visit("link", contents.link);
    visit("button", contents.button);
    visit("note", contents.note);
    visit("props", contents.props);
}

void fields(Some<Zone> auto& zone, auto&& visit) {
    visit("theme", zone.theme);
    visit("box", zone.box);
}

void fields(Some<Vault> auto& vault, auto&& visit) {
    visit("box", vault.box);
    visit("gate", vault.gate);
}

void fields(Some<LevelDetails> auto& details, auto&& visit) {
    visit("name", details.name);
    visit("start", details.start);
    visit("exit", details.exit);
    visit("other_exits", details.other_exits);
    visit("vault", details.vault);
    visit("zones", details.zones);
    visit("biome", details.biome);
    visit("seed", details.seed);
    visit("props", details.props);
}

void fields(Some<Room> auto& room, auto&& visit) {
    visit("id", room.id);
    visit("box", room.box);
    visit("tile_count", room.tile_count);
}

void fields(Some<RoomDetails> auto& details, auto&& visit) {
    visit("name", details.name);
    visit("note", details.note);
    visit("hallway", details.hallway);
    visit("props", details.props);
}

void fields(Some<SheetGrid> auto& grid, auto&& visit) {
    visit("tile_size", grid.tile);
    visit("margin", grid.margin);
    visit("spacing", grid.spacing);
}

void fields(Some<Light> auto& light, auto&& visit) {
    visit("at", light.at);
    visit("range", light.range);
    visit("bright", light.bright);
    visit("intensity", light.intensity);
    visit("color", light.color);
    visit("shadows", light.shadows);
}

}  // namespace edgewise::python
