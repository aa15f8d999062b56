#include "output/edition.hpp"

#include <fmt/core.h>

#include "edgewise/codecs/biome_file.hpp"
#include "edgewise/codecs/detail/handout.hpp"
#include "edgewise/map/detail/knowledge.hpp"
#include "edgewise/map/subdivide.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::output {
namespace {

using detail::or_refuse;

Dungeon for_players(const Dungeon& dungeon, std::optional<int>& level, const std::string& biome,
                    const Host& host, Warnings& warnings) {
    std::vector<std::string> themes;
    if (built_in_biome(biome) == nullptr) {
        const Biome own = or_refuse(read_biome(host.files, biome));
        for (const auto& [name, tile_set] : own.themes) themes.push_back(name);
    }
    detail::Handout made = or_refuse(detail::painted_handout(dungeon, std::move(themes)));
    if (!made.summary.empty()) warnings.push_back(made.summary);
    std::ranges::move(made.warnings, std::back_inserter(warnings));
    if (level && !made.level_numbers[*level]) {
        or_refuse<void>(
            fail(Error::Kind::not_found, fmt::format("players know nothing of level {}", *level)));
    }
    if (level) level = made.level_numbers[*level];
    return std::move(made.dungeon);
}

/// The player version has no fog, so a faction's is taken across, as far as its floor is public.
Dungeon for_faction(Dungeon dungeon, std::optional<int>& level, const std::string& faction,
                    const std::string& biome, const Host& host, Warnings& warnings) {
    Level& truth = dungeon.levels[level.value_or(0)];
    detail::make_as_remembered(truth, faction);
    Fog fog = truth.fog(faction);
    Dungeon made = for_players(dungeon, level, biome, host, warnings);
    Level& shown = made.levels[level.value_or(0)];
    const TileMask floor = shown.layout().floor_in(shown.layout().bounds());
    fog.explored.keep(floor);
    fog.visible.keep(floor);
    shown.set_fog(faction, std::move(fog));
    return made;
}

}  // namespace

void require_level(const Dungeon& dungeon, int level) {
    if (dungeon.has_level(level)) return;
    or_refuse<void>(fail(Error::Kind::not_found, fmt::format("there is no level {}", level)));
}

Dungeon edition_of(Dungeon dungeon, const Edition& edition, std::optional<int>& level,
                   const std::string& biome, const Host& host, Warnings& warnings,
                   const std::optional<std::string>& fog) {
    if (level || edition.start) require_level(dungeon, level.value_or(0));
    if (edition.start) {
        Level& entered = dungeon.levels[level.value_or(0)];
        LevelDetails details = entered.details();
        details.start = edition.start;
        or_refuse(entered.set_details(std::move(details)));
    }
    // In this order, since an alcove is told by its size.
    if (edition.player) {
        dungeon = fog ? for_faction(std::move(dungeon), level, *fog, biome, host, warnings)
                      : for_players(dungeon, level, biome, host, warnings);
    }
    if (edition.subdivide) dungeon = or_refuse(subdivide(dungeon, *edition.subdivide));
    return dungeon;
}

}  // namespace edgewise::output
