// Between Elements and the XML of TMX, TSX and TX files.
#include <array>
#include <sstream>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"
#include "formats/level_editors/tiled/element.hpp"

namespace edgewise::formats::tiled {
namespace {

/// The attributes of an <image>, and what its owner calls them.
constexpr std::array<std::pair<const char*, const char*>, 4> image_attributes{
    {{"source", "image"},
     {"width", "imagewidth"},
     {"height", "imageheight"},
     {"trans", "transparentcolor"}}};

class XmlReader {
public:
    explicit XmlReader(std::string_view text) : text_(text) {}

    Element read() {
        pugi::xml_document document;
        const pugi::xml_parse_result parsed = document.load_buffer(
            text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        if (parsed) return read_element(document.document_element(), 1);
        const bool at_end = text_.find('>', parsed.offset + 1) == std::string_view::npos;
        refuse_with(
            {Error::Kind::syntax,
             at_end ? "the file is cut off: it ends in the middle of its XML"
                    : fmt::format("not valid XML: {}", detail::lower_case(parsed.description())),
             place_of(parsed.offset)});
    }

private:
    /// Asked in the order of the file, so that each line is counted once.
    std::string place_of(std::ptrdiff_t offset) {
        for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) {
            line_ += int{text_[counted_] == '\n'};
        }
        return fmt::format("line {}", line_);
    }

    void check_depth(pugi::xml_node node, int depth) {
        if (depth <= limits::nesting) return;
        refuse_with({Error::Kind::limit,
                     fmt::format("nested deeper than the limit of {}", limits::nesting),
                     place_of(node.offset_debug())});
    }

    const char* checked(const char* text, pugi::xml_node owner) {
        if (detail::is_utf8(text)) return text;
        refuse_with({Error::Kind::syntax, "this is not UTF-8 text; save the file as UTF-8",
                     place_of(owner.offset_debug())});
    }

    /// Of a <property>, or of an <item> of a list.
    Value read_value(pugi::xml_node node, int depth) {
        check_depth(node, depth);
        const std::string_view type = node.attribute("type").value();
        if (type == "class") return read_properties(node.child("properties"), depth + 1);
        if (type != "list") {
            return typed(checked(node.attribute("value").as_string(node.child_value()), node),
                         type);
        }
        Value::List items;
        for (const pugi::xml_node item : node.children("item"))
            items.push_back(read_value(item, depth + 1));
        return items;
    }

    Props read_properties(pugi::xml_node list, int depth) {
        std::vector<Property> properties;
        for (const pugi::xml_node node : list.children("property")) {
            properties.push_back(
                {checked(node.attribute("name").value(), node), read_value(node, depth + 1)});
        }
        return Props(std::move(properties));
    }

    static void note_classes(pugi::xml_node properties, Element& owner) {
        for (const pugi::xml_node node : properties.children("property")) {
            if (const pugi::xml_attribute type = node.attribute("propertytype")) {
                owner.property_classes.emplace_back(node.attribute("name").value(), type.value());
            }
        }
    }

    static void read_points(std::string_view text, Element& shape) {
        for (const std::string_view word : detail::split_words(text)) {
            const std::size_t comma = word.find(',');
            const auto x = as_number(std::string(word.substr(0, comma)));
            const auto y = as_number(std::string(word.substr(comma + 1)));
            if (comma == std::string_view::npos || !x || !y) {
                shape.refuse(fmt::format("\"{}\" is not a point such as 3,4", word.substr(0, 40)));
            }
            shape.points.push_back({*x, *y});
        }
    }

    void read_image(pugi::xml_node node, Element& owner) {
        for (const auto& [name, owners_name] : image_attributes) {
            if (const auto held = node.attribute(name))
                owner.set(owners_name, checked(held.value(), node));
        }
        if (const auto data = node.child("data")) owner.set("imagedata", data.child_value());
    }

    Element read_element(pugi::xml_node node, int depth) {
        check_depth(node, depth);
        Element element;
        element.tag = node.name();
        element.place = place_of(node.offset_debug());
        read_into(node, element, depth);
        return element;
    }

    void read_into(pugi::xml_node node, Element& element, int depth) {
        for (const pugi::xml_attribute each : node.attributes()) {
            element.set(checked(each.name(), node), checked(each.value(), node));
        }
        read_points(node.attribute("points").value(), element);
        if (element.tag == "text") element.set("text", checked(node.child_value(), node));
        const bool holds_tiles = element.tag == "layer" || element.tag == "chunk";
        for (const pugi::xml_node child : node.children()) {
            const std::string_view tag = child.name();
            if (child.type() != pugi::node_element) {
                if (holds_tiles) element.content += child.value();
            } else if (tag == "properties") {
                element.properties = read_properties(child, depth + 1);
                note_classes(child, element);
            } else if (tag == "image") {
                read_image(child, element);
            } else if (tag == "data" || tag == "animation") {
                check_depth(child, depth + 1);
                read_into(child, element, depth + 1);
            } else if (tag == "ellipse" || tag == "capsule" || tag == "point") {
                element.set(std::string(tag), true);
            } else if (tag == "tile" && holds_tiles) {
                (element.content += child.attribute("gid").as_string("0")) += ',';
            } else {
                element.children.push_back(read_element(child, depth + 1));
            }
        }
    }

    std::string_view text_;
    std::ptrdiff_t counted_ = 0;
    std::size_t line_ = 1;
};

void write_csv(const Element& layer, pugi::xml_node node) {
    const auto width = static_cast<std::size_t>(layer.whole("width"));
    std::string text;
    for (std::size_t i = 0; i < layer.gids.size(); ++i) {
        if (i > 0) text += ',';
        if (i % width == 0) text += '\n';
        text += std::to_string(layer.gids[i]);
    }
    node.append_attribute("encoding") = "csv";
    node.text() = (text += '\n').c_str();
}

void write_xml(const Element& element, pugi::xml_node node) {
    if (!element.properties.empty()) {
        pugi::xml_node list = node.append_child("properties");
        for (const auto& [name, value] : element.properties) {
            pugi::xml_node property = list.append_child("property");
            property.append_attribute("name") = name.c_str();
            const std::string type(type_of(value));
            if (type != "string") property.append_attribute("type") = type.c_str();
            property.append_attribute("value") = as_text(value).c_str();
        }
    }
    pugi::xml_node image;
    for (const Property& each : element.attributes) {
        const bool* flag = each.value.get<bool>();
        const std::string text = as_text(flag != nullptr ? Value(int{*flag}) : each.value);
        const auto of_image = std::ranges::find_if(
            image_attributes, [&](const auto& names) { return each.name == names.second; });
        if (of_image != image_attributes.end()) {
            if (image.empty()) image = node.append_child("image");
            image.append_attribute(of_image->first) = text.c_str();
        } else if (!text.empty()) {
            node.append_attribute(each.name.c_str()) = text.c_str();
        }
    }
    if (element.tag == "layer") write_csv(element, node.append_child("data"));
    if (!element.points.empty()) {
        std::string text;
        for (const Point point : element.points) text += fmt::format(" {},{}", point.x, point.y);
        node.append_attribute("points") = text.c_str() + 1;
    }
    for (const Element& child : element.children) {
        write_xml(child, node.append_child(child.tag.c_str()));
    }
}

}  // namespace

Element from_xml(std::string_view text) {
    return XmlReader(text).read();
}

std::string to_xml(const Element& map) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    write_xml(map, document.append_child("map"));
    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

}  // namespace edgewise::formats::tiled
