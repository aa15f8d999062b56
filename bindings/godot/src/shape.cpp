#include "shape.hpp"

namespace edgewise::godot {
namespace {

const Shape any_shape;

Slot slot_of(const script::Type& type) {
    using Kind = script::Type::Kind;
    switch (type.kind) {
        case Kind::flag: return {Type::flag};
        case Kind::whole: return {Type::whole};
        case Kind::number: return {Type::number};
        case Kind::text:
        case Kind::choice: return {Type::text};
        case Kind::bytes: return {Type::bytes};
        case Kind::numbers:
            if (type.name == "uint8") return {Type::bytes};
            return {type.name == "int32" ? Type::int32s : Type::float64s};
        case Kind::grid: return Slot::object(class_name_of("Grid"));
        case Kind::tile:
        case Kind::size: return {Type::vector2i};
        case Kind::rect: return {Type::rect2i};
        case Kind::point: return {Type::vector2};
        case Kind::color: return {Type::color};
        case Kind::edge:
        case Kind::tiles: return Slot::array_of({Type::vector2i});
        case Kind::list: {
            const Slot each = result_slot(type.members.at(0).type);
            return each.type == Type::vector2 ? Slot{Type::vector2s} : Slot::array_of(each);
        }
        case Kind::map:
        case Kind::record: return {Type::dictionary};
        case Kind::instance: return Slot::object(class_name_of(type.name));
        case Kind::nothing:
        case Kind::any:
        case Kind::either: break;
    }
    return {};
}

}  // namespace

Shape::Shape(const script::Type& type, std::string_view field_name)
    : slot(slot_of(type)), name(field_name) {
    if (!name.empty()) key = name;
    for (const script::Member& member : type.members)
        members.emplace_back(member.type, member.name);
}

const Shape& Shape::each() const {
    return members.empty() ? any_shape : members.front();
}

const Shape& Shape::field(std::string_view called) const {
    const auto found = std::ranges::find(members, called, &Shape::name);
    return found != members.end() ? *found : any_shape;
}

script::Type as_answer(script::Type type) {
    if (type.kind == script::Type::Kind::either) {
        script::Type first = as_answer(type.members.at(0).type);
        first.nullable = first.nullable || type.nullable;
        return first;
    }
    for (script::Member& member : type.members) member.type = as_answer(std::move(member.type));
    return type;
}

Slot result_slot(const script::Type& type) {
    Slot slot = slot_of(type);
    return type.nullable && slot.type != Type::object ? Slot{} : slot;
}

Slot parameter_slot(const script::Type& type) {
    Slot slot = result_slot(type);
    return slot.type == Type::array ? Slot{Type::array} : slot;
}

std::string class_name_of(std::string_view table_name) {
    return "Edgewise" + std::string(table_name);
}

}  // namespace edgewise::godot
