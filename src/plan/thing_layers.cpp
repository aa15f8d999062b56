// Routes, and what lies over the walls: items, links and entities.
#include "edgewise/map/detail/conventions.hpp"
#include "plan/drawn/furniture.hpp"
#include "plan/scene.hpp"

namespace edgewise::plan {
namespace {

void draw_contents(const Scene& scene, Tile tile, const Contents& contents) {
    const Rect box = Rect::at(tile);
    if (contents.link && !(scene.still && contents.link->kind == LinkKind::pit))
        scene.place(link_symbol(contents.link->kind), box);
    if (scene.still) return;
    if (contents.button) {
        Shape wires;
        for (const Edge door : contents.button->opens)
            wires.segment(centre_of(box), centre_of(door.box()));
        if (scene.fog == nullptr && scene.options.wires) {
            scene.pen.draw(std::move(wires), {.line = Role::magic, .width = 0.035, .dash = 0.12});
        }
        scene.place(button_symbol(), box);
    }
    // Where there is a key, a note has its letter instead.
    if (!contents.note.empty() && scene.fog == nullptr && scene.key.empty())
        scene.place(note_symbol(), box);
    for (const Item& item : contents.items) {
        const Symbol symbol = scene.is_key(item.id) ? key_symbol(item.id) : item_symbol(item.id);
        symbol.draw(scene.clearance.pen_for(box));
        scene.legend.add(symbol);
    }
}

/// A pen at the middle of an entity, flipped, turned and shifted as its stance says.
Pen pen_for(const Scene& scene, const Entity& entity) {
    const Point middle = centre_of(entity.footprint());
    if (entity.is_creature()) return scene.pen.at(middle);
    if (!entity.stance) return scene.clearance.pen_for(entity.footprint());
    const Stance& stance = *entity.stance;
    // What was placed freely stays where it was put.
    const bool is_free = stance.offset != Point{} || stance.turn % 90 != 0;
    const Point way = heading(stance.turn / 360.0);
    return (is_free ? scene.pen.at(middle + stance.offset)
                    : scene.clearance.pen_for(entity.footprint()))
        .at({}, way * (stance.flipped ? -1 : 1), right_of(way));
}

Size upright_size(const Entity& entity) {
    return entity.stance && !entity.is_creature() ? entity.stance->upright(entity.size)
                                                  : entity.size;
}

/// A plain plan keeps its few symbols, but those would not show which way a bed is turned.
const Piece* drawn_piece(const Scene& scene, const Entity& entity) {
    return !scene.is_plain() || entity.stance ? piece_for(entity) : nullptr;
}

void draw_entities(const Scene& scene) {
    const auto entities = scene.known.entities_in(scene.area);
    const std::vector<EntityId> on_the_move = entities_of_movers(scene);
    for (const bool blocking : {false, true}) {
        for (const auto& known : entities) {
            const Entity& entity = *known.entity;
            if (entity.blocking != blocking || std::ranges::binary_search(on_the_move, known.id))
                continue;
            const bool is_furniture = drawn_piece(scene, entity) != nullptr;
            if (is_furniture || (scene.still && (entity.is_creature() || detail::is_trap(entity))))
                continue;
            entity_symbol(entity, upright_size(entity)).draw(pen_for(scene, entity));
            scene.legend.add(entity_symbol(entity, {1, 1}));
        }
    }
}

/// Before any turn of its stance. Furniture that has neither that nor a facing has its back to a
/// wall, on a side that suits its shape.
Dir facing_of(const Scene& scene, const Entity& entity, Piece::Fit fit) {
    if (entity.facing != Dir::none && !entity.stance) return entity.facing;
    const Rect box = Rect::at(entity.at, upright_size(entity));
    const auto suits = [&](Dir dir) {
        const bool is_long_side = (dir == Dir::up || dir == Dir::down) == (box.w > box.h);
        return box.w == box.h || is_long_side != (fit == Piece::Fit::deep);
    };
    for (const Dir back : all_dirs) {
        const Tile tile = back == Dir::up || back == Dir::left
                              ? box.corner()
                              : Tile{box.right() - 1, box.bottom() - 1};
        if (!entity.stance && suits(back) && scene.known.is_wall(Edge::of(tile, back)))
            return opposite(back);
    }
    return suits(Dir::up) ? Dir::down : Dir::right;
}

}  // namespace

void draw_furniture(const Scene& scene) {
    const Hand hand = scene.hand.for_the("furniture");
    const auto entities = scene.known.entities_in(scene.area);
    for (const bool blocking : {false, true}) {
        for (const auto& known : entities) {
            const Entity& entity = *known.entity;
            const Piece* piece = entity.blocking == blocking ? drawn_piece(scene, entity) : nullptr;
            if (piece == nullptr) continue;
            const Point ahead = corner_of(offset(facing_of(scene, entity, piece->fit)));
            const Point half = corner_of({upright_size(entity).w, upright_size(entity).h}) * 0.5;
            piece_symbol(*piece, ahead.x == 0 ? half : Point{half.y, half.x}, hand.dice(entity.at))
                .draw(pen_for(scene, entity).at({}, right_of(ahead) * -1, ahead));
            scene.legend.add(piece_symbol(*piece, {0.5, 0.5}, Dice(0)));
        }
    }
}

void draw_routes(const Scene& scene) {
    std::size_t count = 0;
    for (const Trail& route : scene.options.paths) {
        if (route.tiles.empty()) continue;
        constexpr std::size_t roles = 4;
        const Color color = route.color
                                ? *route.color
                                : scene.pen.color_of(role_after(Role::route_1, count++ % roles));
        const auto centre = [&](Tile tile) { return centre_of(Rect::at(tile, route.footprint)); };
        Shape line = Shape().move(centre(route.tiles.front()));
        TileMask trodden;
        for (std::size_t i = 0; i < route.tiles.size(); ++i) {
            const Tile tile = route.tiles[i];
            const bool walked = i == 0 || Rect::at(route.tiles[i - 1]).grown(1).contains(tile);
            walked ? line.line(centre(tile)) : line.move(centre(tile));
            trodden.insert(Rect::at(tile, route.footprint).clipped(scene.area));
        }
        if (route.footprint != Size{1, 1}) scene.tint(trodden, {color.with_alpha(28)});

        // Wide enough to follow on a small-scale plan too.
        const double width = std::max(0.12, 2.5 / scene.pen.scale());
        scene.pen.draw(line, {.line = Ink(Role::blank, 200), .width = 1.7 * width});
        scene.pen.draw(std::move(line), {.line = color, .width = width});
        scene.pen.draw(Shape().circle(centre(route.tiles.front()), 1.3 * width),
                       {Role::blank, color, 0.7 * width});
        scene.pen.draw(Shape().circle(centre(route.tiles.back()), 1.7 * width), {color});
        scene.legend.add(line_symbol(route.label, {.line = color, .width = 0.12}));
    }
}

void draw_things(const Scene& scene) {
    const Level& level = scene.level;
    for (const Tile tile : scene.known.tiles_with_contents(scene.area)) {
        if (scene.fog == nullptr || scene.floor.contains(tile))
            draw_contents(scene, tile, scene.known.contents_at(tile));
    }
    const auto place_known = [&](const Symbol& symbol, Tile tile) {
        // Stairs say more than the flag on them would.
        if (!scene.still && scene.floor.contains(tile) && !scene.known.contents_at(tile).link)
            scene.place(symbol, Rect::at(tile));
    };
    if (level.details().start) place_known(start_symbol(), *level.details().start);
    for (const Tile exit : level.details().exits()) place_known(exit_symbol(), exit);
    draw_entities(scene);
}

}  // namespace edgewise::plan
