#pragma once

#include "edgewise/game/detail/fields.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

/// Writes and reads anything that game/detail/fields.hpp lists.
namespace edgewise::game::detail {

using edgewise::detail::JsonFields;
using edgewise::detail::JsonNode;
using edgewise::detail::JsonWriter;

template <class T>
concept Maybe = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept Keyed = std::same_as<T, Table<typename T::mapped_type>>;

/// What takes a line for each member.
template <class T>
constexpr auto shape_of = JsonWriter::Shape{
    std::same_as<T, State> || std::same_as<T, Exploration> || std::same_as<T, Combat> ||
    std::same_as<T, LevelState> || std::same_as<T, std::vector<LevelState>> ||
    std::same_as<T, std::vector<Monster>> || std::same_as<T, std::vector<Fighter>>};

template <class T>
void write_json(JsonWriter& json, const T& value) {
    if constexpr (Named<T>) {
        json.value(names_of(value)[static_cast<std::size_t>(value)]);
    } else if constexpr (std::same_as<T, EntityId>) {
        json.value(static_cast<int>(value));
    } else if constexpr (std::same_as<T, std::uint64_t>) {
        json.value(std::to_string(value));  // As text, because many JSON readers would round it.
    } else if constexpr (std::same_as<T, Rng>) {
        write_json(json, value.state());
    } else if constexpr (Maybe<T>) {
        value ? write_json(json, *value) : void(json.value(Value()));
    } else if constexpr (HasFields<T>) {
        json.open_object(shape_of<T>);
        fields(value,
               [&](const char* name, const auto& field) { write_json(json.key(name), field); });
        json.close();
    } else if constexpr (Keyed<T>) {
        json.open_object();
        for (const auto& [name, each] : value) write_json(json.key(name), each);
        json.close();
    } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string> ||
                         std::same_as<T, Tile>) {
        json.value(value);
    } else {
        json.open_list(shape_of<T>);
        for (const auto& each : value) write_json(json, each);
        json.close();
    }
}

inline void read_json(JsonNode node, bool& value) {
    value = node.flag();
}
inline void read_json(JsonNode node, int& value) {
    value = node.whole();
}
inline void read_json(JsonNode node, std::string& value) {
    value = node.text();
}
inline void read_json(JsonNode node, Tile& value) {
    value = node.tile();
}
inline void read_json(JsonNode node, EntityId& value) {
    value = EntityId{node.whole(0)};
}

inline void read_json(JsonNode node, std::uint64_t& value) {
    const auto number = edgewise::detail::parse_number<std::uint64_t>(node.text());
    if (!number) node.refuse("expected a whole number of up to 64 bits, in quotes");
    value = *number;
}

inline void read_json(JsonNode node, Rng& value) {
    std::uint64_t state = 0;
    read_json(node, state);
    value = Rng(state);
}

/// A field that is absent keeps its default, so a later release can add some.
template <class T>
void read_json(JsonNode node, T& value) {
    if constexpr (Named<T>) {
        value = node.choice<T>(names_of(value));
    } else if constexpr (Maybe<T>) {
        read_json(node, value.emplace());
    } else if constexpr (HasFields<T>) {
        JsonFields given(node);
        fields(value, [&](const char* name, auto& field) {
            if (const auto found = given.optional(name)) read_json(*found, field);
        });
    } else if constexpr (Keyed<T>) {
        for (const Property& each : node.object()) read_json(node.at(each.value), value[each.name]);
    } else {
        for (const JsonNode& each : node.list()) {
            typename T::value_type element{};
            read_json(each, element);
            value.insert(value.end(), std::move(element));
        }
    }
}

}  // namespace edgewise::game::detail
