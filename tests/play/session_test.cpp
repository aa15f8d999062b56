#include "screens/screen.hpp"
#include "support/testing.hpp"

namespace edgewise::play {
namespace {

class BlindCanvas : public Canvas {
    void box(Rect /*area*/, Color /*fill*/, Color /*rim*/, int /*radius*/) override {}
    void image(const Image& /*picture*/, Rect /*area*/) override {}
    void text(Rect /*area*/, std::string_view /*words*/, const TextStyle& /*style*/) override {}
    Size measure(std::string_view words, const TextStyle& style, int /*width*/) override {
        return {static_cast<int>(words.size()) * style.size / 2, style.size};
    }
};

class Sessions : public testing::TestWithParam<game::Fights> {};

INSTANTIATE_TEST_SUITE_P(Fights, Sessions, testing::Values(game::Fights::rows, game::Fights::map));

TEST_P(Sessions, RandomKeysAndClicksAtAnyMomentLeaveAGameThatReplays) {
    const ScratchFolder folder;
    const auto nothing = [] { return std::string(); };
    Session session(
        {.folder = folder.path(), .ask_to_open = nothing, .ask_to_save = nothing, .close = [] {}});
    Screen screen(session);
    BlindCanvas canvas;
    std::vector<std::string> keys{"Up", "Down",  "Left",  "Right", "X",     "X", "X", "X",
                                  "X",  "Space", "Space", "Space", "Space", "1", "2", "3",
                                  "F",  "B",     "C",     "R",     "D",     "I", "G", "Esc"};
    const bool on_map = GetParam() == game::Fights::map;
    if (on_map) keys.insert(keys.end(), {"Tab", "V", "H", "E", "E", "T", "4", "+", "-"});
    Rng rng(2);
    std::set<Page> pages;
    for (int input = 0; input < 1500; ++input) {
        session.set_fights(GetParam());
        if (input % 300 == 0) session.begin(on_map && input == 0 ? Style::tutorial : Style::raid);
        if (session.page() == Page::menu) press(session, rng.percent(80) ? "Esc" : "F1");
        if (input % 10 == 0) {
            screen.paint(canvas, {1000, 680});
            screen.click(rng.pick(screen.hotspots()).area.centre());
        } else {
            press(session, input % 97 == 0 ? "F5" : input % 131 == 0 ? "F9" : rng.pick(keys));
        }
        for (int frame = rng.below(20); frame > 0; --frame) session.advance(100);
        pages.insert(session.page());
        if (const Stage* stage = session.stage(); stage != nullptr && !stage->playing()) {
            ASSERT_EQ(stage->heroes[0].health, session.game().state().heroes[0].health);
        }
    }
    EXPECT_GE(pages.size(), 5U);
    EXPECT_TRUE(pages.contains(on_map ? Page::battle : Page::fight));
    EXPECT_EQ(must(game::Game::replay(session.game().record())).hash(), session.game().hash());
}

}  // namespace
}  // namespace edgewise::play
