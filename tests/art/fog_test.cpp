#include "edgewise/art/minimap.hpp"
#include "edgewise/sight/sight.hpp"
#include "swatches.hpp"

namespace edgewise {
namespace {

void look_from(Level& level, Tile eye) {
    TileMask seen;
    Viewer().look(level.layout(), eye, {}, seen);
    level.set_visible("party", seen);
}

Image party_picture(const Level& level, std::string_view biome) {
    return picture(level, *built_in_biome(biome), Camera::showing({-3, -3, 12, 10}, 16),
                   {.fog = "party"});
}

TEST(FogArt, ShowsWhatIsSeenDimsWhatIsRememberedAndHidesTheRest) {
    Level level = open_room(9, 1);
    level.set_visible("party", mask_of({0, 0, 3, 1}));
    level.set_visible("party", mask_of({3, 0, 3, 1}));
    const Shot shot(level, swatch_biome(), {.fog = "party"});
    const Color dark = Biome{}.background;
    EXPECT_EQ(shot.on(Tile{4, 0}), swatch(base_set));
    EXPECT_EQ(shot.on(Tile{4, 1}), swatch(base_set + 1));
    for (const Tile remembered : {Tile{0, 0}, Tile{0, 1}}) {
        EXPECT_LT(shot.on(remembered).g, 128);
        EXPECT_GT(shot.on(remembered).g, 64);
    }
    for (const Tile unseen : {Tile{6, 0}, Tile{7, 1}, Tile{4, 2}}) EXPECT_EQ(shot.on(unseen), dark);
}

TEST(FogArt, NothingUnseenChangesThePicture) {
    Level level = open_room(4, 4);
    must(level.paint(1, Rect{4, 0, 3, 4}));
    must(level.set_mark(east_of(3, 1), Door{}));
    look_from(level, {1, 1});
    Level other = level;
    must(other.paint(2, Rect{0, 5, 6, 2}));
    must(other.add_entity({.at = {4, 1}, .name = "brazier"}));
    must(other.add_entity({.at = {5, 2}, .kind = "monster"}));
    must(other.set_contents({4, 2},
                            {.items = {{"gem"}}, .link = Link{LinkKind::teleporter, {0, 0}}}));
    must(other.set_mark(south_of(4, 0), MarkKind::wall));
    must(other.set_details({.exit = Tile{4, 0}}));
    for (const std::string_view biome : built_in_biome_names()) {
        EXPECT_TRUE(same_pixels(party_picture(level, biome), party_picture(other, biome))) << biome;
    }
    EXPECT_TRUE(same_pixels(must(draw_minimap(level, {.fog = "party"})).image,
                            must(draw_minimap(other, {.fog = "party"})).image));
}

TEST(FogArt, ASecretPassageLooksLikeSolidRock) {
    for (const Dir dir : all_dirs) {
        Level solid = open_room(3, 3);
        look_from(solid, {1, 1});
        Level secret = solid;
        const Tile last = Tile{1, 1} + dir;
        must(secret.paint(1, Rect::spanning(last + dir, last + dir + dir)));
        must(secret.set_mark(Edge::of(last, dir), Door{.secret = true}));
        for (const std::string_view biome : built_in_biome_names()) {
            EXPECT_TRUE(same_pixels(party_picture(secret, biome), party_picture(solid, biome)))
                << biome;
        }
        EXPECT_TRUE(same_pixels(must(draw_minimap(secret, {.fog = "party"})).image,
                                must(draw_minimap(solid, {.fog = "party"})).image));
    }
}

TEST(FogArt, WithoutSecretsADoorIsAWallAndATrapIsGoneUntilFound) {
    Level plain = open_room(4, 2);
    must(plain.paint(1, Rect{2, 0, 2, 2}));
    Level level = plain;
    must(level.set_mark(east_of(1, 0), Door{.secret = true}));
    Entity trap{.at = {0, 1}, .kind = "trap", .name = "spikes"};
    const EntityId id = must(level.add_entity(trap));
    const Biome& biome = *built_in_biome();
    const Image innocent = Shot(plain, biome).image;
    EXPECT_FALSE(same_pixels(Shot(level, biome).image, innocent));
    EXPECT_TRUE(same_pixels(Shot(level, biome, {.secrets = false}).image, innocent));

    trap.props.set("found", true);
    must(level.update_entity(id, trap));
    EXPECT_FALSE(same_pixels(Shot(level, biome, {.secrets = false}).image, innocent));
}

TEST(Minimaps, KeepTheLevelsShapeAndTellTheTileUnderAPixel) {
    Level level = open_room(38, 8);
    must(level.add_entity({.at = {30, 2}, .kind = "monster"}));
    const auto [image, camera] = must(draw_minimap(level, {.max_size = {200, 200}}));
    EXPECT_EQ(image.size(), (Size{200, 50}));
    const Tile pixel = camera.pixel_of({30.5, 2.5});
    EXPECT_EQ(camera.tile_at(pixel), (Tile{30, 2}));
    EXPECT_EQ(count_pixels(image, image.at(pixel)), 25);
    EXPECT_NE(image.at(camera.pixel_of({3.5, 3.5})), image.at({0, 0}));
}

TEST(Minimaps, OfAVastLevelLoseNoThinHallway) {
    Level level;
    must(level.paint(0, std::array{Rect{0, 0, 2000, 1}, Rect{777, 0, 1, 1000}}));
    const auto [image, camera] = must(draw_minimap(level, {.max_size = {100, 100}}));
    EXPECT_LE(image.size().w, 100);
    const int lit = count_pixels(image, image.at({0, 0}));
    EXPECT_EQ(lit, image.size().w + image.size().h - 1);
    EXPECT_TRUE(refused(draw_minimap(level, {.max_size = {0, 5}}), "at least one pixel"));
}

}  // namespace
}  // namespace edgewise
