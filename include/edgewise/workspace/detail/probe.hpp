#pragma once

#include "edgewise/nav/pathfinder.hpp"
#include "edgewise/sight/sight.hpp"

namespace edgewise::workspace {

struct ProbeOptions {
    enum class Kind : std::uint8_t { off, path, sight };

    Kind kind = Kind::off;
    bool stays = false;  ///< Keeps showing while other tools are used.
    int budget = 6;
    /// Its footprint is also that of the one who looks.
    MoveRules rules{.doors = DoorPolicy::unlocked, .avoid_entities = true};
    int radius = 12;  ///< 0 for no limit.
    std::optional<Tile> origin{};

    bool measures_as(const ProbeOptions& other) const;
};

struct Reading {
    TileMask tiles{};  ///< In reach, or in sight.
    Rect body{};       ///< Where the footprint stands.
    std::vector<Tile> path{};
    std::string label{};
};

/// Measures paths, reach and sight under the pointer.
class Probe {
public:
    ProbeOptions options;

    /// Measures again only if the level, the tile or the options changed.
    const Reading& read(const Level& level, std::optional<Tile> pointer);

private:
    void read_path(const Level& level, std::optional<Tile> pointer);
    void read_sight(const Level& level, Tile pointer);

    Pathfinder finder_;
    Viewer viewer_;
    Reading reading_;
    Bookmark level_;
    std::uint64_t revision_ = 0;
    std::optional<Tile> pointer_;
    ProbeOptions asked_;
};

}  // namespace edgewise::workspace
