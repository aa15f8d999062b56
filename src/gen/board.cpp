#include "edgewise/gen/board.hpp"

#include <bit>

#include <fmt/core.h>

namespace edgewise::board {
namespace {

constexpr int hallway_length = 4;
constexpr int pitch = hallway_length + 3;
/// Half of what the largest level could hold, since a board grows round rather than square.
constexpr int most_rooms = (limits::level_side / pitch) * (limits::level_side / pitch) / 2;

/// A hallway that starts at `mouth`, and the room at its end.
struct Wing {
    Tile mouth;
    Dir heading;

    Tile end() const { return mouth + offset(heading) * (hallway_length - 1); }
    Rect hallway() const { return Rect::spanning(mouth, end()); }
    Rect room() const { return Rect::at(end() + offset(heading) * 2).grown(1); }
};

std::optional<Rect> chamber(const Layout& layout, RoomId id) {
    const std::optional<Room> room = layout.room(id);
    if (!room || room->box.size() != Size{3, 3} || room->tile_count != 9) return std::nullopt;
    return room->box;
}

Wing wing_of(Rect chamber, Dir side) {
    return {chamber.centre() + offset(side) * 2, side};
}

/// Empty if the side is free.
std::string_view objection(const Layout& layout, Rect chamber, Dir side) {
    const Wing wing = wing_of(chamber, side);
    if (layout.mark_at(Edge::of(wing.mouth, opposite(side))) != nullptr)
        return "has a door already";
    if (layout.any_floor(wing.hallway()) || layout.any_floor(wing.room())) {
        return "has no space beyond it";
    }
    const bool in_limits = limits::check_area(layout.bounds().united(wing.room())).has_value();
    return in_limits ? "" : "is at the limit of a level's size";
}

Result<Growth> build(Level& level, Wing wing, bool door_at_mouth) {
    const Growth growth{level.next_ids().room, level.next_ids().room + 1};
    const auto add = [&] {
        Status ok = level.paint(growth.hallway, wing.hallway());
        if (ok) ok = level.paint(growth.room, wing.room());
        if (ok) ok = level.set_mark(Edge::of(wing.end(), wing.heading), Door{});
        if (ok && door_at_mouth) {
            ok = level.set_mark(Edge::of(wing.mouth, opposite(wing.heading)), Door{});
        }
        return ok ? level.set_room_details(growth.hallway, {.hallway = true}) : ok;
    };
    return level.record(add).map([&](const Edit&) { return growth; });
}

}  // namespace

Result<Growth> initialize(Level& level, Dir heading) {
    if (level.layout().floor_count() > 0) {
        return fail(Error::Kind::invalid, "a board starts on an empty level");
    }
    if (heading != Dir::right && heading != Dir::down) {
        return fail(Error::Kind::invalid, "the first hallway runs right or down");
    }
    return build(level, {{0, 0}, heading}, false);
}

Result<Growth> initialize(Level& level, Rng& rng) {
    return initialize(level, rng.percent(50) ? Dir::right : Dir::down);
}

Result<Growth> add_room(Level& level, RoomId from, Dir side) {
    const std::optional<Rect> box = chamber(level.layout(), from);
    if (!box) return fail(Error::Kind::not_found, fmt::format("there is no 3x3 room {}", from));
    if (side == Dir::none) return fail(Error::Kind::invalid, "a hallway needs a direction");
    if (const std::string_view why = objection(level.layout(), *box, side); !why.empty()) {
        return fail(Error::Kind::blocked,
                    fmt::format("side \"{}\" of room {} {}", to_string(side), from, why));
    }
    return build(level, wing_of(*box, side), true);
}

Result<Growth> add_room(Level& level, Rng& rng) {
    const Layout& layout = level.layout();
    const int ids = level.next_ids().room;
    // The free sides are on the rim, and so are the newest rooms: about 8√n of them. Drawing from
    // those finds one at once, with no list of free sides to keep or save.
    const int rim = std::min(ids, 8 << (std::bit_width(static_cast<unsigned>(ids)) / 2));
    for (int attempt = 0; attempt < 256 && rim > 0; ++attempt) {
        const RoomId from = ids - 1 - rng.below(rim);
        const Dir side = random_dir(rng);
        const std::optional<Rect> box = chamber(layout, from);
        if (box && objection(layout, *box, side).empty()) return add_room(level, from, side);
    }
    std::vector<Room> rooms = layout.rooms();
    rng.shuffle(rooms);
    for (const Room& room : rooms) {
        const std::vector<Dir> sides = free_sides(level, room.id);
        if (!sides.empty()) return add_room(level, room.id, rng.pick(sides));
    }
    return fail(Error::Kind::blocked, "no 3x3 room has a free side");
}

std::vector<Dir> free_sides(const Level& level, RoomId room) {
    std::vector<Dir> sides;
    const std::optional<Rect> box = chamber(level.layout(), room);
    for (const Dir side : all_dirs) {
        if (box && objection(level.layout(), *box, side).empty()) sides.push_back(side);
    }
    return sides;
}

Result<Level> grow(int rooms, Rng& rng) {
    if (rooms < 1 || rooms > most_rooms) {
        return fail(Error::Kind::limit,
                    fmt::format("a board has from 1 to {} rooms, not {}", most_rooms, rooms));
    }
    Level level;
    Result<Growth> last = initialize(level, rng);
    for (int made = 1; made < rooms && last; ++made) last = add_room(level, rng);
    if (!last) return fail(last.error());
    const Tile exit = level.layout().room(last->room)->box.centre();
    return level.set_details({.start = Tile{0, 0}, .exit = exit}).map([&] {
        return std::move(level);
    });
}

}  // namespace edgewise::board
