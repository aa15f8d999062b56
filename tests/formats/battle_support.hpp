#pragma once

#include <fmt/core.h>

#include "edgewise/formats/formats.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/files.hpp"
#include "support/testing.hpp"

namespace edgewise::battle_tests {

inline Level level_from(std::string_view text) {
    return must(import_text(text)).dungeon.levels.at(0);
}

inline Level level_in(const std::filesystem::path& file) {
    return must(import_file(file)).dungeon.levels.at(0);
}

inline std::string polyline(const std::vector<Point>& points) {
    std::string text;
    for (const Point point : points) {
        text += fmt::format(R"({}{{"x": {}, "y": {}}})", text.empty() ? "" : ",", point.x, point.y);
    }
    return fmt::format("[{}]", text);
}

inline std::string portal(Point from, Point to, bool closed = true) {
    return fmt::format(R"({{"bounds": {}, "closed": {}}})", polyline({from, to}), closed);
}

/// A Universal VTT file, with no picture unless `more` adds one.
inline std::string uvtt(Size size, std::string_view walls, std::string_view portals = "",
                        std::string_view more = "") {
    return fmt::format(
        R"({{"resolution": {{"map_size": {{"x": {}, "y": {}}}}}, "line_of_sight": [{}], "portals": [{}]{}}})",
        size.w, size.h, walls, portals, more);
}

inline const Value& field(const Value& object, std::string_view name) {
    const Value* found = object.get<Props>()->find(name);
    if (found == nullptr) throw std::runtime_error(fmt::format("there is no field {}", name));
    return *found;
}

inline const Value::List& list(const Value& object, std::string_view name) {
    return *field(object, name).get<Value::List>();
}

inline std::string joined(const Warnings& warnings) {
    std::string all;
    for (const std::string& warning : warnings) all.append(warning).append("\n");
    return all;
}

/// A level written to a file, and what that file holds.
struct Written {
    Written(const Level& level, const std::string& format, ExportOptions options = {.cell = 4}) {
        options.format = format;
        warnings = joined(must(export_file(Dungeon::of(level), path, options)).warnings);
        json = must(detail::parse_json(must(read_file(path))));
    }

    Level read_back() const { return level_in(path); }

    ScratchFolder folder;
    std::filesystem::path path = folder / "crypte d'été.json";
    std::string warnings;
    Value json;
};

}  // namespace edgewise::battle_tests
