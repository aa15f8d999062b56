// What must hold of every mesh, on generated dungeons, random maps and random shapes.
#include <fmt/core.h>

#include "edgewise/gen/generate.hpp"
#include "edgewise/map/scenery.hpp"
#include "support/mesh_oracle.hpp"
#include "support/model.hpp"
#include "support/outline_oracle.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

struct Sample {
    std::string name;
    Level level;
    MeshOptions options;
};

/// Stairs, pits, teleporters, zones and lights, wherever they fall.
Level with_fixtures(Level level, Rng& rng) {
    const std::vector<Tile> floor = level.layout().floor_tiles();
    if (floor.empty()) return level;
    const auto any_floor = [&] { return floor[rng.below(static_cast<int>(floor.size()))]; };
    for (int i = 0; i < 12; ++i) {
        const Link link{i < 8 ? LinkKind::stairs : static_cast<LinkKind>(1 + i % 2), {}, i % 2 * 2};
        must(level.set_contents(any_floor(), {.link = link}));
    }
    LevelDetails details = level.details();
    details.zones.push_back({"flooded", Rect::spanning(any_floor(), any_floor())});
    must(level.set_details(details));
    const Tile lit = any_floor();
    must(level.set_scenery({.lights = {{.at = {lit.x + 0.0, lit.y + 0.5}, .range = 3}}}));
    return level;
}

std::vector<Sample> samples(int seed) {
    const std::array<MeshOptions, 3> sizes{
        {{},
         {.tile_size = 1.5, .wall_height = 3, .wall_thickness = 0.5},
         {.tile_size = 3, .wall_height = 2, .wall_thickness = 0.03}}};
    MeshOptions options = sizes[seed % sizes.size()];
    options.level_index = 1;
    std::vector<Sample> all;
    const auto add = [&](std::string_view name, Level level) {
        all.push_back({fmt::format("{} {}", name, seed), std::move(level), options});
    };
    const auto style = static_cast<Style>(seed / sizes.size() % style_names.size());
    GenerateOptions recipe{.style = style, .seed = static_cast<std::uint64_t>(seed)};
    if (detail::style_takes(style, false, "levels")) recipe.levels = 2;
    add(detail::spelling(style), must(generate(recipe)).levels.back());
    Rng rng(seed);
    add("random", with_fixtures(RandomMap(seed, {.mark_percent = 40}).level, rng));
    add("shaped", with_fixtures(random_shaped_level(seed), rng));
    return all;
}

void for_each_sample(const std::function<void(const Sample&, Rng&)>& check) {
    for (int seed = 0; seed < seed_count(18) && !testing::Test::HasFailure(); ++seed) {
        for (const Sample& sample : samples(seed)) {
            SCOPED_TRACE(sample.name);
            Rng rng(seed);
            check(sample, rng);
        }
    }
}

Xyz above(Tile tile, const MeshOptions& options, double share_of_height) {
    return {(tile.x + 0.5) * options.tile_size, options.wall_height * share_of_height,
            (tile.y + 0.5) * options.tile_size};
}

TEST(Meshes, RaysFromEveryTileFindNoHole) {
    for_each_sample([](const Sample& sample, Rng& rng) {
        const Triangles triangles(must(build_mesh(sample.level, sample.options)), false);
        for (const Tile tile : sample.level.layout().floor_tiles())
            ASSERT_EQ(triangles.find_hole(above(tile, sample.options, 0.7), rng, 24), "");
    });
}

TEST(Meshes, NoFaceLiesOnAnother) {
    for_each_sample([](const Sample& sample, Rng&) {
        EXPECT_EQ(Triangles(must(build_mesh(sample.level, sample.options)), false).find_overlap(),
                  "");
    });
}

TEST(Meshes, TheOracleFindsAMissingFaceAndADoubledOne) {
    const Mesh sound = must(build_mesh(open_room(2, 2)));
    for (std::size_t i = 0; i < 3; ++i) {
        Mesh holed = sound;
        std::vector<std::uint32_t>& indices = holed.surfaces[i].indices;
        indices.resize(indices.size() / 6 * 3);
        Rng rng(1);
        EXPECT_NE(Triangles(holed).find_hole({1, 1, 1}, rng, 200), "") << i;
        Mesh doubled = sound;
        doubled.surfaces.push_back(holed.surfaces[i]);
        EXPECT_NE(Triangles(doubled).find_overlap(), "") << i;
    }
}

