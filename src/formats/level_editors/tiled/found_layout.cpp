// Tiled defines no walls, so a map made there is read by convention.
#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "formats/level_editors/divided_floor.hpp"
#include "formats/level_editors/tiled/conventions.hpp"
#include "formats/level_editors/tiled/reader.hpp"
#include "formats/level_editors/tiled/shapes.hpp"

namespace edgewise::formats::tiled {
namespace {

/// Says that a door is in the art already, so that no other is drawn over it.
constexpr const char* painted = "painted";

Mark door_from(Props properties) {
    Mark mark{Door{}};
    if (has_flag(properties, "open")) mark.door.state = DoorState::open;
    if (has_flag(properties, "locked")) mark.door.state = DoorState::locked;
    if (const Value* state = properties.find("state")) {
        if (const auto known = detail::find_name(door_state_names, as_text(*state))) {
            mark.door.state = static_cast<DoorState>(*known);
            properties.erase("state");
        }
    }
    mark.door.secret = has_flag(properties, "secret");
    mark.door.see_through = has_flag(properties, "see_through");
    if (const Value* key = properties.find("key")) mark.door.key = as_text(*key);
    for (const char* used : {"door", "open", "locked", "secret", "see_through", "key"}) {
        properties.erase(used);
    }
    mark.props = std::move(properties);
    return mark;
}

class LayoutFinder {
public:
    LayoutFinder(const Map& map, const TiledOptions& options, Taken& taken, Remarks& remarks)
        : map_(map), rules_(map, options), taken_(taken), remarks_(remarks) {
        for (TileMask* mask : {&floor_, &solid_, &in_doorways_}) mask->reset(map.box);
    }

    Layout find() {
        for (const Layer& layer : map_.layers) {
            if (rules_.may_be_only_art(layer)) {
                remarks_.add(
                    "a layer of walls is solid as well as the collision layer; if it is "
                    "only art, name the solid layers",
                    fmt::format("\"{}\"", layer.name()));
            }
            read_tiles(layer);
            for (const Object& object : layer.objects) read_object(object, layer);
        }
        if (solid_.empty() && marks_.empty() && sides_.empty()) {
            remarks_.add("no layer or property says what is solid, so nothing is");
        }
        if (floor_.empty()) floor_.insert(map_.infinite ? solid_.bounds() : map_.box);
        floor_.remove(solid_);
        floor_.remove(sides_.closed_tiles());
        place_doorways();
        sides_.mark(floor_, marks_);
        const auto lost = std::erase_if(
            marks_, [&](const auto& each) { return !floor_.overlaps(each.first.box()); });
        if (lost > 0) {
            remarks_.add("walls and doors with no floor beside them were dropped",
                         fmt::format("{} in all", lost));
        }
        if (floor_.empty()) remarks_.add("the level has no floor");
        return or_refuse(divide_floor(floor_, marks_));
    }

private:
    enum class Use : std::uint8_t { art, floor, solid, door };

    Use use_of(TileRef tile, const Layer& layer) const {
        if (map_.tilesets[tile.tileset].built_in) return Use::art;
        if (rules_.is_door(layer) || rules_.is_door(tile)) return Use::door;
        if (rules_.is_solid(layer) || rules_.is_solid(tile)) return Use::solid;
        return rules_.gives_floor(layer) ? Use::floor : Use::art;
    }

    void read_tiles(const Layer& layer) {
        std::unordered_map<Gid, std::pair<Use, Barred>> known;
        layer.for_each_tile([&](Tile tile, Gid gid) {
            const auto [entry, is_new] = known.try_emplace(gid);
            if (is_new)
                entry->second = {use_of(map_.tile_of(gid), layer),
                                 rules_.barred(map_.tile_of(gid))};
            const auto [use, barred] = entry->second;
            if (barred.any() && use != Use::solid) sides_.add(tile, barred);
            if (use == Use::door) {
                const TileRef door = map_.tile_of(gid);
                Props props = map_.tilesets[door.tileset].facts(door.id).properties;
                if (layer.visible) props.set(painted, true);
                if (!layer.visible) detail::mark_hidden(props);
                add_doorway(Rect::at(tile), props);
            } else if (use != Use::art) {
                (use == Use::solid ? solid_ : floor_)
                    .word_in_frame(detail::column_of(tile.x), tile.y) |= detail::bit_of(tile.x);
            }
        });
    }

