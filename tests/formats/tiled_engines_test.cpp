// What collides when a game engine imports our map. Both importers give a collider to every object
// that is not a tile, point or text. They differ in which layers they skip.
#include <set>

#include "edgewise/gen/generate.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

using detail::JsonFields;
using detail::JsonNode;

enum class Importer : std::uint8_t { super_tiled_2_unity, yati };

Value property_of(JsonFields& owner, std::string_view name) {
    for (const JsonNode& each : owner.list("properties")) {
        if (JsonFields(each).text("name") == name)
            return JsonFields(each).required("value").value();
    }
    return {};
}

/// In the map's own tiles, of 32 pixels. Fails for a collider that is not a line.
void add_colliders(JsonFields layer, Importer importer, std::multiset<Edge>& edges) {
    const bool skipped =
        importer == Importer::yati
            ? property_of(layer, "no_import") == Value(true)
            : !layer.flag("visible", true) || property_of(layer, "unity:ignore") == Value("true");
    if (skipped) return;
    for (const JsonNode& inner : layer.list("layers"))
        add_colliders(JsonFields(inner), importer, edges);
    for (const JsonNode& node : layer.list("objects")) {
        JsonFields object(node);
        if (object.optional("gid")) continue;
        const std::vector<JsonNode> line = object.list("polyline");
        ASSERT_EQ(line.size(), 2U)
            << "a solid " << object.text("type") << " in " << layer.text("name");
        const auto tile_of = [](JsonFields point) {
            return Tile{point.required("x").whole() / 32, point.required("y").whole() / 32};
        };
        const Tile length = tile_of(JsonFields(line[1]));
        const EdgeRun run{{tile_of(object), length.x > 0 ? Side::top : Side::left}};
        for (int step = 0; step < length.x + length.y; ++step) edges.insert(run[step]);
    }
}

class TiledEngines : public TiledFiles, public testing::WithParamInterface<Importer> {};

TEST_P(TiledEngines, EdgesThatNobodyCanCrossCollideAndNothingElseDoes) {
    Dungeon dungeon = must(generate({.seed = 7}));
    Level& level = dungeon.levels[0];
    const Layout& layout = level.layout();
    must(level.add_entity(
        {.at = *level.details().start, .kind = "spawn", .sprites = {Entity::no_sprite}}));
    const Rect annex{layout.bounds().right() + 2, 0, 3, 1};
    must(level.add_room(annex));
    must(level.set_mark(east_of(annex.x, 0), MarkKind::window));
    must(level.set_mark(east_of(annex.x + 2, 0), MarkKind::opening));
    must(export_file(dungeon, folder / "crypt.tmj"));

    const Value document = must(detail::parse_json(read("crypt.tmj")));
    JsonFields map{JsonNode(document)};
    const Tile origin{JsonNode(property_of(map, "edgewise_x")).whole(),
                      JsonNode(property_of(map, "edgewise_y")).whole()};
    std::multiset<Edge> wanted;
    for (const Tile tile : layout.floor_tiles()) {
        for (const Dir dir : all_dirs) {
            const bool crossable = layout.is_passable(tile, dir, DoorPolicy::all) ||
                                   layout.is_passable(tile + dir, opposite(dir), DoorPolicy::all);
            if (!crossable && !wanted.contains(Edge::of(tile - origin, dir)))
                wanted.insert(Edge::of(tile - origin, dir));
        }
    }
    std::multiset<Edge> found;
    add_colliders(map, GetParam(), found);
    EXPECT_EQ(found, wanted);
}

INSTANTIATE_TEST_SUITE_P(Both, TiledEngines,
                         testing::Values(Importer::super_tiled_2_unity, Importer::yati));

}  // namespace
}  // namespace edgewise
