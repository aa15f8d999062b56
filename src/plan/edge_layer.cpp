#include "edgewise/map/detail/conventions.hpp"
#include "plan/scene.hpp"

namespace edgewise::plan {
namespace {

/// Null where the viewer sees a plain wall or nothing.
const Mark* symbolic_mark(const Scene& scene, Edge edge) {
    const Mark* mark = scene.known.mark_at(edge);
    if (mark == nullptr || mark->kind == MarkKind::wall || !scene.shows(edge)) return nullptr;
    return scene.known.hides(edge) ? nullptr : mark;
}

/// A door swings the way that it lets people through, and never into the void.
Dir swing_of(const Layout& layout, Edge edge, const Mark& mark) {
    if (mark.one_way != Dir::none) return mark.one_way;
    return layout.is_tile_valid(edge.second()) ? edge.across() : opposite(edge.across());
}

Joins joins_of(const Scene& scene, Edge edge, const Mark& mark) {
    const Layout& layout = scene.level.layout();
    const auto alike = [&](int steps) {
        const Edge beside = EdgeRun{edge}[steps];
        const Mark* other = symbolic_mark(scene, beside);
        if (other == nullptr || other->kind != mark.kind || other->door.secret) return false;
        return other->door.state == mark.door.state && other->door.broken() == mark.door.broken() &&
               other->door.see_through == mark.door.see_through &&
               other->door.key == mark.door.key &&
               swing_of(layout, beside, *other) == swing_of(layout, edge, mark);
    };
    constexpr int widest_door = 8;
    int before = 0;
    while (before < widest_door && alike(-1 - before)) ++before;
    return {before > 0, alike(1), before % 2 == 1};
}

void draw_mark(const Scene& scene, Edge edge, const Mark& mark) {
    const Pen pen = scene.pen.at(centre_of(edge.box()), corner_of(offset(edge.along())),
                                 corner_of(offset(swing_of(scene.level.layout(), edge, mark))));
    const bool only_a_ledge = mark.door.state == DoorState::open && detail::is_painted(mark);
    if (!only_a_ledge) {
        mark_symbol(mark, joins_of(scene, edge, mark)).draw(pen);
        scene.legend.add(mark_symbol(mark, {}));
    }
    const auto add = [&](const Symbol& symbol) {
        symbol.draw(pen);
        scene.legend.add(symbol);
    };
    if (mark.one_way != Dir::none) add(one_way_symbol());
    if (scene.fog == nullptr && mark.props.find("trapped") != nullptr) add(trapped_door_symbol());
}

void draw_walls(const Scene& scene, std::vector<Edge> walls) {
    std::erase_if(walls, [&](Edge edge) {
        const auto replaces = [&](const RoundRoom& room) {
            return room.replaces(edge, scene.floor);
        };
        return !scene.shows(edge) || std::ranges::any_of(scene.round_rooms, replaces);
    });
    Shape lines = lines_along(std::move(walls));
    Paint paint = wall_paint;
    if (scene.on_picture) {
        // Thinner, to hide less of the picture, and edged to show on a dark one.
        scene.pen.draw(lines,
                       {.line = Ink(Role::blank, 210), .width = paint.width, .ends = paint.ends});
        paint.width *= 0.55;
    }
    scene.pen.draw(std::move(lines), paint);
    for (const RoundRoom& room : scene.round_rooms) {
        scene.pen.draw(room.arcs(), {.line = paint.line, .width = paint.width});
    }
}

}  // namespace

void draw_edges(const Scene& scene) {
    if (!scene.options.edges) return;
    draw_walls(scene, scene.known.walls(scene.area));
    for (const Edge edge : scene.known.marked_edges(scene.area)) {
        if (const Mark* mark = symbolic_mark(scene, edge)) draw_mark(scene, edge, *mark);
    }
}

}  // namespace edgewise::plan
