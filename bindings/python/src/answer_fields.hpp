#pragma once

#include "edgewise/check/check.hpp"
#include "edgewise/formats/formats.hpp"
#include "edgewise/formats/scenario.hpp"
#include "edgewise/game/detail/fields.hpp"
#include "edgewise/media/print.hpp"
#include "edgewise/nav/moves.hpp"
#include "edgewise/nav/path.hpp"

/// The fields of answers.
namespace edgewise {

inline constexpr auto obstacle_kind_names =
    std::to_array<std::string_view>({"void", "wall", "door", "one_way", "entity"});
template <>
inline constexpr detail::Names detail::spellings<Obstacle::Kind>{obstacle_kind_names};
template <>
inline constexpr detail::Names detail::spellings<game::EventKind>{game::event_kind_names};

void fields(detail::Some<Room> auto& room, auto visit) {
    visit("id", room.id);
    visit("box", room.box);
    visit("tile_count", room.tile_count);
}

void fields(detail::Some<Path> auto& path, auto visit) {
    visit("tiles", path.tiles);
    visit("cost", path.cost);
    visit("outcome", path.outcome);
}

void fields(detail::Some<Route> auto& route, auto visit) {
    visit("places", route.places);
    visit("cost", route.cost);
    visit("outcome", route.outcome);
}

void fields(detail::Some<Obstacle> auto& obstacle, auto visit) {
    visit("kind", obstacle.kind);
    visit("tile", obstacle.tile);
    visit("edge", obstacle.edge);
    visit("entity", obstacle.entity);
}

void fields(detail::Some<Move> auto& move, auto visit) {
    visit("obstacle", move.obstacle);
    visit("steps", move.steps);
    visit("end", move.end);
    visit("cost", move.cost);
    visit("doors", move.doors);
}

void fields(detail::Some<Problem> auto& problem, auto visit) {
    visit("kind", problem.kind);
    visit("message", problem.message);
    visit("at", problem.at);
}

void fields(detail::Some<FormatInfo> auto& format, auto visit) {
    visit("name", format.name);
    visit("title", format.title);
    visit("endings", format.endings);
    visit("writable", format.writable);
}

void fields(detail::Some<ScenarioQuery> auto& query, auto visit) {
    visit("from", query.from, {.python = "start"});
    visit("to", query.to, {.python = "goal"});
    visit("length", query.length);
    visit("map_size", query.map_size);
}

void fields(detail::Some<Trail> auto& route, auto visit) {
    visit("tiles", route.tiles);
    visit("footprint", route.footprint);
    visit("label", route.label);
    visit("color", route.color);
}

void fields(detail::Some<Tint> auto& area, auto visit) {
    visit("tiles", area.tiles);
    visit("label", area.label);
    visit("color", area.color);
}

namespace game {

void fields(detail::Some<Event> auto& event, auto visit) {
    visit("kind", event.kind);
    visit("text", event.text);
    visit("who", event.who);
    visit("amount", event.amount);
}

void fields(detail::Some<Effect> auto& effect, auto visit) {
    visit("heal", effect.heal);
    visit("damage", effect.damage);
    visit("power", effect.power);
    visit("all", effect.all);
    visit("field", effect.field);
    visit("feat", effect.feat);
}

void fields(detail::Some<ItemKind> auto& item, auto visit) {
    visit("name", item.name);
    visit("about", item.about);
    visit("type", item.type);
    visit("value", item.value);
    visit("slot", item.slot);
    visit("stats", item.stats);
    visit("effect", item.effect);
}

void fields(detail::Some<Skill> auto& skill, auto visit) {
    visit("name", skill.name);
    visit("about", skill.about);
    visit("cost", skill.cost);
    visit("rank", skill.rank);
    visit("effect", skill.effect);
}

void fields(detail::Some<Creature> auto& creature, auto visit) {
    visit("name", creature.name);
    visit("row", creature.row);
    visit("stats", creature.stats);
    visit("skills", creature.skills);
    visit("items", creature.items);
    visit("size", creature.size);
}

}  // namespace game
}  // namespace edgewise
