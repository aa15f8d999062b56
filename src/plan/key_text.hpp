#pragma once

#include <span>

#include "edgewise/plan/detail/drawing.hpp"
#include "edgewise/plan/key.hpp"

/// The key as lines of type. All lengths are in units of the text's size.
namespace edgewise::plan {

struct KeyLine {
    std::string label{};
    std::string text{};  ///< Empty between entries.
    bool bold = false;
    bool runs_on = false;  ///< Indented, so that the paragraphs can be told apart.
};

inline constexpr double key_line_height = 1.35;

std::vector<std::string> paragraphs_of(std::string_view note);

/// "7. Guardroom"
std::string heading_of(const KeyEntry& entry);

/// The length of the "Exits:" or the like that a paragraph of a full key opens with; 0 for none.
std::size_t lead_length(std::string_view paragraph);

/// Leaves out the entries that have nothing to say.
std::vector<KeyLine> set_key(const std::vector<KeyEntry>& key, double width, const Typesetter& type,
                             std::string_view font);

/// The fewest rows in which columns hold all the lines, if no entry is split.
std::size_t rows_for_whole_entries(std::span<const KeyLine> lines, int columns);

/// Draws up to `rows` of the first lines downward from (0,0), and takes them off the list. Only a
/// plain plan splits an entry that a column could hold.
void draw_key_column(const Pen& pen, std::span<const KeyLine>& lines, std::size_t rows);

}  // namespace edgewise::plan
