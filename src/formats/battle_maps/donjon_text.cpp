#include "formats/battle_maps/donjon_text.hpp"

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"

namespace edgewise::formats::battle {
namespace {

/// "hidden_treasure" gives "Hidden treasure".
std::string heading_for(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return detail::capitalised(std::move(name));
}

void add_paragraph(std::string& note, const std::string& name, const std::string& text) {
    if (text.empty()) return;
    note += fmt::format("{}{}: {}", note.empty() ? "" : "\n", heading_for(name), text);
}

void add_paragraphs(std::string& note, const std::optional<JsonNode>& node,
                    std::string_view prefix = {}) {
    if (!node) return;
    for (const auto& [name, value] : node->object()) {
        add_paragraph(note, std::string(prefix) + name, donjon_paragraph(node->at(value)));
    }
}

void add_doors(std::string& note, const JsonNode& by_side) {
    for (const char* side : {"north", "east", "south", "west"}) {
        for (const JsonNode& node : JsonFields(by_side).list(side)) {
            JsonFields door(node);
            if (door.text("type") == "arch") continue;
            std::string text = door.text("desc");
            for (const char* more : {"secret", "trap"}) {
                if (const auto detail = door.optional(more))
                    text += ". " + donjon_paragraph(*detail);
            }
            add_paragraph(note, fmt::format("{} door", side), text);
        }
    }
}

}  // namespace

std::string donjon_paragraph(const JsonNode& node) {
    std::string paragraph;
    if (node.value().get<Value::List>() != nullptr) {
        for (const JsonNode& part : node.list()) {
            const std::string text = donjon_paragraph(part);
            if (text == "--" || text.empty()) continue;
            if (!paragraph.empty()) paragraph += paragraph.ends_with('.') ? " " : ". ";
            paragraph += text;
        }
    } else if (const auto* text = node.value().get<std::string>()) {
        for (const detail::Line& line : detail::split_lines(*text)) {
            for (const std::string_view word : detail::split_words(line.text)) {
                paragraph.append(paragraph.empty() ? "" : " ").append(word);
            }
        }
    }
    return paragraph;
}

RoomDetails describe_donjon_room(JsonFields room) {
    RoomDetails details;
    if (const auto node = room.optional("contents")) {
        JsonFields contents(*node);
        details.name = contents.text("summary");
        add_paragraphs(details.note, contents.optional("detail"));
    }
    if (const auto doors = room.optional("doors")) add_doors(details.note, *doors);
    return details;
}

std::string describe_donjon_level(JsonFields& file) {
    std::string note;
    add_paragraphs(note, file.optional("details"));
    add_paragraphs(note, file.optional("wandering_monsters"), "wandering monsters ");
    return note;
}

}  // namespace edgewise::formats::battle
