#pragma once

#include <optional>

#include "edgewise/grid/edge.hpp"
#include "edgewise/map/mark.hpp"

/// Grid Cartographer's JSON export. docs/formats.md says what each code becomes.
namespace edgewise::formats::cartographer {

struct EdgeMeaning {
    Mark mark{};
    std::string_view approximated{};  ///< What to tell the user; empty if the mark says it all.
};

EdgeMeaning meaning_of_edge(int code, Edge edge);

enum class Marker : std::uint8_t {
    other,
    up,
    down,
    up_and_down,
    pit,
    teleporter,
    start,
    exit,
    monster,
    npc,
    item,
    clutter,
};

struct MarkerMeaning {
    Marker marker = Marker::other;
    const char* name = "";  ///< Of an item or entity.
};

MarkerMeaning meaning_of_marker(int code);

}  // namespace edgewise::formats::cartographer
