#include "edgewise/grid/detail/rect_merger.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/native.hpp"
#include "store/native_looks.hpp"
#include "store/native_rules.hpp"

namespace edgewise {
namespace {

using detail::JsonWriter;
constexpr auto tall = JsonWriter::Shape::tall;

/// A list with an object on each line, which is left out if it gets none.
class Table {
public:
    Table(JsonWriter& json, std::string_view name) : json_(json), name_(name) {}

    JsonWriter& row() {
        if (!std::exchange(started_, true)) json_.key(name_).open_list(tall);
        return json_.open_object();
    }
    void finish() const {
        if (started_) json_.close();
    }

private:
    JsonWriter& json_;
    std::string_view name_;
    bool started_ = false;
};

void end_row(JsonWriter& json, const Props& props, const Props& unknown_keys) {
    json.optional_field("props", props).members(unknown_keys).close();
}

void write_rooms(JsonWriter& json, const Level& level) {
    const Layout& layout = level.layout();
    const std::vector<Room> rooms = layout.rooms();
    // One pass over the level, since the boxes of winding rooms may each cover most of it.
    std::unordered_map<RoomId, detail::RectMerger> shapes;
    for (const Room& room : rooms) {
        if (room.tile_count != room.box.area()) shapes.try_emplace(room.id);
    }
    const Rect bounds = shapes.empty() ? Rect{} : layout.bounds();
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        for (const FloorSpan& span : layout.spans({bounds.x, y, bounds.w, 1})) {
            const auto shape = span.room ? shapes.find(*span.room) : shapes.end();
            if (shape != shapes.end()) shape->second.add(span.tiles.corner(), span.tiles.w);
        }
    }

