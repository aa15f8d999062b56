#include "edgewise/map/scenery.hpp"
#include "store/native_looks.hpp"

namespace edgewise::store {
namespace scenery_fields {
namespace {

using detail::JsonFields;
using detail::JsonNode;
using detail::JsonWriter;

Point read_point(const JsonNode& node) {
    const auto parts = node.list(2, "[x, y]");
    return {parts[0].number(), parts[1].number()};
}

std::vector<double> pair_of(Point point) {
    return {point.x, point.y};
}

void write_color(JsonWriter& json, std::string_view name, Color color) {
    if (color != white) json.field(name, to_string(color));
}

FreeWall read_wall(JsonFields fields) {
    FreeWall wall{read_point(fields.required("from")), read_point(fields.required("to"))};
    if (const auto role = fields.optional("role")) {
        wall.role = role->choice<FreeWall::Role>(FreeWall::role_names);
    }
    if (const auto kind = fields.optional("kind"))
        wall.kind = kind->choice<MarkKind>(mark_kind_names);
    if (const auto state = fields.optional("state")) {
        wall.state = state->choice<DoorState>(door_state_names);
    }
    wall.secret = fields.flag("secret");
    wall.see_through = fields.flag("see_through");
    wall.one_way = fields.flag("one_way");
    for (const JsonNode& edge : fields.list("edges")) wall.edges.push_back(edge.edge());
    wall.source = fields.object("source");
    wall.unknown_keys = fields.rest();
    return wall;
}

void write_wall(JsonWriter& json, const FreeWall& wall) {
    json.open_object().field("from", pair_of(wall.from)).field("to", pair_of(wall.to));
    json.optional_field("role", FreeWall::role_names[static_cast<int>(wall.role)], {"wall"})
        .optional_field("kind", to_string(wall.kind), {"wall"})
        .optional_field("state", to_string(wall.state), {"closed"})
        .optional_field("secret", wall.secret)
        .optional_field("see_through", wall.see_through)
        .optional_field("one_way", wall.one_way)
        .optional_field("edges", wall.edges)
        .optional_field("source", wall.source);
    json.members(wall.unknown_keys).close();
}

Light read_light(JsonFields fields) {
    Light light{read_point(fields.required("at")), fields.required("range").number()};
    if (const auto bright = fields.optional("bright")) light.bright = bright->number();
    if (const auto intensity = fields.optional("intensity")) light.intensity = intensity->number();
    if (const auto color = fields.optional("color")) light.color = color->color();
    light.shadows = fields.flag("shadows", true);
    light.source = fields.object("source");
    light.unknown_keys = fields.rest();
    return light;
}

void write_light(JsonWriter& json, const Light& light) {
    json.open_object().field("at", pair_of(light.at)).field("range", light.range);
    json.optional_field("bright", light.bright).optional_field("intensity", light.intensity, 1.0);
    write_color(json, "color", light.color);
    json.optional_field("shadows", light.shadows, true).optional_field("source", light.source);
    json.members(light.unknown_keys).close();
}

Steps read_steps(JsonFields fields) {
    return {fields.required("tiles").rect(), fields.required("down").choice<Dir>(dir_names),
            fields.rest()};
}

void write_steps(JsonWriter& json, const Steps& steps) {
    json.open_object().field("tiles", steps.tiles).field("down", to_string(steps.down));
    json.members(steps.unknown_keys).close();
}

Backdrop read_backdrop(JsonFields fields) {
    return {fields.required("asset").text(), read_point(fields.required("from")),
            read_point(fields.required("to")), fields.rest()};
}

template <class Row>
void write_rows(JsonWriter& json, std::string_view name, const std::vector<Row>& rows,
                void (*write_row)(JsonWriter&, const Row&)) {
    if (rows.empty()) return;
    json.key(name).open_list(JsonWriter::Shape::tall);
    for (const Row& row : rows) write_row(json, row);
    json.close();
}

Scenery read(JsonFields fields) {
    Scenery scenery;
    if (const auto node = fields.optional("backdrop")) {
        scenery.backdrop = read_backdrop(JsonFields(*node));
    }
    if (const auto frame = fields.optional("frame")) scenery.frame = frame->rect();
    if (const auto cell = fields.optional("cell")) scenery.cell = cell->whole();
    if (const auto scale = fields.optional("scale")) {
        const auto parts = scale->list(2, "[distance, units]");
        scenery.scale = {parts[0].number(), parts[1].text()};
    }
    if (const auto ambient = fields.optional("ambient")) scenery.ambient = ambient->color();
    scenery.baked_lighting = fields.flag("baked_lighting");
    for (const JsonNode& box : fields.list("round_rooms"))
        scenery.round_rooms.push_back(box.rect());
    for (const JsonNode& box : fields.list("water")) scenery.water.push_back(box.rect());
    for (const JsonNode& at : fields.list("columns")) scenery.columns.push_back(read_point(at));
    for (const JsonNode& row : fields.list("steps")) {
        scenery.steps.push_back(read_steps(JsonFields(row)));
    }
    for (const JsonNode& row : fields.list("lights")) {
        scenery.lights.push_back(read_light(JsonFields(row)));
    }
    for (const JsonNode& row : fields.list("walls")) {
        scenery.walls.push_back(read_wall(JsonFields(row)));
    }
    scenery.unknown_keys = fields.rest();
    return scenery;
}

void write(JsonWriter& json, const Scenery& scenery) {
    json.open_object(JsonWriter::Shape::tall);
    if (const auto& backdrop = scenery.backdrop) {
        json.key("backdrop").open_object().field("asset", backdrop->asset);
        json.field("from", pair_of(backdrop->from)).field("to", pair_of(backdrop->to));
        json.members(backdrop->unknown_keys).close();
    }
    json.optional_field("frame", scenery.frame).optional_field("cell", scenery.cell);
    if (const auto& scale = scenery.scale) {
        json.key("scale").open_list().value(scale->distance).value(scale->units).close();
    }
    write_color(json, "ambient", scenery.ambient);
    json.optional_field("baked_lighting", scenery.baked_lighting)
        .optional_field("round_rooms", scenery.round_rooms)
        .optional_field("water", scenery.water);
    std::vector<std::vector<double>> columns(scenery.columns.size());
    std::ranges::transform(scenery.columns, columns.begin(), pair_of);
    json.optional_field("columns", columns);
    write_rows(json, "steps", scenery.steps, write_steps);
    write_rows(json, "lights", scenery.lights, write_light);
    write_rows(json, "walls", scenery.walls, write_wall);
    json.members(scenery.unknown_keys).close();
}

}  // namespace
}  // namespace scenery_fields

void read_scenery(detail::JsonFields& fields, Level& level) {
    if (const auto node = fields.optional("scenery")) {
        node->require(level.set_scenery(scenery_fields::read(detail::JsonFields(*node))));
    }
}

void write_scenery(detail::JsonWriter& json, const Level& level) {
    if (level.scenery() != Scenery{}) scenery_fields::write(json.key("scenery"), level.scenery());
}

}  // namespace edgewise::store
