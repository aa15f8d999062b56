#pragma once

#include <functional>
#include <set>

#include "edgewise/map/dungeon.hpp"
#include "edgewise/map/traps.hpp"

namespace edgewise {
struct MapLabel;
}

/// What the free text of a level means. Every part asks here, and spells none of it itself.
/// Entity::is_creature and is_hidden_trap are the public ones among these answers.
namespace edgewise::detail {

// Entities.

inline bool is_hero(const Entity& entity) {
    return entity.kind == "hero";
}
/// A creature other than a hero, friendly or not.
inline bool is_non_player(const Entity& entity) {
    return entity.is_creature() && !is_hero(entity);
}
/// A creature that fights the heroes.
inline bool is_monster(const Entity& entity) {
    return entity.kind == "monster" || entity.faction == "monsters";
}
/// In the way for good, as creatures are not.
inline bool is_solid_prop(const Entity& entity) {
    return entity.blocking && !entity.is_creature();
}
inline bool is_trap(const Entity& entity) {
    return entity.kind == "trap";
}
void set_found(Entity& trap);

Entity make_monster(std::string name = {}, Tile at = {}, Size size = {});

// A patrol is a list of stops, each [x, y]. Whatever else is in the list is passed over, and kept.

inline constexpr const char* patrol_prop = "patrol";
std::vector<Tile> patrol_of(const Entity& entity);
void set_patrol(Entity& entity, std::span<const Tile> stops);
void move_patrol(Entity& entity, const std::function<Tile(Tile)>& move);

// Keys. An item is one if its name says so, or if a door asks for it.

/// True of "key", "key_2", "iron_key" and "iron_key_2".
bool is_key_name(std::string_view id);
/// "iron" for "iron_key_2"; nothing unless the name has "_key" in it.
std::optional<std::string_view> key_metal(std::string_view id);
inline constexpr std::array<std::string_view, 4> key_metals{"iron", "brass", "silver", "gold"};
/// Counting from 0: "iron_key" to "gold_key", then "iron_key_2".
std::string key_name(int number);
std::set<std::string> keys_of_doors(const Layout& layout);

// Links.

/// A pit or a teleporter, which unlike stairs takes whoever steps on it.
inline bool has_forced_link(const Contents& contents) {
    return contents.link && contents.link->kind != LinkKind::stairs;
}

// Secrets.

inline constexpr const char* hidden_prop = "hidden";

inline bool is_secret_door(const Layout& layout, Edge edge) {
    const Door* door = layout.door_at(edge);
    return door != nullptr && door->secret;
}
/// Whether the `props` of a thing, or the `source` of a light, say `"hidden": true`.
bool is_marked_hidden(const Props& props);
/// Whether any of a record's free properties do, its unknown keys included.
template <Record T>
bool is_hidden(const T& record) {
    bool hidden = false;
    for_each_field(record, [&]<class Field>(const About&, const Field& field) {
        if constexpr (std::same_as<Field, Props>) hidden = hidden || is_marked_hidden(field);
    });
    return hidden;
}
/// A way on that players take for a wall.
inline bool passes_for_wall(const Mark& mark) {
    return mark.door.secret || (!mark.is_barrier() && is_hidden(mark));
}
/// One-way, or a door that is locked or secret.
inline bool is_hindering(const Mark& mark) {
    return mark.one_way != Dir::none ||
           (mark.is_door() && !mark.door.yields_to(DoorPolicy::unlocked));
}
inline void mark_hidden(Props& props) {
    props.set(hidden_prop, true);
}

/// True of "clutter", "prop", "Barrel" and the like.
bool is_furniture_word(std::string_view word);
/// Heroes and furniture are shown to players. An entity of an unknown kind is unclassed, and so
/// kept from them, until it says `"hidden": false`.
Secrecy secrecy_of(const Entity& entity);
inline bool players_know(const Entity& entity) {
    return secrecy_of(entity) == Secrecy::shown;
}
/// Whether a label is on players' maps.
bool players_read(const MapLabel& label);
/// The name of any other zone may be a game master's note.
inline constexpr std::array<std::string_view, 3> built_in_themes{"overgrown", "flooded",
                                                                 "scorched"};

// Doors.

/// Whether an import's own art shows the door as it is now. Its `painted` is true if the art has it
/// shut, and "open" if the art has a way through, such as a ledge.
inline bool is_painted(const Mark& mark) {
    const Value* painted = mark.props.find("painted");
    return painted != nullptr &&
           *painted == (mark.door.state == DoorState::open ? Value("open") : Value(true));
}

// Where play starts.

/// The start of the first level that has one.
std::optional<Place> named_start(const Dungeon& dungeon);
/// Where play starts on floor with no start: the first tile of the part with the most doors, or
/// else the most floor. On a battle map the largest part is often the margin round the building.
Tile main_part(const Layout& layout);

}  // namespace edgewise::detail