    void read_object(const Object& object, const Layer& layer) {
        const auto named = detail::find_name(mark_kind_names, object.type);
        const bool is_door = rules_.is_door(layer) || rules_.is_door(object);
        if (!is_door && read_barred_area(object)) return;
        const bool is_solid = rules_.is_solid(layer) || rules_.is_solid(object);
        const bool is_thin = is_line(object) && (is_solid || named);
        if (object.shape == Shape::text || (!is_door && !is_solid && !is_thin)) return;
        taken_.add(object, true);

        Props props = object.properties;
        if (!object.name.empty()) props.set("name", object.name);
        if (layer.visible && taken_.leaves_as_art(object)) props.set(painted, true);
        // Walls are often hidden only to keep them out of the way, so they are no secret.
        if (is_door && !(layer.visible && object.visible)) detail::mark_hidden(props);
        if (is_door && !is_line(object)) {
            add_doorway(tiles_under(object), props);
        } else if (is_door) {
            add_line(object, door_from(props));
        } else if (is_thin) {
            Mark mark{named ? static_cast<MarkKind>(*named) : MarkKind::wall};
            mark.props = std::move(props);
            add_line(object, mark);
        } else {
            std::vector<Rect> areas = tiles_inside(object);
            if (areas.empty())
                remarks_.add("solid shapes that cover no tile's centre were dropped",
                             object.title());
            for (Rect& area : areas) area = area.clipped(map_.box);
            solid_.insert(areas);
        }
    }

    /// An area that lets movers through in some directions is not solid, whatever its class.
    bool read_barred_area(const Object& object) {
        const Barred barred = rules_.barred(object.properties);
        if (!barred.any() || is_line(object) || object.shape == Shape::text) return false;
        for (const Rect area : tiles_inside(object)) {
            for (const Tile tile : area.clipped(map_.box)) sides_.add(tile, barred);
        }
        taken_.add(object, true);
        return true;
    }

    void add_line(const Object& object, const Mark& mark) {
        if (!is_on_grid(object)) remarks_.add("lines were moved onto the grid", object.title());
        for (const Edge edge : edges_along(object)) {
            if (!map_.box.overlaps(edge.box())) continue;
            const auto [entry, is_new] = marks_.try_emplace(edge, mark);
            if (!is_new && !entry->second.is_door()) entry->second = mark;
        }
    }

    void add_doorway(Rect tiles, const Props& properties) {
        tiles = tiles.clipped(map_.box);
        if (tiles.empty() || in_doorways_.overlaps(tiles)) return;
        in_doorways_.insert(tiles);
        doorways_.emplace_back(tiles, door_from(properties));
    }

    /// A doorway is floor even in a solid wall.
    void place_doorways() {
        floor_.remove(in_doorways_);
        for (const auto& [tiles, door] : doorways_) {
            remarks_.add("doors that fill a tile were put on one of its sides",
                         to_string(tiles.corner()));
            for (const Edge edge :
                 edges_across(tiles, [&](Tile tile) { return floor_.contains(tile); })) {
                marks_.insert_or_assign(edge, door);
            }
        }
        floor_.insert(in_doorways_);
    }

    const Map& map_;
    Conventions rules_;
    Taken& taken_;
    Remarks& remarks_;
    TileMask floor_;
    TileMask solid_;
    TileMask in_doorways_;
    std::vector<std::pair<Rect, Mark>> doorways_;
    std::map<Edge, Mark> marks_;
    BarredSides sides_;
};

}  // namespace

Layout find_layout(const Map& map, const TiledOptions& options, Taken& taken, Remarks& remarks) {
    return LayoutFinder(map, options, taken, remarks).find();
}

}  // namespace edgewise::formats::tiled
