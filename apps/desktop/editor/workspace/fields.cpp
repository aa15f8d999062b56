#include "workspace/fields.hpp"

#include <algorithm>

#include "edgewise/store/detail/json.hpp"

namespace edgewise::editor {

Field Field::with_tip(std::string said) && {
    tip = std::move(said);
    return std::move(*this);
}

Field heading(std::string label) {
    return {Field::Kind::heading, std::move(label)};
}

Field info(std::string label, std::string text) {
    return {Field::Kind::info, std::move(label), std::move(text)};
}

Field button(std::string label, std::string caption, std::function<Status()> press) {
    Field field{Field::Kind::button, std::move(label), std::move(caption)};
    field.take = [press = std::move(press)](const Field&) { return press(); };
    return field;
}

Field text_of(std::string label, std::string& value, Names suggestions) {
    Field field{Field::Kind::text, std::move(label), value};
    field.choices = std::move(suggestions);
    field.take = [&value](const Field& typed) {
        value = typed.text;
        return Status{};
    };
    return field;
}

Field paragraph_of(std::string label, std::string& value) {
    Field field = text_of(std::move(label), value);
    field.kind = Field::Kind::paragraph;
    return field;
}

Field number_of(std::string_view label, int& value, int least, int most) {
    Field field = choice_of(label, value, {});
    field.kind = Field::Kind::number;
    field.least = std::min(least, value);
    field.most = std::max(most, value);
    return field;
}

Field flag_of(std::string_view label, bool& value) {
    Field field = choice_of(label, value, {});
    field.kind = Field::Kind::flag;
    return field;
}

Field props_of(Props& value) {
    Field field{Field::Kind::text, "Properties"};
    if (!value.empty()) field.text = detail::JsonWriter().value(value).finish().value_or("");
    while (field.text.ends_with('\n')) field.text.pop_back();
    field.tip = R"(Free properties, as JSON: {"gold": 5})";
    field.take = [&value](const Field& typed) {
        const bool blank = typed.text.find_first_not_of(' ') == std::string::npos;
        return detail::parse_json(blank ? "{}" : typed.text)
            .and_then([&](const Value& read) -> Status {
                if (read.get<Props>() == nullptr) {
                    return fail(Error::Kind::invalid,
                                R"(properties are a JSON object: {"gold": 5})");
                }
                value = *read.get<Props>();
                return {};
            });
    };
    return field;
}

void append(Fields& fields, Fields more, const std::function<Status()>& afterwards) {
    for (Field& field : more) {
        if (field.take && afterwards) {
            field.take = [take = std::move(field.take), afterwards](const Field& answer) {
                return take(answer).and_then(afterwards);
            };
        }
        fields.push_back(std::move(field));
    }
}

std::string caption_of(std::string_view name) {
    std::string caption(name);
    std::ranges::replace(caption, '_', ' ');
    if (!caption.empty() && caption[0] >= 'a' && caption[0] <= 'z') caption[0] -= 'a' - 'A';
    return caption;
}

Names captions_of(std::span<const std::string_view> names) {
    Names captions;
    std::ranges::transform(names, std::back_inserter(captions), caption_of);
    return captions;
}

}  // namespace edgewise::editor
