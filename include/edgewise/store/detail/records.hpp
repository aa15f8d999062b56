#pragma once

// Reads and writes any record as JSON, by its `fields`. A value that is no record, list or enum
// has a pair of read_json() and write_json(), or is one that JsonWriter knows.

#include <cassert>
#include <functional>
#include <map>
#include <set>

#include "edgewise/grid/detail/fields.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/map/entity.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::detail {

void read_json(const JsonNode& node, bool& flag);
void read_json(const JsonNode& node, double& number);
void read_json(const JsonNode& node, std::string& text);
void read_json(const JsonNode& node, Props& props);
void read_json(const JsonNode& node, Tile& tile);
void read_json(const JsonNode& node, Size& size);
void read_json(const JsonNode& node, Rect& rect);
void read_json(const JsonNode& node, Edge& edge);
void read_json(const JsonNode& node, std::uint64_t& seed);
void read_json(const JsonNode& node, Rng& rng);
void read_json(const JsonNode& node, Point& point);
void read_json(const JsonNode& node, Color& color);
void read_json(const JsonNode& node, EntityId& id);
void read_json(const JsonNode& node, Health& health);
void read_json(const JsonNode& node, TileScale& scale);

/// As text, because many JSON readers would round it.
void write_json(JsonWriter& json, std::same_as<std::uint64_t> auto seed) {
    json.value(std::to_string(seed));
}
void write_json(JsonWriter& json, const Rng& rng);
void write_json(JsonWriter& json, Point point);
void write_json(JsonWriter& json, Color color);
void write_json(JsonWriter& json, EntityId id);
void write_json(JsonWriter& json, Health health);
void write_json(JsonWriter& json, const TileScale& scale);

/// Whether each of a list of these gets a line of its own.
template <class T>
inline constexpr bool takes_a_line = Record<T>;

template <class T>
concept ListOf = is_a<T, std::vector> || is_a<T, std::set>;

/// A field of any other type has to be kept apart.
template <class T>
constexpr bool is_storable() {
    if constexpr (ListOf<T> || is_a<T, std::optional>) {
        return is_storable<typename T::value_type>();
    } else {
        return Named<T> || Record<T> || is_a<T, std::map> || std::same_as<T, int> ||
               requires(const JsonNode& node, T& held) { read_json(node, held); };
    }
}

template <class T>
bool is_default(const T& held, const T& usual) {
    if constexpr (ListOf<T> || is_a<T, std::map>) {
        return held.empty() && usual.empty();
    } else if constexpr (is_a<T, std::optional>) {
        return !held && !usual;
    } else if constexpr (std::equality_comparable<T>) {
        return held == usual;
    } else {
        return false;
    }
}

inline bool is_left_out(const About& about, bool nested) {
    return about.apart && (!nested || about.name == "unknown_keys");
}

/// Whether it has an unknown key, or a field that is neither kept apart nor at its default.
template <Record T>
bool has_own_fields(const T& record) {
    static const T usual{};
    bool found = !record.unknown_keys.empty();
    for_each_field(record, usual, [&](const About& about, const auto& held, const auto& twin) {
        found = found || (!about.apart && !is_default(held, twin));
    });
    return found;
}

struct RecordWriter {
    /// Fields that the record does not hold, such as its place, to write before the one named.
    using Extras = std::initializer_list<std::pair<std::string_view, std::function<void()>>>;

    bool with_defaults = false;  ///< Of the fields that every version has.
    bool nested = false;         ///< Writes the fields that are otherwise kept apart, too.
    JsonWriter json{};
    int version = 1;  ///< The lowest that holds all that was written.
    /// The lowest in which an unknown key that was written would be taken for a field. If `version`
    /// ends as high as this, all must be written again, starting from that version.
    int clashing_version = std::numeric_limits<int>::max();

    /// An older file may use the name of a later field. Beside that field it becomes "old_NAME".
    void make_way(Props& unknown_keys, std::string_view name, int since);

    template <class T>
    void field(std::string_view name, const T& held) {
        json.key(name);
        value(held);
    }

