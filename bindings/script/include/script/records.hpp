#pragma once

// Records, lists and enums to and from a Datum. The fields of a record within a record stand among
// its own, so that options are flat.

#include <algorithm>
#include <source_location>

#include "edgewise/grid/detail/ranges.hpp"
#include "script/values.hpp"

namespace edgewise {

void fields(detail::Some<Health> auto& health, auto visit) {
    visit("now", health.now, {.required = true});
    visit("full", health.full, {.required = true});
}

void fields(detail::Some<Place> auto& place, auto visit) {
    visit("level", place.level, {"Counted from 0"});
    visit("tile", place.tile, {.required = true});
}

}  // namespace edgewise

namespace edgewise::script {

using detail::About;
using detail::is_a;
using detail::Named;

/// A call's `visit` for its own records.
template <class Given, class T>
concept Some = detail::Some<Given, T>;

/// Calls `take(name, about, field)`. Within another record a field goes by its longer name.
void for_each_member(detail::Record auto& record, auto take, bool nested = false) {
    detail::for_each_field(record, [&]<class Field>(const About& about, Field& field) {
        if constexpr (detail::Record<Field> && !std::same_as<const Field, const Place>) {
            for_each_member(field, take, true);
        } else if (about.name != "unknown_keys") {
            take(nested && !about.python.empty() ? about.python : about.name, about, field);
        }
    });
}

/// Some of a record's fields, to be read once the record that they change is at hand.
template <class T>
struct Patch {
    using Whole = T;
    const Datum* given = nullptr;

    T applied_to(T record, Reading from) const;
};

template <class T>
void read_any(const Datum& given, T& out, Reading from);

/// The keys of a dictionary, and which of them have been read.
class Keys {
public:
    explicit Keys(const Datum& given);

