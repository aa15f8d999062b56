// The answers that come through C, held to the slow model and to the library.
#include <cmath>
#include <cstring>
#include <set>

#include "c/calls.hpp"
#include "edgewise/art/resolver.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/sight/cover.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/graph_file.hpp"
#include "edgewise/store/native.hpp"
#include "support/oracles.hpp"

namespace edgewise {
namespace {

std::pair<MoveRules, ew_move_rules> any_rules(Rng& rng) {
    ew_move_rules given = EW_DEFAULT_MOVE_RULES;
    MoveRules rules;
    if (rng.percent(10)) return {rules, given};
    given.width = rules.footprint.w = rng.between(1, 2);
    given.moves = rng.percent(30) ? 4 : 8;
    rules.moves = given.moves == 4 ? Moves::four : Moves::eight;
    std::tie(rules.doors, given.doors) =
        rng.pick(std::array{std::pair{DoorPolicy::as_is, EW_DOORS_AS_IS},
                            std::pair{DoorPolicy::unlocked, EW_DOORS_UNLOCKED},
                            std::pair{DoorPolicy::all, EW_DOORS_ALL}});
    std::tie(rules.diagonal, given.diagonal) =
        rng.pick(std::array{std::pair{Diagonal::euclidean, EW_DIAGONAL_EUCLIDEAN},
                            std::pair{Diagonal::equal, EW_DIAGONAL_EQUAL},
                            std::pair{Diagonal::alternating, EW_DIAGONAL_ALTERNATING}});
    given.step_cost = rules.step_cost = rng.between(1, 5);
    given.door_cost = rules.door_cost = rng.between(0, 2);
    given.use_terrain = rules.use_terrain = rng.percent(50);
    given.avoid_entities = rules.avoid_entities = rng.percent(50);
    return {rules, given};
}

TEST(Queries, PathsReachAndDistancesCostWhatDijkstraSays) {
    int found = 0;
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        RandomMap random(seed, {.entities = true, .terrain = true});
        Handles map(copy_of(random.level));
        const auto [rules, given] = any_rules(random.rng);
        const WalkOracle oracle(random.model, rules);
        const Tile from = random.any_floor();
        const std::map<Tile, double> costs = oracle.costs_from(from);

        const auto stops =
            listed<ew_stop>(ew_reach, map.query, map.level, c_tile(from), 1e9, &given);
        ASSERT_EQ(stops.size(), costs.size());
        for (const ew_stop& stop : stops)
            EXPECT_NEAR(stop.cost, costs.at(tile_of(stop.tile)), 1e-6);
        if (stops.size() < 2) continue;

        if (seed % 2 == 0) ok(ew_prepare(map.query, map.level, &given));
        const ew_stop goal = random.rng.pick(stops);
        const std::vector<Tile> tiles = tiles_of(map.find(c_tile(from), goal.tile, &given));
        EXPECT_NEAR(map.path.cost, goal.cost, 1e-6);
        EXPECT_NEAR(oracle.cost_of(tiles).value(), goal.cost, 1e-6);
        const Rect area = random.level.layout().bounds().grown(1);
        const auto field = listed<ew_distance>(ew_distances, map.query, map.level, &goal.tile, 1,
                                               &given, c_rect(area));
        EXPECT_NEAR(field[area.index_of(from)].cost, goal.cost, 1e-6);
        EXPECT_TRUE(std::isinf(field[0].cost));
        ++found;
    }
    EXPECT_GT(found, 20);
}

TEST(Queries, SightIsWhatTheSegmentsSay) {
    for (int seed = 0; seed < 40; ++seed) {
        RandomMap random(seed, {});
        const Handles map(copy_of(random.level));
        const Rect from = Rect::at(random.any_floor(), {1 + seed % 2, 1});
        const std::optional<int> radius = seed % 3 == 0 ? std::nullopt : std::optional{seed % 7};
        const std::vector<Tile> seen = SightOracle(random.model).view(from, radius);
        EXPECT_EQ(tiles_of(listed<ew_tile>(ew_look, map.query, map.level, c_rect(from),
                                           radius.value_or(EW_NONE))),
                  seen);
        for (const Tile tile : random.area) {
            const ew_rect to = c_rect(Rect::at(tile));
            EXPECT_EQ(got<int32_t>(ew_line_of_sight, map.level, c_rect(from), to,
                                   radius.value_or(EW_NONE)),
                      std::ranges::count(seen, tile));
            EXPECT_EQ(got<int32_t>(ew_cover, map.level, c_rect(from), to),
                      static_cast<int>(cover(random.level.layout(), from, Rect::at(tile))));
        }
    }
}

TEST(Queries, WallsAndTilesAreThoseOfTheModel) {
    RandomMap random(5, {.terrain = true});
    const Handles map(copy_of(random.level));
    const Rect area = random.level.layout().bounds();
    std::set<Edge> walls;
    const auto tiles = listed<ew_tile_info>(ew_get_tiles, map.level, c_rect(area));
    for (const Tile tile : area) {
        const auto room = random.model.rooms.find(tile);
        EXPECT_EQ(tiles[area.index_of(tile)].room,
                  room == random.model.rooms.end() ? EW_NONE : room->second);
        for (const Dir dir : all_dirs) {
            if (random.model.is_wall(tile, tile + dir)) walls.insert(Edge::of(tile, dir));
        }
    }
    std::set<Edge> singly;
    std::set<Edge> in_runs;
    for (const ew_edge edge : listed<ew_edge>(ew_list_walls, map.level, everywhere)) {
        singly.insert(edge_of(edge));
    }
    for (const ew_edge_run run : listed<ew_edge_run>(ew_list_wall_runs, map.level, everywhere)) {
        for (int i = 0; i < run.length; ++i) in_runs.insert(EdgeRun{edge_of(run.first)}[i]);
    }
    EXPECT_EQ(singly, walls);
    EXPECT_EQ(in_runs, walls);
}

TEST(Queries, ASeedGivesTheLibrarysDungeon) {
    ew_generate_options options = EW_DEFAULT_GENERATE_OPTIONS;
    const auto through_c = [&] {
        return Handles(got<ew_dungeon>(ew_dungeon_generate, &options)).saved();
    };
    EXPECT_EQ(through_c(), must(write_dungeon(must(generate()))));

    options = {sizeof options,
               EW_STYLE_RAID,
               got<uint64_t>(ew_seed_from_text, "mine"),
               7,
               2,
               60,
               50,
               1,
               0,
               2,
               1,
               "other",
               nullptr,
               nullptr,
               EW_NONE,
               1,
               nullptr};
    GenerateOptions wanted{Style::raid, seed_from_text("mine"), 7, Size{60, 50}, 1, 0, {2, 1}, 2};
    wanted.biome = "other";
    EXPECT_EQ(through_c(), must(write_dungeon(must(generate(wanted)))));
}

TEST(Queries, AGraphGivesTheLibrarysDungeonAndComesBack) {
    const ScratchFolder folder;
    const std::string drawn = "+-+-+-+\n|. . .|\n+ + + +\n|. . .|\n+-+-+-+\n";
    must(write_file(folder / "cell.txt", drawn));
    const std::string text =
        R"({"format": "edgewise-graph", "version": 1, "templates": ["cell.txt"],
        "rooms": [{"id": "a"}, {"id": "b"}], "connections": [{"between": ["a", "b"]}]})";
    const std::string where = folder.path().string();
    ew_generate_options options = EW_DEFAULT_GENERATE_OPTIONS;
    options.graph = text.c_str();
    options.graph_folder = where.c_str();
    const Handles map(got<ew_dungeon>(ew_dungeon_generate, &options));

    RoomGraph graph = must(parse_room_graph(text));
    graph.drawings["cell.txt"] = {sketch(drawn).level};
    const Dungeon wanted = must(generate({.graph = graph}));
    EXPECT_EQ(map.saved(), must(write_dungeon(wanted)));
    EXPECT_EQ(listed<char>(ew_dungeon_write_graph, map.dungeon, 1).data(),
              write_dot(graph_of(wanted)));
}

