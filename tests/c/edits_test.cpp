#include "c/calls.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise {
namespace {

constexpr const char* two_cells = R"(
    +-+-+-+-+
    |. .D. .|
    + + + + +
    |. .|. .|
    +-+-+-+-+
)";
constexpr ew_edge cell_door{{1, 0}, EW_RIGHT};

TEST(Edits, BuildALevelFromNothing) {
    const Handles map(got<ew_dungeon>(ew_dungeon_create, 1));
    const auto room = got<int32_t>(ew_add_room, map.level, ew_rect{0, 0, 2, 2});
    ok(ew_paint(map.level, room + 1, {2, 0, 3, 2}));
    ok(ew_erase(map.level, {4, 0, 1, 2}));
    const ew_mark door{EW_MARK_DOOR, EW_DIR_NONE, EW_DOOR_CLOSED, 0, 0, 0};
    ok(ew_set_mark(map.level, cell_door, &door, nullptr));

    EXPECT_EQ(text_from(ew_write_sketch, map.level), write_sketch(sketch(two_cells).level));
    EXPECT_EQ(listed<ew_room>(ew_list_rooms, map.level).at(1).tile_count, 4);
    int32_t refused_room = 0;
    EXPECT_NE(ew_add_room(map.level, {1, 1, 2, 2}, &refused_room), EW_OK);
}

TEST(Edits, EachKindOfMarkComesBackAsItWasSet) {
    const Handles map(two_cells);
    for (const auto& [kind, name] : {std::pair{EW_MARK_OPENING, "opening"},
                                     {EW_MARK_WALL, "wall"},
                                     {EW_MARK_WINDOW, "window"},
                                     {EW_MARK_LOW_WALL, "low_wall"},
                                     {EW_MARK_CURTAIN, "curtain"},
                                     {EW_MARK_DOOR, "door"}}) {
        const ew_mark mark{kind, 0, 0, 0, 0, 0};
        ok(ew_set_mark(map.level, cell_door, &mark, nullptr));
        const Dungeon saved = must(parse_dungeon(map.saved()));
        EXPECT_EQ(to_string(saved.levels[0].layout().mark_at(east_of(1, 0))->kind), name);
        const auto info = got<ew_edge_info>(ew_get_edge, map.level, ew_edge{{2, 0}, EW_LEFT});
        EXPECT_EQ(info.mark.kind, kind);
        EXPECT_EQ(info.is_wall, kind == EW_MARK_WALL);
    }
    const ew_mark none{};
    ok(ew_set_mark(map.level, cell_door, &none, nullptr));
    EXPECT_TRUE(listed<ew_edge_info>(ew_list_marks, map.level, everywhere).empty());
}

TEST(Edits, TheOutermostWallsCanBeAskedAboutAsTheyAreListed) {
    const Handles map(got<ew_dungeon>(ew_dungeon_create, 1));
    ok(ew_paint(map.level, 0, {1'000'000, 1'000'000, 1, 1}));
    const auto walls = listed<ew_edge>(ew_list_walls, map.level, everywhere);
    EXPECT_EQ(walls.size(), 4U);
    for (const ew_edge wall : walls) {
        EXPECT_TRUE(got<ew_edge_info>(ew_get_edge, map.level, wall).is_wall);
    }
}

TEST(Edits, ASecretDoorIsDrawnAsPartOfItsWall) {
    const Handles map("+-+-+\n|.S.|\n+ + +\n|.|.|\n+-+-+\n");
    const auto length_of = [&](auto list) {
        int length = 0;
        for (const ew_edge_run run : listed<ew_edge_run>(list, map.level, everywhere)) {
            length += run.length;
        }
        return length;
    };
    EXPECT_EQ(length_of(ew_list_wall_runs), 9);
    EXPECT_EQ(length_of(ew_list_wall_runs_to_draw), 10);
}

TEST(Edits, ADoorKeepsItsKeyAndTheNextPathSeesEachChange) {
    Handles map(two_cells);
    ew_mark door{EW_MARK_DOOR, EW_RIGHT, EW_DOOR_LOCKED, 3, 0, 1};
    ok(ew_set_mark(map.level, cell_door, &door, "iron_key"));
    door.damage = 4;
    ok(ew_set_mark(map.level, cell_door, &door, nullptr));
    EXPECT_EQ(*must(parse_dungeon(map.saved())).levels[0].layout().mark_at(east_of(1, 0)),
              Mark(Door{DoorState::locked, 6, "iron_key", false, true}, Dir::right));
    EXPECT_EQ(text_from(ew_get_door_key, map.level, cell_door), "iron_key");

    EXPECT_TRUE(
        fails(ew_use_door(map.level, cell_door, EW_ACTION_OPEN, nullptr), EW_BLOCKED, "locked"));
    EXPECT_NE(ew_use_door(map.level, cell_door, EW_ACTION_UNLOCK, "gem"), EW_OK);
    ok(ew_use_door(map.level, cell_door, EW_ACTION_UNLOCK, "iron_key"));
    EXPECT_TRUE(map.find({0, 0}, {3, 0}).empty());
    EXPECT_EQ(map.path.outcome, EW_PATH_NO_ROUTE);
    ok(ew_use_door(map.level, cell_door, EW_ACTION_OPEN, nullptr));
    EXPECT_EQ(map.find({0, 0}, {3, 0}).size(), 4U);
    EXPECT_TRUE(map.find({3, 0}, {0, 0}).empty());
    ok(ew_damage_door(map.level, cell_door, 6));
    EXPECT_EQ(map.find({3, 0}, {0, 0}).size(), 4U);
}

