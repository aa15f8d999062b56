#include "plan/numbering.hpp"

#include <algorithm>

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
