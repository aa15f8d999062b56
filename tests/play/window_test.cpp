#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <algorithm>

#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"
#include "game_widget.hpp"
#include "play_window.hpp"
#include "support/testing.hpp"

namespace edgewise::play {
namespace {

using game::Mode;

/// A closed door, a key, its locked door, a slime and the exit, all in a row.
Dungeon corridor() {
    Level level = sketch("+-+-+-+-+-+-+\n|<D. .L. .o>|\n+-+-+-+-+-+-+").level;
    must(level.set_contents({1, 0},
                            {.items = {{"iron_key"}, {"sword"}}, .note = "<b>Keys</b> & locks"}));
    must(level.set_mark(east_of(2, 0), Door{.state = DoorState::locked, .key = "iron_key"}));
    must(level.add_entity(
        {.at = {4, 0}, .kind = "monster", .name = "slime", .faction = "monsters"}));
    return Dungeon::of(level);
}

/// Drives the real widget by key and mouse events, and reads what it paints.
class GameWindow : public testing::Test {
protected:
    static void SetUpTestSuite() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(argument_count, arguments.data());
    }
    static void TearDownTestSuite() { application.reset(); }

    void SetUp() override { reopen(); }
    void reopen() {
        window = std::make_unique<GameWidget>(Settings{.seed = 1, .folder = folder / "saves"});
        window->show();
        settle();
    }

    void settle() const {
        while (session().in_motion()) session().advance(1000);
        QApplication::processEvents();
        window->repaint();
    }
    void hit(Qt::Key key, int times = 1, bool held = false) const {
        for (; times > 0; --times) {
            QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, {}, held);
            QApplication::sendEvent(window.get(), &event);
            settle();
        }
    }
    void click(Rect area) const {
        const QPointF at(area.centre().x, area.centre().y);
        QMouseEvent event(QEvent::MouseButtonPress, at, at, Qt::LeftButton, Qt::LeftButton,
                          Qt::NoModifier);
        QApplication::sendEvent(window.get(), &event);
        settle();
    }
    void click(const std::string& label) const {
        const auto& spots = window->screen().hotspots();
        const auto found = std::ranges::find(spots, label, &Screen::Hotspot::label);
        ASSERT_NE(found, spots.end()) << label;
        click(found->area);
    }
    void click_tile(Tile tile) const { click(window->screen().camera().pixels_of(Rect::at(tile))); }
    testing::AssertionResult shows(std::string_view part) const {
        std::string all;
        for (const std::string& words : window->screen().words()) all += words + '\n';
        return contains(all, part);
    }
    void open(const Dungeon& dungeon) const {
        must(save_dungeon(dungeon, folder / "map.json"));
        ASSERT_TRUE(session().open(folder / "map.json"));
        settle();
    }

    Session& session() const { return window->session(); }
    const game::Game& played() const { return session().game(); }
    Tile position() const { return session().exploration().position(); }

    static inline std::string name = "play_tests";
    static inline std::array<char*, 2> arguments{name.data(), nullptr};
    static inline int argument_count = 1;
    static inline std::unique_ptr<QApplication> application;
    ScratchFolder folder;
    std::unique_ptr<GameWidget> window;
};

TEST_F(GameWindow, PlaysThroughADoorAKeyAFightAndASavedGame) {
    EXPECT_TRUE(window->windowTitle().contains("Edgewise"));
    open(corridor());
    hit(Qt::Key_Right);
    EXPECT_TRUE(shows("You open the door."));
    hit(Qt::Key_D);
    EXPECT_TRUE(shows("Found: Iron key."));
    EXPECT_TRUE(shows("<b>Keys</b> & locks"));

    hit(Qt::Key_I);
    click("Sword");
    click("Equip Knight");
    EXPECT_EQ(played().state().heroes[0].equipment.at("weapon"), "sword");
    hit(Qt::Key_Escape);
    click_tile({2, 0});
    EXPECT_EQ(position(), (Tile{2, 0}));
    hit(Qt::Key_Right);
    EXPECT_TRUE(shows("Iron key turns in the lock."));

    hit(Qt::Key_Right, 4, true);
    ASSERT_EQ(session().page(), Page::fight);
    EXPECT_TRUE(shows("Round 1"));
    hit(Qt::Key_F5);
    const std::uint64_t saved = played().hash();
    hit(Qt::Key_D, 1, true);
    EXPECT_EQ(played().hash(), saved) << "a key held from walking took a turn";
    for (int turn = 0; turn < 50 && played().mode() == Mode::combat; ++turn) click("Attack");
    EXPECT_TRUE(shows("The fight is won."));
    const std::uint64_t won = played().hash();

    reopen();
    click("Load the quick save");
    ASSERT_EQ(played().hash(), saved);
    EXPECT_EQ(session().page(), Page::fight);
    for (int turn = 0; turn < 50 && played().mode() == Mode::combat; ++turn) hit(Qt::Key_Space);
    EXPECT_EQ(played().hash(), won);

    hit(Qt::Key_G);
    click("Take the exit");
    EXPECT_TRUE(shows("Victory"));
}

TEST_F(GameWindow, TheMenuOffersTheTutorialAndARaid) {
    hit(Qt::Key_Return);
    EXPECT_EQ(session().page(), Page::map);
    ASSERT_TRUE(session().note);
    EXPECT_TRUE(shows(session().note->text));
    hit(Qt::Key_Escape);
    click("New raid");
    EXPECT_TRUE(shows("Level 1 of 2"));
}

