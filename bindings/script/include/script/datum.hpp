#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/grid/rect.hpp"

/// The values that cross between the library and a scripting language.
namespace edgewise::script {

/// A file's contents, where a std::string is text.
struct Bytes {
    std::string data{};
};

/// Packed numbers: a typed array.
using Numbers = std::variant<std::vector<std::uint8_t>, std::vector<std::int32_t>,
                             std::vector<float>, std::vector<double>>;

/// `channels` numbers for each tile of an area, in reading order.
struct Grid {
    Rect area{};
    Numbers cells{};
    int channels = 1;
};

/// What stays in C++ while a script holds it.
class Object {
public:
    virtual ~Object() = default;
};

/// An instance of one of the table's classes. A level is its dungeon's object and a position in it.
struct Instance {
    std::string_view class_name{};
    std::shared_ptr<Object> object{};
    int part = 0;
};

struct Datum;
using Tiles = std::vector<Tile>;
using List = std::vector<Datum>;
/// Only in answers. Its names are ours, and a language may spell them its own way.
using Record = std::vector<std::pair<std::string_view, Datum>>;
/// Its keys are the user's, and stay as they are. Every dictionary in an argument is one of these.
using Map = std::vector<std::pair<std::string, Datum>>;

/// An argument needs only the right shape: a Tile, a Point, a list of two numbers and a map with
/// x and y all pass for a tile, a size or a point. An edge is the Tiles on its two sides. A field's
/// name may be in snake_case or camelCase.
struct Datum
    : std::variant<std::monostate, bool, std::int64_t, double, std::string, Bytes, Numbers, Tile,
                   Size, Rect, Point, Color, Tiles, Grid, List, Record, Map, Instance> {
    using variant::variant;

    template <class T>
    const T* get() const {
        return std::get_if<T>(this);
    }
    bool is_null() const { return index() == 0; }
    decltype(auto) visit(auto visitor) const {
        return std::visit(visitor, static_cast<const variant&>(*this));
    }
};

}  // namespace edgewise::script