/// At the knee only what stops a walker is in the way, and at the eye only what stops sight.
void check_way(const Level& level, const MeshOptions& options, const Triangles& triangles,
               const Triangles& solid, Tile tile, Dir dir) {
    const Layout& layout = level.layout();
    const Edge edge = Edge::of(tile, dir);
    const Xyz step{offset(dir).x * options.tile_size, 0, offset(dir).y * options.tile_size};
    const Mark* mark = layout.mark_at(edge);
    const bool inside = layout.is_tile_valid(tile + dir);
    const bool passable =
        layout.is_passable(tile, dir) || (inside && layout.is_passable(tile + dir, opposite(dir)));
    const bool is_gate = mark != nullptr && mark->door.see_through && !mark->door.secret && inside;
    const double knee = is_gate ? 0.01 : 0.2;
    const auto low = solid.cast(above(tile, options, knee), step, 1);
    EXPECT_EQ(low.has_value(), !passable) << to_string(edge);
    const auto high = triangles.cast(above(tile, options, 0.6), step, 1);
    EXPECT_EQ(high.has_value(), layout.blocks_sight(edge)) << to_string(edge);
    EXPECT_TRUE(!high || high->front) << to_string(edge);
}

TEST(Meshes, BlockBetweenTwoCentresExactlyWhereTheMapDoes) {
    for_each_sample([](const Sample& sample, Rng&) {
        MeshOptions options = sample.options;
        options.left_out = {PieceKind::stairs_up, PieceKind::stairs_down, PieceKind::teleporter};
        Mesh mesh = must(build_mesh(sample.level, options));
        // An open leaf is in nobody's way on the map.
        std::erase_if(mesh.doors, [](const DoorLeaf& leaf) { return leaf.open; });
        const Triangles triangles(mesh);
        std::erase_if(mesh.surfaces,
                      [](const MeshSurface& each) { return each.kind == SurfaceKind::curtain; });
        const Triangles solid(mesh);
        for (const Tile tile : sample.level.layout().floor_tiles()) {
            for (const Dir dir : all_dirs)
                check_way(sample.level, options, triangles, solid, tile, dir);
        }
    });
}

TEST(Meshes, AreasAddUpToTheWhole) {
    for_each_sample([](const Sample& sample, Rng& rng) {
        const Rect bounds = mesh_bounds(sample.level);
        const Size size{rng.between(3, 17), rng.between(3, 17)};
        MeshOptions options = sample.options;
        std::vector<Mesh> chunks;
        for (int y = bounds.y; y < bounds.bottom(); y += size.h) {
            for (int x = bounds.x; x < bounds.right(); x += size.w) {
                options.area = Rect::at({x, y}, size);
                chunks.push_back(must(build_mesh(sample.level, options)));
            }
        }
        const Mesh whole = must(build_mesh(sample.level, sample.options));
        EXPECT_TRUE(sorted_parts(chunks) == sorted_parts({whole}));
    });
}

TEST(Meshes, AnEditChangesNothingBeyondItsReach) {
    int changed = 0;
    for_each_sample([&](const Sample& sample, Rng& rng) {
        const std::vector<Tile> floor = sample.level.layout().floor_tiles();
        if (floor.empty()) return;
        const Tile tile = floor[rng.below(static_cast<int>(floor.size()))];
        Level edited = sample.level;
        const Status done = rng.below(2) == 0 ? edited.erase(Rect::at(tile))
                                              : edited.set_mark({tile, Side::top}, Door{});
        if (!done) return;
        const auto parts_in = [&](const Level& level, Rect area) {
            MeshOptions options = sample.options;
            options.area = area;
            return sorted_parts({must(build_mesh(level, options))});
        };
        const Rect near = Rect::at(tile).grown(mesh_reach);
        constexpr int far = 20;
        for (const Rect area :
             {Rect{near.x - far, near.y - far, near.w + 2 * far, far},
              Rect{near.x - far, near.bottom(), near.w + 2 * far, far},
              Rect{near.x - far, near.y, far, near.h}, Rect{near.right(), near.y, far, near.h}}) {
            EXPECT_TRUE(parts_in(edited, area) == parts_in(sample.level, area));
        }
        changed += int{parts_in(edited, near) != parts_in(sample.level, near)};
    });
    EXPECT_GT(changed, 20);
}

TEST(Meshes, ASecretDoorIsExactlyAWall) {
    int secrets = 0;
    for_each_sample([&](const Sample& sample, Rng&) {
        Level walled = sample.level;
        for (const Edge edge : sample.level.layout().doors()) {
            const Mark& mark = *sample.level.layout().mark_at(edge);
            if (!mark.door.secret) continue;
            Mark wall;
            wall.limited = mark.limited;
            must(walled.set_mark(edge, wall));
            ++secrets;
        }
        EXPECT_TRUE(must(build_mesh(walled, sample.options)) ==
                    must(build_mesh(sample.level, sample.options)));
    });
    EXPECT_GT(secrets, 20);
}

}  // namespace
}  // namespace edgewise
