#include "help.hpp"

#include <sstream>

#include <pugixml.hpp>

namespace edgewise::godot {
namespace {

void set(pugi::xml_node node, const char* name, const std::string& value) {
    node.append_attribute(name) = value.c_str();
}

void set_type(pugi::xml_node node, const Slot& slot) {
    if (slot.is_status()) {
        set(node, "type", "int");
        set(node, "enum", "Error");
    } else {
        set(node, "type", slot.member != Type::nil ? spelled(slot.each()) + "[]" : spelled(slot));
    }
}

std::string default_text(const Variant& value) {
    switch (value.type()) {
        case Type::dictionary: return "{}";
        case Type::array: return "[]";
        default: return call_static("JSON", "stringify", value).text();
    }
}

pugi::xml_node add_entry(pugi::xml_node list, const char* kind, const auto& entry) {
    pugi::xml_node node = list.append_child(kind);
    set(node, "name", entry.name);
    int index = 0;
    for (const Parameter& parameter : entry.parameters) {
        const pugi::xml_node child = node.append_child("param");
        set(child, "index", std::to_string(index++));
        set(child, "name", parameter.name);
        set_type(child, parameter.slot);
        if (parameter.usual) set(child, "default", default_text(*parameter.usual));
    }
    node.append_child("description").text() = entry.help.c_str();
    return node;
}

}  // namespace

std::string help_page(const Class& described) {
    pugi::xml_document page;
    pugi::xml_node root = page.append_child("class");
    set(root, "name", described.name);
    set(root, "inherits", described.parent);
    const std::string& help = described.help;
    root.append_child("brief_description").text() = help.substr(0, help.find(". ")).c_str();
    root.append_child("description").text() = help.c_str();

    const pugi::xml_node methods = root.append_child("methods");
    for (const Method& method : described.methods) {
        if (method.name.starts_with('_')) continue;
        pugi::xml_node node = add_entry(methods, "method", method);
        if (method.kind == Method::Kind::function) set(node, "qualifiers", "static");
        if (method.kind == Method::Kind::constant) set(node, "qualifiers", "const");
        const pugi::xml_node result = node.prepend_child("return");
        method.result ? set_type(result, *method.result) : set(result, "type", "void");
    }
    pugi::xml_node members = root.append_child("members");
    for (const Property& property : described.properties) {
        const pugi::xml_node node = members.append_child("member");
        set(node, "name", property.name);
        set_type(node, property.slot);
        set(node, "setter", property.setter);
        set(node, "getter", property.getter);
        node.text() = property.help.c_str();
    }
    const pugi::xml_node signals = root.append_child("signals");
    for (const Signal& signal : described.signals) add_entry(signals, "signal", signal);

    std::ostringstream text;
    page.save(text, "", pugi::format_no_empty_element_tags);  // Godot misreads <signals/>.
    return text.str();
}

}  // namespace edgewise::godot
