#include "grid.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "translate.hpp"

namespace edgewise::godot {
namespace {

using Flags = std::vector<std::uint8_t>;

constexpr double infinity = std::numeric_limits<double>::infinity();

GridPeer& grid_peer(Peer* peer) {
    return *static_cast<GridPeer*>(peer);
}

/// Rules take a grid of flags only as bytes, so a grid stays bytes for as long as it can.
bool fits_byte(double value) {
    return value >= 0 && value <= 255 && value == std::floor(value);
}

double value_at(const GridPeer& peer, Tile tile, int channel = 0) {
    const script::Grid& grid = peer.grid;
    if (!grid.area.contains(tile)) return peer.none;
    const std::size_t index = grid.area.index_of(tile) * grid.channels + channel;
    return std::visit([&](auto& cells) { return static_cast<double>(cells[index]); }, grid.cells);
}

Result<Variant> create_grid(Peer*, Arguments given) {
    const auto area = argument_as<Rect>(given[0], "area");
    const auto value = argument_as<double>(given[1], "value");
    script::or_refuse(limits::check_area(area));
    const auto count = static_cast<std::size_t>(area.area());
    if (fits_byte(value)) return make_grid({area, Flags(count, static_cast<std::uint8_t>(value))});
    Variant made = make_grid({area, std::vector<double>(count, value)});
    if (value != infinity) peer_as<GridPeer>(made)->none = 0;
    return made;
}

Result<Variant> grid_of_tiles(Peer*, Arguments given) {
    return variant_from(script::to_datum(argument_as<TileMask>(given[0], "tiles")));
}

Result<Variant> read_cell(Peer* peer, Arguments given) {
    const int channels = grid_peer(peer).grid.channels;
    const auto channel = argument_as<int>(given[1], "channel");
    if (channel < 0 || channel >= channels) {
        return fail(Error::Kind::invalid, fmt::format("it is from 0 to {}", channels - 1),
                    "channel");
    }
    return value_at(grid_peer(peer), argument_as<Tile>(given[0], "tile"), channel);
}

Result<Variant> write_cell(Peer* peer, Arguments given) {
    script::Grid& grid = grid_peer(peer).grid;
    const auto tile = argument_as<Tile>(given[0], "tile");
    const auto value = argument_as<double>(given[1], "value");
    if (!grid.area.contains(tile)) {
        return fail(Error::Kind::invalid, to_string(tile) + " is outside the grid", "tile");
    }
    const std::size_t index = grid.area.index_of(tile) * grid.channels;
    if (auto* flags = std::get_if<Flags>(&grid.cells); flags != nullptr && fits_byte(value)) {
        (*flags)[index] = static_cast<std::uint8_t>(value);
        return 0;
    }
    if (!std::holds_alternative<std::vector<double>>(grid.cells)) {
        grid.cells =
            std::visit([](auto& cells) { return std::vector<double>(cells.begin(), cells.end()); },
                       grid.cells);
    }
    std::get<std::vector<double>>(grid.cells)[index] = value;
    return 0;
}

bool has_tile(const GridPeer& peer, Tile tile) {
    for (int channel = 0; channel < peer.grid.channels; ++channel) {
        if (value_at(peer, tile, channel) != peer.none) return true;
    }
    return false;
}

Result<Variant> list_tiles(Peer* peer, Arguments) {
    std::vector<Tile> tiles;
    for (const Tile tile : grid_peer(peer).grid.area) {
        if (has_tile(grid_peer(peer), tile)) tiles.push_back(tile);
    }
    return tile_array(tiles);
}

}  // namespace

GridPeer::GridPeer(script::Grid numbers) : grid(std::move(numbers)) {
    const bool of_costs = std::holds_alternative<std::vector<double>>(grid.cells);
    const bool of_ids = std::holds_alternative<std::vector<std::int32_t>>(grid.cells);
    if (of_costs) none = infinity;
    if (of_ids && grid.channels == 1) none = -1;
}

Variant make_grid(script::Grid grid) {
    return make_object(class_name_of("Grid"), std::make_unique<GridPeer>(std::move(grid)));
}

Class grid_class() {
    using enum Method::Kind;
    const std::string name = class_name_of("Grid");
    const Parameter tile{"tile", {Type::vector2i}};
    Class made{.name = name,
               .help =
                   "A number for each tile of an area. Views, distances, light and fog come as "
                   "one, and rules take one as a layer. A tile is [i]empty[/i] if it has INF "
                   "in a grid of costs, -1 in a grid of ids, or 0 in any other. So is each "
                   "tile outside the area."};
    made.methods = {
        {"create",
         function,
         {{"area", {Type::rect2i}}, {"value", {Type::number}, 0.0}},
         Slot::object(name),
         "A grid with this value on every tile.",
         create_grid},
        {"from_tiles",
         function,
         {{"tiles", {Type::array}}},
         Slot::object(name),
         "A grid with 1 on each of these tiles and rectangles.",
         grid_of_tiles},
        {"get_value",
         constant,
         {tile, {"channel", {Type::whole}, 0}},
         Slot{Type::number},
         "Most grids have one channel. A flow has two, and colours have three.",
         read_cell},
        {"set_value",
         plain,
         {tile, {"value", {Type::number}}},
         Slot::status(),
         "Changes only this grid, and never the level that it came from.",
         write_cell},
        {"has_tile",
         constant,
         {tile},
         Slot{Type::flag},
         "Whether a tile is not empty.",
         [](Peer* peer, Arguments given) {
             return Variant(has_tile(grid_peer(peer), argument_as<Tile>(given[0], "tile")));
         }},
        {"get_tiles",
         constant,
         {},
         Slot::array_of({Type::vector2i}),
         "The tiles that are not empty, row by row.",
         list_tiles},
        {"get_area",
         constant,
         {},
         Slot{Type::rect2i},
         "The tiles that it has numbers for.",
         [](Peer* peer, Arguments) { return variant_from(grid_peer(peer).grid.area); }},
        {"get_cells",
         constant,
         {},
         Slot{},
         "A packed array of all its numbers, row by row.",
         [](Peer* peer, Arguments) { return packed_array(grid_peer(peer).grid.cells); }},
    };
    return made;
}

}  // namespace edgewise::godot
