#include "translate.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "grid.hpp"

namespace edgewise::godot {
namespace {

using script::Datum;

static_assert(sizeof(Tile) == 8 && sizeof(Rect) == 16, "They are copied as Vector2i and Rect2i.");

template <class... Cases>
struct Overloads : Cases... {
    using Cases::operator()...;
};

template <class Kept, class Given = Kept>
Datum numbers_in(const Variant& array) {
    const std::span<const Given> given = array.packed_members<Given>();
    return script::Numbers(std::vector<Kept>(given.begin(), given.end()));
}

Point point_of(Vector2 vector) {
    return {vector[0], vector[1]};
}

Color color_of(const Rgba& rgba) {
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(share > 0 ? std::lround(std::min(share, 1.0F) * 255) : 0);
    };
    return {byte(rgba[0]), byte(rgba[1]), byte(rgba[2]), byte(rgba[3])};
}

/// Godot's arrays share their members, so a few of them can stand for a vast tree, or hold
/// themselves. This counts what it reads.
class ArgumentReader {
public:
    Datum read(const Variant& value, int depth = 0) {
        if (depth > limits::nesting) {
            script::refuse(fmt::format("it is nested more than {} deep", limits::nesting),
                           Error::Kind::limit);
        }
        if (++count_ > most_values) {
            script::refuse(fmt::format("it holds more than {} values", most_values),
                           Error::Kind::limit);
        }
        switch (value.type()) {
            case Type::nil: return {};
            case Type::flag: return value.as<bool>();
            case Type::whole: return value.as<std::int64_t>();
            case Type::number: return value.as<double>();
            case Type::text:
            case Type::name: return value.text();
            case Type::vector2: return point_of(value.as<Vector2>());
            case Type::vector2i: return value.as<Tile>();
            case Type::rect2i: return value.as<Rect>();
            case Type::color: return color_of(value.as<Rgba>());
            case Type::object: return read_object(value);
            case Type::dictionary: return read_dictionary(value, depth);
            case Type::array: return read_array(value, depth);
            case Type::bytes: return script::Bytes{bytes_in(value)};
            case Type::int32s: return numbers_in<std::int32_t>(value);
            case Type::int64s: return numbers_in<double, std::int64_t>(value);
            case Type::float32s: return numbers_in<float>(value);
            case Type::float64s: return numbers_in<double>(value);
            case Type::texts:
            case Type::vector2s: return read_array(plain_array(value), depth);
            default: script::refuse(fmt::format("a {} cannot be used here", name_of(value.type())));
        }
    }

private:
    static constexpr int most_values = 1 << 22;

    static Variant plain_array(const Variant& packed) {
        Variant array = Variant::array(0);
        array.call("append_array", packed);
        return array;
    }

    static Datum read_object(const Variant& value) {
        if (const auto* holder = peer_as<Holder>(value)) return holder->instance;
        if (const auto* grid = peer_as<GridPeer>(value)) return grid->grid;
        if (api.id_in(&value) == 0) return {};
        if (value.live_object() == nullptr) script::refuse("the object has been freed");
        script::refuse(fmt::format("a {} cannot be used here", value.call("get_class").text()));
    }

    Datum read_array(const Variant& array, int depth) {
        const std::span<const Variant> members = array.members();
        const auto is_tile = [](const Variant& each) { return each.type() == Type::vector2i; };
        if (!members.empty() && std::ranges::all_of(members, is_tile)) {
            script::Tiles tiles;
            tiles.reserve(members.size());
            for (const Variant& each : members) tiles.push_back(each.as<Tile>());
            return tiles;
        }
        script::List list;
        list.reserve(members.size());
        for (const Variant& each : members) list.push_back(read(each, depth + 1));
        return list;
    }

    Datum read_dictionary(const Variant& dictionary, int depth) {
        script::Map map;
        if (dictionary.size() == 0) return map;
        const Variant keys = dictionary.call("keys");
        const Variant values = dictionary.call("values");
        const Variant* value = values.members().data();
        for (const Variant& key : keys.members()) {
            if (key.type() != Type::text && key.type() != Type::name) {
                script::refuse(fmt::format("a key must be a String, not {}", name_of(key.type())));
            }
            auto& entry = map.emplace_back(key.text(), Datum());
            script::within(entry.first, [&] { entry.second = read(*value++, depth + 1); });
        }
        return map;
    }