    json.key("rooms").open_list(tall);
    for (const Room& room : rooms) {
        const RoomDetails& details = level.room_details(room.id);
        const auto shape = shapes.find(room.id);
        json.open_object()
            .field("id", room.id)
            .optional_field("name", details.name)
            .optional_field("hallway", details.hallway)
            .field("rects", shape == shapes.end() ? std::vector{room.box} : shape->second.finish())
            .optional_field("note", details.note);
        end_row(json, details.props, details.unknown_keys);
    }
    json.close();
}

void write_edges(JsonWriter& json, const Layout& layout) {
    Table table(json, "edges");
    for (const Edge edge : layout.marked_edges()) {
        const Mark& mark = *layout.mark_at(edge);
        std::vector between{edge.first(), edge.second()};
        if (mark.one_way == opposite(edge.across())) std::swap(between[0], between[1]);
        table.row().field("between", between).field("kind", to_string(mark.kind));
        if (mark.is_door()) {
            json.field("state", to_string(mark.door.state))
                .field("integrity", mark.door.integrity)
                .optional_field("key", mark.door.key)
                .optional_field("secret", mark.door.secret)
                .optional_field("see_through", mark.door.see_through);
        }
        json.optional_field("one_way", mark.one_way != Dir::none);
        end_row(json, mark.props, mark.unknown_keys);
    }
    table.finish();
}

void write_terrain(JsonWriter& json, const Level& level) {
    std::map<int, std::vector<Rect>> by_cost;
    for (const TerrainPatch patch : level.terrain().patches(level.layout().bounds())) {
        by_cost[patch.cost].push_back(patch.tiles);
    }
    Table table(json, "terrain");
    for (const auto& [cost, rects] : by_cost)
        table.row().field("cost", cost).field("rects", rects).close();
    table.finish();
}

void write_entities(JsonWriter& json, const Entities& entities) {
    Table table(json, "entities");
    for (const EntityId id : entities.ids()) {
        const Entity& entity = *entities.find(id);
        table.row()
            .field("id", static_cast<int>(id))
            .field("at", entity.at)
            .optional_field("size", entity.size)
            .optional_field("kind", entity.kind)
            .optional_field("name", entity.name)
            .optional_field("faction", entity.faction)
            .optional_field("facing", to_string(entity.facing), to_string(Dir::none))
            .optional_field("blocking", entity.blocking, true)
            .optional_field("sheet", entity.sheet)
            .optional_field("sprite", entity.sprite, Entity::no_sprite)
            .optional_field("sprites", entity.sprites)
            .optional_field("overlays", entity.overlays);
        if (entity.health)
            json.field("health", std::vector{entity.health->now, entity.health->full});
        end_row(json, entity.props, entity.unknown_keys);
    }
    table.finish();
}

void write_contents(JsonWriter& json, const Level& level) {
    const auto write_table = [&](std::string_view name, auto write) {
        Table table(json, name);
        for (const auto& [tile, contents] : level.contents()) write(table, tile, contents);
        table.finish();
    };
    write_table("items", [&](Table& table, Tile tile, const Contents& contents) {
        for (const Item& item : contents.items) {
            end_row(table.row().field("item", item.id).field("at", tile), item.props,
                    item.unknown_keys);
        }
    });
    write_table("links", [&](Table& table, Tile tile, const Contents& contents) {
        if (!contents.link) return;
        const Link& link = *contents.link;
        table.row().field("kind", to_string(link.kind)).field("at", tile).field("to", link.to);
        end_row(json.optional_field("level", link.level), {}, link.unknown_keys);
    });
    write_table("buttons", [&](Table& table, Tile tile, const Contents& contents) {
        if (!contents.button) return;
        table.row().field("at", tile).field("opens", contents.button->opens);
        end_row(json, {}, contents.button->unknown_keys);
    });
    write_table("tiles", [&](Table& table, Tile tile, const Contents& contents) {
        if (contents.note.empty() && contents.props.empty() && contents.unknown_keys.empty())
            return;
        table.row().field("at", tile).optional_field("note", contents.note);
        end_row(json, contents.props, contents.unknown_keys);
    });
}

void write_fog(JsonWriter& json, const Level& level) {
    Table table(json, "fog");
    for (const auto& [faction, fog] : level.fogs()) {
        table.row()
            .field("faction", faction)
            .field("explored", fog.explored.rects())
            .field("visible", fog.visible.rects());
        end_row(json, {}, fog.unknown_keys);
    }
    table.finish();
}

/// Only where the newest was removed; otherwise they follow from the ids in use.
void write_next_ids(JsonWriter& json, const Level& level) {
    NextIds implied;
    for (const Room& room : level.layout().rooms()) implied.room = room.id + 1;
    for (const EntityId id : level.entities().ids()) implied.entity = static_cast<int>(id) + 1;
    json.optional_field("next_room_id", level.next_ids().room, implied.room)
        .optional_field("next_entity_id", level.next_ids().entity, implied.entity);
}

void write_level(JsonWriter& json, const Level& level) {
    const LevelDetails& details = level.details();
    json.open_object(tall)
        .optional_field("name", details.name)
        .optional_field("biome", details.biome);
    // As text, because many JSON readers would round a 64-bit number.
    if (details.seed != 0) json.field("seed", std::to_string(details.seed));
    write_rooms(json, level);
    write_edges(json, level.layout());
    write_terrain(json, level);
    write_entities(json, level.entities());
    write_contents(json, level);
    json.optional_field("start", details.start)
        .optional_field("exit", details.exit)
        .optional_field("other_exits", details.other_exits);
    if (const auto& vault = details.vault) {
        json.key("vault").open_object().field("box", vault->box).field("gate", vault->gate);
        end_row(json, {}, vault->unknown_keys);
    }
    Table zones(json, "zones");
    for (const Zone& zone : details.zones) {
        end_row(zones.row().field("theme", zone.theme).field("box", zone.box), {},
                zone.unknown_keys);
    }
    zones.finish();
    write_fog(json, level);
    store::write_scenery(json, level);
    store::write_art_layers(json, level);
    write_next_ids(json, level);
    end_row(json, details.props, details.unknown_keys);
}

}  // namespace

Result<std::string> write_dungeon(const Dungeon& dungeon) {
    Status ok = store::check_limits(dungeon);
    if (ok) ok = store::check_links(dungeon);
    if (!ok) return fail(ok.error());

    JsonWriter json;
    json.open_object(tall)
        .field("format", "edgewise")
        .field("version", native_version)
        .optional_field("rules", dungeon.rules)
        .optional_field("name", dungeon.name);
    json.key("levels").open_list(tall);
    for (const Level& level : dungeon.levels) write_level(json, level);
    json.close().optional_field("props", dungeon.props).members(dungeon.unknown_keys);
    store::write_assets(json, dungeon);
    json.close();

    return json.finish();
}

}  // namespace edgewise
