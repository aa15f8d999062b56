#pragma once

// Between a Datum and a C++ value. Each simple type has a read(), a to_datum() and a type_of().
// Records go by their `fields` and enums by their spellings, so a new field needs nothing here.
// A fault throws a Refusal.

#include <map>
#include <optional>

#include "edgewise/formats/graph_import.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/layer.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "script/held.hpp"
#include "script/table.hpp"

namespace edgewise::script {

using detail::or_refuse;
using detail::Refusal;

[[noreturn]] void refuse(std::string message, Error::Kind kind = Error::Kind::invalid);
/// "expected a tile, not text"
[[noreturn]] void refuse_type(std::string_view expected, const Datum& given);

/// Runs `read_it`, and puts `name` before the place of what it refuses.
void within(std::string_view name, auto read_it) {
    try {
        read_it();
    } catch (Refusal& refusal) {
        std::string& place = refusal.error.place;
        if (refusal.error.file.empty())
            place = std::string(name) + (place.empty() ? "" : ".") + place;
        throw;
    }
}

/// A grid that is an answer, and so has a known type.
template <class T>
struct GridOf {
    Rect area{};
    std::vector<T> cells{};
    int channels = 1;
};

template <class T>
struct Packed {
    std::vector<T> numbers{};
};

/// The contents of a file that is often at hand as text.
struct TextOrBytes : Bytes {};

/// An entity by its id, a tile, or a footprint.
struct Body {
    std::optional<EntityId> entity{};
    Rect tiles{};

    Rect footprint(const Level& level) const;
};

/// A tile, or an entity by its id.
struct Spot : Body {};

/// What a theme or a room graph is read from: a built-in name, a file's name, or its contents.
struct Reading {
    using ImportGraph = Result<GraphImport> (*)(std::string_view, const std::filesystem::path&,
                                                const FileSource&);

    const FileSource& files;
    ImportGraph import_graph = nullptr;  ///< Given only where wanted, since it links every format.
};

template <class T>
using Is = std::type_identity<T>;

void read(const Datum& given, bool& out);
void read(const Datum& given, int& out);
void read(const Datum& given, std::uint64_t& seed);
void read(const Datum& given, double& out);
void read(const Datum& given, std::string& out);
void read(const Datum& given, Bytes& out);
void read(const Datum& given, EntityId& out);
void read(const Datum& given, Moves& out);
void read(const Datum& given, Tile& out);
void read(const Datum& given, Size& out);
void read(const Datum& given, Rect& out);
void read(const Datum& given, Edge& out);
void read(const Datum& given, Point& out);
void read(const Datum& given, Color& out);
void read(const Datum& given, Tiles& out);
void read(const Datum& given, Value& out);
void read(const Datum& given, Props& out);
void read(const Datum& given, Body& out);
void read(const Datum& given, Spot& out);
void read(const Datum& given, TileMask& out);
void read(const Datum& given, std::vector<GroundCost>& out);
void read(const Datum& given, HeldLevel& out);
void read(const Datum& given, Level& out);
// A layer borrows from the Datum.
void read(const Datum& given, MaskLayer& out);
void read(const Datum& given, NumberLayer& out);
// These may name a file.
void read(const Datum& given, Theme& out, Reading from);
void read(const Datum& given, RoomGraph& out, Reading from);

int read_choice(const Datum& given, detail::Names names);
const Instance& read_instance(const Datum& given, std::string_view class_name);
/// Calls `take` for each member of a list.
void read_list(const Datum& given, const std::function<void(const Datum&)>& take);
/// Whether a key that a caller gave is that name, in snake_case or camelCase.
bool is_spelling_of(std::string_view key, std::string_view name);

Datum to_datum(const Value& value);
Datum to_datum(const Props& props);
Datum to_datum(const TileMask& mask);
Datum to_datum(Edge edge);
Datum to_datum(EntityId id);
Datum to_datum(const HeldLevel& level);
Datum to_datum(Dungeon&& dungeon);

/// Of a type that needs no more said of it.
template <class T>
inline constexpr Type::Kind plain_kind = Type::Kind::nothing;
template <>
inline constexpr Type::Kind plain_kind<bool> = Type::Kind::flag;
template <>
inline constexpr Type::Kind plain_kind<int> = Type::Kind::whole;
template <>
inline constexpr Type::Kind plain_kind<std::int64_t> = Type::Kind::whole;
template <>
inline constexpr Type::Kind plain_kind<double> = Type::Kind::number;
template <>
inline constexpr Type::Kind plain_kind<std::string> = Type::Kind::text;
template <>
inline constexpr Type::Kind plain_kind<std::string_view> = Type::Kind::text;
template <>
inline constexpr Type::Kind plain_kind<Bytes> = Type::Kind::bytes;
template <>
inline constexpr Type::Kind plain_kind<EntityId> = Type::Kind::whole;
template <>
inline constexpr Type::Kind plain_kind<Tile> = Type::Kind::tile;
template <>
inline constexpr Type::Kind plain_kind<Size> = Type::Kind::size;
template <>
inline constexpr Type::Kind plain_kind<Rect> = Type::Kind::rect;
template <>
inline constexpr Type::Kind plain_kind<Edge> = Type::Kind::edge;
template <>
inline constexpr Type::Kind plain_kind<Point> = Type::Kind::point;
template <>
inline constexpr Type::Kind plain_kind<Color> = Type::Kind::color;
template <>
inline constexpr Type::Kind plain_kind<Tiles> = Type::Kind::tiles;
template <>
inline constexpr Type::Kind plain_kind<Value> = Type::Kind::any;

Type type_of(Is<std::uint64_t>);
Type type_of(Is<Moves>);
Type type_of(Is<Props>);
Type type_of(Is<TextOrBytes>);
Type type_of(Is<Body>);
Type type_of(Is<Spot>);
Type type_of(Is<TileMask>);
Type type_of(Is<std::vector<GroundCost>>);
Type type_of(Is<HeldLevel>);
Type type_of(Is<Level>);
Type type_of(Is<Dungeon>);
Type type_of(Is<MaskLayer>);
Type type_of(Is<NumberLayer>);
Type type_of(Is<Theme>);
Type type_of(Is<RoomGraph>);

}  // namespace edgewise::script
