#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/grid/rect.hpp"
#include "edgewise/map/value.hpp"
#include "edgewise/nav/move_rules.hpp"

namespace edgewise::workspace {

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
    std::string example{};  ///< Shown faintly in text that is empty.
    std::string name{};     ///< Of the record's field that it shows, if any: "items.id".
    /// Gets this field with its new text or number.
    std::function<Status(const Field&)> take{};
    bool brief = false;  ///< Its text is a number or a colour, and needs little space.
    bool prose = false;  ///< Its text is several sentences, and needs the form's whole width.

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
/// One step below the least stands for no number, and reads "Automatic".
Field number_of(std::string_view label, std::optional<int>& value, int least, int most);
Field flag_of(std::string_view label, bool& value);
/// A choice of "Automatic", "Yes" and "No".
Field flag_of(std::string_view label, std::optional<bool>& value);
/// A width and a height.
Fields sides_of(const std::string& label, Size& value, int most);
Fields sides_of(const std::string& label, std::optional<Size>& value, int most);

// Values that are typed as text, and refused if it makes no sense.

Field typed_field(const std::string& label, double& value);
Field typed_field(const std::string& label, Color& value);
/// Empty text stands for none.
Field typed_field(const std::string& label, std::optional<std::string>& value);
/// With commas between them.
Field typed_field(const std::string& label, Names& value);
Field typed_field(const std::string& label, std::vector<GroundCost>& value);
/// As a JSON object.
Field typed_field(const std::string& label, Props& value);

/// A choice that hands the position of the answer to `take`.
Field choice(std::string label, Names names, int chosen, std::function<Status(int)> take);

/// `names` are in the order of the values, from 0.
template <class Choice>
Field choice_of(std::string_view label, Choice& value, const Names& names) {
    return choice(std::string(label), names, static_cast<int>(value), [&value](int chosen) {
        value = static_cast<Choice>(chosen);
        return Status{};
    });
}

/// The same, after a first choice that stands for no value.
template <class Choice>
Field choice_of(std::string_view label, std::optional<Choice>& value, std::string nothing,
                Names names) {
    names.insert(names.begin(), std::move(nothing));
    const int now = value ? static_cast<int>(*value) + 1 : 0;
    return choice(std::string(label), std::move(names), now, [&value](int chosen) {
        value = chosen == 0 ? std::nullopt : std::optional{static_cast<Choice>(chosen - 1)};
        return Status{};
    });
}

/// A flag for one of the values that a list may hold: "Crosses low wall".
Field member_flag(std::string_view label, std::string_view name, bool held,
                  std::function<void(bool)> take);

/// A flag for each named value, ticked if the list holds it.
template <detail::Named Choice>
Fields flags_of(std::string_view label, std::vector<Choice>& list) {
    Fields flags;
    for (std::size_t index = 0; index < detail::spellings<Choice>.size(); ++index) {
        const auto each = static_cast<Choice>(index);
        const auto take = [&list, each](bool ticked) {
            std::erase(list, each);
            if (ticked) list.push_back(each);
        };
        flags.push_back(
            member_flag(label, detail::spelling(each), std::ranges::count(list, each) > 0, take));
    }
    return flags;
}

/// Appends `more`, each of which then also calls `afterwards` once it has taken its value.
void append(Fields& fields, Fields more, const std::function<Status()>& afterwards = {});

/// Makes rows those of a record's field: puts its name before theirs, and its help in their tips.
Fields named(std::string_view name, std::string_view help, Fields rows);
/// Puts other rows, or none, in place of those of a record's field and of the fields inside it.
void replace_rows(Fields& fields, std::string_view name, Fields with = {});
/// For a field whose own words would puzzle in this form. With no `tip`, it keeps its own.
void relabel(Fields& fields, std::string_view name, std::string_view label,
             std::string_view tip = {});
/// Says what an optional number or choice reads while it has no value.
void call_nothing(Fields& fields, std::string_view name, std::string_view words);
/// Offers words to choose from, in the rows of a text field.
void suggest(Fields& fields, std::string_view name, const Names& words);

/// The caption of a record's field, or plainer words where its name would puzzle.
std::string label_of(std::string_view name);
/// "low_wall" as "Low wall".
std::string caption_of(std::string_view name);
/// For the values of a choice.
Names captions_of(std::span<const std::string_view> names);

}  // namespace edgewise::workspace