    int count_ = 0;
};

Variant list_from(script::List& list, const Shape& shape, const std::shared_ptr<Family>& family) {
    if (shape.slot.type == Type::vector2s) {
        std::vector<Vector2> points;
        for (Datum& each : list) points.push_back(variant_from(std::move(each)).as<Vector2>());
        return Variant::packed(Type::vector2s, points);
    }
    Variant array = Variant::array(list.size(), shape.slot.member, shape.slot.class_name);
    Variant* out = array.members_to_fill(list.size()).data();
    for (Datum& each : list) *out++ = variant_from(std::move(each), shape.each(), family);
    return array;
}

Variant record_from(script::Record& record, const Shape& shape,
                    const std::shared_ptr<Family>& family) {
    Variant dictionary = Variant::dictionary();
    for (auto& [name, value] : record) {
        const Shape& field = shape.field(name);
        Variant made = variant_from(std::move(value), field, family);
        (field.name.empty() ? dictionary[name] : dictionary[field.key]) = std::move(made);
    }
    return dictionary;
}

}  // namespace

Datum datum_from(const Variant& value) {
    return ArgumentReader().read(value);
}

Variant variant_from(Tile tile) {
    return Variant::of(Type::vector2i, &tile);
}
Variant variant_from(Rect area) {
    return Variant::of(Type::rect2i, &area);
}

Variant tile_array(std::span<const Tile> tiles) {
    Variant array = Variant::array(tiles.size(), Type::vector2i);
    // Each member is a blank Vector2i already, so only its value is written.
    const auto inside = functions_of(Type::vector2i).inside;
    Variant* out = array.members_to_fill(tiles.size()).data();
    for (const Tile tile : tiles) *static_cast<Tile*>(inside(out++)) = tile;
    return array;
}

Variant packed_array(const script::Numbers& numbers) {
    constexpr std::array types{Type::bytes, Type::int32s, Type::float32s, Type::float64s};
    return std::visit([&](auto& all) { return Variant::packed(types[numbers.index()], all); },
                      numbers);
}

Rgba rgba_of(Color color) {
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    return {share(color.r), share(color.g), share(color.b), share(color.a)};
}

Variant variant_from(Datum&& datum, const Shape& shape, const std::shared_ptr<Family>& family) {
    const Overloads cases{
        [](std::monostate) { return Variant(); },
        [](script::Bytes& bytes) { return Variant::packed(Type::bytes, bytes.data); },
        [](script::Numbers& numbers) { return packed_array(numbers); },
        [](Tile tile) { return variant_from(tile); },
        [](Size size) { return variant_from(Tile{size.w, size.h}); },
        [](Rect area) { return variant_from(area); },
        [](Point point) {
            const Vector2 vector{static_cast<float>(point.x), static_cast<float>(point.y)};
            return Variant::of(Type::vector2, &vector);
        },
        [](Color color) { return Variant::of(Type::color, rgba_of(color).data()); },
        [](script::Tiles& tiles) { return tile_array(tiles); },
        [](script::Grid& grid) { return make_grid(std::move(grid)); },
        [&](script::List& list) { return list_from(list, shape, family); },
        [&](script::Record& record) { return record_from(record, shape, family); },
        [&](script::Map& map) {
            Variant dictionary = Variant::dictionary();
            for (auto& [key, value] : map) {
                dictionary[key] = variant_from(std::move(value), shape.each(), family);
            }
            return dictionary;
        },
        [&](script::Instance& instance) { return object_for(std::move(instance), family); },
        [](script::OneOf<bool, std::int64_t, double, std::string> auto& plain) {
            return Variant(plain);
        }};
    return std::visit(cases, static_cast<Datum::variant&>(datum));
}

}  // namespace edgewise::godot
