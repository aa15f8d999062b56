#pragma once

#include "classes.hpp"
#include "script/table.hpp"

namespace edgewise::godot {

/// One of the table's types in Godot's terms, worked out once so that a call need not.
struct Shape {
    explicit Shape(const script::Type& type, std::string_view field_name = {});
    Shape() = default;

    Slot slot{};                   ///< For a value that is not null.
    std::vector<Shape> members{};  ///< A record's fields, or what a list or a map holds.
    std::string_view name{};       ///< Of a field.
    Variant key{};                 ///< The same, for a Dictionary.

    /// Each gives a shape that fits anything, if there is no such member.
    const Shape& each() const;
    const Shape& field(std::string_view called) const;
};

/// Where a type has several shapes, an answer has the first.
script::Type as_answer(script::Type type);

/// How a result or a field is declared: what may be null is a Variant, unless it is an object.
Slot result_slot(const script::Type& type);
/// The same, but any array will do.
Slot parameter_slot(const script::Type& type);

/// "Level" is "EdgewiseLevel".
std::string class_name_of(std::string_view table_name);

}  // namespace edgewise::godot
