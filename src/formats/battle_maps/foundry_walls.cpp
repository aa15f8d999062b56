#include "formats/battle_maps/foundry_walls.hpp"

namespace edgewise::formats::battle {
namespace {

namespace code = foundry_code;

int sight_in(JsonFields& fields) {
    if (fields.optional("sight")) return code_in(fields, "sight", 0, code::distance);
    constexpr std::array older{code::none, code::blocks, code::limited};
    return older[code_in(fields, "sense", 1, 2)];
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
    const int sight =
        blocks(door ? wall.secret || !wall.see_through : Mark(wall.kind).blocks_sight());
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
    const int sound = code_in(fields, "sound", move, code::distance);
    int way = code_in(fields, "dir", 0, code::passes_from_left);
    if (way == code::passes_from_left) {
        std::swap(from, to);
        way = code::passes_from_right;
    }

    FreeWall wall{.from = from, .to = to, .one_way = way != 0 && solid};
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
    const int light = code_in(fields, "light", sight, code::distance);
    wall.source = unusual_fields(
        fields, {{"move", move}, {"sight", sight}, {"light", light}, {"sound", sound}}, way);
    return wall;
}

bool limits_sight_in_part(JsonFields& fields) {
    const int sight = sight_in(fields);
    return sight != code::none &&
           (sight != code::blocks || code_in(fields, "dir", 0, code::passes_from_left) != 0);
}

std::vector<Props> foundry_walls_for(const FreeWall& wall) {
    Props codes = foundry_codes_for(wall);
    for (const char* name :
         {"move", "sight", "light", "sound", "dir", "threshold", "doorSound", "animation"}) {
        if (const Value* value = wall.source.find(name)) codes.set(name, *value);
    }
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
