#include "edgewise/map/dungeon.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

/// Nothing if the reader has to rebuild.
std::optional<std::vector<Rect>> pull_edges(const Level& level, Bookmark& bookmark) {
    std::vector<Rect> areas;
    const auto collect = [&](ChangeKind, Rect area) { areas.push_back(area); };
    if (!level.journal().pull(bookmark, {ChangeKind::edges}, collect)) return std::nullopt;
    return areas;
}

TEST(Journal, GivesEachChangeOnce) {
    Level level = open_room(3, 1);
    Bookmark bookmark;
    EXPECT_EQ(pull_edges(level, bookmark), std::nullopt);
    must(level.set_mark(east_of(1, 0), MarkKind::wall));
    EXPECT_EQ(pull_edges(level, bookmark), (std::vector{Rect{1, 0, 2, 1}}));
    EXPECT_EQ(pull_edges(level, bookmark), std::vector<Rect>{});
}

TEST(Journal, AsksForARebuildOnlyWhenAWantedKindOverflows) {
    Level level = open_room(3, 1);
    const EntityId id = must(level.add_entity({}));
    Bookmark bookmark = level.journal().bookmark();
    for (std::size_t i = 0; i < Journal::capacity; ++i) {
        must(level.set_mark(east_of(1, 0), MarkKind::wall));
        must(level.move_entity(id, {0, 0}));
    }
    Bookmark lagging = bookmark;
    EXPECT_EQ(pull_edges(level, bookmark)->size(), Journal::capacity);
    must(level.clear_mark(east_of(1, 0)));
    EXPECT_EQ(pull_edges(level, lagging), std::nullopt);
    EXPECT_EQ(pull_edges(level, bookmark)->size(), 1U);
}

TEST(Journal, ACopyIsAnotherLevelButAMoveIsNot) {
    Level level = open_room(3, 1);
    const Bookmark bookmark = level.journal().bookmark();
    const Level copy = level;
    EXPECT_FALSE(copy.journal().owns(bookmark));
    Level moved = std::move(level);
    EXPECT_TRUE(moved.journal().owns(bookmark));
    moved = copy;
    EXPECT_FALSE(moved.journal().owns(bookmark));
}

TEST(Recording, AFailedEditLeavesNothingBehind) {
    Level level = open_room(2, 2);
    const std::string before = write_sketch(level);
    const NextIds ids = level.next_ids();
    const std::uint64_t state = level.state();
    const auto edits = [&] {
        must(level.record([&] { return level.set_mark(east_of(0, 0), Door{}); }));
        must(level.add_room({2, 0, 1, 1}));
        must(level.add_entity({}));
        return level.erase({0, 0, 1, 1});
    };
    EXPECT_TRUE(refused(level.record(edits), "in the way"));
    EXPECT_THROW(must(level.record([&] { return must(edits()), Status{}; })), std::runtime_error);
    EXPECT_EQ(write_sketch(level), before);
    EXPECT_EQ(level.next_ids(), ids);
    EXPECT_EQ(level.state(), state);
}

TEST(Recording, UndoGoesInOrderAndNeverRewindsTheRevision) {
    Level level = open_room(3, 1);
    const std::uint64_t saved = level.state();
    const Edit first = must(level.record([&] { return level.set_mark(east_of(0, 0), Door{}); }));
    const Edit second = must(level.record([&] { return level.erase({0, 0, 2, 1}); }));
    const std::uint64_t revision = level.journal().revision();

    EXPECT_TRUE(refused(level.undo(first), "newest first"));
    EXPECT_TRUE(refused(Level(level).undo(second), "another level"));
    must(level.undo(second));
    EXPECT_NE(level.layout().door_at(east_of(0, 0)), nullptr);
    must(level.undo(first));
    EXPECT_EQ(level.state(), saved);
    EXPECT_GT(level.journal().revision(), revision);
}

TEST(Level, KeepsFloorUnderWhatNeedsIt) {
    Level level = sketch("+-+-+-+-+\n|< $ > .|\n+-+-+-+-+").level;
    EXPECT_TRUE(refused(level.erase({0, 0, 1, 1}), "the start at (0,0)"));
    EXPECT_TRUE(refused(level.erase({1, 0, 1, 1}), "an item"));
    EXPECT_TRUE(refused(level.erase({2, 0, 2, 1}), "an exit"));
    EXPECT_TRUE(refused(level.add_room({3, 0, 2, 1}), "(3,0) is in room 0"));
    EXPECT_TRUE(refused(level.set_contents({9, 9}, {.items = {{"key"}}}), "void"));
    EXPECT_TRUE(level.set_contents({9, 9}, {.note = "solid rock"}));
}

TEST(Dungeon, ConnectsBothWaysExceptForAPit) {
    Dungeon dungeon{{open_room(2, 1), open_room(2, 1)}};
    must(connect(dungeon, LinkKind::stairs, {0, {0, 0}}, {1, {1, 0}}));
    must(connect(dungeon, LinkKind::pit, {0, {1, 0}}, {1, {0, 0}}));
    EXPECT_EQ(destination(*dungeon.levels[1].contents_at({1, 0}).link, 1), (Place{0, {0, 0}}));
    EXPECT_FALSE(dungeon.levels[1].contents_at({0, 0}).link);
    EXPECT_TRUE(
        refused(connect(dungeon, LinkKind::stairs, {1, {0, 0}}, {0, {0, 0}}), "has a link"));
    EXPECT_EQ(must(keep_only_level(dungeon, 0)), 2);
    EXPECT_TRUE(dungeon.levels.at(0).contents().empty());
}

}  // namespace
}  // namespace edgewise
