#include "edgewise/map/player_version.hpp"

#include "edgewise/map/scenery.hpp"
#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Level for_players(const Level& level) {
    return must(player_version(Dungeon::of(level))).levels.at(0);
}

testing::AssertionResult players_see(std::string_view whole, std::string_view expected) {
    const std::string seen = write_sketch(for_players(sketch(whole).level));
    if (seen == write_sketch(sketch(expected).level)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "\n" << seen;
}

TEST(PlayerVersion, HidesASecretDoorItsAlcoveAndWhatLiesBehind) {
    EXPECT_TRUE(players_see(R"(
        +-+-+-+-+-+-+
        |< . .S. $D>|
        + + +-+ + + +
        |M $|#|. .|.|
        +-+-+-+-+-+-+)",
                            R"(
        +-+-+
        |< .|
        + + +
        |. .|
        +-+-+)"));
}

TEST(PlayerVersion, ALevelBehindASecretDoorStaysHiddenThoughItHasAStart) {
    Dungeon dungeon = Dungeon::of(sketch("+-+-+-+\n|< .S.|\n+ + + +\n|. .|.|\n+-+-+-+").level);
    dungeon.levels.push_back(open_room(5, 5));
    must(dungeon.levels[1].set_details({.name = "Lair", .start = Tile{0, 0}}));
    must(connect(dungeon, LinkKind::stairs, {0, {2, 1}}, {1, {0, 0}}));
    const Dungeon shown = must(player_version(dungeon));
    EXPECT_EQ(shown.levels[0].layout().floor_count(), 4);
    EXPECT_EQ(shown.levels.size(), 1);
}

TEST(PlayerVersion, NoWallPieceOrHiddenLightMarksASecret) {
    Level level = open_room(4, 4);
    must(level.set_scenery({.walls = {{.from = {0, 0}, .to = {1, 0}},
                                      {.from = {4, 0}, .to = {2, 0}},
                                      {.from = {1, 0},
                                       .to = {2, 0},
                                       .role = FreeWall::Role::portal,
                                       .kind = MarkKind::door,
                                       .secret = true}},
                            .lights = {{.at = {1, 1}, .source = {{"hidden", true}}}}}));
    const Scenery shown = for_players(level).scenery();
    EXPECT_EQ(shown.walls, (std::vector<FreeWall>{{.from = {0, 0}, .to = {4, 0}}}));
    EXPECT_TRUE(shown.lights.empty());
}

TEST(PlayerVersion, KeepsWhatHasAnotherWayInOrIsSeenThroughAWindow) {
    EXPECT_TRUE(players_see(R"(
        +-+-+-+-+-+-+
        |< .S. .S. .|
        + + + + + + +
        |. .L. .w. &|
        +-+-+-+-+-+-+)",
                            R"(
        +-+-+-+-+-+-+
        |< .|. .|. .|
        + + + + + + +
        |. .D. .w. &|
        +-+-+-+-+-+-+)"));
}

TEST(PlayerVersion, ALongPassageToASecretDoorIsStillAPassage) {
    const Level level = sketch(R"(
        +-+-+-+-+-+-+
        |< . . . .S.|
        + + +-+-+-+-+
        |. .|# # # #|
        +-+-+-+-+-+-+)")
                            .level;
    EXPECT_EQ(for_players(level).layout().bounds().w, 5);
}

TEST(PlayerVersion, WithNoStartTheLargerSideIsThePublicOne) {
    EXPECT_EQ(for_players(sketch("+-+-+-+\n|.S. .|\n+-+-+-+").level).layout().bounds(),
              (Rect{1, 0, 2, 1}));
}

TEST(PlayerVersion, WithNoStartDoorsCountForMoreThanFloor) {
    EXPECT_TRUE(players_see("+-+-+-+-+-+-+-+\n|.D.D.S. . . .|\n+-+-+-+-+-+-+-+",
                            "+-+-+-+\n|.D.D.|\n+-+-+-+"));
}

TEST(PlayerVersion, ANicheThatHoldsSomethingPublicIsNoAlcove) {
    constexpr std::string_view niche = "+-+-+-+-+\n|< . .S.|\n+ + +-+-+\n|. .|\n+-+-+";
    Level level = sketch(niche).level;
    EXPECT_FALSE(for_players(level).layout().is_tile_valid({2, 0}));
    must(level.add_entity({.at = {2, 0}, .kind = "hero"}));
    EXPECT_EQ(for_players(level).entities().size(), 1);

    level = sketch(niche).level;
    LevelDetails details = level.details();
    details.exit = Tile{2, 0};
    must(level.set_details(details));
    EXPECT_EQ(for_players(level).details().exit, details.exit);
}

TEST(PlayerVersion, StairsRevealWhereTheyLeadOnlyIfTheyAreKnown) {
    const auto lower_floor = [](Tile stairs) {
        Dungeon dungeon{
            {sketch("+-+-+-+\n|< .S.|\n+-+-+-+").level, sketch("+-+-+\n|<S.|\n+-+-+").level}};
        must(connect(dungeon, LinkKind::stairs, {0, stairs}, {1, {1, 0}}));
        return public_floor(dungeon)[1].size();
    };
    // The lower level's own start is behind a secret door either way.
    EXPECT_EQ(lower_floor({1, 0}), 1);
    EXPECT_EQ(lower_floor({2, 0}), 0);
}

TEST(PlayerVersion, DropsNotesTrapsAndHiddenScenery) {
    Level level = sketch("+-+-+-+\n|< .S.|\n+-+-+-+").level;
    must(level.set_room_details(0, {.name = "Ambush", .note = "Run"}));
    must(level.set_contents({1, 0}, {.note = "Loose stone"}));
    must(level.add_entity({.at = {1, 0}, .kind = "trap", .blocking = false}));
    must(level.set_scenery({.backdrop = Backdrop{"art", {}, {3, 1}},
                            .lights = {{.at = {0.5, 0.5}}, {.at = {2.5, 0.5}}},
                            .water = {{1, 0, 2, 1}}}));
    const Level shown = for_players(level);
    EXPECT_EQ(shown.room_details(0), RoomDetails{});
    EXPECT_TRUE(shown.contents().empty());
    EXPECT_EQ(shown.entities().size(), 0);
    EXPECT_TRUE(shown.scenery() ==
                (Scenery{.lights = {{.at = {0.5, 0.5}}}, .water = {{1, 0, 1, 1}}}));
}

TEST(PlayerVersion, OnAnyLevelNoSecretIsLeftAndWhatRemainsPlaysTheSame) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const RandomMap map(seed, {.mark_percent = 50, .entities = true});
        const Level shown = for_players(map.level);
        for (const Edge edge : shown.layout().doors())
            EXPECT_FALSE(shown.layout().door_at(edge)->secret);
        for (const Tile tile : shown.layout().floor_tiles()) {
            for (const Dir dir : all_dirs) {
                if (!shown.layout().is_tile_valid(tile + dir)) continue;
                const Mark* mark = map.level.layout().mark_at(Edge::of(tile, dir));
                // Which way a door may be crossed is a secret too.
                const bool either_way = map.model.passable(tile, tile + dir, DoorPolicy::all) ||
                                        map.model.passable(tile + dir, tile, DoorPolicy::all);
                ASSERT_EQ(shown.layout().is_passable(tile, dir, DoorPolicy::all),
                          either_way && (mark == nullptr || !mark->door.secret))
                    << seed << to_string(tile);
            }
        }
    }
}

}  // namespace
}  // namespace edgewise