/// An archer three tiles from the party.
Dungeon yard() {
    Level level = open_room(9, 5);
    must(level.set_details({.start = Tile{2, 2}, .exit = Tile{8, 4}}));

    must(level.add_entity({.at = {5, 2}, .kind = "monster", .name = "goblin_archer"}));
    return Dungeon::of(level);
}

TEST_F(GameWindow, TheFirstScreenOffersFightsOnTheMapAndItsTutorialTeachesThem) {
    hit(Qt::Key_F);
    EXPECT_TRUE(shows("● on the map"));
    click("Tutorial");
    hit(Qt::Key_Right, 3);
    if (session().page() == Page::map) hit(Qt::Key_T);
    ASSERT_EQ(session().page(), Page::battle);
    EXPECT_TRUE(shows("Move, then act"));
    EXPECT_TRUE(shows("Round 1"));
    for (int turn = 0; turn < 3; ++turn) hit(Qt::Key_E);
    EXPECT_EQ(session().selection.taught.size(), 4U);
}

TEST_F(GameWindow, KeysAndTheMouseEachPlayTheSameTurnsOnTheMap) {
    session().set_fights(game::Fights::map);
    open(yard());
    hit(Qt::Key_Space);
    ASSERT_EQ(session().page(), Page::battle);
    hit(Qt::Key_F5);
    const Tile foe = *played().state().combat->foes[0].at;
    const Tile behind = position() + Dir::left;

    EXPECT_EQ(session().selection.cursor, foe);
    EXPECT_TRUE(shows("80% for 5–7"));
    hit(Qt::Key_Left, foe.x - behind.x, true);
    hit(Qt::Key_Up, foe.y - behind.y);
    EXPECT_TRUE(shows("1 of 6 moves"));
    hit(Qt::Key_Space);
    hit(Qt::Key_Tab);
    hit(Qt::Key_Space);
    hit(Qt::Key_1);
    EXPECT_TRUE(shows("Blaze on each that it hits."));
    const Tile burst = session().selection.cursor;
    hit(Qt::Key_Space);
    const std::vector<game::Command> by_keys = played().record().commands;
    EXPECT_EQ(by_keys.size(), 4U);

    hit(Qt::Key_F9);
    click_tile(behind);
    click_tile(foe);
    click("Fireball (3)");
    click_tile(burst);
    EXPECT_EQ(played().record().commands, by_keys);
}

TEST_F(GameWindow, AClickOnADistantFoeWalksUpAndAttacksIt) {
    session().set_fights(game::Fights::map);
    open(yard());
    hit(Qt::Key_Space);
    hit(Qt::Key_E, 2);
    ASSERT_EQ(played().state().fighter(played().state().combat->order.front()).name, "Cleric");
    EXPECT_TRUE(shows("Move and attack Goblin archer"));
    hit(Qt::Key_V);
    EXPECT_TRUE(shows("tiles off, and that reaches 1."));
    click_tile(*played().state().combat->foes[0].at);
    EXPECT_EQ(played().record().commands.back().verb, game::Verb::attack);
}

TEST_F(GameWindow, TheFogHidesWhatLiesBehindADoor) {
    open(corridor());
    const auto colour = [&] {
        const Tile pixel = window->screen().camera().pixels_of(Rect::at({2, 0})).centre();
        return window->grab().toImage().pixel(pixel.x, pixel.y);
    };
    const QRgb unseen = colour();
    click_tile({2, 0});
    EXPECT_TRUE(shows("no way there"));
    hit(Qt::Key_Right);
    EXPECT_GT(qGray(colour()), qGray(unseen) + 20);
}

TEST_F(GameWindow, ExploringPressesAButtonAndGoesOn) {
    Level level = sketch("+-+-+-+-+\n|< .L. $|\n+-+-+-+-+").level;
    must(level.set_contents({1, 0}, {.button = Button{{east_of(1, 0)}}}));
    open(Dungeon::of(level));
    hit(Qt::Key_X);
    EXPECT_TRUE(shows("Found: Treasure"));
}

TEST_F(GameWindow, ClosingKeepsTheGameAndABadFileDoesNotEndIt) {
    open(corridor());
    hit(Qt::Key_X);
    const std::uint64_t hash = played().hash();
    must(write_file(folder / "cut.ewgame", R"({"format": "edgewise-game", "ver)"));
    EXPECT_FALSE(session().open(folder / "cut.ewgame"));
    settle();
    EXPECT_TRUE(shows("cut.ewgame"));

    EXPECT_TRUE(window->close());
    reopen();
    click("Continue");
    EXPECT_EQ(played().hash(), hash);
}

TEST_F(GameWindow, AGameThatCannotBeKeptHoldsTheWindowOpenOnce) {
    must(write_file(folder / "saves", "a file where the folder should be"));
    open(corridor());
    hit(Qt::Key_Right);
    EXPECT_FALSE(window->close());
    settle();
    EXPECT_TRUE(shows("could not be kept"));
    EXPECT_TRUE(window->close());
}

TEST_F(GameWindow, ThePlaytestWindowDeletesItself) {
    const QPointer<QWidget> playtest = open_window(corridor());
    EXPECT_TRUE(playtest->isVisible());
    playtest->close();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_TRUE(playtest.isNull());
}

}  // namespace
}  // namespace edgewise::play
