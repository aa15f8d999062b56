#include "formats/level_editors/tiled/conventions.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"

namespace edgewise::formats::tiled {
namespace {

using Names = std::vector<std::string>;

bool same_name(std::string_view a, std::string_view b) {
    return a.size() == b.size() && detail::lower_case(a) == detail::lower_case(b);
}

bool names_layer(std::string_view name, const Layer& layer) {
    return same_name(name, layer.name()) ||
           std::ranges::any_of(layer.path, [&](const auto& part) { return same_name(name, part); });
}

bool any_names_layer(const Names& names, const Layer& layer) {
    return std::ranges::any_of(names, [&](const auto& name) { return names_layer(name, layer); });
}

constexpr std::array<std::string_view, 2> wall_words{"wall", "walls"};
constexpr std::array<std::string_view, 3> collision_words{"solid", "collision", "collisions"};

/// By the first word of its name or a group's: "Walls", "wall_tops", "Collision 2".
bool sounds_like(std::span<const std::string_view> words, const Layer& layer) {
    return std::ranges::any_of(layer.path, [&](std::string_view name) {
        return detail::find_name(words, name.substr(0, name.find_first_of(" _-0123456789")))
            .has_value();
    });
}

bool sounds_solid(const Layer& layer) {
    return sounds_like(wall_words, layer) || sounds_like(collision_words, layer);
}

bool any_marks(const Names& signs, std::string_view type, const Props& properties) {
    return std::ranges::any_of(signs, [&](std::string_view sign) {
        const std::size_t equals = sign.find('=');
        if (equals == std::string_view::npos) {
            return (!type.empty() && same_name(sign, type)) || has_flag(properties, sign);
        }
        return std::ranges::any_of(properties, [&](const Property& each) {
            return same_name(each.name, sign.substr(0, equals)) &&
                   same_name(as_text(each.value), sign.substr(equals + 1));
        });
    });
}

/// The directions in a list, or in text such as "left, down". Nothing if there is no such property.
std::optional<Sides> sides_in(const Props& properties, std::string_view name) {
    const auto* found = std::ranges::find_if(
        properties, [&](const Property& each) { return same_name(each.name, name); });
    if (found == properties.end()) return std::nullopt;
    std::string text = as_text(found->value);
    if (const auto* list = found->value.get<Value::List>()) {
        for (const Value& item : *list) text += ',' + as_text(item);
    }
    std::ranges::replace(text, ',', ' ');
    Sides sides;
    for (const std::string_view word : detail::split_words(text)) {
        const std::optional<Dir> side = side_named(word);
        if (!side) return std::nullopt;  // It is a property for something else.
        sides.set(static_cast<int>(*side));
    }
    return sides;
}

/// The sides of a tile as it lies in the map.
Sides flipped(Sides sides, Gid flags) {
    Sides turned;
    for (const Dir dir : all_dirs) {
        Tile way = offset(dir);
        if ((flags & swap_xy_bit) != 0) std::swap(way.x, way.y);
        if ((flags & mirror_x_bit) != 0) way.x = -way.x;
        if ((flags & mirror_y_bit) != 0) way.y = -way.y;
        turned[static_cast<int>(direction({}, way))] = sides[static_cast<int>(dir)];
    }
    return turned;
}

void require_layers(const Map& map, const Names& names) {
    for (const std::string& name : names) {
        const auto named = [&](const Layer& layer) { return names_layer(name, layer); };
        if (std::ranges::any_of(map.layers, named)) continue;
        std::string all;
        for (const Layer& layer : map.layers) {
            all += fmt::format("{}\"{}\"", all.empty() ? "; it has " : ", ", layer.name());
        }
        refuse_with(
            {Error::Kind::not_found, fmt::format("the map has no layer \"{}\"{}", name, all)});
    }
}

}  // namespace

bool has_flag(const Props& properties, std::string_view name) {
    return std::ranges::any_of(properties, [&](const Property& each) {
        constexpr std::array<std::string_view, 4> noes{"", "false", "0", "no"};
        return same_name(each.name, name) && !detail::find_name(noes, as_text(each.value));
    });
}

Conventions::Conventions(const Map& map, TiledOptions options)
    : map_(map), options_(std::move(options)) {
    require_layers(map, options_.floor_layers);
    require_layers(map, options_.solid_layers);
    if (options_.solid_properties.empty()) {
        options_.solid_properties = {"solid", "collides", "collision", "wall", "ge_collide"};
    }
    if (options_.enter_property.empty()) options_.enter_property = "enter_from";
    if (options_.exit_property.empty()) options_.exit_property = "exit_from";
    if (options_.door_classes.empty()) options_.door_classes = {"door", "doors"};
}

bool Conventions::gives_floor(const Layer& layer) const {
    return options_.floor_layers.empty() || any_names_layer(options_.floor_layers, layer);
}

bool Conventions::is_solid(const Layer& layer) const {
    return !any_names_layer(options_.floor_layers, layer) &&
           ((options_.solid_layers.empty() ? sounds_solid(layer)
                                           : any_names_layer(options_.solid_layers, layer)) ||
            any_marks(options_.solid_properties, layer.type, layer.properties));
}

bool Conventions::may_be_only_art(const Layer& layer) const {
    const auto collides = [](const Layer& other) { return sounds_like(collision_words, other); };
    return options_.solid_layers.empty() && sounds_like(wall_words, layer) && is_solid(layer) &&
           !collides(layer) && std::ranges::any_of(map_.layers, collides);
}

bool Conventions::is_solid(TileRef tile) const {
    const TileFacts& facts = map_.tilesets[tile.tileset].facts(tile.id);
    return (options_.solid_shapes && facts.centre_collides) ||
           any_marks(options_.solid_properties, facts.type, facts.properties);
}

bool Conventions::is_solid(const Object& object) const {
    return (object.tile && is_solid(*object.tile)) ||
           any_marks(options_.solid_properties, object.type, object.properties);
}

Barred Conventions::barred(TileRef tile) const {
    const TileFacts& facts = map_.tilesets[tile.tileset].facts(tile.id);
    Barred sides = barred(facts.properties);
    if (options_.solid_shapes) sides.walls |= flipped(facts.sides_collide, tile.flags);
    return sides;
}

Barred Conventions::barred(const Props& properties) const {
    Sides walls;
    for (const Property& each : properties) {
        const std::string_view name = each.name;
        const std::size_t last = name.find_last_of("_-");
        const std::optional<Dir> side = side_named(name.substr(last + 1));
        if (side && last != std::string_view::npos && has_flag(properties, name) &&
            any_marks(options_.solid_properties, name.substr(0, last), {})) {
            walls.set(static_cast<int>(*side));
        }
    }
    // An empty list of exits says nothing. With exits alone, one enters by the other sides.
    const Sides exits = sides_in(properties, options_.exit_property).value_or(Sides{});
    const std::optional<Sides> entries = sides_in(properties, options_.enter_property);
    const bool by_exits = !entries || (entries->none() && exits.any());
    return {walls, entries || exits.any(), by_exits ? exits : ~*entries,
            exits.any() ? ~exits : Sides{}};
}

bool Conventions::is_door(const Layer& layer) const {
    return any_names_layer(options_.door_classes, layer) ||
           any_marks(options_.door_classes, layer.type, layer.properties);
}

bool Conventions::is_door(TileRef tile) const {
    const TileFacts& facts = map_.tilesets[tile.tileset].facts(tile.id);
    return any_marks(options_.door_classes, facts.type, facts.properties);
}

bool Conventions::is_door(const Object& object) const {
    // A lever's property "door" names a door; it does not make the lever one.
    Props flags;
    for (const auto& [name, value] : object.properties) {
        const bool refers = value.get<bool>() == nullptr && !same_name(as_text(value), "true");
        const auto bare = [&, &wanted = name](const auto& sign) { return same_name(sign, wanted); };
        if (!refers || std::ranges::none_of(options_.door_classes, bare)) flags.set(name, value);
    }
    return any_marks(options_.door_classes, object.type, flags) ||
           any_marks(options_.door_classes, object.name, {});
}

}  // namespace edgewise::formats::tiled