TEST(Queries, ResolvedTilesNameTheLibrarysSpritesInOneSheet) {
    const Level level = must(generate({.seed = 3, .rooms = 20})).levels[0];
    const Handles map(copy_of(level));
    const Rect area = level.layout().bounds().grown(2);
    for (const std::string_view view : built_in_biome_names()) {
        const std::string name(view);
        const Biome& biome = *built_in_biome(name);
        ew_sheet sheet{};
        const auto pixels = listed<ew_color>(ew_get_sheet, name.c_str(), &sheet);
        ASSERT_EQ(pixels.size(), sheet.width * sheet.height);
        EXPECT_EQ(std::memcmp(pixels.data(), biome.sheet.image().data(), pixels.size() * 4), 0);

        const auto tiles =
            listed<ew_resolved>(ew_resolve_tiles, map.level, name.c_str(), c_rect(area));
        std::map<int, const TileSet*> sets;
        for (const Tile tile : area) {
            const Resolved art = Resolver(level, biome).at(tile);
            const ew_resolved& given = tiles[area.index_of(tile)];
            sets[given.tile_set] = art.set;
            EXPECT_EQ(given.role == EW_ROLE_FLOOR, level.layout().is_tile_valid(tile));
            if (art.sprite == nullptr) continue;
            EXPECT_EQ(art.sprite->sheet.id(), biome.sheet.id());
            EXPECT_EQ(given.sprite, art.sprite->index);
            const auto& variants = given.role == EW_ROLE_WALL ? art.set->walls : art.set->grounds;
            EXPECT_EQ(variants.at(given.variant).index, given.sprite);
        }
        EXPECT_EQ(sets[EW_SET_VAULT], &*biome.vault_tile_set);
        const auto [last, theme] = *sets.rbegin();
        EXPECT_EQ(theme, &biome.themes.at(text_from(ew_get_tile_set_name, name.c_str(), last)));
    }
}

}  // namespace
}  // namespace edgewise
