#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "edgewise/grid/error.hpp"
#include "edgewise/map/value.hpp"

namespace edgewise::editor {

using Names = std::vector<std::string>;

/// One row of a form, as data. The inspector, the tool options and the dialogs are lists of these.
struct Field {
    enum class Kind : std::uint8_t { heading, info, text, paragraph, number, flag, choice, button };

    Kind kind = Kind::info;
    std::string label{};
    std::string text{};  ///< For a button, its caption; for a number, a word for its least.
    int number = 0;      ///< Also a flag's state, and a choice's position.
    int least = 0;
    int most = 0;
    Names choices{};  ///< For text, suggestions.
    std::string tip{};
    /// Gets this field with its new text or number.
    std::function<Status(const Field&)> take{};

    Field with_tip(std::string said) &&;
};

using Fields = std::vector<Field>;

Field heading(std::string label);
Field info(std::string label, std::string text);
Field button(std::string label, std::string caption, std::function<Status()> press);

// Each of these shows a variable and writes to it, so the variable must outlive the field.

Field text_of(std::string label, std::string& value, Names suggestions = {});
Field paragraph_of(std::string label, std::string& value);
Field number_of(std::string_view label, int& value, int least, int most);
Field flag_of(std::string_view label, bool& value);
/// As a JSON object.
Field props_of(Props& value);

/// `names` are in the order of the values, from 0.
template <class Choice>
Field choice_of(std::string_view label, Choice& value, const Names& names) {
    Field field{Field::Kind::choice, std::string(label)};
    field.number = static_cast<int>(value);
    field.choices = names;
    field.take = [&value](const Field& chosen) {
        value = static_cast<Choice>(chosen.number);
        return Status{};
    };
    return field;
}

/// Appends `more`, each of which then also calls `afterwards` once it has taken its value.
void append(Fields& fields, Fields more, const std::function<Status()>& afterwards = {});

/// "low_wall" as "Low wall".
std::string caption_of(std::string_view name);
Names captions_of(std::span<const std::string_view> names);

}  // namespace edgewise::editor
