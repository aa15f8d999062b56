#include "formats/level_editors/grid_cartographer/codes.hpp"

namespace edgewise::formats::cartographer {

EdgeMeaning meaning_of_edge(int code, Edge edge) {
    // A one-way code names the direction in which one leaves.
    const Dir right_or_down = edge.across();
    const Dir left_or_up = opposite(right_or_down);
    const Door secret{.secret = true};
    constexpr std::string_view one_way_wall = "one-way walls became one-way curtains";
    switch (code) {
        case 1: return {MarkKind::wall};
        case 2:
        case 33: return {Door{}};
        case 3: return {Door{.state = DoorState::locked}};
        case 4:
        case 29: return {secret};
        case 5: return {{Door{}, left_or_up}};
        case 6: return {{secret, left_or_up}};
        case 7: return {{MarkKind::curtain, left_or_up}, one_way_wall};
        case 8: return {{Door{}, right_or_down}};
        case 9: return {{secret, right_or_down}};
        case 10: return {{MarkKind::curtain, right_or_down}, one_way_wall};
        case 12: return {MarkKind::opening};
        case 13: return {secret, "secret walls became secret doors"};
        case 14: return {Door{}, "trapped doors became plain doors"};
        case 15:
        case 16: return {Door{}, "half doors became whole doors"};
        case 17:
        case 18: return {MarkKind::wall, "half walls became whole walls"};
        case 25: return {MarkKind::window, "bars became windows"};
        case 27: return {Door{.see_through = true}};
        default: break;
    }
    if (code < 19 || code > 34) return {MarkKind::wall, "edges of an unknown code became walls"};
    return {
        MarkKind::wall,
        "walls with a button, torch, lever, message, niche, keyhole or trap became plain walls"};
}

MarkerMeaning meaning_of_marker(int code) {
    switch (code) {
        case 1:  // Stairs, a ladder and a ramp.
        case 26:
        case 70: return {Marker::up};
        case 2:
        case 27:
        case 71: return {Marker::down};
        case 44: return {Marker::up_and_down};
        case 7:  // Open, covered and trapped.
        case 50:
        case 51: return {Marker::pit};
        case 4:
        case 5: return {Marker::teleporter};
        case 9: return {Marker::start};
        case 10: return {Marker::exit};
        case 14: return {Marker::monster};
        case 3: return {Marker::npc};
        case 13: return {Marker::item, "key"};
        case 46:
        case 47:
        case 48: return {Marker::item, "chest"};
        case 58:
        case 59:
        case 60:
        case 61: return {Marker::item, "gem"};
        case 67: return {Marker::item, "map_scroll"};
        case 68: return {Marker::item, "gold"};
        case 110: return {Marker::item, "armor"};
        case 69: return {Marker::clutter, "barrel"};
        case 105: return {Marker::clutter, "bones"};
        case 112: return {Marker::clutter, "statue"};
        default: return {};
    }
}

}  // namespace edgewise::formats::cartographer