    bool all_taken() const { return left_ == 0; }
    /// Null if it is absent or already taken.
    const Datum* take(std::string_view name);
    /// Names a key that nothing took, and the `known` ones.
    [[noreturn]] void refuse_rest(std::vector<std::string_view> known) const;

private:
    std::span<const Map::value_type> entries_;
    std::vector<bool> taken_;
    std::size_t left_ = 0;
};

template <detail::Record T>
void read_record(const Datum& given, T& out, Reading from, bool whole) {
    Keys keys(given);
    for_each_member(out, [&](std::string_view name, const About& about, auto& field) {
        const Datum* value = keys.all_taken() ? nullptr : keys.take(name);
        if (value != nullptr) within(name, [&] { read_any(*value, field, from); });
        if (value == nullptr && whole && about.required) refuse(std::string(name) + " is missing");
    });
    if (!keys.all_taken()) {
        std::vector<std::string_view> known;
        for_each_member(out, [&](std::string_view name, auto&, auto&) { known.push_back(name); });
        keys.refuse_rest(std::move(known));
    }
    if (!given.is_null()) or_refuse(detail::check_ranges(out));
}

template <class T>
T Patch<T>::applied_to(T record, Reading from) const {
    read_record(*given, record, from, false);
    return record;
}

template <class T>
void read_any(const Datum& given, T& out, Reading from) {
    if constexpr (requires { read(given, out); }) {
        read(given, out);
    } else if constexpr (requires { read(given, out, from); }) {
        read(given, out, from);
    } else if constexpr (Named<T>) {
        out = static_cast<T>(read_choice(given, detail::spellings<T>));
    } else if constexpr (is_a<T, std::optional>) {
        out.reset();
        if (!given.is_null()) read_any(given, out.emplace(), from);
    } else if constexpr (is_a<T, Patch>) {
        out.given = &given;
    } else if constexpr (detail::Record<T>) {
        read_record(given, out, from, true);
    } else if constexpr (is_a<T, std::map>) {
        const Map* map = given.get<Map>();
        if (map == nullptr && !given.is_null()) refuse_type("a dictionary", given);
        for (std::size_t i = 0; map != nullptr && i < map->size(); ++i) {
            const auto& entry = (*map)[i];
            within(entry.first, [&] { read_any(entry.second, out[entry.first], from); });
        }
    } else {
        out.clear();
        read_list(given, [&](const Datum& each) { read_any(each, out.emplace_back(), from); });
    }
}

template <class T, class... Choices>
concept OneOf = (std::same_as<T, Choices> || ...);

/// Any answer. A failed Result is thrown.
template <class Given>
Datum datum_of(Given&& value) {
    using T = std::remove_cvref_t<Given>;
    if constexpr (OneOf<T, bool, std::int64_t, double, std::string, Bytes, Tile, Size, Rect, Point,
                        Color, Tiles, Datum>) {
        return Datum(std::forward<Given>(value));
    } else if constexpr (std::same_as<T, int>) {
        return std::int64_t{value};
    } else if constexpr (std::same_as<T, std::uint64_t>) {
        return std::to_string(value);  // A script's numbers would round a seed.
    } else if constexpr (std::same_as<T, std::string_view>) {
        return std::string(value);
    } else if constexpr (OneOf<T, Value, Props, TileMask, Edge, EntityId, HeldLevel, Dungeon>) {
        return to_datum(std::forward<Given>(value));
    } else if constexpr (Named<T>) {
        return std::string(detail::spelling(value));
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(to_string(value));
    } else if constexpr (std::same_as<T, Status>) {
        or_refuse(std::forward<Given>(value));
        return {};
    } else if constexpr (is_a<T, tl::expected>) {
        return datum_of(or_refuse(std::forward<Given>(value)));
    } else if constexpr (is_a<T, std::optional>) {
        return value ? datum_of(*std::forward<Given>(value)) : Datum();
    } else if constexpr (is_a<T, std::shared_ptr>) {
        return Instance{T::element_type::class_name, std::forward<Given>(value)};
    } else if constexpr (is_a<T, GridOf>) {
        return Grid{value.area, std::move(value.cells), value.channels};
    } else if constexpr (is_a<T, Packed>) {
        return Numbers(std::move(value.numbers));
    } else if constexpr (detail::Record<T>) {
        Record record;
        record.reserve(4);
        for_each_member(value, [&](std::string_view name, const About&, auto& field) {
            record.emplace_back(name, datum_of(std::move(field)));
        });
        return record;
    } else if constexpr (is_a<T, std::map>) {
        Map map;
        for (auto& [key, each] : value) map.emplace_back(key, datum_of(std::move(each)));
        return map;
    } else {
        List list;
        list.reserve(value.size());
        for (auto& each : value) list.push_back(datum_of(std::move(each)));
        return list;
    }
}

/// The last name in "... [with T = edgewise::Entity]", as compilers describe name_of().
std::string_view last_name_in(std::string_view signature);

template <class T>
std::string_view name_of() {
    return last_name_in(std::source_location::current().function_name());
}

template <class T>
constexpr std::string_view number_name =
    std::same_as<T, double> ? "float64" : (sizeof(T) == 1 ? "uint8" : "int32");

/// The values of an enum that has no spellings, but a to_string(). Given beside the calls.
template <class Enum>
inline constexpr int value_count = 0;

template <class T>
Type describe() {
    using Kind = Type::Kind;
    if constexpr (plain_kind<T> != Kind::nothing) {
        return {plain_kind<T>};
    } else if constexpr (requires { type_of(Is<T>{}); }) {
        return type_of(Is<T>{});
    } else if constexpr (Named<T>) {
        return {.kind = Kind::choice, .choices = detail::spellings<T>};
    } else if constexpr (std::is_enum_v<T>) {
        static const auto names = [] {
            std::array<std::string_view, value_count<T>> all{};
            for (int i = 0; i < value_count<T>; ++i) all[i] = to_string(static_cast<T>(i));
            return all;
        }();
        static_assert(value_count<T> > 0);
        return {.kind = Kind::choice, .choices = names};
    } else if constexpr (std::is_void_v<T>) {
        return {};
    } else if constexpr (is_a<T, tl::expected>) {
        return describe<typename T::value_type>();
    } else if constexpr (is_a<T, std::optional>) {
        Type type = describe<typename T::value_type>();
        type.nullable = true;
        return type;
    } else if constexpr (is_a<T, std::shared_ptr>) {
        return {Kind::instance, T::element_type::class_name};
    } else if constexpr (is_a<T, GridOf>) {
        return {Kind::grid, number_name<typename decltype(T::cells)::value_type>};
    } else if constexpr (is_a<T, Packed>) {
        return {Kind::numbers, number_name<typename decltype(T::numbers)::value_type>};
    } else if constexpr (is_a<T, Patch>) {
        Type type = describe<typename T::Whole>();
        for (Member& member : type.members) member.optional = true;
        return type;
    } else if constexpr (detail::Record<T>) {
        Type type{Kind::record, name_of<T>()};
        T usual{};
        for_each_member(usual, [&]<class Field>(std::string_view name, const About& about, Field&) {
            if (std::ranges::count(type.members, name, &Member::name) > 0) return;
            type.members.push_back({name, describe<Field>(), about.help, !about.required});
        });
        return type;
    } else if constexpr (is_a<T, std::map>) {
        return {.kind = Kind::map, .members = {{.type = describe<typename T::mapped_type>()}}};
    } else {
        return {.kind = Kind::list, .members = {{.type = describe<typename T::value_type>()}}};
    }
}

}  // namespace edgewise::script
