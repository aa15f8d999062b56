#pragma once

#include "edgewise/gen/detail/theme_data.hpp"
#include "edgewise/grid/rng.hpp"

namespace edgewise::gen {

/// A room, as far as its purpose and its dangers depend on it.
struct CastRoom {
    RoomId id = 0;
    int tiles = 0;
    bool is_hallway = false;
    bool is_entrance = false;
    bool is_goal = false;
    bool is_secret = false;
    std::string role{};
    std::vector<std::string> grounds{};
    std::vector<int> neighbours{};  ///< Rooms that are no hallways, directly or along hallways.
    int before = -1;                ///< The one of those that play comes from.
    int depth = 0;                  ///< From 0 at the level's start to 2 at its end.
    const detail::ThemeRoom* purpose = nullptr;
    bool has_foes = false;
};

/// The rooms of one level of a dungeon in order of play, without a battle map's painted rock.
std::vector<CastRoom> rooms_to_cast(const Dungeon& dungeon, int index);

/// Gives a purpose to each room that is no hallway and has none. `uses` counts them through a
/// dungeon.
void cast_rooms(const Level& level, std::span<CastRoom> rooms, const detail::ThemeData& theme,
                std::map<std::string, int>& uses, Rng& rng);

}  // namespace edgewise::gen
