#include "edgewise/media/plan.hpp"

#include <set>

#include "edgewise/media/picture.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

int brightness(Color color) {
    return (color.r + color.g + color.b) / 3;
}

TEST(Plan, AViewIsExactlyItsTilesWithWallsBetweenThem) {
    const Level level = sketch("+-+-+-+\n|. .|.|\n+-+-+-+").level;
    const Image image =
        must(draw_plan(level, {.cell = 20, .view = Rect{-1, 0, 5, 1}, .title = "unused"}));
    EXPECT_EQ(image.size(), (Size{100, 20}));
    EXPECT_EQ(image.at({30, 10}), white);
    EXPECT_GT(brightness(image.at({40, 10})), 200);
    EXPECT_LT(brightness(image.at({60, 10})), 60);
    EXPECT_EQ(must(decode_picture(must(encode_picture(image)))), image);
}

TEST(Plan, EachMarkAndDoorStateHasItsOwnSymbolEvenInGrey) {
    const std::string symbols = " |ow=~D/LSBx><";
    std::set<std::vector<int>> pictures;
    for (const char symbol : symbols) {
        const Level level = sketch(std::string("+-+-+\n|.") + symbol + ".|\n+-+-+").level;
        const Image image = must(draw_plan(level, {.view = Rect{0, 0, 2, 1}}));
        std::vector<int> grey;
        for (const Tile pixel : image.box()) grey.push_back(brightness(image.at(pixel)) / 64);
        pictures.insert(grey);
    }
    EXPECT_EQ(pictures.size(), symbols.size());
}

TEST(Plan, ARouteRunsThroughTheCentresOfItsTiles) {
    const Image image = must(draw_plan(
        open_room(3, 2), {.view = Rect{0, 0, 3, 2}, .paths = {{{{0, 0}, {1, 0}, {2, 0}}}}}));
    EXPECT_GT(image.at({60, 20}).r, image.at({60, 20}).b + 100);
    EXPECT_EQ(image.at({60, 60}), white);
}

TEST(Plan, FogLeavesNoTraceOfWhatIsUnseen) {
    const auto through_fog = [](std::string_view text) {
        Level level = sketch(text).level;
        level.set_visible("party", level.layout().floor_in({0, 0, 2, 1}));
        level.set_visible("party", level.layout().floor_in({0, 0, 1, 1}));
        return must(draw_plan_svg(level, {.fog = "party"}));
    };
    EXPECT_EQ(through_fog("+-+-+-+-+\n|. MS$ M|\n+-+-+-+-+"), through_fog("+-+-+\n|. .|\n+-+-+"));
    EXPECT_NE(through_fog("+-+-+\n|M .|\n+-+-+"), through_fog("+-+-+\n|. .|\n+-+-+"));
}

TEST(Plan, TextStaysTextInSvg) {
    const std::string svg =
        must(draw_plan_svg(open_room(1, 1), {.title = "Crypte d'É <script> & \x01"}));
    EXPECT_TRUE(contains(svg, ">Crypte d&apos;É &lt;script&gt; &amp;  </text>"));
}

TEST(Plan, RefusesPicturesPastTheLimitButFitsALargeLevelByItself) {
    const Level level = open_room(3000, 2);
    EXPECT_TRUE(refused(draw_plan(level, {.cell = 40}), "16384"));
    EXPECT_TRUE(refused(draw_plan(level, {.cell = 0}), "too small"));
    EXPECT_EQ(must(draw_plan(level)).size().w, 3002);
    EXPECT_TRUE(refused(decode_picture("\x89PNG, cut off"), "cannot read the PNG"));
}

}  // namespace
}  // namespace edgewise
