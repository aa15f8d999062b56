#include "formats/battle_maps/foundry_journal.hpp"

#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/store/detail/json.hpp"

namespace edgewise::formats::battle {
namespace {

/// Foundry also makes links and dice rolls of "@Name[...]" and "[[...]]" in the text that it shows,
/// so a word joiner, which is not seen, follows each "@" and "[".
std::string as_foundry_html(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        switch (letter) {
            case '&': html += "&amp;"; break;
            case '<': html += "&lt;"; break;
            case '>': html += "&gt;"; break;
            case '"': html += "&quot;"; break;
            case '@': html += "@&#8288;"; break;
            case '[': html += "[&#8288;"; break;
            default: html += letter;
        }
    }
    return html;
}

std::string page_name_for(const KeyEntry& entry) {
    if (entry.label.empty()) return "Overview";
    if (!entry.title.empty()) return fmt::format("{}. {}", entry.label, entry.title);
    return fmt::format("{} {}", entry.room ? "Room" : "Note", entry.label);
}

}  // namespace

std::string foundry_journal_id(const std::string& name) {
    return fmt::format("{:016x}", seed_from_text("journal of " + name));
}

std::string foundry_page_id(std::size_t entry) {
    return fmt::format("keypage{:09}", entry);
}

Result<std::string> write_foundry_journal(const std::string& name,
                                          const std::vector<KeyEntry>& key) {
    using Shape = detail::JsonWriter::Shape;
    detail::JsonWriter json;
    json.open_object(Shape::tall)
        .field("name", name)
        .field("_id", foundry_journal_id(name))
        .key("pages")
        .open_list(Shape::tall);
    int sort = 0;
    for (const KeyEntry& entry : key) {
        if (!entry.has_text()) continue;
        std::string html = entry.read_aloud.empty()
                               ? ""
                               : fmt::format("<blockquote><p>{}</p></blockquote>",
                                             as_foundry_html(entry.read_aloud));
        for (const std::string& paragraph : entry.paragraphs)
            html += fmt::format("<p>{}</p>", as_foundry_html(paragraph));
        json.open_object().field("name", page_name_for(entry)).field("type", "text");
        json.field("_id", foundry_page_id(&entry - key.data()));
        json.field("title", Props{{"show", true}, {"level", 1}});
        json.field("text", Props{{"format", 1}, {"content", html}}).field("sort", ++sort).close();
    }
    return json.close().field("ownership", Props{{"default", 0}}).close().finish();
}

}  // namespace edgewise::formats::battle
