#include "edgewise/art/minimap.hpp"
#include "edgewise/art/resolver.hpp"
#include "edgewise/gen/generate.hpp"
#include "swatches.hpp"

namespace edgewise {
namespace {

constexpr Rect vault_box{5, -1, 5, 5};
constexpr Tile vault_gate{5, 1};

/// A hall, a hallway, and a vault whose door is on the outer side of its gate.
Level level_with_vault() {
    Level level;
    must(level.paint(0, Rect{0, 0, 3, 3}));
    must(level.paint(1, Rect{3, 1, 2, 1}));
    must(level.paint(2, std::array{Rect::at(vault_gate), vault_box.grown(-1)}));
    must(level.set_mark(east_of(2, 1), MarkKind::opening));
    must(level.set_mark(east_of(4, 1), Door{}));
    must(level.set_details({.vault = Vault{vault_box, vault_gate}}));
    return level;
}

Biome biome_with_vault(WallStyle style = WallStyle::blocks) {
    Biome biome = swatch_biome(style);
    biome.vault_tile_set = swatch_set(vault_set);
    return biome;
}

void set_zones(Level& level, std::vector<Zone> zones) {
    LevelDetails details = level.details();
    details.zones = std::move(zones);
    must(level.set_details(details));
}

/// Checks the middle of every tile against the sets that the vault's two roles should take.
void expect_vault(const Level& level, const Biome& biome, int floor_set, int wall_set) {
    const Shot shot(
        level, biome,
        {.layers = {.doors = false, .fixtures = false, .items = false, .entities = false}});
    const Layout& layout = level.layout();
    for (const Tile tile : layout.bounds().grown(2)) {
        const bool inside = level.details().vault->box.contains(tile);
        int sprite = outer_ground;
        for (const Tile near : Rect::at(tile).grown(1)) {
            if (layout.is_tile_valid(near)) sprite = (inside ? wall_set : base_set) + 1;
        }
        if (layout.is_tile_valid(tile)) sprite = inside ? floor_set : base_set;
        ASSERT_EQ(shot.on(tile), swatch(sprite)) << to_string(tile);
    }
}

TEST(VaultArt, OverridesRingInsideAndGate) {
    expect_vault(level_with_vault(), biome_with_vault(), vault_set, vault_set);
}

TEST(VaultArt, AnEmptyRoleKeepsTheBiomesArt) {
    Biome no_walls = biome_with_vault();
    no_walls.vault_tile_set->walls.clear();
    expect_vault(level_with_vault(), no_walls, vault_set, base_set);

    Biome no_grounds = biome_with_vault();
    no_grounds.vault_tile_set->grounds.clear();
    expect_vault(level_with_vault(), no_grounds, base_set, vault_set);
}

TEST(VaultArt, WithNoVaultSetThePictureIsThatOfALevelWithNoVault) {
    Level plain = level_with_vault();
    must(plain.set_details({}));
    for (const std::string_view name : built_in_biome_names()) {
        Biome biome = *built_in_biome(name);
        const Image before = Shot(plain, biome).image;
        EXPECT_FALSE(same_pixels(Shot(level_with_vault(), biome).image, before));
        biome.vault_tile_set = TileSet{};
        EXPECT_TRUE(same_pixels(Shot(level_with_vault(), biome).image, before));
        biome.vault_tile_set.reset();
        EXPECT_TRUE(same_pixels(Shot(level_with_vault(), biome).image, before));
    }
}

TEST(VaultArt, ChangesNoPixelOutsideItsBox) {
    Biome plain = *built_in_biome("crypt");
    plain.vault_tile_set.reset();
    const Shot without(level_with_vault(), plain);
    Shot with(level_with_vault(), *built_in_biome("crypt"));
    for (const Tile pixel : with.camera.pixels_of(vault_box))
        with.image.at(pixel) = without.image.at(pixel);
    EXPECT_TRUE(same_pixels(with.image, without.image));
}

TEST(VaultArt, WallEdgesAreTheVaultsButItsDoorAndBushesAreNot) {
    Level level = level_with_vault();
    must(level.add_entity({.at = {7, 1}, .name = "bush"}));
    const Shot shot(level, biome_with_vault(WallStyle::strips));
    const Shot doorless(level, biome_with_vault(WallStyle::strips), {.layers = {.doors = false}});
    for (const Edge edge : level.layout().walls()) {
        const bool vault =
            level.layout().room_at(edge.first()) == 2 || level.layout().room_at(edge.second()) == 2;
        EXPECT_EQ(doorless.on(edge), swatch((vault ? vault_set : base_set) + 1)) << to_string(edge);
    }
    EXPECT_EQ(shot.on(east_of(4, 1)), swatch(base_set + 3));
    EXPECT_EQ(shot.on(Tile{7, 1}), swatch(base_set + 2));
}

TEST(VaultArt, BeatsAThemeWhichKeepsWhatTheVaultLacks) {
    Level level = level_with_vault();
    set_zones(level, {{"moss", {4, -5, 20, 20}}});
    Biome biome = biome_with_vault();
    biome.vault_tile_set->walls.clear();
    const Shot shot(level, biome);
    EXPECT_EQ(shot.on(Tile{7, 1}), swatch(vault_set));
    EXPECT_EQ(shot.on(Tile{7, -1}), swatch(theme_set + 1));
    EXPECT_EQ(shot.at({4.2, 1.5}), swatch(theme_set));
    EXPECT_EQ(shot.on(Tile{3, 1}), swatch(base_set));
    EXPECT_EQ(shot.on(Tile{10, 1}), swatch(outer_ground));
}

TEST(VaultArt, TintAndHeightFollowTheSetThatATileUses) {
    Biome biome = biome_with_vault();
    biome.tile_set.wall_tint = Color::rgb(0x00FF00);
    biome.tile_set.wall_height = 0.25;
    TileSet& vault = *biome.vault_tile_set;
    vault.floor_tint = Color::rgb(0x0000FF);
    vault.wall_tint = Color::rgb(0xFF0000);
    vault.wall_height = 0.75;
    const auto top_rows = [](const Shot& shot, Color top) {
        return count_pixels(cropped(shot.image, shot.camera.pixels_of(Rect{7, -1, 1, 1})), top) /
               16;
    };
    const Shot overridden(level_with_vault(), biome);
    EXPECT_EQ(overridden.on(Tile{7, 1}), (Color{0, 0, swatch(vault_set).b}));
    EXPECT_EQ(top_rows(overridden, {swatch(vault_set + 1).r, 0, 0}), 4);

    vault.walls.clear();
    EXPECT_EQ(top_rows(Shot(level_with_vault(), biome), {0, swatch(base_set + 1).g, 0}), 12);
}

TEST(VaultArt, ABoxThatReachesPastTheMapPaintsNothingThere) {
    Level level = level_with_vault();
    must(level.set_details({.vault = Vault{{5, -4000, 5000, 8000}, vault_gate}}));
    expect_vault(level, biome_with_vault(), vault_set, vault_set);
}

TEST(VaultArt, FogHidesTheSameTilesWithOrWithoutIt) {
    Level level = level_with_vault();
    level.set_visible("party", level.layout().floor_in({3, 0, 4, 3}));
    const Shot with(level, biome_with_vault(), {.fog = "party"});
    const Shot without(level, swatch_biome(), {.fog = "party"});
    const Color dark = Biome{}.background;
    EXPECT_EQ(with.on(Tile{6, 1}), swatch(vault_set));
    for (const Tile pixel : with.image.box())
        ASSERT_EQ(with.image.at(pixel) == dark, without.image.at(pixel) == dark);

    const Image minimap = must(draw_minimap(level)).image;
    must(level.set_details({}));
    EXPECT_TRUE(same_pixels(must(draw_minimap(level)).image, minimap));
}

TEST(VaultArt, NothingLeaksFromTheLastLevelOrBiome) {
    DrawList list;
    Rasteriser rasteriser;
    Image image;
    const Camera camera = Camera::showing({-8, -6, 20, 12}, 8);
    for (int round = 0; round < 6; ++round) {
        // A fresh sheet each time, which may well take the last one's address.
        Biome biome = round % 2 == 0 ? biome_with_vault() : swatch_biome();
        biome.tile_set.grounds = {
            {must(Sheet::make("new", must(Image::make({8, 8}, swatch(round))))), 0}};
        const Level level = round % 3 == 0 ? level_with_vault() : busy_level(round);
        list_scene(level, biome, camera, {}, list);
        must(rasteriser.draw(list, image));
        EXPECT_TRUE(same_pixels(image, picture(level, biome, camera)));
    }
}

TEST(Themes, ReplaceTheWholeSetAndOnlyWithAllArt) {
    Level level = level_with_vault();
    must(level.add_entity({.at = {0, 0}, .name = "bush"}));
    set_zones(level, {{"moss", {-1, -1, 7, 5}}, {"no such theme", {0, 0, 2, 2}}});
    const auto expect_set = [&](const Biome& biome, int set) {
        const Shot shot(level, biome);
        EXPECT_EQ(shot.on(Tile{1, 1}), swatch(set));
        EXPECT_EQ(shot.on(Tile{-1, 1}), swatch(set + 1));
        EXPECT_EQ(shot.on(Tile{0, 0}), swatch(set + 2));
        EXPECT_EQ(shot.on(east_of(4, 1)), swatch(set + 3));
        EXPECT_EQ(Resolver(level, biome).at(Tile{1, 1}).sprite->index, set);
    };
    expect_set(swatch_biome(), theme_set);
    for (const auto list : {&TileSet::grounds, &TileSet::walls, &TileSet::bushes}) {
        Biome biome = swatch_biome();
        (biome.themes["moss"].*list).clear();
        expect_set(biome, base_set);
    }
    Biome doorless = swatch_biome();
    doorless.themes["moss"].doors = {};
    expect_set(doorless, base_set);
}

TEST(Themes, ALaterZoneLiesOverAnEarlierOne) {
    Level level = level_with_vault();
    Biome biome = swatch_biome();
    biome.themes["ash"] = swatch_set(20);
    set_zones(level, {{"ash", {0, 0, 2, 2}}, {"moss", {1, 1, 2, 2}}});
    const Shot shot(level, biome);
    EXPECT_EQ(shot.on(Tile{0, 0}), swatch(20));
    EXPECT_EQ(shot.on(Tile{1, 1}), swatch(theme_set));
}

TEST(VaultArt, RaidsAndTheTutorialTakeTheSameRoad) {
    for (const Style style : {Style::raid, Style::tutorial}) {
        const Level level =
            must(generate({.style = style, .seed = 4, .rooms = style == Style::raid ? 6 : 12}))
                .levels[0];
        ASSERT_TRUE(level.details().vault);
        Biome biome = biome_with_vault();
        expect_vault(level, biome, vault_set, vault_set);
        biome.vault_tile_set->grounds.clear();
        expect_vault(level, biome, base_set, vault_set);
    }
}

}  // namespace
}  // namespace edgewise
