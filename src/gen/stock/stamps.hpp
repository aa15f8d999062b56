#pragma once

#include "edgewise/map/level.hpp"

/// Stocking stamps each text and thing with a hash of what it wrote. While the hash still fits, the
/// words are its own to replace. Once someone has changed them, they are theirs.
namespace edgewise::gen {

/// Whether stocking may write a text: it is empty, or as stocking left it. `props` hold the stamps.
bool is_ours(const Props& props, std::string_view field, const std::string& text);

/// Sets `text` and stamps it, unless it is someone's own.
void write_if_ours(Props& props, const std::string& field, std::string& text, std::string with);
/// The same for a text that is one of the props.
void write_prop_if_ours(Props& props, const std::string& field, std::string with);

/// For an entity or an item that stocking adds.
void stamp_thing(std::string_view name, Props& props);
bool is_our_thing(std::string_view name, const Props& props);

/// Takes out of a room the entities and items that are still as stocking left them.
[[nodiscard]] Status clear_our_things(Level& level, RoomId room);

}  // namespace edgewise::gen
