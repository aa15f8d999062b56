#pragma once

#include "files.hpp"
#include "holder.hpp"
#include "script/records.hpp"
#include "shape.hpp"

/// Between Godot's values and the table's.
namespace edgewise::godot {

/// Throws a Refusal for what no call could take, such as a node or an array that holds itself.
script::Datum datum_from(const Variant& value);

/// New objects join the family, if they belong to its dungeon.
Variant variant_from(script::Datum&& datum, const Shape& shape = {},
                     const std::shared_ptr<Family>& family = {});

Variant variant_from(Tile tile);
Variant variant_from(Rect area);
Variant tile_array(std::span<const Tile> tiles);
Variant packed_array(const script::Numbers& numbers);
Rgba rgba_of(Color color);

/// An argument as a C++ value, read as the table would read it.
template <class T>
T argument_as(const Variant& value, std::string_view name, T usual = {}) {
    script::within(name, [&] { script::read_any(datum_from(value), usual, {godot_files()}); });
    return usual;
}

}  // namespace edgewise::godot
