// What lies under the walls: floor, grid, zones, terrain, tinted areas.
#include "media/plan/palette.hpp"
#include "media/plan/scene.hpp"

namespace edgewise::plan {
namespace {

/// Below this many pixels a tile, grid lines and textures only muddy the picture.
constexpr double least_detailed_cell = 6;

TileMask mask_of(Rect area, const Scene& scene) {
    TileMask tiles;
    tiles.insert(area.clipped(scene.area));
    return tiles;
}

void draw_hallways(const Scene& scene) {
    TileMask hallways;
    hallways.reset(scene.area);
    scene.floor.for_each([&](Tile tile) {
        if (scene.level.room_details(*scene.level.layout().room_at(tile)).hallway)
            hallways.insert(tile);
    });
    scene.tint(hallways, {palette::hallway});
}

void draw_zones(const Scene& scene) {
    const LevelDetails& details = scene.level.details();
    const auto shade = [&](const std::string& name, Rect box, Color color) {
        if (!scene.floor.overlaps(box)) return;
        scene.tint(mask_of(box, scene), {color});
        scene.legend.add(swatch_symbol(name, {color}));
    };
    std::map<std::string, Color> colors;
    for (const Zone& zone : details.zones) {
        const Color next = palette::zones[colors.size() % palette::zones.size()].with_alpha(34);
        shade(zone.theme + " zone", zone.box, colors.try_emplace(zone.theme, next).first->second);
    }
    if (details.vault) shade("vault", details.vault->box, palette::gold.with_alpha(70));
}

void draw_terrain(const Scene& scene) {
    TileMask rough;
    for (const TerrainPatch patch : scene.level.terrain().patches(scene.area))
        rough.insert(patch.tiles);
    rough.keep(scene.floor);
    scene.tint(rough, {palette::mud.with_alpha(30)});
    if (scene.pen.scale() < least_detailed_cell) return;
    const Symbol symbol = terrain_symbol();
    rough.for_each([&](Tile tile) { scene.place(symbol, Rect::at(tile)); });
}

void draw_grid(const Scene& scene, const std::vector<Rect>& floor) {
    if (scene.pen.scale() < least_detailed_cell) return;
    Shape lines;
    for (const Rect box : floor) {
        for (int y = box.y; y < box.bottom(); ++y)
            lines.segment(Point(box.x, y), Point(box.right(), y));
        for (int x = box.x; x < box.right(); ++x)
            lines.segment(Point(x, box.y), Point(x, box.bottom()));
    }
    scene.pen.draw(std::move(lines),
                   {.line = palette::grid, .width = 0.025, .ends = Paint::Ends::flat});
}

}  // namespace

void draw_ground(const Scene& scene) {
    const std::vector<Rect> floor = scene.floor.rects();
    Shape rock;
    // Over half a tile, so that a wall one tile thick reads as solid.
    const Point depth{0.52, 0.52};
    for (const Rect box : floor) {
        rock.box(Point(box.corner()) - depth, Point(box.right(), box.bottom()) + depth);
    }
    scene.pen.draw(std::move(rock), {palette::rock});
    scene.pen.draw(Shape().boxes(floor), {palette::floor});
    draw_hallways(scene);
    draw_zones(scene);
    draw_terrain(scene);
    draw_grid(scene, floor);
}

void draw_areas(const Scene& scene) {
    for (const PlanArea& area : scene.options.areas) {
        const Paint paint{area.color.with_alpha(70), area.color, 0.05, Paint::Ends::square};
        scene.tint(area.tiles, paint);
        scene.legend.add(swatch_symbol(area.label, paint));
    }
    if (scene.fog == nullptr) return;
    TileMask remembered = scene.floor;
    remembered.remove(scene.fog->visible);
    scene.tint(remembered, {palette::memory});
    if (!remembered.empty()) scene.legend.add(swatch_symbol("remembered", {palette::memory}));
}

}  // namespace edgewise::plan
