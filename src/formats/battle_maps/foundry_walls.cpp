#include "formats/battle_maps/foundry_walls.hpp"

namespace edgewise::formats::battle {
namespace {

namespace code = foundry_code;

/// Before version 9, 1 blocked and 2 was limited. Foundry now refuses a wall with any code but its
/// five, so whatever else is found is taken to block.
int legal_sense(std::int64_t given) {
    constexpr int older_limited = 2;
    if (given == older_limited) return code::limited;
    const bool legal = given >= code::none && given <= code::distance && given % 10 == 0;
    return legal ? static_cast<int>(given) : code::blocks;
}

int sense_in(JsonFields& fields, std::string_view name, int usual) {
    return legal_sense(code_in(fields, name, usual, code::distance));
}

int sight_in(JsonFields& fields) {
    return sense_in(fields, fields.optional("sight") ? "sight" : "sense", code::blocks);
}

/// A level's file can hold anything as a wall's source, and release 0.1 left old codes there.
void restore_legal_codes(const Props& source, Props& codes) {
    const auto whole = [&](std::string_view name) {
        const Value* value = source.find(name);
        return value != nullptr ? value->get<std::int64_t>() : nullptr;
    };
    for (const char* name : {"sight", "light", "sound"}) {
        if (const auto* given = whole(name)) codes.set(name, legal_sense(*given));
    }
    if (const auto* move = whole("move")) codes.set("move", *move == 0 ? code::none : code::blocks);
    if (const auto* way = whole("dir");
        way != nullptr && *way >= 0 && *way <= code::passes_from_left)
        codes.set("dir", *way);
    for (const char* name : {"threshold", "doorSound", "animation"}) {
        if (const Value* value = source.find(name)) codes.set(name, *value);
    }
}

/// What the writer could not work out again; nothing for a plain wall or door.
Props unusual_fields(JsonFields& fields, const Props& senses, int way) {
    const auto code_of = [](const Property& sense) { return *sense.value.get<std::int64_t>(); };
    const auto [least, most] = std::ranges::minmax(senses, {}, code_of);
    Props kept;
    if (code_of(least) != code::blocks || code_of(most) != code::blocks) kept = senses;
    if (code_of(most) > code::blocks) kept.set("threshold", fields.object("threshold"));
    if (way != 0) kept.set("dir", way);
    for (const char* name : {"doorSound", "animation"}) {
        if (const auto node = fields.optional(name)) kept.set(name, node->value());
    }
    return kept;
}

Props foundry_codes_for(const FreeWall& wall) {
    const bool door = wall.kind == MarkKind::door;
    const auto blocks = [](bool does) { return does ? code::blocks : code::none; };
    const bool opaque = door ? wall.secret || !wall.see_through : Mark(wall.kind).blocks_sight();
    const int sight = opaque && wall.limited ? code::limited : blocks(opaque);
    const bool solid = door || Mark(wall.kind).is_barrier();
    constexpr std::array states{code::open, 0, code::locked};
    return {
        {"move", blocks(solid)},
        {"sight", sight},
        {"light", sight},
        {"sound", blocks(solid && wall.kind != MarkKind::low_wall && !wall.see_through)},
        {"dir", 0},
        {"door", door ? (wall.secret ? code::secret_door : code::door) : 0},
        {"ds", door ? states[static_cast<int>(wall.state)] : 0},
        {"threshold", Props{{"light", {}}, {"sight", {}}, {"sound", {}}, {"attenuation", false}}}};
}

}  // namespace

int code_in(JsonFields& fields, std::string_view name, int usual, int most) {
    const std::optional<JsonNode> node = fields.optional(name);
    return node ? node->whole(0, most) : usual;
}

FreeWall read_foundry_wall(JsonFields& fields, Point from, Point to) {
    const int sight = sight_in(fields);
    const bool opaque = sight != code::none && sight != code::proximity;
    const bool solid = code_in(fields, "move", code::blocks, code::blocks) != code::none;
    const int move = solid ? code::blocks : code::none;
    const int sound = sense_in(fields, "sound", move);
    int way = code_in(fields, "dir", 0, code::passes_from_left);
    if (way == code::passes_from_left) {
        std::swap(from, to);
        way = code::passes_from_right;
    }

    FreeWall wall{
        .from = from, .to = to, .one_way = way != 0 && solid, .limited = sight == code::limited};
    if (const int door = code_in(fields, "door", 0, code::secret_door); door != 0) {
        constexpr std::array states{DoorState::closed, DoorState::open, DoorState::locked};
        wall.role = FreeWall::Role::portal;
        wall.kind = MarkKind::door;
        wall.state = states[code_in(fields, "ds", 0, code::locked)];
        wall.secret = door == code::secret_door;
        wall.see_through = !opaque;
    } else if (!solid || wall.one_way) {
        wall.kind = opaque ? MarkKind::curtain : MarkKind::opening;
    } else if (!opaque) {
        wall.kind = sound == code::none ? MarkKind::low_wall : MarkKind::window;
    }
    const int light = sense_in(fields, "light", sight);
    wall.source = unusual_fields(
        fields, {{"move", move}, {"sight", sight}, {"light", light}, {"sound", sound}}, way);
    return wall;
}

bool blocks_sight_in_part(JsonFields& fields) {
    const int sight = sight_in(fields);
    return sight > code::blocks ||
           (sight != code::none && code_in(fields, "dir", 0, code::passes_from_left) != 0);
}

std::vector<Props> foundry_walls_for(const FreeWall& wall) {
    Props codes = foundry_codes_for(wall);
    restore_legal_codes(wall.source, codes);
    std::vector<Props> walls;
    if (wall.kind != MarkKind::opening || !wall.source.empty()) walls.push_back(std::move(codes));
    // A direction on a door itself would apply to sight too, and lapse when the door is open, so a
    // second, unseen wall keeps it one-way.
    if (wall.one_way && wall.source.find("dir") == nullptr) {
        walls.push_back(foundry_codes_for({.kind = MarkKind::low_wall}));
        walls.back().set("dir", code::passes_from_right);
    }
    return walls;
}

}  // namespace edgewise::formats::battle
