// Walls, marks and doors.
#include "calls.hpp"
#include "edgewise/map/doors.hpp"
#include "edgewise/map/outlines.hpp"
#include "edgewise/map/walls_to_draw.hpp"

namespace edgewise {

void fields(detail::Some<Outline> auto& outline, auto visit) {
    visit("points", outline.points, {"In tiles; whole numbers are their corners"});
    visit("closed", outline.closed, {"It goes on from its last point to its first"});
}

void fields(detail::Some<OutlineOptions> auto& options, auto visit) {
    visit("of", options.of);
    visit("room", options.room, {"Only this room's"});
    visit("area", options.area, {"Only what is needed to draw these tiles"});
    visit("secrets", options.secrets, {"Leave a gap for each secret door"});
}

}  // namespace edgewise

namespace edgewise::script {
namespace {

Rect within_level(const Level& level, std::optional<Rect> area) {
    const Rect bounds = level.layout().bounds();
    return area ? area->clipped(bounds.grown(1)) : bounds;
}

void add_door_calls(Binder& bind) {
    bind.query("doors", "The edges that have a door.", {},
               [](const Level& level) { return level.layout().doors(); });
    bind.edit("open_door", "Refused while it is locked. Opening a secret door finds it.", {"edge"},
              open_door);
    bind.edit("force_door", "Opens it even if it is locked.", {"edge"}, force_door);
    bind.edit("close_door", "Refused if it is broken, or if an entity spans it.", {"edge"},
              close_door);
    bind.edit("lock_door", "Closes and locks it.", {"edge"}, lock_door);
    bind.edit("unlock_door", "Leaves it closed. If the door names a key, it must be that one.",
              {"edge", "key"}, [](Level& level, Edge edge, const std::optional<std::string>& key) {
                  return unlock_door(level, edge, key.value_or(""));
              });
    bind.edit("reveal_door", "Makes a secret door an ordinary one.", {"edge"}, reveal_door);
    bind.edit("damage_door", "Lowers its integrity. At 0 it is broken, and open for good.",
              {"edge", "amount"}, damage_door);
}

}  // namespace

void add_edge_calls(Binder bind) {
    bind.query("is_passable", "Whether a 1x1 mover may take this straight step.",
               {"from", "to", "doors"},
               [](const Level& level, Tile from, Tile to, std::optional<DoorPolicy> doors) {
                   return level.layout().is_passable(from, to, doors.value_or(DoorPolicy::as_is));
               });
    bind.query("is_wall", "Whether an edge is a wall, marked or not.", {"edge"},
               [](const Level& level, Edge edge) { return level.layout().is_wall(edge); });
    bind.query("walls", "Each edge that is a wall, round the tiles of an area or the whole level.",
               {"area"}, [](const Level& level, std::optional<Rect> area) {
                   return level.layout().walls(within_level(level, area));
               });
    bind.query("walls_to_draw",
               "The same, with all that must look like wall, such as secret doors.", {"area"},
               [](const Level& level, std::optional<Rect> area) {
                   return walls_to_draw(level.layout(), within_level(level, area));
               });
    bind.query("outlines", "Its walls or floor as lines, true to the shapes of its rooms.",
               {"options"}, outlines);

    bind.query("marked_edges", "The edges that have a mark, in an area or the whole level.",
               {"area"}, [](const Level& level, std::optional<Rect> area) {
                   return level.layout().marked_edges(within_level(level, area));
               });
    bind.query("mark_at", "The door, window or other mark on an edge, if it has one.", {"edge"},
               [](const Level& level, Edge edge) {
                   const Mark* mark = level.layout().mark_at(edge);
                   return mark != nullptr ? std::optional{*mark} : std::nullopt;
               });
    bind.edit("set_mark", "Puts a door, wall, window, low wall, curtain or opening on an edge.",
              {"edge", "mark"}, [](Level& level, Edge edge, Mark mark) {
                  return level.set_mark(edge, std::move(mark));
              });
    bind.edit("clear_mark", "Leaves an edge open inside a room, and a wall elsewhere.", {"edge"},
              [](Level& level, Edge edge) { return level.clear_mark(edge); });
    add_door_calls(bind);
}

}  // namespace edgewise::script
