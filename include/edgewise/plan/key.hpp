#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edgewise/map/level.hpp"

/// The game master's key: what the numbers and letters on a plan stand for.
namespace edgewise {

struct KeyEntry {
    std::string label{};  ///< "7" for a room, "c" for a note; empty for the level itself.
    std::optional<RoomId> room{};
    std::vector<Tile> tiles{};  ///< Where the label stands. A note may be in several places.
    std::string title{};        ///< A room's name.
    std::vector<std::string> paragraphs{};  ///< Its note, then its creatures, traps and items.
    std::string read_aloud{};               ///< What players see. Only a full key has it.

    bool has_text() const { return !title.empty() || !paragraphs.empty() || !read_aloud.empty(); }
};

/// The level's own note, its rooms by number, then the notes on its tiles and doors.
///
/// Numbers are in order of play, but a room or tile whose `label` property is text keeps that
/// label, and a room its `number`. Hallways, rooms of under four tiles and the rock of a battle map
/// are numbered only if they have a name or a note; otherwise what they hold comes last, under
/// letters. A level or a mark has its note in its `note` property.
std::vector<KeyEntry> key_of(const Level& level);

/// The same entries, with all that it takes to run each room: text to read aloud, its size, clues,
/// furniture and exits. Whatever the map can say is worked out from it, as it is now.
std::vector<KeyEntry> full_key_of(const Level& level);

}  // namespace edgewise
