#include <gmock/gmock.h>

#include "edgewise/map/doors.hpp"
#include "edgewise/map/dungeon.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/map/shapes.hpp"
#include "edgewise/map/walls_to_draw.hpp"
#include "support/mesh_oracle.hpp"
#include "support/outline_oracle.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

using testing::ElementsAre;

std::vector<MeshPiece> pieces_of(const Mesh& mesh, PieceKind kind) {
    std::vector<MeshPiece> pieces = mesh.pieces;
    std::erase_if(pieces, [&](const MeshPiece& piece) { return piece.kind != kind; });
    return pieces;
}

double area_of(const Mesh& mesh, SurfaceKind kind) {
    double area = 0;
    for (const MeshSurface& surface : mesh.surfaces) {
        for (std::size_t i = 0; surface.kind == kind && i < surface.indices.size(); i += 3) {
            const auto at = [&](int corner) {
                return surface.vertices[surface.indices[i + corner]].position;
            };
            area += std::abs((at(1).x - at(0).x) * (at(2).z - at(0).z) -
                             (at(1).z - at(0).z) * (at(2).x - at(0).x)) /
                    2;
        }
    }
    return area;
}

TEST(MeshParts, WallsHaveTheirThicknessAndSquareCornersAndEnds) {
    const Level level = sketch(R"(
        +-+-+-+
        |. . .|
        +-+ + +
        |. . .|
        +-+-+-+)")
                            .level;
    const Mesh mesh =
        must(build_mesh(level, {.tile_size = 3, .wall_height = 4, .wall_thickness = 0.5}));
    EXPECT_NEAR(area_of(mesh, SurfaceKind::floor), 9 * 6, 1e-4);
    EXPECT_NEAR(area_of(mesh, SurfaceKind::wall_top), 9.5 * 6.5 - 8.5 * 5.5 + 3 * 0.5, 1e-4);
    const Triangles triangles(mesh);
    EXPECT_NEAR(triangles.cast({8, 1, 3}, {-1, 0, 0}, 99)->distance, 8 - 3.25, 1e-5);
    EXPECT_NEAR(triangles.cast({8, 1, 3}, {0, 1, 0}, 99)->distance, 3, 1e-5);
    EXPECT_FALSE(
        Triangles(must(build_mesh(level, {.ceilings = false}))).cast({1, 1, 1}, {0, 1, 0}, 99));
}

TEST(MeshParts, ARoundRoomIsRoundUnlessShapesAreOff) {
    Level level;
    must(add_shaped_room(level, RoomShape::round({0, 0, 7, 7})));
    const Mesh round = must(build_mesh(level));
    const Triangles triangles(round);
    for (int turn = 0; turn < 60; ++turn)
        EXPECT_NEAR(triangles.cast({7, 1, 7}, {std::cos(turn), 0, std::sin(turn)}, 99)->distance,
                    7 - 0.125, 0.05);
    EXPECT_NEAR(area_of(round, SurfaceKind::floor), 3.1416 * 7 * 7, 1.5);
    EXPECT_NEAR(area_of(must(build_mesh(level, {.shapes = false})), SurfaceKind::floor),
                level.layout().floor_count() * 4, 1e-3);
}

TEST(MeshParts, NormalsAreUnitAndAgreeWithTheWinding) {
    for (const MeshSurface& surface : must(build_mesh(random_shaped_level(1))).surfaces) {
        for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
            const auto side = [&](int to) {
                const Vec3 a = surface.vertices[surface.indices[i]].position;
                const Vec3 b = surface.vertices[surface.indices[i + to]].position;
                return Xyz{b.x - a.x, b.y - a.y, b.z - a.z};
            };
            const Xyz p = side(1);
            const Xyz q = side(2);
            const Xyz out{p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2],
                          p[0] * q[1] - p[1] * q[0]};
            const double size = std::hypot(out[0], out[1], out[2]);
            const Vec3 normal = surface.vertices[surface.indices[i]].normal;
            ASSERT_NEAR(out[0] * normal.x + out[1] * normal.y + out[2] * normal.z, size, 1e-4);
        }
    }
}

