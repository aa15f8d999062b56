// A scene can have floors in three ways. Version 14 lists its `levels`, and each wall names those
// that it is on. Before that, the Levels module listed ranges of height, and the Wall Height module
// gave each wall one. And some scenes have only the walls' heights, from which the floors follow.
#include "formats/battle_maps/foundry_floors.hpp"

#include <cmath>
#include <map>

#include "edgewise/grid/detail/numbers.hpp"

namespace edgewise::formats::battle {
namespace {

constexpr Heights any_height;

Heights heights_from(std::optional<double> bottom, std::optional<double> top) {
    return {bottom.value_or(any_height.bottom), top.value_or(any_height.top)};
}

Heights heights_of_wall(const Value& wall) {
    if (const Value* flags = value_at(wall, {"flags", "wall-height"})) {
        return heights_from(number_at(*flags, {"bottom"}), number_at(*flags, {"top"}));
    }
    return heights_from(number_at(wall, {"flags", "wallHeight", "wallHeightBottom"}),
                        number_at(wall, {"flags", "wallHeight", "wallHeightTop"}));
}

/// Version 12 moved the bottom of a light or tile from the module's flags to `elevation`.
std::optional<double> elevation_of(const Value& document) {
    const std::optional<double> elevation = number_at(document, {"elevation"});
    return elevation ? elevation : number_at(document, {"flags", "levels", "rangeBottom"});
}

std::vector<Floor> floors_of_version_14(JsonFields& scene) {
    std::vector<Floor> floors;
    for (const JsonNode& node : scene.list("levels")) {
        JsonFields level(node);
        // Left out, the bottom is 0; null, there is none.
        const bool usual_bottom = value_at(node.value(), {"elevation", "bottom"}) == nullptr;
        const Heights heights =
            heights_from(usual_bottom ? 0 : number_at(node.value(), {"elevation", "bottom"}),
                         number_at(node.value(), {"elevation", "top"}));
        floors.push_back({level.text("name"), heights, level.text("_id"), node});
    }
    return floors;
}

/// Each is [bottom, top, name].
std::vector<Floor> floors_of_levels_module(const Value& scene) {
    const Value* flag = value_at(scene, {"flags", "levels", "sceneLevels"});
    if (flag == nullptr || flag->get<Value::List>() == nullptr) return {};
    std::vector<Floor> floors;
    for (const Value& entry : *flag->get<Value::List>()) {
        const auto* parts = entry.get<Value::List>();
        if (parts == nullptr || parts->size() < 2) continue;
        floors.push_back({parts->size() > 2 ? text_at((*parts)[2], {}) : "",
                          heights_from(number_at((*parts)[0], {}), number_at((*parts)[1], {}))});
    }
    return floors;
}

/// A floor begins at each height at which walls begin, unless they are only a step or a lintel
/// above the floor below.
std::vector<Floor> floors_under_walls(const std::vector<JsonNode>& walls, double ground,
                                      double square) {
    const auto has_foot = [](const JsonNode& wall) {
        return !std::isinf(heights_of_wall(wall.value()).bottom);
    };
    if (std::ranges::none_of(walls, has_foot)) return {};  // Tops alone are cliffs and fences.
    std::map<double, double> top_by_bottom;
    for (const JsonNode& wall : walls) {
        Heights heights = heights_of_wall(wall.value());
        if (std::isinf(heights.bottom) && heights.top > ground) heights.bottom = ground;
        double& top = top_by_bottom.try_emplace(heights.bottom, heights.top).first->second;
        top = std::max(top, heights.top);
    }
    const double least_storey = 1.5 * square;  // As the Levels module has it.
    std::vector<Floor> floors;
    for (const auto& [bottom, top] : top_by_bottom) {
        if (!floors.empty()) {
            Heights& below = floors.back().heights;
            if (bottom < below.top && bottom - below.bottom < least_storey) continue;
            below.top = bottom;
        }
        floors.push_back(
            {std::isinf(bottom) ? "Below" : fmt::format("Elevation {}", bottom), {bottom, top}});
    }
    return floors;
}

}  // namespace

const Value* value_at(const Value& root, std::initializer_list<std::string_view> path) {
    const Value* value = &root;
    for (const std::string_view key : path) {
        const auto* object = value->get<Props>();
        value = object != nullptr ? object->find(key) : nullptr;
        if (value == nullptr) break;
    }
    return value;
}

std::optional<double> number_at(const Value& root, std::initializer_list<std::string_view> path) {
    const Value* value = value_at(root, path);
    if (value == nullptr) return std::nullopt;
    if (const auto* whole = value->get<std::int64_t>()) return static_cast<double>(*whole);
    if (const auto* number = value->get<double>()) return *number;
    const std::optional<double> typed = detail::parse_number<double>(text_at(*value, {}));
    return typed && std::isfinite(*typed) ? typed : std::nullopt;
}

std::string text_at(const Value& root, std::initializer_list<std::string_view> path) {
    const Value* value = value_at(root, path);
    const std::string* text = value != nullptr ? value->get<std::string>() : nullptr;
    return text != nullptr ? *text : "";
}

Floors::Floors(JsonFields scene, double square) : floors_(floors_of_version_14(scene)) {
    const Value& document = scene.node().value();
    if (floors_.size() > 1) {
        std::ranges::stable_sort(floors_, {}, &Floor::heights);
        return;
    }
    // Version 14 gives an older scene a single level, and leaves the modules' flags as they were.
    const JsonNode background = floors_.empty() ? scene.node() : *floors_.front().background;
    ground_ = number_at(document, {"flags", "levels", "backgroundElevation"}).value_or(0);
    floors_ = floors_of_levels_module(document);
    if (floors_.empty()) floors_ = floors_under_walls(scene.list("walls"), ground_, square);
    if (floors_.size() < 2) floors_ = {Floor{}};
    std::ranges::stable_sort(floors_, {}, &Floor::heights);

    const auto on_ground = std::ranges::find_if(
        floors_, [&](const Floor& floor) { return floor.heights.top > ground_; });
    (on_ground != floors_.end() ? *on_ground : floors_.back()).background = background;
}

bool Floors::holds(const Floor& floor, const Value& document, Heights heights) const {
    if (floors_.size() == 1) return true;
    if (floor.id.empty()) {
        const bool begins_here = heights.bottom == floor.heights.bottom;
        return begins_here ||
               (heights.bottom < floor.heights.top && heights.top > floor.heights.bottom);
    }
    const Value* named = value_at(document, {"levels"});
    const Value::List* ids = named != nullptr ? named->get<Value::List>() : nullptr;
    return ids == nullptr || ids->empty() || std::ranges::count(*ids, Value(floor.id)) > 0;
}

bool Floors::has_wall(const Floor& floor, const Value& wall) const {
    return holds(floor, wall, heights_of_wall(wall));
}

bool Floors::has_light(const Floor& floor, const Value& light) const {
    const std::optional<double> top = number_at(light, {"flags", "levels", "rangeTop"});
    return holds(floor, light,
                 heights_from(elevation_of(light), top ? top : number_at(light, {"elevation"})));
}

bool Floors::has_tile(const Floor& floor, const Value& tile) const {
    const double height = elevation_of(tile).value_or(ground_);
    const auto begins_here = [&](const Floor& other) { return other.heights.bottom == height; };
    if (height == floor.heights.top && floor.id.empty()) {
        return std::ranges::none_of(floors_, begins_here);  // A roof lies at the very top.
    }
    return holds(floor, tile, {height, height}) && height >= floor.heights.bottom &&
           height < floor.heights.top;
}

bool ends_below_ceiling(const Floor& floor, const Value& wall) {
    // A floor from 0 to 10 usually has walls from 0 to 9.
    return heights_of_wall(wall).top + 1 < floor.heights.top;
}

}  // namespace edgewise::formats::battle
