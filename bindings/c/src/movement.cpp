// Paths, reach, distances and walking.
#include <limits>

#include <fmt/core.h>

#include "convert.hpp"
#include "edgewise/nav/moves.hpp"
#include "handles.hpp"

using namespace edgewise;
using namespace edgewise::c;

namespace {

static_assert(static_cast<int>(DoorPolicy::all) == EW_DOORS_ALL);
static_assert(static_cast<int>(Diagonal::alternating) == EW_DIAGONAL_ALTERNATING);

/// The library finds nothing under bad rules; here they are an error that names the field.
MoveRules rules_from_c(const ew_move_rules* callers, const Level& level) {
    const auto given = completed(callers, EW_DEFAULT_MOVE_RULES, "EW_DEFAULT_MOVE_RULES");
    if (given.moves != 4 && given.moves != 8) {
        refuse(EW_INVALID, fmt::format("moves is {}, not 4 or 8", given.moves));
    }
    const MoveRules rules{
        .footprint = {given.width, given.height},
        .moves = given.moves == 4 ? Moves::four : Moves::eight,
        .doors = static_cast<DoorPolicy>(in_range(given.doors, 0, EW_DOORS_ALL, "doors")),
        .diagonal =
            static_cast<Diagonal>(in_range(given.diagonal, 0, EW_DIAGONAL_ALTERNATING, "diagonal")),
        .step_cost = given.step_cost,
        .door_cost = given.door_cost,
        .use_terrain = given.use_terrain != 0,
        .avoid_entities = given.avoid_entities != 0,
        .avoid_props = given.avoid_props != 0,
        .mover = entity_unless_none(given.mover)};
    take(rules.validate());
    if (rules.mover) take(level.entities().get(*rules.mover));
    return rules;
}

void copy_tiles(std::span<const ew_tile> given, std::vector<Tile>& out) {
    out.clear();
    for (const ew_tile tile : given) out.push_back(from_c(tile));
}

int outcome_to_c(Outcome outcome) {
    switch (outcome) {
        case Outcome::found: return EW_PATH_FOUND;
        case Outcome::no_route: return EW_PATH_NO_ROUTE;
        case Outcome::start_blocked: return EW_PATH_START_BLOCKED;
        case Outcome::goal_blocked: return EW_PATH_GOAL_BLOCKED;
        case Outcome::bad_rules: break;
    }
    refuse(EW_INVALID, describe(outcome));
}

template <class Way, class Steps, class T>
void report_way(const Way& way, const Steps& steps, T* out, int capacity, ew_path* path) {
    required(path, "path") = {way.cost, outcome_to_c(way.outcome), 0};
    Buffer{out, capacity, &path->count}.fill(steps, as_c);
}

/// `walk` is check_path or apply_path.
template <class AnyLevel, class Walk>
ew_move walk_with(Walk walk, AnyLevel& level, int id, std::span<const ew_tile> given,
                  const ew_move_rules* rules) {
    std::vector<Tile> tiles;
    copy_tiles(given, tiles);
    const Move move = take(walk(level, EntityId{id}, tiles, rules_from_c(rules, level)));
    return {move.cost, move.steps, static_cast<int>(move.doors.size()), to_c(move.end),
            to_c(move.obstacle)};
}

}  // namespace

ew_status ew_find_path(ew_query query, ew_level level, ew_tile from, const ew_tile* goals,
                       int32_t goal_count, const ew_move_rules* rules, ew_tile* out,
                       int32_t capacity, ew_path* path) {
    return guarded([&] {
        const auto work = use(query);
        const auto held = read(level);
        copy_tiles(array_of(goals, goal_count, "goals"), work->goals);
        std::ignore = work->finder.find_nearest(*held, from_c(from), work->goals, work->path,
                                                rules_from_c(rules, *held));
        report_way(work->path, work->path.tiles, out, capacity, path);
    });
}

ew_status ew_find_path_next_to(ew_query query, ew_level level, ew_tile from, int32_t target,
                               const ew_move_rules* rules, ew_tile* out, int32_t capacity,
                               ew_path* path) {
    return guarded([&] {
        const auto work = use(query);
        const auto held = read(level);
        take(held->entities().get(EntityId{target}));
        std::ignore = work->finder.find_next_to(*held, from_c(from), EntityId{target}, work->path,
                                                rules_from_c(rules, *held));
        report_way(work->path, work->path.tiles, out, capacity, path);
    });
}

ew_status ew_find_route(ew_query query, ew_dungeon dungeon, ew_place from, ew_place to,
                        const ew_move_rules* rules, ew_place* out, int32_t capacity,
                        ew_path* path) {
    return guarded([&] {
        const auto work = use(query);
        const auto held = read(dungeon);
        check_level(*held, from.level);
        check_level(*held, to.level);
        std::ignore = work->finder.find(*held, from_c(from), from_c(to), work->route,
                                        rules_from_c(rules, held->levels[from.level]));
        report_way(work->route, work->route.places, out, capacity, path);
    });
}

ew_status ew_prepare(ew_query query, ew_level level, const ew_move_rules* rules) {
    return guarded([&] {
        const auto work = use(query);
        const auto held = read(level);
        work->finder.prepare(*held, rules_from_c(rules, *held));
    });
}

ew_status ew_reach(ew_query query, ew_level level, ew_tile from, double budget,
                   const ew_move_rules* rules, ew_stop* out, int32_t capacity, int32_t* count) {
    return guarded([&] {
        const auto work = use(query);
        const auto held = read(level);
        if (!(budget >= 0)) refuse(EW_INVALID, fmt::format("budget is {}, not 0 or more", budget));
        work->finder.reach(*held, from_c(from), budget, work->reach, rules_from_c(rules, *held));
        Buffer{out, capacity, count}.fill(work->reach.stops(), [](const Reach::Stop& stop) {
            return ew_stop{to_c(stop.tile), stop.cost};
        });
    });
}

ew_status ew_distances(ew_query query, ew_level level, const ew_tile* goals, int32_t goal_count,
                       const ew_move_rules* rules, ew_rect area, ew_distance* out, int32_t capacity,
                       int32_t* count) {
    return guarded([&] {
        const auto work = use(query);
        const auto held = read(level);
        const Rect tiles = area_from_c(area);
        ew_distance* next = Buffer{out, capacity, count}.claim(tiles.area());
        copy_tiles(array_of(goals, goal_count, "goals"), work->goals);
        work->finder.distances(*held, work->goals, work->field, rules_from_c(rules, *held));
        for (const Tile tile : tiles) {
            *next++ = {work->field.at(tile).value_or(std::numeric_limits<double>::infinity()),
                       to_c(work->field.next(tile).value_or(tile))};
        }
    });
}

ew_status ew_check_walk(ew_level level, int32_t id, const ew_tile* tiles, int32_t tile_count,
                        const ew_move_rules* rules, ew_move* out) {
    return guarded([&] {
        required(out, "out") =
            walk_with(check_path, *read(level), id, array_of(tiles, tile_count, "tiles"), rules);
    });
}

ew_status ew_walk(ew_level level, int32_t id, const ew_tile* tiles, int32_t tile_count,
                  const ew_move_rules* rules, ew_move* out) {
    return guarded([&] {
        const ew_move move =
            walk_with(apply_path, *edit(level), id, array_of(tiles, tile_count, "tiles"), rules);
        if (out != nullptr) *out = move;
    });
}
