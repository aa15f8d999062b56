#pragma once

#include "edgewise/map/dungeon.hpp"
#include "formats/level_editors/ldtk/project.hpp"

namespace edgewise::formats::ldtk {

/// One of LDtk's entities, and what became of it.
struct Thing {
    std::string name{};  ///< Of its kind: "Chest".
    std::string iid{};
    Props fields{};                    ///< With `hidden` if its layer is.
    Props source{};                    ///< Its layer, its iid, and its box in pixels.
    std::optional<JsonNode> sprite{};  ///< Valid only while its level is being read.

    Rect tiles{};               ///< Its box to the nearest whole tiles, and at least one.
    Tile middle{};              ///< The tile under its middle.
    std::vector<Edge> edges{};  ///< Those that it put a door on.
};

std::vector<Thing> read_things(const Layer& layer, const Definitions& definitions, int tile_size);

/// Its fields may lock or open it.
Mark door_of(const Thing& thing);
Entity entity_of(const Thing& thing);

/// Makes keys, buttons and teleporters of the things that doors or other things are tied to.
/// `things` is by level.
void connect_things(Dungeon& dungeon, const std::vector<std::vector<Thing>>& things);

}  // namespace edgewise::formats::ldtk
