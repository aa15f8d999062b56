#pragma once

#include "edgewise/check/check.hpp"
#include "edgewise/formats/formats.hpp"
#include "edgewise/formats/scenario.hpp"
#include "edgewise/game/detail/fields.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/media/print.hpp"
#include "edgewise/nav/moves.hpp"
#include "edgewise/nav/path.hpp"

/// The fields of options and answers; see map_fields.hpp.
namespace edgewise::python {

using game::detail::Some;

void fields(Some<MoveRules> auto& rules, auto&& visit) {
    visit("footprint", rules.footprint);
    visit("moves", rules.moves);
    visit("doors", rules.doors);
    visit("diagonal", rules.diagonal);
    visit("step_cost", rules.step_cost);
    visit("door_cost", rules.door_cost);
    visit("use_terrain", rules.use_terrain);
    visit("avoid_entities", rules.avoid_entities);
    visit("avoid_props", rules.avoid_props);
    visit("mover", rules.mover);
}

void fields(Some<Path> auto& path, auto&& visit) {
    visit("tiles", path.tiles);
    visit("cost", path.cost);
    visit("outcome", path.outcome);
}

void fields(Some<Route> auto& route, auto&& visit) {
    visit("places", route.places);
    visit("cost", route.cost);
    visit("outcome", route.outcome);
}

void fields(Some<Obstacle> auto& obstacle, auto&& visit) {
    visit("kind", obstacle.kind);
    visit("tile", obstacle.tile);
    visit("edge", obstacle.edge);
    visit("entity", obstacle.entity);
    std::string message = to_string(obstacle);
    visit("message", message);
}

void fields(Some<Move> auto& move, auto&& visit) {
    visit("obstacle", move.obstacle);
    visit("steps", move.steps);
    visit("end", move.end);
    visit("cost", move.cost);
    visit("doors", move.doors);
}

void fields(Some<GenerateOptions> auto& options, auto&& visit) {
    visit("style", options.style);
    visit("seed", options.seed);
    visit("rooms", options.rooms);
    visit("size", options.size);
    visit("loops", options.loops);
    visit("locks", options.locks);
    visit("fit", options.fit);
    visit("levels", options.levels);
    visit("templates", options.templates);
    visit("biome", options.biome);
}

void fields(Some<Problem> auto& problem, auto&& visit) {
    visit("kind", problem.kind);
    visit("message", problem.message);
    visit("at", problem.at);
}

void fields(Some<FormatInfo> auto& format, auto&& visit) {
    visit("name", format.name);
    visit("title", format.title);
    visit("endings", format.endings);
    visit("writable", format.writable);
}

void fields(Some<TiledOptions> auto& options, auto&& visit) {
    visit("floor_layers", options.floor_layers);
    visit("solid_layers", options.solid_layers);
    visit("solid_properties", options.solid_properties);
    visit("door_classes", options.door_classes);
    visit("solid_shapes", options.solid_shapes);
}

void fields(Some<ExportOptions> auto& options, auto&& visit) {
    visit("format", options.format);
    visit("biome", options.biome);
    visit("cell", options.cell);
    visit("picture_prefix", options.picture_prefix);
}

void fields(Some<ScenarioQuery> auto& query, auto&& visit) {
    visit("start", query.from);
    visit("goal", query.to);
    visit("length", query.length);
    visit("map_size", query.map_size);
}

void fields(Some<Trail> auto& route, auto&& visit) {
    visit("tiles", route.tiles);
    visit("footprint", route.footprint);
    visit("label", route.label);
    visit("color", route.color);
}

void fields(Some<Tint> auto& area, auto&& visit) {
    visit("tiles", area.tiles);
    visit("label", area.label);
    visit("color", area.color);
}

void fields(Some<PlanOptions> auto& options, auto&& visit) {
    visit("cell", options.cell);
    visit("view", options.view);
    visit("title", options.title);
    visit("legend", options.legend);
    visit("fog", options.fog);
    visit("paths", options.paths);
    visit("areas", options.areas);
    visit("numbers", options.numbers);
    visit("key", options.key);
    visit("edges", options.edges);
    visit("picture", options.picture);
}

void fields(Some<PrintOptions> auto& options, auto&& visit) {
    visit("paper", options.paper);
    visit("square", options.square);
    visit("one_page", options.one_page);
}

void fields(Some<game::Event> auto& event, auto&& visit) {
    visit("kind", event.kind);
    visit("text", event.text);
    visit("who", event.who);
    visit("amount", event.amount);
}

void fields(Some<game::Effect> auto& effect, auto&& visit) {
    visit("heal", effect.heal);
    visit("damage", effect.damage);
    visit("power", effect.power);
    visit("all", effect.all);
    visit("field", effect.field);
    visit("feat", effect.feat);
}

void fields(Some<game::ItemKind> auto& item, auto&& visit) {
    visit("name", item.name);
    visit("about", item.about);
    visit("type", item.type);
    visit("value", item.value);
    visit("slot", item.slot);
    visit("stats", item.stats);
    visit("effect", item.effect);
}

void fields(Some<game::Skill> auto& skill, auto&& visit) {
    visit("name", skill.name);
    visit("about", skill.about);
    visit("cost", skill.cost);
    visit("rank", skill.rank);
    visit("effect", skill.effect);
}

void fields(Some<game::Creature> auto& creature, auto&& visit) {
    visit("name", creature.name);
    visit("row", creature.row);
    visit("stats", creature.stats);
    visit("skills", creature.skills);
    visit("items", creature.items);
    visit("size", creature.size);
}

}  // namespace edgewise::python
