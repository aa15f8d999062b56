#include "edgewise/gen/generate.hpp"
#include "edgewise/plan/key.hpp"
#include "edgewise/store/native.hpp"
#include "edgewise/workspace/detail/exporting.hpp"
#include "session.hpp"

namespace edgewise::workspace {
namespace {

using testing::Contains;
using testing::Not;

class Stocking : public Session {
protected:
    Stocking() { work.open({must(generate({.seed = 3, .rooms = 6}))}); }

    std::string saved() const { return must(write_dungeon(work.editor.dungeon())); }
    RoomId room() const { return *level().layout().room_at(*level().details().exit); }

    Fields room_form() {
        work.go_to({0, *level().details().exit});
        return inspector_fields(work);
    }
    Fields story_form() {
        must(run("Name and Properties"));
        return inspector_fields(work);
    }

    Status stock_with(const std::string& theme) {
        must(run("Stock with a Theme…"));
        must(answer(dialog->fields(), "Theme", theme));
        return dialog->on_accept();
    }
    Status roll_room() { return answer(room_form(), "Roll this room again", 1); }
};

TEST_F(Stocking, IsOneUndoStep) {
    const std::string plain = saved();
    EXPECT_THAT(labels_of(room_form()), Not(Contains("Players hear")));
    must(stock_with("tomb"));
    const std::string stocked = saved();
    EXPECT_FALSE(row_of(story_form(), "Hook").text.empty());
    EXPECT_TRUE(contains(row_of(room_form(), "Players hear").text, " feet "));
    EXPECT_TRUE(row_of(story_form(), "Hook").prose && row_of(room_form(), "Room note").prose);
    must(run("Ctrl+Z"));
    EXPECT_EQ(saved(), plain);
    must(run("Ctrl+Shift+Z"));
    EXPECT_EQ(saved(), stocked);
}

TEST_F(Stocking, AnUnknownThemeChangesNothing) {
    EXPECT_TRUE(refused(stock_with("palace"), "sewer or stronghold"));
    EXPECT_EQ(work.editor.document().undo_count(), 0);
}

TEST_F(Stocking, RollingARoomIsOneUndoStepAndLeavesTheOthers) {
    must(stock_with("mine"));
    const std::string stocked = saved();
    const Level before = level();
    must(roll_room());
    EXPECT_NE(saved(), stocked);
    for (const Room& other : before.layout().rooms()) {
        if (other.id == room()) continue;
        EXPECT_EQ(level().room_details(other.id), before.room_details(other.id));
    }
    must(run("Ctrl+Z"));
    EXPECT_EQ(saved(), stocked);
}

TEST_F(Stocking, KeepsAUsersOwnWords) {
    must(stock_with("temple"));
    must(answer(room_form(), "Room name", "My den"));
    must(answer(room_form(), "Read aloud", "It smells of toast."));
    must(answer(room_form(), "Room note", "The toast is a lie."));
    must(answer(story_form(), "Hook", "Find the baker."));
    const std::string history = row_of(story_form(), "History").text;

    must(roll_room());
    must(stock_with("sewer"));
    EXPECT_EQ(row_of(room_form(), "Room name").text, "My den");
    EXPECT_TRUE(row_of(room_form(), "Players hear").text.starts_with("It smells of toast."));
    EXPECT_EQ(row_of(room_form(), "Room note").text, "The toast is a lie.");
    EXPECT_EQ(row_of(story_form(), "Hook").text, "Find the baker.");
    EXPECT_NE(row_of(story_form(), "History").text, history);
}

TEST_F(Stocking, ABookletHasTheStoryUnlessItIsForPlayers) {
    must(stock_with("prison"));
    must(answer(story_form(), "Hook", "Find the baker"));
    Exporting exporting;
    must(answer(exporting.fields(work), "Format", "Booklet as Markdown"));
    const auto tells_the_hook = [&] {
        return std::ranges::any_of(must(exporting.make(work, "a.md")).files, [](const auto& file) {
            return file.bytes.find("Find the baker") != std::string::npos;
        });
    };
    EXPECT_TRUE(tells_the_hook());
    must(answer(exporting.fields(work), "For players", 1));
    EXPECT_FALSE(tells_the_hook());
}

}  // namespace
}  // namespace edgewise::workspace
