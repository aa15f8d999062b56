#include <set>
#include <sstream>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/map/scenery.hpp"
#include "session.hpp"

namespace edgewise::workspace {
namespace {

using Commands = Session;

TEST_F(Commands, NoTwoShareANameOrAShortcut) {
    std::set<std::string> names;
    std::set<std::string> shortcuts;
    for (const Command& each : commands()) {
        EXPECT_TRUE(names.insert(each.name()).second) << each.name();
        EXPECT_TRUE(each.bar == OnBar::no || !each.icon.empty()) << each.name();
        std::istringstream keys{std::string(each.keys)};
        for (std::string key; keys >> key;) EXPECT_TRUE(shortcuts.insert(key).second) << key;
    }
}

TEST_F(Commands, NoTwoInAMenuShareAnUnderlinedLetter) {
    for (const Menu& menu : menus_of(work)) {
        std::set<int> letters;
        for (const auto& group : menu.groups) {
            for (const Command& each : group) {
                const std::size_t mark = each.text.find('&');
                if (mark == std::string::npos) continue;
                EXPECT_TRUE(letters.insert(std::tolower(each.text[mark + 1])).second) << each.text;
            }
        }
    }
}

TEST_F(Commands, UndoSaysWhatItWouldTakeBack) {
    EXPECT_FALSE(command("Undo").enabled());
    must(run("Add Level"));
    EXPECT_EQ(command("Undo").subject(), "Add level");
    must(run("Ctrl+Z"));
    EXPECT_EQ(work.editor.dungeon().levels.size(), 1);
    EXPECT_FALSE(work.has_unsaved_work());
}

TEST_F(Commands, OneToolIsCheckedAtATime) {
    for (const char* key : {"D", "P", "O", "Q", "J", "V"}) {
        must(run(key));
        for (const Command& each : commands()) {
            if (each.bar != OnBar::among_tools) continue;
            EXPECT_EQ(each.checked(), each.keys == key) << each.name();
        }
    }
}

TEST_F(Commands, ACopyGoesThroughTheClipboardAndCanBeTurned) {
    open(open_room(3, 1));
    EXPECT_TRUE(refused(run("Copy"), "disabled"));
    must(run("Select All"));
    must(run("Copy"));
    must(run("Paste"));
    must(run("R"));
    click({10, 10});
    EXPECT_EQ(level().layout().floor_in({10, 8, 1, 5}).size(), 3);
    clipboard = "a shopping list";
    EXPECT_TRUE(refused(run("Paste"), "the clipboard holds no map"));
}

TEST_F(Commands, ADialogMayBeAnsweredLater) {
    open(open_room(2, 2));
    must(run("Subdivide Tiles…"));
    EXPECT_EQ(level().layout().floor_count(), 4);
    must(answer(dialog->fields(), "Parts across a tile", 3));
    must(dialog->on_accept());
    EXPECT_EQ(level().layout().floor_count(), 36);
}

TEST_F(Commands, APictureComesAsBytesAndADamagedOneIsNamed) {
    picture = {"maps/inn.png", "not a picture"};
    must(run("Lay a Picture Beneath…"));
    EXPECT_TRUE(refused(dialog->on_accept(), "inn.png"));
    EXPECT_FALSE(command("Remove the Picture").enabled());

    picture.bytes = must(encode_picture(must(Image::make({40, 20}, white))));
    must(run("Lay a Picture Beneath…"));
    must(answer(dialog->fields(), "Pixels a tile", 10));
    must(dialog->on_accept());
    EXPECT_EQ(level().scenery().backdrop, (Backdrop{"inn", {}, {4, 2}}));
}

TEST_F(Commands, ZoomKeepsThePlaceUnderThePointer) {
    open(open_room(8, 8));
    const Point place{2.25, 6.5};
    work.editor.point_at(place);
    const Point before = work.viewport.pixel_of(place);
    must(run("+"));
    EXPECT_EQ(work.viewport.percent(), 125);
    EXPECT_NEAR(work.viewport.pixel_of(place).x, before.x, 1e-9);
    EXPECT_NEAR(work.viewport.pixel_of(place).y, before.y, 1e-9);
}

TEST_F(Commands, ALevelThatIsOutOfSightComesIntoView) {
    open(open_room(2, 2));
    must(run("Add Level"));
    drag({500, 500}, {501, 501});
    must(run("PgUp"));
    must(run("PgDown"));
    EXPECT_TRUE(work.viewport.camera().tiles().contains(Tile{500, 500}));
}

}  // namespace
}  // namespace edgewise::workspace
