#include "plan/numbering.hpp"

#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise::plan {
namespace {

/// 0 outside the room, 1 on something, 2 beside a wall, 3 in the open.
int fitness_for_number(const Level& level, RoomId room, Tile tile) {
    const Layout& layout = level.layout();
    if (layout.room_at(tile) != room) return 0;
    if (level.entities().has(tile) || level.contents().contains(tile) ||
        level.details().start == tile || level.details().exit == tile) {
        return 1;
    }
    const auto is_open = [&](Dir dir) {
        return layout.room_at(tile + dir) == room && layout.is_passable(tile, dir);
    };
    return std::ranges::all_of(all_dirs, is_open) ? 3 : 2;
}

}  // namespace

std::vector<Room> rooms_from_the_start(const Level& level) {
    const Layout& layout = level.layout();
    std::vector<Room> rooms;
    std::set<RoomId> met;
    const auto meet = [&](Tile tile) {
        const RoomId id = *layout.room_at(tile);
        if (met.insert(id).second) rooms.push_back(*layout.room(id));
        return true;
    };
    if (const auto start = level.details().start) {
        detail::walk_from(layout, *start, DoorPolicy::all, meet);
    }
    for (const Room& room : layout.rooms()) {
        if (!met.contains(room.id)) rooms.push_back(room);
    }
    return rooms;
}

std::set<RoomId> rooms_needing_no_number(const Level& level) {
    const Layout& layout = level.layout();
    std::set<std::optional<RoomId>> entered;
    for (const Edge edge : layout.marked_edges()) {
        if (!layout.mark_at(edge)->is_barrier())
            entered.insert({layout.room_at(edge.first()), layout.room_at(edge.second())});
    }
    std::set<RoomId> rooms;
    for (const Room& room : layout.rooms()) {
        const bool sealed = level.scenery().frame && !entered.contains(room.id);
        if (sealed || level.room_details(room.id).hallway || room.tile_count < 4)
            rooms.insert(room.id);
    }
    return rooms;
}

Tile spot_for_number(const Level& level, const Room& room) {
    const Tile middle{room.box.x + (room.box.w - 1) / 2, room.box.y + (room.box.h - 1) / 2};
    Tile best = middle;
    int best_fitness = 0;
    for (int away = 0; away <= room.box.w / 2 + room.box.h / 2 && best_fitness < 3; ++away) {
        for (int dy = std::max(-away, -room.box.h); dy <= std::min(away, room.box.h); ++dy) {
            for (const int side : {-1, 1}) {
                const Tile tile = middle + Tile{side * (away - std::abs(dy)), dy};
                const int fitness = fitness_for_number(level, room.id, tile);
                if (fitness > best_fitness) best = tile;
                best_fitness = std::max(best_fitness, fitness);
            }
        }
    }
    return best;
}

std::string letters_for(int index, char first) {
    const std::string last(1, static_cast<char>(first + index % 26));
    return index < 26 ? last : letters_for(index / 26 - 1, first) + last;
}

}  // namespace edgewise::plan
