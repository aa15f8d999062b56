#include "formats/level_editors/ldtk/conventions.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"

namespace edgewise::formats::ldtk {
namespace {

bool is_same_name(std::string_view a, std::string_view b) {
    return a.size() == b.size() && detail::lower_case(a) == detail::lower_case(b);
}

bool is_behind(std::string_view name) {
    return has_word(name, {"bg", "back", "background", "decor", "decoration", "top", "shadow"});
}

bool sounds_solid(std::string_view name) {
    return has_word(name, {"wall", "solid", "collision", "collider", "obstacle", "blocker"}) &&
           !is_behind(name);
}

/// What games keep in their collision layer, though one may enter it.
bool sounds_open(std::string_view name) {
    return is_behind(name) ||
           has_word(name, {"floor", "walkable", "empty", "air", "path", "door", "ladder", "water",
                           "lava", "spike", "platform", "trigger", "spawn"});
}

}  // namespace

Conventions::Conventions(const Definitions& definitions, const LdtkOptions& options,
                         Remarks& remarks)
    : definitions_(definitions), options_(options) {
    if (options.walls.empty()) assign_usual_walls();
    assign_named(Use::floor, options.floors);
    assign_named(Use::wall, options.walls);
    if (uses_.empty()) {
        remarks.add(
            fmt::format("no layer or value is named like a wall, so all is floor; {}", choices()));
    }
    for (const auto& [layer, uses] : uses_) {
        tile_size_ = tile_size_ == 0 ? layer->grid : std::min(tile_size_, layer->grid);
    }
    if (tile_size_ > 0) return;
    const auto painted = std::ranges::find_if(
        definitions.layers, [](const auto& each) { return each.second.type != "Entities"; });
    tile_size_ =
        painted != definitions.layers.end() ? painted->second.grid : definitions.usual_grid;
}

/// Gives a use to each value for which `wanted(layer, number, value)`. False if there is none.
template <class Wanted>
bool Conventions::assign(Use use, Wanted wanted) {
    bool any = false;
    for (const auto& entry : definitions_.layers) {
        const LayerKind& layer = entry.second;
        const auto offer = [&](int number, const ValueKind& value) {
            if (!wanted(layer, number, value)) return;
            uses_[&layer][number] = use;
            any = true;
        };
        if (layer.type == "Tiles") offer(any_tile, {});
        if (layer.type != "IntGrid") continue;
        for (const auto& [number, value] : layer.values) offer(number, value);
    }
    return any;
}

void Conventions::assign_usual_walls() {
    const bool in_int_grid =
        assign(Use::wall, [](const LayerKind& layer, int number, const ValueKind& value) {
            if (number == any_tile || is_behind(layer.name)) return false;
            return sounds_solid(value.name) || sounds_solid(value.group) ||
                   (sounds_solid(layer.name) && !sounds_open(value.name));
        });
    if (in_int_grid) return;
    assign(Use::wall, [](const LayerKind& layer, int number, const ValueKind&) {
        return number == any_tile && sounds_solid(layer.name);
    });
}

void Conventions::assign_named(Use use, const std::vector<std::string>& names) {
    for (const std::string_view name : names) {
        const std::size_t equals = name.find('=');
        const auto is_named = [&](const LayerKind& layer, int number, const ValueKind& value) {
            const auto names_value = [&](std::string_view part) {
                return number != any_tile && !part.empty() &&
                       (part == std::to_string(number) || is_same_name(part, value.name) ||
                        is_same_name(part, value.group));
            };
            if (equals == std::string_view::npos) {
                return is_same_name(name, layer.name) || names_value(name);
            }
            return is_same_name(name.substr(0, equals), layer.name) &&
                   names_value(name.substr(equals + 1));
        };
        if (assign(use, is_named)) continue;
        throw detail::Refusal{
            {Error::Kind::not_found,
             fmt::format("the project has no layer or value \"{}\"; {}", name, choices())}};
    }
}

std::string Conventions::choices() const {
    constexpr std::size_t most_shown = 12;
    std::vector<std::string> names;
    for (const auto& [uid, layer] : definitions_.layers) {
        if (layer.type == "Tiles") names.push_back(layer.name);
        if (layer.type != "IntGrid") continue;
        for (const auto& [number, value] : layer.values) {
            if (names.size() > most_shown) break;
            names.push_back(fmt::format("{}={}", layer.name,
                                        value.name.empty() ? std::to_string(number) : value.name));
        }
    }
    if (names.empty()) return "it has no IntGrid or Tiles layer to name";
    if (names.size() > most_shown) {
        names.resize(most_shown);
        names.emplace_back("another");
    }
    return fmt::format(
        "name the walls with --ldtk-wall (in Python, ldtk_walls): {}",
        detail::list_names(std::vector<std::string_view>(names.begin(), names.end())));
}

Conventions::Use Conventions::use_of(const LayerKind& layer, int value) const {
    const auto uses = uses_.find(&layer);
    if (uses == uses_.end()) return Use::other;
    const auto use = uses->second.find(value);
    return use == uses->second.end() ? Use::other : use->second;
}

bool Conventions::is_door(std::string_view entity) const {
    if (names_doors()) {
        return std::ranges::any_of(options_.doors,
                                   [&](const auto& name) { return is_same_name(name, entity); });
    }
    if (has_word(entity, {"key", "button", "lever", "switch", "trigger"})) return false;
    return has_word(entity, {"door", "gate"}) ||
           (has_word(entity, {"secret"}) && has_word(entity, {"wall"}));
}

}  // namespace edgewise::formats::ldtk
