#pragma once

#include "formats/battle_maps/battle_maps.hpp"

/// The descriptions in donjon's JSON, as notes with one paragraph a line.
namespace edgewise::formats::battle {

/// Its summary, contents and doors.
RoomDetails describe_donjon_room(JsonFields room);

/// The history, the general features and the wandering monsters.
std::string describe_donjon_level(JsonFields& file);

/// Text or a list of it, on one line.
std::string donjon_paragraph(const JsonNode& node);

}  // namespace edgewise::formats::battle
