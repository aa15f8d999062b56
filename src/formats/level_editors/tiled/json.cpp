// Between Elements and the JSON of TMJ, TSJ and TJ files.
#include "edgewise/store/detail/json.hpp"

#include <array>

#include <fmt/core.h>

#include "edgewise/store/detail/json_node.hpp"
#include "formats/level_editors/tiled/element.hpp"

namespace edgewise::formats::tiled {
namespace {

using detail::JsonFields;
using detail::JsonNode;
using detail::JsonWriter;

/// The lists of an object, and the tag of their members. A layer names its own.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> json_lists{
    {{"tilesets", "tileset"},
     {"layers", ""},
     {"tiles", "tile"},
     {"objects", "object"},
     {"chunks", "chunk"},
     {"animation", "frame"},
     {"wangsets", "wangsets"}}};

/// Each item of a list is an object with a "type" and a "value", also inside a class's members.
Value unwrap(const Value& value, std::string_view type) {
    if (const auto* members = value.get<Props>()) {
        std::vector<Property> plain;
        for (const auto& [name, each] : *members) plain.push_back({name, unwrap(each, "")});
        return Props(std::move(plain));
    }
    const auto* items = value.get<Value::List>();
    if (items == nullptr) return typed(value, type);
    Value::List plain;
    for (const Value& item : *items) {
        const auto* wrapper = item.get<Props>();
        const Value* held = wrapper != nullptr ? wrapper->find("value") : nullptr;
        const Value* kind = wrapper != nullptr ? wrapper->find("type") : nullptr;
        plain.push_back(held != nullptr && kind != nullptr ? unwrap(*held, as_text(*kind)) : item);
    }
    return plain;
}

/// Before Tiled 1.2 they were an object of names and values.
void read_json_properties(const JsonNode& node, Element& owner) {
    if (const auto* old = node.value().get<Props>()) {
        owner.properties = *old;
        return;
    }
    std::vector<Property> properties;
    for (const JsonNode& each : node.list()) {
        properties.push_back(property_from_json(each));
        if (const auto type = JsonFields(each).optional("propertytype")) {
            owner.property_classes.emplace_back(properties.back().name, type->text());
        }
    }
    owner.properties = Props(std::move(properties));
}

void read_json_tiles(const JsonNode& node, Element& holder) {
    const auto* list = node.value().get<Value::List>();
    if (list == nullptr) {
        holder.content = node.text();
        return;
    }
    holder.gids.reserve(list->size());
    for (const Value& each : *list) {
        const double number = node.at(each).number();
        if (number < 0 || number > std::numeric_limits<Gid>::max() ||
            number != static_cast<Gid>(number)) {
            node.at(each).refuse(fmt::format("{} is not a tile number", number));
        }
        holder.gids.push_back(static_cast<Gid>(number));
    }
}

Element read_json_shape(const JsonNode& node, std::string tag) {
    Element shape;
    shape.tag = std::move(tag);
    for (const JsonNode& each : node.list()) {
        JsonFields point(each);
        shape.points.push_back({point.required("x").number(), point.required("y").number()});
    }
    return shape;
}

Element read_json(const JsonNode& node, std::string_view tag, const std::string& place);

/// Before Tiled 1.2 tiles, and apart from them their properties, were objects keyed by id.
void read_old_tiles(const JsonNode& node, bool properties, const std::string& place, Element& set) {
    for (const auto& [id, value] : node.object()) {
        Element tile = read_json(node.at(value), "tile", fmt::format("{}/{}", place, id));
        if (properties) {
            tile.attributes.clear();
            tile.properties = node.at(value).object();
        }
        set.children.push_back(std::move(tile.set("id", id)));
    }
}

Element read_json(const JsonNode& node, std::string_view tag, const std::string& place) {
    Element element;
    element.place = place;
    element.tag = tag.empty() ? JsonFields(node).required("type").text() : tag;
    if (element.tag == "tilelayer") element.tag = "layer";
    for (const Property& field : node.object()) {
        const std::string& name = field.name;
        const JsonNode held = node.at(field.value);
        const bool is_object = field.value.get<Props>() != nullptr;
        const auto list =
            std::ranges::find_if(json_lists, [&](const auto& each) { return each.first == name; });
        if (field.value == Value()) continue;
        if (name == "properties") {
            read_json_properties(held, element);
        } else if (name == "data") {
            read_json_tiles(held, element);
        } else if (name == "polygon" || name == "polyline") {
            element.children.push_back(read_json_shape(held, name));
        } else if (is_object && (name == "tiles" || name == "tileproperties")) {
            read_old_tiles(held, name != "tiles", fmt::format("{}/{}", place, name), element);
        } else if (list != json_lists.end()) {
            for (int index = 0; const JsonNode& each : held.list()) {
                element.children.push_back(
                    read_json(each, list->second, fmt::format("{}/{}/{}", place, name, index++)));
            }
        } else if (!is_object) {
            element.set(name, field.value);
        } else if (!name.ends_with("propertytypes")) {
            element.children.push_back(read_json(held, name, fmt::format("{}/{}", place, name)));
        }
    }
    return element;
}

std::string_view list_for(const Element& child) {
    if (child.tag == "layer" || child.tag == "objectgroup" || child.tag == "group") return "layers";
    const auto list = std::ranges::find_if(
        json_lists, [&](const auto& each) { return each.second == child.tag; });
    return list == json_lists.end() ? "" : list->first;
}

void write_json_properties(const Props& properties, JsonWriter& json) {
    if (properties.empty()) return;
    json.key("properties").open_list();
    for (const auto& [name, value] : properties) {
        json.open_object().field("name", name).field("type", type_of(value));
        json.field("value", value).close();
    }
    json.close();
}

void write_json(const Element& element, JsonWriter& json) {
    constexpr auto tall = JsonWriter::Shape::tall;
    const bool is_layer = list_for(element) == "layers";
    if (!element.points.empty()) {
        json.open_list();
        for (const Point point : element.points) {
            json.open_object().field("x", point.x).field("y", point.y).close();
        }
        json.close();
        return;
    }
    json.open_object(is_layer || element.tag == "map" ? tall : JsonWriter::Shape::flat);
    if (is_layer || element.tag == "map") {
        json.field("type", element.tag == "layer" ? "tilelayer" : element.tag);
    }
    if (is_layer) json.field("x", 0).field("y", 0);
    for (const auto& [name, value] : element.attributes) json.field(name, value);
    write_json_properties(element.properties, json);
    if (element.tag == "layer") {
        json.key("data").open_list();
        for (const Gid gid : element.gids) json.value(Value(gid));
        json.close();
    }
    // The children of one list stand together.
    std::string_view open;
    for (const Element& child : element.children) {
        const std::string_view list = list_for(child);
        if (list != open && !open.empty()) json.close();
        if (list.empty()) json.key(child.tag);
        if (list != open && !list.empty()) json.key(list).open_list(tall);
        open = list;
        write_json(child, json);
    }
    if (!open.empty()) json.close();
    if (element.tag == "objectgroup" && open.empty()) json.key("objects").open_list().close();
    if (element.tag == "map" && element.child("tileset") == nullptr) {
        json.key("tilesets").open_list().close();
    }
    json.close();
}

}  // namespace

Property property_from_json(const JsonNode& node) {
    JsonFields fields(node);
    const auto value = fields.optional("value");
    return {fields.required("name").text(),
            value ? unwrap(value->value(), fields.text("type")) : Value("")};
}

Element from_json(const Value& document) {
    const JsonNode root(document);
    const auto has = [&](std::string_view key) { return root.object().find(key) != nullptr; };
    if (has("layers") || JsonFields(root).text("type") == "map") return read_json(root, "map", "");
    return read_json(root, has("object") ? "template" : "tileset", "");
}

std::string to_json(const Element& map) {
    JsonWriter json;
    write_json(map, json);
    return or_refuse(json.finish());
}

}  // namespace edgewise::formats::tiled
