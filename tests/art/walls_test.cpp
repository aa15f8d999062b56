#include <set>

#include "edgewise/art/resolver.hpp"
#include "swatches.hpp"

namespace edgewise {
namespace {

constexpr Color wall_swatch = swatch(base_set + 1);

TEST(Variants, NeighboursDifferAndAllAreUsed) {
    for (int count = 2; count <= 9; ++count) {
        std::set<int> used;
        for (const Tile tile : Rect{-20, -20, 40, 40}) {
            const int variant = variant_at(tile, 7, count);
            used.insert(variant);
            ASSERT_NE(variant, variant_at(tile + Dir::right, 7, count));
            ASSERT_NE(variant, variant_at(tile + Dir::down, 7, count));
        }
        EXPECT_EQ(std::ssize(used), count);
        EXPECT_EQ(*used.begin(), 0);
        EXPECT_EQ(*used.rbegin(), count - 1);
    }
}

TEST(Variants, FollowTheSeed) {
    Level level = open_room(6, 6);
    const Image first = Shot(level, *built_in_biome()).image;
    must(level.set_details({.seed = 1}));
    EXPECT_FALSE(same_pixels(Shot(level, *built_in_biome()).image, first));
}

TEST(Variants, DoNotDependOnTheOrderOfPainting) {
    const Camera camera = Camera::showing({-1, -1, 4, 4}, 16);
    const Image at_once = picture(open_room(2, 2), *built_in_biome(), camera);
    std::array<int, 4> order{0, 1, 2, 3};
    DrawList list;
    Rasteriser rasteriser;
    Image image;
    do {
        Level level;
        for (const int i : order) {
            must(level.paint(0, Rect::at({i % 2, i / 2})));
            list_scene(level, *built_in_biome(), camera, {}, list);
            must(rasteriser.draw(list, image));
        }
        ASSERT_TRUE(same_pixels(image, at_once));
    } while (std::ranges::next_permutation(order).found);
}

// Every wall pattern round one grid point: ends, straights, corners, tees and the cross.
TEST(Strips, CoverExactlyTheirEdgesWithSquareJoints) {
    const std::array inner{east_of(0, 0), east_of(0, 1), south_of(0, 0), south_of(1, 0)};
    for (unsigned pattern = 0; pattern < 16; ++pattern) {
        Level level = open_room(2, 2);
        for (std::size_t i = 0; i < inner.size(); ++i) {
            if ((pattern >> i & 1) != 0) must(level.set_mark(inner[i], MarkKind::wall));
        }
        const Shot shot(level, swatch_biome(WallStyle::strips));
        TileMask expected;
        for (const Edge edge : level.layout().walls()) {
            const Tile start = shot.camera.pixels_of(Rect::at(edge.tile)).corner();
            const Tile length = offset(edge.along()) * 16;
            expected.insert(Rect{start.x, start.y, length.x, length.y}.grown(2));
        }
        for (const Tile pixel : shot.image.box()) {
            ASSERT_EQ(shot.image.at(pixel) == wall_swatch, expected.contains(pixel)) << pattern;
        }
    }
}

TEST(Strips, ShowTheirHeightAsADarkerFace) {
    Biome biome = swatch_biome(WallStyle::strips);
    biome.tile_set.wall_height = 0.5;
    const Shot shot(open_room(3, 3), biome);
    EXPECT_EQ(shot.at({1.5, -0.15}), wall_swatch);
    const Color face = shot.at({1.5, 0.1});
    EXPECT_LT(face.g, wall_swatch.g * 3 / 4);
    EXPECT_GT(face.g, wall_swatch.g / 2);
    EXPECT_EQ(shot.at({1.5, 0.3}), swatch(base_set));
}

TEST(Strips, FrameADoorButNotTheMiddleOfADoubleOne) {
    Level level = open_room(4, 2);
    for (const int x : {1, 2}) must(level.set_mark(south_of(x, 0), Door{}));
    const Shot shot(level, swatch_biome(), {.layers = {.doors = false}});
    EXPECT_EQ(shot.at({1, 1}), wall_swatch);
    EXPECT_EQ(shot.at({2, 1}), swatch(base_set));
    EXPECT_EQ(shot.at({3, 1}), wall_swatch);

    for (const int x : {1, 2}) must(level.set_mark(south_of(x, 0), MarkKind::window));
    EXPECT_EQ(Shot(level, swatch_biome(), {.layers = {.doors = false}}).at({2, 1}), wall_swatch);
}

TEST(Blocks, StandOnTheVoidWithStripsOnlyBetweenFloors) {
    const Level level = sketch(R"(
        +-+-+-+
        |. .|.|
        + +-+-+
        |.|
        +-+
    )")
                            .level;
    const Shot shot(level, swatch_biome());
    for (const Tile pixel : shot.camera.pixels_of(Rect{0, 0, 1, 2}))
        ASSERT_EQ(shot.image.at(pixel), swatch(base_set));
    EXPECT_EQ(shot.on(east_of(1, 0)), wall_swatch);
    EXPECT_EQ(shot.on(Tile{1, 1}), wall_swatch);
    EXPECT_EQ(shot.on(Tile{-1, -1}), wall_swatch);
    EXPECT_EQ(shot.on(Tile{2, 2}), swatch(outer_ground));

    const Biome biome = swatch_biome();
    const Resolver resolver(level, biome);
    for (const Tile tile : level.layout().bounds().grown(2)) {
        EXPECT_EQ(swatch(resolver.at(tile).sprite->index), shot.on(tile));
    }
}

TEST(Blocks, TakeTheirTopsFromWallTops) {
    Biome biome = swatch_biome();
    biome.tile_set.wall_tops = {{swatches(), 20}};
    biome.tile_set.wall_height = 0.5;
    const Shot shot(open_room(2, 2), biome);
    EXPECT_EQ(shot.at({0.5, -0.75}), swatch(20));
    EXPECT_EQ(shot.at({0.5, -0.25}), wall_swatch);
    EXPECT_EQ(shot.at({-0.5, 0.75}), swatch(20));
}

TEST(DoorArt, EveryMarkAndStateLooksDifferentOnBothKindsOfEdge) {
    const std::vector<Mark> marks{MarkKind::opening,
                                  MarkKind::wall,
                                  MarkKind::window,
                                  MarkKind::low_wall,
                                  MarkKind::curtain,
                                  Door{},
                                  Door{.state = DoorState::open},
                                  Door{.state = DoorState::locked},
                                  Door{.state = DoorState::locked, .key = "gold_key_2"},
                                  Door{.integrity = 0},
                                  Door{.secret = true},
                                  Door{.see_through = true}};
    for (const std::string_view name : built_in_biome_names()) {
        for (const Edge edge : {east_of(0, 0), south_of(0, 0)}) {
            std::vector<Mark> all = marks;
            for (const Dir way : {edge.across(), opposite(edge.across())})
                all.emplace_back(Door{}, way);
            std::vector<Image> seen;
            for (const Mark& mark : all) {
                Level level = open_room(2, 2);
                must(level.set_mark(edge, mark));
                const Image image =
                    picture(level, *built_in_biome(name), Camera::showing({0, 0, 2, 2}, 16));
                EXPECT_EQ(std::ranges::count(seen, image), 0) << name << " " << seen.size();
                seen.push_back(image);
            }
        }
    }
}

TEST(DoorArt, ALookThatASetLacksFallsBackToAPlainerOne) {
    const Level level = open_room(2, 1);
    const Biome biome = swatch_biome();
    const Resolver resolver(level, biome);
    EXPECT_EQ(resolver.door(east_of(0, 0), DoorLook::locked).front.index, base_set + 3);
    EXPECT_EQ(resolver.door(east_of(0, 0), DoorLook::broken).front.index, base_set + 4);
    EXPECT_EQ(&resolver.door(east_of(0, 0), DoorLook::window),
              &built_in_biome()->tile_set.door(DoorLook::window));
}

}  // namespace
}  // namespace edgewise