TEST(Edits, AnEntityKeepsWhatAnUpdateDoesNotName) {
    const Handles map(two_cells);
    const int32_t id = map.add({0, 0, 1, 1}, "monsters");
    ok(ew_set_entity_text(map.level, id, EW_TEXT_PROPS, R"({"mood": "grim"})"));
    EXPECT_TRUE(
        fails(ew_set_entity_text(map.level, id, EW_TEXT_PROPS, "[]"), EW_INVALID, "object"));
    const ew_entity grown{id, {2, 0, 2, 2}, EW_LEFT, 0, 5, 3, 8};
    ok(ew_update_entity(map.level, &grown));

    const Dungeon saved = must(parse_dungeon(map.saved()));
    const Entity& entity = *saved.levels[0].entities().find(EntityId{id});
    EXPECT_EQ(entity.footprint(), (Rect{2, 0, 2, 2}));
    EXPECT_EQ(std::tie(entity.kind, entity.name, entity.faction, entity.facing, entity.blocking,
                       entity.sprite, entity.health),
              std::tuple("monster", "rat", "monsters", Dir::left, false, 5, Health{3, 8}));
    EXPECT_EQ(text_from(ew_get_entity_text, map.level, id, EW_TEXT_PROPS), R"({"mood": "grim"})");
    EXPECT_EQ(listed<ew_entity>(ew_list_entities, map.level, ew_rect{3, 1, 1, 1}).at(0).health, 3);

    EXPECT_TRUE(fails(ew_move_entity(map.level, id, {1, 0}), EW_BLOCKED, "does not fit"));
    ok(ew_remove_entity(map.level, id));
    EXPECT_EQ(ew_move_entity(map.level, id, {0, 0}), EW_NOT_FOUND);
}

TEST(Edits, AWalkCostsWhatItsPreviewSaidAndOpensTheDoor) {
    Handles map(two_cells);
    const int32_t id = map.add({0, 0, 1, 1}, "party");
    ew_move_rules rules = EW_DEFAULT_MOVE_RULES;
    rules.doors = EW_DOORS_UNLOCKED;
    rules.step_cost = rules.door_cost = 4;
    const std::vector<ew_tile> tiles = map.find({0, 0}, {2, 0}, &rules);

    const auto stopped = got<ew_move>(ew_check_walk, map.level, id, tiles.data(), 3, nullptr);
    EXPECT_EQ(stopped.steps, 1);
    EXPECT_EQ(stopped.obstacle.kind, EW_OBSTACLE_DOOR);
    EXPECT_EQ(edge_of(stopped.obstacle.edge), east_of(1, 0));
    EXPECT_TRUE(
        fails(ew_walk(map.level, id, tiles.data(), 3, nullptr, nullptr), EW_BLOCKED, "door"));

    const auto move = got<ew_move>(ew_walk, map.level, id, tiles.data(), 3, &rules);
    EXPECT_EQ(std::tuple(move.cost, map.path.cost, move.doors), std::tuple(12.0, 12.0, 1));
    EXPECT_EQ(got<ew_obstacle>(ew_find_obstacle, map.level, ew_rect{2, 0, 2, 2}, EW_NONE).entity,
              id);

    ok(ew_update_fog(map.query, map.level, "party", 1));
    ok(ew_move_entity(map.level, id, {3, 0}));
    ok(ew_update_fog(map.query, map.level, "party", 1));
    EXPECT_EQ(listed<uint8_t>(ew_get_fog, map.level, "party", ew_rect{0, 0, 3, 1}),
              (std::vector<uint8_t>{EW_UNSEEN, EW_REMEMBERED, EW_VISIBLE}));
}

TEST(Edits, ARouteTakesTheStairsThatWereJustBuilt) {
    const Handles map(got<ew_dungeon>(ew_dungeon_create, 2));
    const auto cellar = got<ew_level>(ew_dungeon_level, map.dungeon, 1);
    ok(ew_paint(map.level, 0, {0, 0, 2, 1}));
    ok(ew_paint(cellar, 0, {5, 5, 2, 1}));
    ok(ew_connect(map.dungeon, EW_LINK_STAIRS, {0, {1, 0}}, {1, {5, 5}}));
    ok(ew_add_item(cellar, {5, 5}, "gem"));
    ok(ew_add_item(cellar, {5, 5}, "gold"));
    ok(ew_remove_item(cellar, {5, 5}, 0));

    const ew_contents stairs = listed<ew_contents>(ew_list_contents, cellar, everywhere).at(0);
    EXPECT_EQ(std::tuple(stairs.link, stairs.link_to.level, stairs.items),
              std::tuple(int{EW_LINK_STAIRS}, 0, 1));
    EXPECT_EQ(text_from(ew_get_item, cellar, stairs.tile, 0), "gold");
    std::array<ew_place, 4> places{};
    const auto route = got<ew_path>(ew_find_route, map.query, map.dungeon, ew_place{0, {0, 0}},
                                    ew_place{1, {6, 5}}, nullptr, places.data(), 4);
    EXPECT_EQ(route.cost, 3);
    EXPECT_EQ(places[2].level, 1);
}

}  // namespace
}  // namespace edgewise