TEST(MeshParts, AShutDoorFillsItsFrameAndAnOpenOneLetsOneThrough) {
    Level level = sketch(R"(
        +-+-+-+
        |. .D.|
        +D+D+ +
        |. .D.|
        +-+D+-+)")
                      .level;
    const Triangles shut(must(build_mesh(level)));
    Rng rng(1);
    for (int ray = 0; ray < 500; ++ray) {
        const Xyz way{rng.between(-99, 99) / 99.0, rng.between(-99, 99) / 99.0,
                      rng.between(-99, 99) / 99.0};
        const double distance = shut.cast({2, 1, 1}, way, 99).value().distance;
        ASSERT_TRUE(2 + way[0] * distance < 4 && 1 + way[2] * distance < 2);
    }
    for (const Edge edge : level.layout().doors()) must(open_door(level, edge));
    const Triangles open(must(build_mesh(level)));
    // A pair leaves the middle free, and its leaves stand at the two sides.
    EXPECT_FALSE(open.cast({2, 1, 1}, {0, 0, 1}, 2));
    EXPECT_EQ(open.cast({2, 1, 2.5}, {-1, 0, 0}, 9)->kind, SurfaceKind::door);
    EXPECT_EQ(open.cast({2, 1, 2.5}, {1, 0, 0}, 9)->kind, SurfaceKind::door);
    // One that has void behind it opens inward.
    EXPECT_FALSE(open.cast({0, 1, 4.5}, {1, 0, 0}, 9));
}

TEST(MeshParts, ASecretDoorGetsALeafOnceFoundAndABrokenOneLosesIt) {
    Level level = sketch("+-+-+\n|.S.|\n+-+-+").level;
    EXPECT_TRUE(must(build_mesh(level)).doors.empty());
    must(reveal_door(level, east_of(0, 0)));
    EXPECT_EQ(must(build_mesh(level)).doors.at(0).edge, east_of(0, 0));
    must(damage_door(level, east_of(0, 0), Door::full_integrity));
    const Mesh broken = must(build_mesh(level));
    EXPECT_TRUE(broken.doors.empty());
    EXPECT_EQ(pieces_of(broken, PieceKind::doorway).size(), 1);
}

TEST(MeshParts, PiecesStandOnTheirEdgesAndFaceTheFloor) {
    const Level level = open_room(1, 1);
    const Mesh mesh = must(build_mesh(level));
    std::vector<Edge> edges;
    for (const MeshPiece& wall : pieces_of(mesh, PieceKind::wall)) {
        edges.push_back(wall.edge.value());
        const double turn = wall.turn * std::acos(-1) / 180;
        EXPECT_NEAR(wall.position.x + std::sin(turn), 1, 1e-6);
        EXPECT_NEAR(wall.position.z + std::cos(turn), 1, 1e-6);
    }
    EXPECT_EQ(edges, walls_to_draw(level.layout()));
    EXPECT_EQ(pieces_of(mesh, PieceKind::corner).size(), 4);
    EXPECT_EQ(pieces_of(mesh, PieceKind::ceiling).at(0).position, (Vec3{1, 2.5, 1}));

    const Mesh bare = must(build_mesh(level, {.left_out = {PieceKind::wall, PieceKind::ceiling}}));
    EXPECT_EQ(bare.pieces, mesh.pieces);
    ASSERT_EQ(bare.surfaces.size(), 1);
    EXPECT_EQ(bare.surfaces[0].kind, SurfaceKind::floor);
}

TEST(MeshParts, StairsLeadUpOrDownFromTheirOpenSide) {
    Dungeon dungeon{{open_room(3, 1), open_room(3, 1)}};
    must(connect(dungeon, LinkKind::stairs, {0, {2, 0}}, {1, {2, 0}}));
    for (const int index : {0, 1}) {
        const Mesh mesh = must(build_mesh(dungeon.levels[index], {.level_index = index}));
        EXPECT_EQ(
            pieces_of(mesh, index == 0 ? PieceKind::stairs_down : PieceKind::stairs_up).at(0).turn,
            270);
        const auto height_at = [&](double x) {
            return 2.4 - Triangles(mesh).cast({x, 2.4, 1}, {0, -1, 0}, 9)->distance;
        };
        const double way = index == 0 ? -1 : 1;
        EXPECT_GT(height_at(4.5) * way, 0);
        EXPECT_GT(height_at(5.3) * way, height_at(4.5) * way);
    }
}

