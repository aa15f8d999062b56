#pragma once

#include <string>

#include "edgewise/map/value.hpp"

/// The free properties that hold an adventure's text. A sentence about a thing is kept on that
/// thing, so it goes wherever the thing does. Whatever depends on the map is left as a blank in it,
/// such as "{where}", and filled in when the key is written.
namespace edgewise::detail::story {

inline constexpr const char* read_aloud = "read_aloud";  ///< Of a room or a piece of furniture.
inline constexpr const char* note = "note";              ///< Of an entity or an item.
inline constexpr const char* name = "name";              ///< Of an item, in place of its id.
inline constexpr const char* rank = "rank";              ///< Of a creature or a trap.
inline constexpr const char* purpose = "purpose";        ///< Of a room.

/// Of a trap or a door, by what the players should suspect.
inline constexpr const char* trap_clue = "clue";
inline constexpr const char* secret_clue = "clue_secret";
inline constexpr const char* key_clue = "clue_key";
inline constexpr const char* button_clue = "clue_button";
inline constexpr const char* lock_clue = "clue_lock";

// Of a dungeon.
inline constexpr const char* history = "history";
inline constexpr const char* holders = "holders";
inline constexpr const char* hook = "hook";

/// Of a level that has been stocked: the name of its theme.
inline constexpr const char* theme = "theme";

/// Empty unless it is a group of properties.
inline Props group_of(const Props& props, std::string_view property) {
    const Value* value = props.find(property);
    return value != nullptr && value->get<Props>() != nullptr ? *value->get<Props>() : Props{};
}

/// Empty unless it is text.
inline std::string text_of(const Props& props, std::string_view property) {
    const Value* value = props.find(property);
    return value != nullptr && value->get<std::string>() != nullptr ? *value->get<std::string>()
                                                                    : "";
}

}  // namespace edgewise::detail::story
