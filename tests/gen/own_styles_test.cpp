#include <set>

#include "edgewise/gen/stages.hpp"
#include "edgewise/store/native.hpp"
#include "problems.hpp"
#include "support/graph_oracle.hpp"

namespace edgewise {
namespace {

/// A row of rooms with doors two wide.
Level row_of_rooms(int count) {
    Level level;
    for (int room = 0; room < count; ++room) {
        must(level.add_room({room * 6, 0, 6, 6}));
        for (int y = 2; room > 0 && y < 4; ++y)
            must(level.set_mark(east_of(room * 6 - 1, y), Door{}));
    }
    return level;
}

std::set<std::string> keys_asked(const Dungeon& dungeon) {
    std::set<std::string> keys;
    for (const Level& level : dungeon.levels) {
        for (const Edge edge : level.layout().doors())
            keys.insert(level.layout().door_at(edge)->key);
    }
    keys.erase("");
    return keys;
}

Result<Level> through_every_stage(Stages& stages) {
    Level level;
    return stages.graph()
        .and_then([&](const RoomGraph& graph) { return stages.embed(graph); })
        .and_then([&](const Floorplan& plan) { return stages.carve(plan, level); })
        .and_then([&] { return stages.add_locks(level); })
        .and_then([&] { return stages.furnish(level); })
        .map([&] { return level; });
}

TEST(OwnStyle, RunsEveryStageForEachLevel) {
    Styles styles;
    must(styles.add("rooms", through_every_stage));
    for (int seed = 0; seed < seed_count(20); ++seed) {
        const GenerateOptions options{.seed = static_cast<std::uint64_t>(seed),
                                      .locks = 2,
                                      .fit = {1 + seed % 3, 1},
                                      .levels = 2};
        const Dungeon dungeon = must(styles.generate("rooms", options));
        EXPECT_EQ(problems_of(dungeon, options.fit), "") << seed;
        EXPECT_EQ(keys_asked(dungeon).size(), 4U);
        EXPECT_FALSE(dungeon.levels[1].entities().ids().empty());
    }
    EXPECT_EQ(must(write_dungeon(must(styles.generate("cave")))),
              must(write_dungeon(must(generate({.style = Style::cave})))));
    EXPECT_TRUE(refused(styles.add("cave", through_every_stage), "already"));
    EXPECT_TRUE(refused(styles.generate("tower"), "maze or rooms"));
}

TEST(OwnLevel, GetsLocksAndFurnitureAndStaysPlayable) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Stages stages({.seed = seed, .locks = 3, .fit = {2, 2}});
        Level level = row_of_rooms(6);
        must(level.set_details({.start = Tile{14, 1}}));
        must(level.add_entity({.at = {3, 0}, .size = {1, 3}, .kind = "clutter"}));
        must(stages.add_locks(level));
        EXPECT_EQ(level.entities().ids().size(), 1U);
        must(stages.furnish(level));
        EXPECT_GT(level.entities().ids().size(), 6U);
        EXPECT_EQ(level.details().start, (Tile{14, 1}));
        EXPECT_EQ(keys_asked(Dungeon::of(level)).size(), 3U);
        EXPECT_EQ(problems_of(Dungeon::of(level), {2, 2}), "") << seed;
    }
}

TEST(OwnLevel, IsLeftAsItWasByAStageThatFails) {
    Level level = row_of_rooms(3);
    const std::string before = must(write_dungeon(Dungeon::of(level)));
    Stages stages({.locks = 3});
    EXPECT_TRUE(refused(stages.add_locks(level), "only 2 rooms"));
    const Floorplan plan = must(stages.embed(graph_of_pairs(3, {{0, 1}, {1, 2}})));
    EXPECT_TRUE(refused(stages.carve(plan, level), "is floor already"));
    EXPECT_EQ(must(write_dungeon(Dungeon::of(level))), before);

    must(stages.carve(plan, level, {0, 6}));
    EXPECT_EQ(level.layout().bounds().bottom(), 6 + plan.size().h);
    must(level.set_mark(east_of(5, 2), Door{.secret = true}));
    EXPECT_TRUE(refused(stages.add_locks(level), "is locked, secret or one-way"));
}

}  // namespace
}  // namespace edgewise
