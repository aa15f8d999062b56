#include "plan/key_text.hpp"

#include "edgewise/grid/detail/lines.hpp"
#include "plan/symbols.hpp"

namespace edgewise::plan {
namespace {

constexpr double key_indent = 2.8;
constexpr double run_on_indent = 0.9;

void skip_gap(std::span<const KeyLine>& lines) {
    if (!lines.empty() && lines.front().text.empty()) lines = lines.subspan(1);
}

/// How many lines the entries have that end within `rows`.
std::size_t whole_entries(std::span<const KeyLine> lines, std::size_t rows) {
    if (rows >= lines.size()) return lines.size();
    while (rows > 0 && !lines[rows].text.empty()) --rows;
    return rows;
}

}  // namespace

std::vector<std::string> paragraphs_of(std::string_view note) {
    std::vector<std::string> paragraphs;
    for (const detail::Line& line : detail::split_lines(note)) {
        if (!line.text.empty()) paragraphs.emplace_back(line.text);
    }
    return paragraphs;
}

std::string heading_of(const KeyEntry& entry) {
    return entry.title.empty() ? entry.label : entry.label + ". " + entry.title;
}

std::size_t lead_length(std::string_view paragraph) {
    const std::size_t colon = paragraph.find(": ");
    constexpr std::array leads{"Creatures", "Trap", "Treasure", "Furniture", "Exits", "Clue"};
    const bool is_lead =
        colon < 32 &&
        std::ranges::any_of(leads, [&](const char* lead) { return paragraph.starts_with(lead); });
    return is_lead ? colon + 1 : 0;
}

std::vector<KeyLine> set_key(const std::vector<KeyEntry>& key, double width, const Typesetter& type,
                             std::string_view font) {
    std::vector<KeyLine> lines;
    for (const KeyEntry& entry : key) {
        if (!entry.has_text()) continue;
        if (!lines.empty()) lines.emplace_back();
        const std::size_t first = lines.size();
        const auto add = [&](const std::string& paragraph, bool bold) {
            if (paragraph.empty()) return;
            const std::size_t start = lines.size();
            for (std::string& text :
                 type.wrap(paragraph, width - key_indent - run_on_indent, {font, bold})) {
                lines.push_back({{},
                                 std::move(text),
                                 bold,
                                 lines.size() > start && entry.paragraphs.size() > 1});
            }
        };
        add(entry.title, true);
        for (const std::string& paragraph : entry.paragraphs) add(paragraph, false);
        lines[first].label = entry.label;
    }
    return lines;
}

std::size_t rows_for_whole_entries(std::span<const KeyLine> lines, int columns) {
    for (std::size_t rows = lines.size() / columns;; ++rows) {
        std::span<const KeyLine> left = lines;
        for (int column = 0; column < columns; ++column) {
            skip_gap(left);
            left = left.subspan(whole_entries(left, rows));
        }
        if (left.empty()) return rows;
    }
}

void draw_key_column(const Pen& pen, std::span<const KeyLine>& lines, std::size_t rows) {
    skip_gap(lines);
    const std::size_t whole = is_plain(pen) ? 0 : whole_entries(lines, rows);
    rows = whole > 0 ? whole : std::min(rows, lines.size());
    // A heading stays with its text.
    if (rows > 1 && rows < lines.size() && lines[rows - 1].bold && !lines[rows].text.empty())
        --rows;
    double y = key_line_height / 2;
    for (const KeyLine& line : lines.first(rows)) {
        pen.write({line.label, {0, y}, 1, Role::ink, false, true});
        pen.write({line.text,
                   {key_indent + (line.runs_on ? run_on_indent : 0), y},
                   1,
                   Role::ink,
                   false,
                   line.bold});
        y += key_line_height;
    }
    lines = lines.subspan(rows);
}

}  // namespace edgewise::plan
