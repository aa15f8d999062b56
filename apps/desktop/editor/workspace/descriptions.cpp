// Tiles, rooms and levels in words.
#include <fmt/core.h>

#include "edgewise/map/space.hpp"
#include "workspace/panels.hpp"

namespace edgewise::editor {
namespace {

void add_phrase(std::string& text, std::string_view separator, std::string_view phrase) {
    if (!text.empty()) text += separator;
    text += phrase;
}

std::string door_action(const Door& door, Dir side) {
    const std::string_view where = to_string(side);
    if (door.secret) return fmt::format("Find the secret door ({})", where);
    if (door.broken()) return {};
    if (door.state == DoorState::open) return fmt::format("Close the door ({})", where);
    if (door.state == DoorState::closed) return fmt::format("Open the door ({})", where);
    if (door.key.empty()) return fmt::format("Break the locked door ({})", where);
    return fmt::format("Unlock the door ({}) with {}", where, door.key);
}

}  // namespace

std::string moves_from(const Level& level, Tile tile) {
    std::string text;
    for (const Dir dir : space_at(level, tile).moves) add_phrase(text, ", ", to_string(dir));
    for (const Dir vertical : {Dir::up, Dir::down}) {
        for (const Dir sideways : {Dir::left, Dir::right}) {
            if (!is_next_to(level.layout(), Rect::at(tile), Rect::at(tile + vertical + sideways)))
                continue;
            add_phrase(text, ", ", fmt::format("{}-{}", to_string(vertical), to_string(sideways)));
        }
    }
    if (std::ranges::count(text, ',') == 7) return "all eight ways";
    return text.empty() ? "none" : text;
}

std::string actions_on(const Level& level, Tile tile) {
    std::string text;
    const auto add = [&](const std::string& action) {
        if (!action.empty()) add_phrase(text, "\n", action);
    };
    for (const Dir side : space_at(level, tile).doors) {
        add(door_action(*level.layout().door_at(Edge::of(tile, side)), side));
    }
    const Contents& contents = level.contents_at(tile);
    for (const Item& item : contents.items) add(fmt::format("Pick up {}", item.id));
    if (contents.button) add("Press the button");
    if (contents.link) add(fmt::format("Take the {}", to_string(contents.link->kind)));
    if (std::ranges::count(level.details().exits(), tile) > 0) add("Leave by the exit");
    return text.empty() ? "none" : text;
}

std::string room_title(const Level& level, RoomId id) {
    const RoomDetails& details = level.room_details(id);
    if (!details.name.empty()) return details.name;
    return fmt::format("{} {}", details.hallway ? "Hallway" : "Room", id);
}

std::string level_title(const Dungeon& dungeon, int index) {
    const std::string& name = dungeon.levels[index].details().name;
    return name.empty() ? fmt::format("Level {}", index) : name;
}

}  // namespace edgewise::editor
