#include "edgewise/map/assets.hpp"
#include "edgewise/media/backdrop.hpp"
#include "edgewise/media/key.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/media/plan.hpp"
#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

constexpr Color public_paint = Color::rgb(0x20C040);
constexpr Color secret_paint = Color::rgb(0xE000E0);

/// Two tiles with a secret door between them, over a picture with a colour for each.
Level painted_level() {
    Level level = sketch("+-+-+\n|<S.|\n+-+-+").level;
    Image picture = must(Image::make({40, 20}, public_paint));
    for (const Tile pixel : Rect{20, 0, 20, 20}) picture.at(pixel) = secret_paint;
    Assets assets;
    assets.by_name["art"].bytes =
        std::make_shared<std::string>(must(encode_picture(picture, PictureKind::png)));
    must(level.set_assets(assets));
    must(level.set_scenery({.backdrop = Backdrop{"art", {}, {2, 1}}}));
    return level;
}

bool has_color(const Image& image, Color color) {
    return std::count(image.data(), image.data() + image.box().area(), color) > 0;
}

TEST(PlanBackdrop, LiesUnderItsTilesAndCanBeDecodedOnce) {
    const Level level = painted_level();
    const Image image = must(draw_plan(level, {.view = Rect{0, 0, 2, 1}}));
    EXPECT_EQ(image.at({6, 6}), public_paint);
    EXPECT_EQ(image.at({70, 10}), secret_paint);
    const Image other = must(Image::make({1, 1}, Color::rgb(0x123456)));
    EXPECT_EQ(must(draw_plan(level, {.view = Rect{0, 0, 2, 1}, .backdrop = &other})).at({70, 10}),
              other.at({}));
    EXPECT_FALSE(has_color(must(draw_plan(level, {.picture = false})), secret_paint));
    EXPECT_TRUE(contains(must(draw_plan_svg(level)), "data:image/jpeg;base64,"));
}

TEST(PlanBackdrop, IsPaintedOutWhereItWouldGiveSomethingAway) {
    Level level = painted_level();
    const Image handout =
        must(decode_backdrop(must(player_handout(Dungeon::of(level))).levels.at(0)));
    EXPECT_TRUE(has_color(handout, public_paint));
    EXPECT_FALSE(has_color(handout, secret_paint));
    level.set_visible("party", level.layout().floor_in({0, 0, 1, 1}));
    const Image fogged = must(draw_plan(level, {.fog = "party"}));
    EXPECT_TRUE(has_color(fogged, public_paint));
    EXPECT_FALSE(has_color(fogged, secret_paint));
}

TEST(PlanOverlay, HasOnlyWhatStandsOnTheFloor) {
    const Image image =
        must(draw_plan(painted_level(), {.view = Rect{0, 0, 3, 1}, .overlay = true}));
    EXPECT_EQ(image.at({70, 10}).a, 0);
    EXPECT_EQ(image.at({110, 10}).a, 0);
    EXPECT_EQ(image.at({80, 10}).a, 255);
}

TEST(PlanViews, AViewIsACropOfALargerOne) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const RandomMap map(seed, {.mark_percent = 40, .entities = true, .terrain = true});
        const Rect part = map.area.grown(-3);
        const Image whole = must(draw_plan(map.level, {.cell = 16, .view = map.area}));
        const Image crop = must(draw_plan(map.level, {.cell = 16, .view = part}));
        int worst = 0;
        for (const Tile pixel : crop.box()) {
            worst = std::max(worst, std::abs(crop.at(pixel).g - whole.at(pixel + Tile{48, 48}).g));
        }
        EXPECT_LE(worst, 24) << "more than the smoothing of edges differs, with seed " << seed;
    }
}

TEST(PlanSymbols, ARouteDoesNotHideALockOrASecretDoor) {
    const Level level = sketch("+-+-+-+\n|.L.S.|\n+-+-+-+").level;
    const Rect view{0, 0, 3, 1};
    const Image plain = must(draw_plan(level, {.view = view}));
    const Image routed =
        must(draw_plan(level, {.view = view, .paths = {{{{0, 0}, {1, 0}, {2, 0}}}}}));
    for (const Tile pixel : Rect{37, 17, 6, 6}) {
        EXPECT_EQ(routed.at(pixel), plain.at(pixel));
        EXPECT_EQ(routed.at(pixel + Tile{40, 0}), plain.at(pixel + Tile{40, 0}));
    }
}

TEST(PlanSymbols, TheLeavesOfAnOpenDoubleDoorMirrorEachOtherEvenBesideAShutOne) {
    const Level level = sketch("+-+-+\n|./.|\n+ + +\n|./.|\n+ + +\n|.D.|\n+-+-+").level;
    const Image image = must(draw_plan(level, {.view = Rect{0, 0, 2, 3}}));
    EXPECT_NE(image.at({60, 7}), white);
    EXPECT_EQ(image.at({60, 7}), image.at({60, 72}));
}

TEST(PlanSymbols, ARoundRoomIsRoundUntilADoorIsPutInItsCorner) {
    Level level = open_room(5, 5);
    must(level.set_scenery({.round_rooms = {{0, 0, 5, 5}}}));
    const auto corner = [&] {
        return must(draw_plan(level, {.view = Rect{0, 0, 5, 5}})).at({12, 12});
    };
    EXPECT_NE(corner(), white);
    must(level.set_mark(east_of(4, 0), Door{}));
    EXPECT_EQ(corner(), white);
}

TEST(PlanKey, NumbersRiseFromTheStart) {
    const std::vector<KeyEntry> key =
        key_of(sketch("+-+-+-+-+\n|. .D. <|\n+ + + + +\n|. .|. .|\n+-+-+-+-+").level);
    EXPECT_GE(key.at(0).tiles.at(0).x, 2);
    EXPECT_LT(key.at(1).tiles.at(0).x, 2);
}

TEST(PlanKey, NumbersRoomsLettersNotesAndKeepsGivenLabels) {
    Level level = sketch(R"(
        +-+-+-+-+-+
        |M MD.D. .|
        + + +-+ + +
        |. $|#|. .|
        +-+-+-+-+-+)")
                      .level;
    must(level.set_room_details(
        *level.layout().room_at({3, 0}),
        {.name = "Crypt", .note = "Cold.\n<Dark>", .props = {{"label", "1"}}}));
    for (const Tile tile : {Tile{2, 0}, Tile{4, 1}})
        must(level.set_contents(tile, {.note = "Drip"}));
    const std::vector<KeyEntry> key = key_of(level);
    ASSERT_EQ(key.size(), 3U);
    EXPECT_EQ(key[0].label + key[1].label + key[2].label, "12a");
    EXPECT_EQ(key[0].paragraphs, (std::vector<std::string>{"Cold.", "<Dark>"}));
    EXPECT_EQ(key[1].paragraphs,
              (std::vector<std::string>{"Creatures: monster ×2", "Items: treasure"}));
    EXPECT_EQ(key[1].tiles, (std::vector{Tile{0, 1}}));
    EXPECT_EQ(key[2].tiles.size(), 2U);
    EXPECT_TRUE(contains(must(draw_plan_svg(level)), ">&lt;Dark&gt;</text>"));
    EXPECT_FALSE(contains(must(draw_plan_svg(level, {.key = false})), "Dark"));
}

}  // namespace
}  // namespace edgewise
