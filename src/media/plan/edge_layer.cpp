#include "media/plan/palette.hpp"
#include "media/plan/scene.hpp"

namespace edgewise::plan {
namespace {

/// Null where the viewer sees a plain wall or nothing.
const Mark* symbolic_mark(const Scene& scene, Edge edge) {
    const Mark* mark = scene.level.layout().mark_at(edge);
    if (mark == nullptr || mark->kind == MarkKind::wall || !scene.shows(edge)) return nullptr;
    return scene.fog != nullptr && mark->door.secret ? nullptr : mark;
}

void draw_mark(const Scene& scene, Edge edge, const Mark& mark) {
    const Layout& layout = scene.level.layout();
    const auto joins = [&](Dir toward) {
        const Edge beside{edge.tile + toward, edge.side};
        const Mark* other = symbolic_mark(scene, beside);
        return other != nullptr && other->kind == mark.kind && !other->door.secret;
    };
    const Color lock = scene.key_color(mark.door.key).value_or(palette::soft_ink);
    // A door swings the way that it lets people through, and never into the void.
    const Dir inward =
        layout.is_tile_valid(edge.second()) ? edge.across() : opposite(edge.across());
    const Dir swing = mark.one_way != Dir::none ? mark.one_way : inward;
    const Pen pen =
        scene.pen.at(centre_of(edge.box()), Point(offset(edge.along())), Point(offset(swing)));

    mark_symbol(mark, {joins(opposite(edge.along())), joins(edge.along())}, lock).draw(pen);
    scene.legend.add(mark_symbol(mark, {}, lock));
    if (mark.one_way == Dir::none) return;
    one_way_symbol().draw(pen);
    scene.legend.add(one_way_symbol());
}

}  // namespace

void draw_edges(const Scene& scene) {
    const Layout& layout = scene.level.layout();
    std::vector<Edge> walls = layout.walls(scene.area);
    for (const Edge edge : layout.marked_edges(scene.area)) {
        if (const Mark* mark = symbolic_mark(scene, edge)) {
            draw_mark(scene, edge, *mark);
        } else if (!layout.is_wall(edge)) {
            walls.push_back(edge);
        }
    }
    std::erase_if(walls, [&](Edge edge) { return !scene.shows(edge); });
    scene.pen.draw(lines_along(std::move(walls)), palette::wall_paint);
}

}  // namespace edgewise::plan
