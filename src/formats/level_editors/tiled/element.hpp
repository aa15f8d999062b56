#pragma once

#include <limits>
#include <optional>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/map/value.hpp"
#include "edgewise/store/detail/json_node.hpp"

/// Tiled's maps, tile sets and templates. docs/tiled.md says what they become.
namespace edgewise::formats::tiled {

/// A global tile id, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

/// A part of a Tiled file, whether XML or JSON. Tags are TMX's. Attributes are TMJ's, so a layer
/// holds its own "encoding" and a tile set its "image". Asking for what an attribute is not throws
/// a detail::Refusal that names the place.
struct Element {
    std::string tag{};
    std::vector<Property> attributes{};  ///< In the order written. From XML, all are text.
    Props properties{};                  ///< The user's own.
    std::vector<Element> children{};
    std::string content{};    ///< Tiles in CSV or base64.
    std::vector<Gid> gids{};  ///< Tiles that were listed one by one.
    std::vector<Point> points{};
    std::string place{};
    /// The name and class of each property whose value is of a class.
    std::vector<std::pair<std::string, std::string>> property_classes{};

    const Value* find(std::string_view name) const;
    const Element* child(std::string_view child_tag) const;

    std::string text(std::string_view name, std::string usual = {}) const;
    bool flag(std::string_view name, bool usual = false) const;
    /// Without `usual`, the attribute has to be there.
    double number(std::string_view name, std::optional<double> usual = {}) const;
    int whole(std::string_view name, std::optional<int> usual = {},
              int least = std::numeric_limits<int>::min()) const;
    Gid gid(std::string_view name) const;
    std::optional<Color> color(std::string_view name) const;

    [[noreturn]] void refuse(std::string why, Error::Kind kind = Error::Kind::invalid) const;
    void require(const Status& status) const;

    Element& set(std::string name, Value value);
};

/// Throws it as a detail::Refusal.
[[noreturn]] void refuse_with(Error error);
using detail::or_refuse;

/// Text, a number or a flag as Tiled would show it; empty for anything else.
std::string as_text(const Value& value);
/// Nothing unless it is a finite number, or text that spells one.
std::optional<double> as_number(const Value& value);
/// A property's value as its `type` says; as it is if it does not fit the type.
Value typed(Value value, std::string_view type);
/// The reverse: "bool", "int", "float" or "string".
std::string_view type_of(const Value& value);

Element from_xml(std::string_view text);
Element from_json(const Value& document);
/// An object with a "name", a "type" and a "value".
Property property_from_json(const detail::JsonNode& node);
std::string to_xml(const Element& map);
std::string to_json(const Element& map);

/// The tiles of a layer or one of its chunks, of which there must be `count`.
std::vector<Gid> unpack_tiles(const Element& layer, const Element& holder, std::size_t count);

}  // namespace edgewise::formats::tiled
