#include "edition.hpp"

#include <fmt/core.h>

#include "edgewise/map/subdivide.hpp"
#include "edgewise/media/backdrop.hpp"
#include "edgewise/store/files.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

std::int64_t all_floor_of(const Dungeon& dungeon) {
    std::int64_t tiles = 0;
    for (const Level& level : dungeon.levels) tiles += level.layout().floor_count();
    return tiles;
}

}  // namespace

std::vector<Option> Edition::options() {
    return {
        flag("--player", "For players: no notes, monsters, traps or secrets", player_),
        {"--start", "X,Y", "Where the players come in, for a map that does not say",
         into(start_, to_tile)},
        {"--subdivide", "N", "Cut each tile into N x N: 2 turns 10-foot cells into 5-foot ones",
         into(parts_, to_whole)},
    };
}

void Edition::apply(Input& input) const {
    Dungeon& dungeon = input.dungeon();
    if (start_) {
        input.require_floor({input.level_index(), *start_}, "--start");
        LevelDetails details = input.level().details();
        details.start = start_;
        must(input.level().set_details(std::move(details)));
    }
    const bool has_start = std::ranges::any_of(
        dungeon.levels, [](const Level& level) { return level.details().start.has_value(); });
    // In this order, since an alcove is told by its size.
    if (player_) {
        const std::int64_t before = all_floor_of(dungeon);
        dungeon = must(player_handout(dungeon).map_error(InFile{input.file()}));
        if (const std::int64_t hidden = before - all_floor_of(dungeon); hidden > 0) {
            warn(fmt::format("--player hides {} of {}", hidden, count_of(before, "tile")));
            if (!has_start)
                warn(
                    "the map has no start, so its largest part is shown; if that is wrong, give "
                    "--start X,Y");
        }
    }
    if (parts_) dungeon = must(subdivide(dungeon, *parts_).map_error(InFile{input.file()}));
}

}  // namespace edgewise::cli
