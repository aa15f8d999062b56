#include "edgewise/nav/batch.hpp"

#include <atomic>
#include <thread>

#include "edgewise/map/doors.hpp"
#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

std::vector<Path> run_batch(int threads, const Level& level, std::span<const PathQuery> queries) {
    std::vector<Path> paths(queries.size());
    PathBatch(threads).find(level, queries,
                            [&](std::size_t i, const Path& path) { paths[i] = path; });
    return paths;
}

TEST(Batch, GivesTheCostsOfSingleQueriesAndTheSamePathsOnAnyNumberOfThreads) {
    RandomMap map(3, {.size = {40, 30}, .mark_percent = 20});
    std::vector<PathQuery> queries(1500);
    for (PathQuery& query : queries) query = {map.any_floor(), map.any_tile()};
    const std::vector<Path> on_one = run_batch(1, map.level, queries);
    const std::vector<Path> on_three = run_batch(3, map.level, queries);

    Pathfinder finder;
    Path single;
    int found = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        found += int{finder.find(map.level, queries[i].from, queries[i].to, single)};
        ASSERT_EQ(on_one[i].outcome, single.outcome);
        ASSERT_EQ(on_one[i].cost, single.cost);
        ASSERT_EQ(on_one[i].tiles, on_three[i].tiles);
    }
    EXPECT_GT(found, 100);
    EXPECT_LT(found, 1500);
}

TEST(Batch, PassesOnWhatTheCallerThrows) {
    const std::vector<PathQuery> queries(1000);
    const auto take = [](std::size_t i, const Path&) {
        if (i == 700) throw std::range_error("enough");
    };
    EXPECT_THROW(PathBatch(2).find(open_room(2, 2), queries, take), std::range_error);
}

TEST(Batch, IsCancelledInTheMiddleOfASearchAndCanBeUsedAgain) {
    Level level = open_room(120, 120);
    must(level.set_terrain({0, 0, 120, 120}, 3));
    const std::vector<PathQuery> queries(200, {{0, 0}, {119, 0}});
    const std::thread::id caller = std::this_thread::get_id();
    for (const Diagonal diagonal : {Diagonal::euclidean, Diagonal::alternating}) {
        PathBatch batch(2);
        std::atomic<int> answered_here = 0;
        std::atomic<int> calls = 0;
        const auto take = [&](std::size_t, const Path& path) {
            // Or on a busy machine, the helper could finish before the caller has begun.
            while (calls < 3 && std::this_thread::get_id() != caller) std::this_thread::yield();
            EXPECT_EQ(path.cost, 3 * 119);
            answered_here += int{std::this_thread::get_id() == caller};
        };
        const auto check_in = [&] {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            if (++calls == 3) throw std::range_error("enough");
        };
        EXPECT_THROW(batch.find(level, queries, take, {.diagonal = diagonal}, check_in),
                     std::range_error);
        EXPECT_EQ(answered_here, 0);
        batch.find(level, std::span{queries}.first(2), take, {.diagonal = diagonal});
        EXPECT_EQ(answered_here, 2);
    }
}

TEST(Prepared, AWallRemovedAfterwardsGivesTheShorterPath) {
    // Two ways round a long wall, then a gap in it that the landmarks never saw.
    Level level = open_room(41, 9);
    for (int x = 1; x < 40; ++x) {
        for (const int y : {2, 5}) must(level.set_mark(south_of(x, y), MarkKind::wall));
    }
    Pathfinder finder;
    finder.prepare(level);
    Path path;
    ASSERT_TRUE(finder.find(level, {8, 2}, {8, 6}, path));
    EXPECT_GT(path.cost, 17);
    must(level.clear_mark(south_of(10, 2)));
    must(level.clear_mark(south_of(12, 5)));
    ASSERT_TRUE(finder.find(level, {8, 2}, {8, 6}, path));
    EXPECT_LT(path.cost, 12);
}

TEST(Unreachable, IsForgottenWhenADoorOpensAndNeverAssumedOfTheWayBack) {
    Level level = sketch("+-+-+-+\n|.>.D.|\n+-+-+-+").level;
    Pathfinder finder;
    Path path;
    EXPECT_FALSE(finder.find(level, {1, 0}, {0, 0}, path));
    EXPECT_TRUE(finder.find(level, {0, 0}, {1, 0}, path));
    EXPECT_FALSE(finder.find(level, {2, 0}, {0, 0}, path));
    EXPECT_FALSE(finder.find(level, {0, 0}, {2, 0}, path));
    must(open_door(level, east_of(1, 0)));
    EXPECT_TRUE(finder.find(level, {0, 0}, {2, 0}, path));
}

}  // namespace
}  // namespace edgewise
