#include "edgewise/map/detail/conventions.hpp"

#include <fmt/core.h>

#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise {
namespace {

constexpr const char* found_prop = "found";

bool is_true(const Props& props, std::string_view name) {
    const Value* value = props.find(name);
    return value != nullptr && *value == Value(true);
}

Value::List patrol_list(const Entity& entity) {
    const Value* patrol = entity.props.find(detail::patrol_prop);
    const auto* list = patrol != nullptr ? patrol->get<Value::List>() : nullptr;
    return list != nullptr ? *list : Value::List{};
}

std::optional<Tile> tile_of_stop(const Value& stop) {
    const auto is_coordinate = [](const Value& value) {
        const auto* number = value.get<std::int64_t>();
        return number != nullptr && *number >= -limits::coordinate && *number <= limits::coordinate;
    };
    const auto* pair = stop.get<Value::List>();
    if (pair == nullptr || pair->size() != 2 || !std::ranges::all_of(*pair, is_coordinate)) {
        return std::nullopt;
    }
    return Tile{static_cast<int>(*pair->front().get<std::int64_t>()),
                static_cast<int>(*pair->back().get<std::int64_t>())};
}

Value stop_at(Tile tile) {
    return Value::List{tile.x, tile.y};
}

}  // namespace

bool is_hidden_trap(const Entity& entity) {
    return detail::is_trap(entity) && !is_true(entity.props, found_prop);
}

namespace detail {

void set_found(Entity& trap) {
    trap.props.set(found_prop, true);
}

Entity make_monster(std::string name, Tile at, Size size) {
    return {
        .at = at, .size = size, .kind = "monster", .name = std::move(name), .faction = "monsters"};
}

std::vector<Tile> patrol_of(const Entity& entity) {
    std::vector<Tile> stops;
    for (const Value& stop : patrol_list(entity)) {
        if (const auto tile = tile_of_stop(stop)) stops.push_back(*tile);
    }
    return stops;
}

void set_patrol(Entity& entity, std::span<const Tile> stops) {
    Value::List list;
    for (const Tile stop : stops) list.push_back(stop_at(stop));
    entity.props.set(detail::patrol_prop, std::move(list));
}

void move_patrol(Entity& entity, const std::function<Tile(Tile)>& move) {
    Value::List list = patrol_list(entity);
    for (Value& stop : list) {
        if (const auto tile = tile_of_stop(stop)) stop = stop_at(move(*tile));
    }
    if (!list.empty()) entity.props.set(detail::patrol_prop, std::move(list));
}

bool players_read(const MapLabel& label) {
    return label.for_players && !is_hidden(label);
}

bool is_key_name(std::string_view id) {
    return id.starts_with("key") || key_metal(id);
}

std::optional<std::string_view> key_metal(std::string_view id) {
    const std::size_t end = id.find("_key");
    return end == std::string_view::npos ? std::nullopt : std::optional{id.substr(0, end)};
}

std::string key_name(int number) {
    const std::string_view metal = key_metals[number % std::ssize(key_metals)];
    const auto round = number / std::ssize(key_metals) + 1;
    return round == 1 ? fmt::format("{}_key", metal) : fmt::format("{}_key_{}", metal, round);
}

std::set<std::string> keys_of_doors(const Layout& layout) {
    std::set<std::string> keys;
    for (const Edge edge : layout.doors()) keys.insert(layout.door_at(edge)->key);
    keys.erase("");
    return keys;
}

std::optional<Place> named_start(const Dungeon& dungeon) {
    for (int level = 0; dungeon.has_level(level); ++level) {
        if (const auto start = dungeon.levels[level].details().start) return Place{level, *start};
    }
    return std::nullopt;
}

// A part is a region and all that its one-way edges lead to. Locks end it, or play would often
// start in a cell.
Tile main_part(const Layout& layout) {
    constexpr DoorPolicy doors = DoorPolicy::unlocked;
    const Regions regions = walkable_regions(layout, layout.floor_in(layout.bounds()), doors);
    const GateGraph graph(layout, regions);
    std::vector<int> doors_beside(regions.count());
    for (const Edge door : layout.doors()) {
        for (const Tile tile : door.box()) {
            if (const auto region = regions.at(tile)) ++doors_beside[*region];
        }
    }
    std::vector<bool> counted(regions.count());
    std::pair<int, std::int64_t> most;
    Tile best;
    for (int first = 0; first < regions.count(); ++first) {
        std::pair<int, std::int64_t> doors_and_tiles;
        for (std::vector open{first}; !open.empty();) {
            const int region = open.back();
            open.pop_back();
            if (counted[region]) continue;
            counted[region] = true;
            doors_and_tiles.first += doors_beside[region];
            doors_and_tiles.second += regions.tile_count(region);
            for (const Gate& gate : graph.gates_from(region)) {
                if (layout.is_passable(gate.tile, gate.dir, doors)) open.push_back(gate.to);
            }
        }
        if (doors_and_tiles > most) best = regions.first(first);
        most = std::max(most, doors_and_tiles);
    }
    return best;
}

}  // namespace detail
}  // namespace edgewise
