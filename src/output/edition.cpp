#include "output/edition.hpp"

#include <fmt/core.h>

#include "edgewise/codecs/backdrop.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/subdivide.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::output {
namespace {

using detail::or_refuse;

std::int64_t all_floor_of(const Dungeon& dungeon) {
    std::int64_t tiles = 0;
    for (const Level& level : dungeon.levels) tiles += level.layout().floor_count();
    return tiles;
}

Dungeon for_players(const Dungeon& dungeon, Warnings& warnings) {
    Dungeon shown = or_refuse(player_handout(dungeon));
    const std::int64_t all = all_floor_of(dungeon);
    const std::int64_t hidden = all - all_floor_of(shown);
    if (hidden == 0) return shown;
    warnings.push_back(fmt::format("the player version hides {} of {} tiles", hidden, all));
    if (!detail::named_start(dungeon)) {
        warnings.emplace_back(
            "the map has no start, so its largest part is shown; if that is wrong, give a start");
    }
    return shown;
}

}  // namespace

void require_level(const Dungeon& dungeon, int level) {
    if (dungeon.has_level(level)) return;
    or_refuse<void>(fail(Error::Kind::not_found, fmt::format("there is no level {}", level)));
}

Dungeon edition_of(Dungeon dungeon, const Edition& edition, int level, Warnings& warnings) {
    if (edition.start) {
        require_level(dungeon, level);
        LevelDetails details = dungeon.levels[level].details();
        details.start = edition.start;
        or_refuse(dungeon.levels[level].set_details(std::move(details)));
    }
    // In this order, since an alcove is told by its size.
    if (edition.player) dungeon = for_players(dungeon, warnings);
    if (edition.subdivide) dungeon = or_refuse(subdivide(dungeon, *edition.subdivide));
    return dungeon;
}

}  // namespace edgewise::output