TEST(MeshParts, EachSideOfAWallTakesTheThemeThatItFaces) {
    Level level = sketch("+-+-+\n|.|.|\n+-+-+").level;
    must(level.set_details({.zones = {{"beneath", {1, 0, 1, 1}}, {"flooded", {1, 0, 1, 1}}}}));
    must(level.set_ground("lava", {0, 0, 1, 1}));
    std::vector<std::string> floors;
    for (const MeshSurface& surface : must(build_mesh(level)).surfaces) {
        if (surface.kind == SurfaceKind::floor)
            floors.push_back(surface.theme + "/" + surface.ground);
        for (const MeshVertex& vertex : surface.vertices) {
            if (std::abs(vertex.position.x - 2) > 0.2 || vertex.normal.x == 0) continue;
            EXPECT_EQ(surface.theme, vertex.normal.x > 0 ? "flooded" : "");
        }
    }
    EXPECT_THAT(floors, ElementsAre("/lava", "flooded/"));
}

TEST(MeshParts, LightsAreTheLevelsAndItsFurnituresButNoHiddenOnes) {
    Level level = open_room(4, 4);
    must(level.set_scenery({.lights = {{.at = {1, 2}, .range = 3},
                                       {.at = {2, 2}, .range = 3, .source = {{"hidden", true}}},
                                       {.at = {3, 2}, .range = 3, .darkness = true}}}));
    must(level.add_entity({.at = {3, 3}, .kind = "prop", .light = CarriedLight{.range = 1}}));
    must(level.add_entity({.at = {0, 0}, .kind = "hero", .light = CarriedLight{.range = 1}}));
    EXPECT_THAT(must(build_mesh(level)).lights,
                ElementsAre(MeshLight{{2, 1.75, 4}, 6}, MeshLight{{7, 1.75, 7}, 2}));
}

TEST(MeshParts, AFarLevelIsAsSoundFromItsOwnOrigin) {
    constexpr Tile far{999'000, -999'000};
    Level level;
    must(add_shaped_room(level, RoomShape::round(Rect::at(far, {8, 6}))));
    const Triangles triangles(must(build_mesh(level, {.origin = far})));
    Rng rng(1);
    EXPECT_EQ(triangles.find_hole({8, 1, 6}, rng, 2000), "");
    EXPECT_EQ(triangles.find_overlap(), "");
}

TEST(MeshParts, BadOptionsAndVastLevelsAreRefusedButAnAreaOfOneIsBuilt) {
    const Level room = open_room(2, 2);
    EXPECT_TRUE(refused(build_mesh(room, {.tile_size = 0}), "tile_size must be from 0.01 to 1000"));
    EXPECT_TRUE(refused(build_mesh(room, {.wall_height = std::nan("")}), "wall_height"));
    EXPECT_TRUE(refused(build_mesh(room, {.wall_thickness = 1}), "wall_thickness"));
    EXPECT_TRUE(refused(build_mesh(room, {.level_index = -1}), "level_index"));
    EXPECT_EQ(must(build_mesh(Level{})), Mesh{});
    EXPECT_EQ(must(build_mesh(room, {.area = Rect{-9, -9, INT32_MAX, INT32_MAX}})),
              must(build_mesh(room)));

    const Level vast = open_room(1024, 1024);
    EXPECT_TRUE(refused(build_mesh(vast), "limit of 4000000"));
    EXPECT_NEAR(area_of(must(build_mesh(vast, {.area = Rect{9, 9, 4, 4}})), SurfaceKind::floor), 64,
                1e-3);
}

}  // namespace
}  // namespace edgewise
