#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "edgewise/store/detail/native_json.hpp"
#include "edgewise/store/native.hpp"
#include "store/native_looks.hpp"
#include "store/native_rules.hpp"

namespace edgewise {
namespace {

using detail::JsonFields;
using detail::JsonNode;
using store::for_each_area;

void read_room(JsonFields fields, Level& level) {
    const RoomId id = fields.required("id").whole(0, limits::id);
    const Layout& layout = level.layout();
    if (layout.room(id)) fields.node().refuse(fmt::format("there are two rooms with id {}", id));
    for_each_area(fields, [&](Rect area, const JsonNode& node) {
        for (const FloorSpan& span : layout.spans(layout.any_floor(area) ? area : Rect{})) {
            if (span.room.value_or(id) == id) continue;
            node.refuse(fmt::format("rooms {} and {} overlap at {}", *span.room, id,
                                    to_string(span.tiles.corner())));
        }
        node.require(level.paint(id, area));
    });
    if (!layout.room(id)) fields.node().refuse(fmt::format("room {} has no rects or tiles", id));
    fields.node().require(level.set_room_details(
        id, {fields.text("name"), fields.text("note"), fields.flag("hallway"),
             fields.object("props"), fields.rest()}));
}

void read_edge(JsonFields fields, Level& level) {
    const JsonNode between = fields.required("between");
    const auto [from, to] = between.neighbours();
    const Edge edge = *Edge::between(from, to);
    if (level.layout().mark_at(edge) != nullptr) {
        between.refuse(fmt::format("{} is marked twice", to_string(edge)));
    }
    Mark mark{fields.required("kind").choice<MarkKind>(mark_kind_names)};
    if (const auto state = fields.optional("state")) {
        mark.door.state = state->choice<DoorState>(door_state_names);
    }
    if (const auto integrity = fields.optional("integrity"))
        mark.door.integrity = integrity->whole(0);
    mark.door.key = fields.text("key");
    mark.door.secret = fields.flag("secret");
    mark.door.see_through = fields.flag("see_through");
    if (fields.flag("one_way")) mark.one_way = direction(from, to);
    mark.props = fields.object("props");
    mark.unknown_keys = fields.rest();
    fields.node().require(level.set_mark(edge, std::move(mark)));
}

std::vector<int> read_sprites(const std::vector<JsonNode>& nodes) {
    std::vector<int> sprites;
    sprites.reserve(nodes.size());
    for (const JsonNode& node : nodes) sprites.push_back(node.whole());
    return sprites;
}

void read_entity(JsonFields fields, Level& level) {
    const JsonNode number = fields.required("id");
    const EntityId id{number.whole(0, limits::id)};
    if (level.entities().find(id) != nullptr) number.refuse(to_string(id) + " is given twice");
    Entity entity{.at = fields.required("at").tile(),
                  .kind = fields.text("kind"),
                  .name = fields.text("name"),
                  .faction = fields.text("faction"),
                  .blocking = fields.flag("blocking", true),
                  .sheet = fields.text("sheet"),
                  .sprites = read_sprites(fields.list("sprites")),
                  .overlays = read_sprites(fields.list("overlays")),
                  .props = fields.object("props")};
    if (const auto size = fields.optional("size")) entity.size = size->size();
    if (const auto facing = fields.optional("facing"))
        entity.facing = facing->choice<Dir>(dir_names);
    if (const auto sprite = fields.optional("sprite")) entity.sprite = sprite->whole();
    if (const auto health = fields.optional("health")) {
        const auto parts = health->list(2, "[now, full]");
        entity.health = {parts[0].whole(), parts[1].whole()};
    }
    entity.unknown_keys = fields.rest();
    fields.node().require(level.put_entity(id, std::move(entity)));
}

void read_contents(JsonFields& owner, Level& level) {
    std::map<Tile, std::pair<Contents, JsonNode>> tiles;
    const auto for_each_in = [&](std::string_view list, auto read) {
        for (const JsonNode& node : owner.list(list)) {
            JsonFields fields(node);
            const Tile tile = fields.required("at").tile();
            if (read(fields, tiles.try_emplace(tile, Contents{}, node).first->second.first))
                continue;
            node.refuse(fmt::format("{} is in \"{}\" twice", to_string(tile), list));
        }
    };
    for_each_in("items", [](JsonFields& fields, Contents& contents) {
        contents.items.push_back(
            {fields.required("item").text(), fields.object("props"), fields.rest()});
        return true;
    });
    for_each_in("links", [](JsonFields& fields, Contents& contents) {
        Link link{.to = fields.required("to").tile()};
        if (const auto kind = fields.optional("kind"))
            link.kind = kind->choice<LinkKind>(link_kind_names);
        if (const auto index = fields.optional("level")) link.level = index->whole(0);
        link.unknown_keys = fields.rest();
        return !std::exchange(contents.link, link);
    });
    for_each_in("buttons", [](JsonFields& fields, Contents& contents) {
        Button button;
        for (const JsonNode& door : fields.list("opens")) button.opens.push_back(door.edge());
        button.unknown_keys = fields.rest();
        return !std::exchange(contents.button, button);
    });
    for_each_in("tiles", [](JsonFields& fields, Contents& contents) {
        const bool first =
            contents.note.empty() && contents.props.empty() && contents.unknown_keys.empty();
        contents.note = fields.text("note");
        contents.props = fields.object("props");
        contents.unknown_keys = fields.rest();
        return first;
    });
    for (auto& [tile, held] : tiles)
        held.second.require(level.set_contents(tile, std::move(held.first)));
}

void read_terrain(JsonFields fields, Level& level) {
    const int cost = fields.required("cost").whole(1, Terrain::max_cost);
    for_each_area(fields, [&](Rect area, const JsonNode& node) {
        node.require(level.set_terrain(area, cost));
    });
    // Patches are merged by cost, so there would be nowhere to keep it.
    for (const Property& extra : fields.rest()) {
        fields.node().refuse(fmt::format("terrain has no field \"{}\"", extra.name));
    }
}

void read_fog(JsonFields fields, Level& level) {
    const std::string faction = fields.required("faction").text();
    if (level.fogs().contains(faction)) {
        fields.node().refuse(fmt::format("\"{}\" has fog twice", faction));
    }
    const auto read_mask = [&](std::string_view name) {
        std::vector<Rect> rects;
        for (const JsonNode& node : fields.list(name))
            rects.push_back(node.rect().clipped(level.layout().bounds()));
        TileMask mask;
        mask.insert(rects);
        return mask;
    };
    level.set_fog(faction, {read_mask("explored"), read_mask("visible"), fields.rest()});
}

/// Last, since it keeps every key of the level that was not asked for.
void read_details(JsonFields& fields, Level& level) {
    LevelDetails details{.name = fields.text("name"),
                         .biome = fields.text("biome"),
                         .props = fields.object("props")};
    if (const auto seed = fields.optional("seed")) {
        const auto* number = seed->value().get<std::int64_t>();
        details.seed = number != nullptr ? *number : seed_from_text(seed->text());
    }
    // Set after each field, so that a refusal names the one at fault.
    const auto settle = [&](std::string_view name) {
        if (const auto node = fields.optional(name)) node->require(level.set_details(details));
    };
    details.start = fields.tile("start");
    settle("start");
    details.exit = fields.tile("exit");
    settle("exit");
    for (const JsonNode& node : fields.list("other_exits"))
        details.other_exits.push_back(node.tile());
    settle("other_exits");
    if (const auto node = fields.optional("vault")) {
        JsonFields vault(*node);
        details.vault = {vault.required("box").rect(), vault.required("gate").tile(), vault.rest()};
    }
    settle("vault");
    for (const JsonNode& node : fields.list("zones")) {
        JsonFields zone(node);
        details.zones.push_back(
            {zone.required("theme").text(), zone.required("box").rect(), zone.rest()});
    }
    details.unknown_keys = fields.rest();
    fields.node().require(level.set_details(std::move(details)));
}

Level read_level(JsonFields fields) {
    Level level;
    for (const JsonNode& node : fields.list("rooms")) read_room(JsonFields(node), level);
    for (const JsonNode& node : fields.list("edges")) read_edge(JsonFields(node), level);
    for (const JsonNode& node : fields.list("terrain")) read_terrain(JsonFields(node), level);
    for (const JsonNode& node : fields.list("entities")) read_entity(JsonFields(node), level);
    for (const JsonNode& node : fields.list("fog")) read_fog(JsonFields(node), level);
    read_contents(fields, level);
    store::read_art_layers(fields, level);
    store::read_scenery(fields, level);
    if (const auto id = fields.optional("next_room_id")) {
        level.reserve_ids({.room = id->whole(0, limits::id + 1)});
    }
    if (const auto id = fields.optional("next_entity_id")) {
        level.reserve_ids({.entity = id->whole(0, limits::id + 1)});
    }
    read_details(fields, level);
    return level;
}

Dungeon read_whole_file(JsonFields fields) {
    const JsonNode format = fields.required("format");
    if (format.value() != Value("edgewise")) format.refuse("expected \"edgewise\"");
    const JsonNode version = fields.required("version");
    if (version.whole(1) > native_version) {
        version.refuse(fmt::format("version {} is newer than this release reads (up to version {})",
                                   version.whole(), native_version),
                       Error::Kind::newer_version);
    }

    store::require_within_limits(fields);

    Dungeon dungeon{.name = fields.text("name"), .props = fields.object("props")};
    if (const auto rules = fields.optional("rules")) dungeon.rules = rules->whole();
    for (const JsonNode& level : fields.list("levels"))
        dungeon.levels.push_back(read_level(JsonFields(level)));
    store::read_assets(fields, dungeon);
    dungeon.unknown_keys = fields.rest();
    return dungeon;
}

}  // namespace

Result<Dungeon> parse_dungeon(std::string_view text) {
    return detail::parse_json(text).and_then(detail::read_dungeon);
}

Result<Dungeon> detail::read_dungeon(const Value& document) {
    Result<Dungeon> dungeon =
        detail::catch_refusal([&] { return read_whole_file(JsonFields(JsonNode(document))); });
    if (!dungeon) return dungeon;
    if (Status ok = store::check_links(*dungeon); !ok) return fail(ok.error());
    return dungeon;
}

}  // namespace edgewise
