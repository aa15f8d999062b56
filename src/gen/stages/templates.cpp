// A template is traced into a Shape, and from then on placed like any other room. What could break
// the generator's guarantees is refused here, so that no later stage has to think of it.
#include <fmt/core.h>

#include "edgewise/map/detail/conventions.hpp"
#include "gen/stages/shape.hpp"

namespace edgewise::gen {
namespace {

constexpr int longest_template_side = 128;

/// The generator alone decides what stands between the player and the exit.
Status check_no_puzzles(const Level& drawing) {
    if (Status ok = check_no_hindering_edges(drawing.layout()); !ok) return ok;
    for (const auto& [tile, contents] : drawing.contents()) {
        if (contents.link || contents.button) {
            return fail(Error::Kind::invalid,
                        fmt::format("{} holds a link or a button", to_string(tile)));
        }
        for (const Item& item : contents.items) {
            if (!detail::key_metal(item.id)) continue;
            return fail(Error::Kind::invalid,
                        fmt::format("{} holds a key, \"{}\"", to_string(tile), item.id));
        }
    }
    return {};
}

/// However many rooms were drawn, they become one, with marks for the walls between them.
Shape trace(const Level& drawing) {
    const Layout& layout = drawing.layout();
    Shape shape(Shape::Kind::drawn, layout.bounds());
    shape.drawing = &drawing;
    for (const Tile tile : layout.floor_tiles()) shape.fill(Rect::at(tile));
    for (const Tile tile : shape.tiles()) {
        for (const Dir dir : {Dir::right, Dir::down}) {
            const Edge edge = Edge::of(tile, dir);
            const Mark* mark = layout.mark_at(edge);
            if (!shape.has(tile + dir) || (mark == nullptr && !layout.is_wall(edge))) continue;
            shape.add_mark(edge, mark != nullptr ? *mark : Mark{MarkKind::wall});
        }
    }
    for (const EntityId id : drawing.entities().ids()) {
        const Entity& entity = *drawing.entities().find(id);
        if (detail::is_solid_prop(entity)) shape.set_solid(entity.footprint(), true);
    }
    return shape;
}

/// Doors and openings drawn on the rim say where the room may be entered.
void keep_drawn_entrances(Shape& shape, int gauge) {
    const Layout& layout = shape.drawing->layout();
    const auto is_entrance = [&](Edge edge) {
        const Mark* mark = layout.mark_at(edge);
        return mark != nullptr && !mark->is_barrier() &&
               shape.has(edge.first()) != shape.has(edge.second());
    };
    if (std::ranges::none_of(layout.marked_edges(), is_entrance)) return;
    std::erase_if(shape.sites,
                  [&](Site site) { return !std::ranges::all_of(site.edges(gauge), is_entrance); });
}

}  // namespace

Status check_no_hindering_edges(const Layout& layout) {
    for (const Edge edge : layout.marked_edges()) {
        if (detail::is_hindering(*layout.mark_at(edge))) {
            return fail(Error::Kind::invalid,
                        fmt::format("the edge {} is locked, secret or one-way", to_string(edge)));
        }
    }
    return {};
}

Status check_template_size(Rect box) {
    if (std::max(box.w, box.h) > longest_template_side) {
        return fail(Error::Kind::limit, fmt::format("it is {}, past the limit of {} tiles a side",
                                                    to_string(box.size()), longest_template_side));
    }
    return {};
}

Result<Shape> shape_of_template(const Level& drawing, int gauge) {
    const Rect box = drawing.layout().bounds();
    if (box.empty()) return fail(Error::Kind::invalid, "it has no floor");
    if (Status ok = check_template_size(box); !ok) return fail(ok.error());
    if (Status ok = check_no_puzzles(drawing); !ok) return fail(ok.error());

    Shape shape = trace(drawing);
    if (!shape.is_connected()) {
        return fail(Error::Kind::invalid, "walls or props cut off part of its floor");
    }
    for (const auto& [edge, mark] : shape.marks()) {
        if (mark.is_barrier() || (shape.is_clear(edge.first()) && shape.is_clear(edge.second())))
            continue;
        return fail(Error::Kind::invalid,
                    fmt::format("a prop plugs the doorway at {}", to_string(edge)));
    }
    shape.survey(gauge);
    keep_drawn_entrances(shape, gauge);
    if (!shape.sites.empty()) return shape;
    return fail(Error::Kind::invalid,
                fmt::format("it has no place on its rim for a doorway {} wide, with {} of clear "
                            "floor behind it",
                            gauge, to_string(Size{gauge, gauge})));
}

}  // namespace edgewise::gen
