// What all of the C interface has in common: handles, buffers, text and threads.
#include <atomic>
#include <thread>

#include "c/calls.hpp"

namespace edgewise {
namespace {

constexpr const char* corridor = R"(
    +-+-+-+-+
    |. .D. .|
    +-+-+-+-+
)";

TEST(Handles, FreeingTwiceIsAnErrorAndSparesNewerObjects) {
    const Handles old(corridor);
    ok(ew_dungeon_free(old.dungeon));
    ok(ew_query_free(old.query));
    Handles newer(corridor);

    EXPECT_TRUE(fails(ew_dungeon_free(old.dungeon), EW_BAD_HANDLE, "dungeon was freed"));
    EXPECT_TRUE(fails(ew_query_free(old.query), EW_BAD_HANDLE, "query was freed"));
    EXPECT_EQ(ew_dungeon_free({newer.level.id}), EW_BAD_HANDLE);
    EXPECT_EQ(ew_dungeon_free({}), EW_OK);
    EXPECT_EQ(ew_query_free({}), EW_OK);
    EXPECT_EQ(newer.find({0, 0}, {1, 0}).size(), 2U);
}

TEST(Handles, AFailureLeavesAZeroOne) {
    ew_dungeon dungeon{123};
    EXPECT_TRUE(fails(ew_dungeon_parse("{\n[", 3, &dungeon), EW_SYNTAX, "line 2"));
    EXPECT_EQ(dungeon.id, 0U);
}

TEST(Buffers, OneThatIsTooSmallIsLeftAloneAndToldItsSize) {
    const Handles map(corridor);
    std::array<ew_edge, 11> walls{};
    int32_t count = 0;
    EXPECT_TRUE(fails(ew_list_walls(map.level, everywhere, walls.data(), 9, &count),
                      EW_BUFFER_TOO_SMALL, "room for 9, and needs room for 10"));
    EXPECT_EQ(count, 10);
    EXPECT_EQ(walls[0].side, 0);

    ok(ew_list_walls(map.level, everywhere, walls.data(), 10, &count));
    EXPECT_NE(walls[9].side, 0);
    EXPECT_EQ(walls[10].side, 0);
}

TEST(Buffers, APathThatDoesNotFitStillTellsItsCost) {
    const Handles map(corridor);
    const ew_tile goal{1, 0};
    ew_path path{};
    EXPECT_EQ(ew_find_path(map.query, map.level, {0, 0}, &goal, 1, nullptr, nullptr, 0, &path),
              EW_BUFFER_TOO_SMALL);
    EXPECT_EQ(std::tuple(path.outcome, path.count, path.cost),
              std::tuple(int{EW_PATH_FOUND}, 2, 1.0));
}

TEST(Options, MustStartFromTheirDefaults) {
    const Handles map(corridor);
    ew_move_rules rules{};
    int32_t count = 0;
    const auto reach = [&] {
        return ew_reach(map.query, map.level, {0, 0}, 1, &rules, nullptr, 0, &count);
    };
    EXPECT_TRUE(fails(reach(), EW_INVALID, "start from the EW_DEFAULT_MOVE_RULES"));
    rules.struct_size = sizeof rules + 4;
    EXPECT_EQ(reach(), EW_NEWER_VERSION);
    rules = EW_DEFAULT_MOVE_RULES;
    rules.mover = 9;
    EXPECT_TRUE(fails(reach(), EW_NOT_FOUND, "entity 9"));
}

TEST(Text, IsUtf8InPathsAndMessagesOnEveryPlatform) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / u8"Höhle 洞.json";
    const std::u8string utf8 = path.u8string();
    const std::string name(utf8.begin(), utf8.end());
    ew_dungeon missing{};
    EXPECT_TRUE(fails(ew_dungeon_load(name.c_str(), &missing), EW_IO,
                      "H\xC3\xB6hle \xE6\xB4\x9E.json: cannot read"));

    const Handles map(corridor);
    ok(ew_dungeon_save(map.dungeon, name.c_str()));
    EXPECT_TRUE(exists(path));
    EXPECT_EQ(Handles(got<ew_dungeon>(ew_dungeon_load, name.c_str())).saved(), map.saved());
}

TEST(Text, ThatCouldNeverBeSavedIsRefusedAtOnce) {
    const Handles map(corridor);
    EXPECT_TRUE(fails(ew_add_item(map.level, {0, 0}, "cl\xE9"), EW_INVALID, "not UTF-8"));
}

TEST(Text, ALongMessageIsCutBetweenLetters) {
    for (std::string name : {"", "x"}) {
        for (int i = 0; i < 2000; ++i) name += "\xC3\xA9";
        int32_t count = 0;
        EXPECT_EQ(ew_get_tile_set_name(name.c_str(), 0, nullptr, 0, &count), EW_NOT_FOUND);
        EXPECT_TRUE(std::string_view(ew_last_error()).ends_with("\xC3\xA9"));
    }
}

TEST(Threads, EachHasItsOwnLastError) {
    EXPECT_EQ(ew_query_create(nullptr), EW_INVALID);
    std::thread([] {
        EXPECT_STREQ(ew_last_error(), "");
        EXPECT_EQ(ew_dungeon_free({1}), EW_BAD_HANDLE);
    }).join();
    EXPECT_STREQ(ew_last_error(), "out is null");
}

TEST(Threads, MayQueryADungeonWhileAnotherEditsAndFreesIt) {
    const Handles map(corridor);
    std::atomic<int> answers = 0;
    const auto ask = [&] {
        const ew_tile goal{3, 0};
        std::array<ew_tile, 4> tiles{};
        ew_path path{};
        ew_status status = EW_OK;
        while ((status = ew_find_path(map.query, map.level, {0, 0}, &goal, 1, nullptr, tiles.data(),
                                      4, &path)) == EW_OK) {
            EXPECT_EQ(path.count, path.outcome == EW_PATH_FOUND ? 4 : 0);
            ++answers;
        }
        EXPECT_EQ(status, EW_BAD_HANDLE);
        answers += 1000;
    };
    std::thread first(ask);
    std::thread second(ask);
    for (int round = 0; round < 200 || answers < 1000; ++round) {
        EXPECT_EQ(ew_use_door(map.level, {{1, 0}, EW_RIGHT},
                              round % 2 == 0 ? EW_ACTION_OPEN : EW_ACTION_CLOSE, nullptr),
                  EW_OK);
    }
    EXPECT_EQ(ew_dungeon_free(map.dungeon), EW_OK);
    first.join();
    second.join();
}

}  // namespace
}  // namespace edgewise
