#include "formats/level_editors/gridmonger/codes.hpp"

#include <fmt/core.h>

namespace edgewise::formats::gridmonger {

WallMeaning meaning_of_wall(int code, Side side) {
    // Codes that come in pairs name first the north or east side, then the south or west.
    const Dir north_or_east = side == Side::top ? Dir::up : Dir::right;
    const Dir named_side = code % 2 == 0 ? north_or_east : opposite(north_or_east);
    const auto named = [](Mark mark, const char* name) {
        mark.props.set("wall", name);
        return mark;
    };
    constexpr std::string_view fittings =
        "levers, niches, statues, keyholes and writing were kept in the props of their walls";
    const auto fitted = [&](const char* name) {
        WallMeaning meaning{named(MarkKind::wall, name), fittings};
        meaning.mark.props.set("side", std::string(to_string(named_side)));
        return meaning;
    };
    const Door secret{.secret = true};
    switch (code) {
        case 10: return {MarkKind::wall};
        case 11: return {named(secret, "illusory"), "illusory walls became secret doors"};
        case 12: return {named(MarkKind::window, "invisible"), "invisible walls became windows"};
        case 20: return {Door{}};
        case 21: return {Door{.state = DoorState::locked}};
        case 22: return {MarkKind::opening};
        case 23: return {secret};
        case 24:
        case 25: return {{Door{}, named_side}};
        case 30:
        case 31: return fitted("lever");
        case 40:
        case 41: return fitted("niche");
        case 50:
        case 51: return fitted("statue");
        case 60: return {named(MarkKind::wall, "keyhole"), fittings};
        case 70:
        case 71: return fitted("writing");
        default: return {MarkKind::wall, "walls of an unknown kind became plain walls"};
    }
}

std::optional<Mark> mark_of_floor(Floor floor, Dir way) {
    switch (floor) {
        case Floor::door: return Door{};
        case Floor::locked_door: return Door{.state = DoorState::locked};
        case Floor::archway: return MarkKind::opening;
        case Floor::secret_block:
        case Floor::secret_door: return Door{.secret = true};
        case Floor::one_way_door: return Mark{Door{}, way};
        case Floor::one_way_door_back: return Mark{Door{}, opposite(way)};
        default: return std::nullopt;
    }
}

std::string name_of(Floor floor) {
    static const std::map<int, std::string_view> names{{20, "door"},
                                                       {21, "locked door"},
                                                       {22, "archway"},
                                                       {23, "secret door"},
                                                       {24, "secret door"},
                                                       {25, "one-way door"},
                                                       {26, "one-way door"},
                                                       {30, "pressure plate"},
                                                       {31, "hidden pressure plate"},
                                                       {40, "closed pit"},
                                                       {41, "open pit"},
                                                       {42, "hidden pit"},
                                                       {43, "ceiling pit"},
                                                       {50, "stairs down"},
                                                       {51, "stairs up"},
                                                       {52, "entrance door"},
                                                       {53, "exit door"},
                                                       {60, "spinner"},
                                                       {70, "teleport"},
                                                       {71, "teleport destination"},
                                                       {80, "invisible barrier"},
                                                       {90, "bridge"},
                                                       {91, "arrow"},
                                                       {100, "column"},
                                                       {110, "statue"}};
    const auto found = names.find(static_cast<int>(floor));
    return found != names.end() ? std::string(found->second)
                                : fmt::format("floor {}", static_cast<int>(floor));
}

std::optional<LinkKind> link_kind_of(Floor floor) {
    if (floor >= Floor::closed_pit && floor <= Floor::ceiling_pit) return LinkKind::pit;
    if (floor >= Floor::stairs_down && floor <= Floor::exit) return LinkKind::stairs;
    if (floor == Floor::teleporter || floor == Floor::teleporter_end) return LinkKind::teleporter;
    return std::nullopt;
}

}  // namespace edgewise::formats::gridmonger