    /// The record's fields and unknown keys, into the object that is open.
    template <Record T>
    void members(const T& record, Extras extras = {}) {
        static const T usual{};
        for_each_field(record, usual,
                       [&]<class Field>(const About& about, const Field& held, const Field& twin) {
                           for (const auto& [before, write] : extras) {
                               if (before == about.name) write();
                           }
                           assert(about.apart || is_storable<Field>());
                           const bool needed = (with_defaults && about.since == 1) ||
                                               about.required || about.always;
                           if (is_left_out(about, nested) || !about.applies ||
                               (!needed && is_default(held, twin)))
                               return;
                           version = std::max(version, about.since);
                           if constexpr (is_storable<Field>()) field(about.file_key(), held);
                       });
        if constexpr (KeepsUnknownKeys<T>) {
            if (record.unknown_keys.empty()) return;
            Props keys = record.unknown_keys;
            for_each_field(record, [&](const About& about, const auto&) {
                make_way(keys, about.file_key(), about.since);
            });
            json.members(keys);
        }
    }

    void close_with(const Record auto& record, Extras extras = {}) {
        members(record, extras);
        json.close();
    }

    template <class T>
    void value(const T& held) {
        using Shape = JsonWriter::Shape;
        if constexpr (Named<T>) {
            json.value(spelling(held));
        } else if constexpr (requires { write_json(json, held); }) {
            write_json(json, held);
        } else if constexpr (is_a<T, std::optional>) {
            held ? value(*held) : void(json.value(Value()));
        } else if constexpr (Record<T>) {
            bool holds_rows = false;
            for_each_field(held, [&]<class Field>(const About&, const Field&) {
                if constexpr (ListOf<Field>) holds_rows |= takes_a_line<typename Field::value_type>;
            });
            json.open_object(Shape{holds_rows});
            close_with(held);
        } else if constexpr (is_a<T, std::map>) {
            json.open_object();
            for (const auto& [name, each] : held) field(name, each);
            json.close();
        } else if constexpr (ListOf<T>) {
            json.open_list(Shape{takes_a_line<typename T::value_type>});
            for (const auto& each : held) value(each);
            json.close();
        } else {
            json.value(held);
        }
    }
};

/// A field that is absent keeps its default. A fault throws a Refusal.
struct RecordReader {
    int version = 1;  ///< Of the file. To it, a field of a later version is an unknown key.
    /// Otherwise they are refused by a record that has nowhere to keep them.
    bool skips_unknown_keys = false;
    bool nested = false;  ///< As for a RecordWriter.

    /// Reads the fields that are not kept apart, and calls `after(node)` for each that was given.
    template <Record T, class After = std::identity>
    void read_fields(JsonFields& given, T& record, After after = {}) const {
        for_each_field(record, [&]<class Field>(const About& about, Field& held) {
            if (is_left_out(about, nested) || about.since > version) return;
            const std::optional<JsonNode> node = about.required ? given.required(about.file_key())
                                                                : given.optional(about.file_key());
            if (!node) return;
            if constexpr (is_storable<Field>()) read(*node, held, about);
            static_cast<void>(after(*node));
        });
    }

    /// The same, as the last to read an object: what nobody asked for is unknown.
    template <Record T, class After = std::identity>
    void read_rest(JsonFields& given, T& record, After after = {}) const {
        read_fields(given, record, after);
        if constexpr (KeepsUnknownKeys<T>) {
            record.unknown_keys = given.rest();
        } else if (!skips_unknown_keys) {
            given.refuse_rest();
        }
    }

    template <Record T>
    T rest_as(JsonFields& given) const {
        T record{};
        read_rest(given, record);
        return record;
    }

    template <class T>
    T as(const JsonNode& node, const About& about = {}) const {
        T held{};
        read(node, held, about);
        return held;
    }

    template <class T>
    void read(const JsonNode& node, T& held, const About& about = {}) const {
        if constexpr (Named<T>) {
            held = node.choice<T>(spellings<T>);
        } else if constexpr (std::same_as<T, int>) {
            held = node.whole(about.least, about.most);
        } else if constexpr (requires { read_json(node, held); }) {
            read_json(node, held);
        } else if constexpr (is_a<T, std::optional>) {
            read(node, held.emplace(), about);
        } else if constexpr (Record<T>) {
            JsonFields given(node);
            read_rest(given, held);
        } else if constexpr (is_a<T, std::map>) {
            for (const Property& each : node.object()) read(node.at(each.value), held[each.name]);
        } else {
            for (const JsonNode& each : node.list()) {
                held.insert(held.end(), as<typename T::value_type>(each, about));
            }
        }
    }
};

}  // namespace edgewise::detail
