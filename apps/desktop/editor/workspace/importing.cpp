#include "workspace/importing.hpp"

#include <sstream>

#include <fmt/core.h>

#include "edgewise/formats/formats.hpp"

namespace edgewise::editor {
namespace {

/// Names with commas between them.
Field list_of(std::string label, Names& names) {
    Field field{Field::Kind::text, std::move(label)};
    for (const std::string& name : names)
        field.text += fmt::format("{}{}", field.text.empty() ? "" : ", ", name);
    field.tip = "Names with commas between them. Leave it empty for the usual ones";
    field.take = [&names](const Field& typed) {
        names.clear();
        std::istringstream parts(typed.text);
        for (std::string name; std::getline(parts >> std::ws, name, ',');) {
            name.erase(name.find_last_not_of(' ') + 1);
            if (!name.empty()) names.push_back(name);
        }
        return Status{};
    };
    return field;
}

}  // namespace

std::string filter_of(std::string_view title, const std::vector<std::string_view>& endings) {
    std::string patterns;
    for (const std::string_view ending : endings)
        patterns += fmt::format("{}*{}", patterns.empty() ? "" : " ", ending);
    return fmt::format("{} ({})", title, patterns);
}

Names open_filters() {
    Names filters{""};
    std::vector<std::string_view> endings;
    for (const FormatInfo& format : known_formats()) {
        filters.push_back(filter_of(format.title, format.endings));
        for (const std::string_view ending : format.endings) {
            if (std::ranges::count(endings, ending) == 0) endings.push_back(ending);
        }
    }
    filters.front() = filter_of("All maps", endings);
    filters.emplace_back("All files (*)");
    return filters;
}

Fields import_fields(ImportOptions& options) {
    Field format{Field::Kind::choice, "Format"};
    format.choices = {"Told by its content"};
    for (const FormatInfo& known : known_formats()) {
        if (known.name == options.format) format.number = static_cast<int>(format.choices.size());
        format.choices.emplace_back(known.title);
    }
    format.take = [&options](const Field& chosen) {
        options.format = chosen.number == 0 ? "" : known_formats()[chosen.number - 1].name;
        return Status{};
    };
    TiledOptions& tiled = options.tiled;
    return {format,
            heading("For a Tiled map"),
            list_of("Floor layers", tiled.floor_layers),
            list_of("Solid layers", tiled.solid_layers),
            list_of("Solid properties", tiled.solid_properties),
            list_of("Doors", tiled.door_classes),
            flag_of("Collision shapes are solid", tiled.solid_shapes)};
}

}  // namespace edgewise::editor
