// Operations on rooms and edges.
#include <fmt/core.h>

#include "edgewise/grid/detail/rect_merger.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/shapes.hpp"
#include "edit/clearing.hpp"

namespace edgewise::edit {
namespace {

/// The tiles of an area that are in that room, or for nothing, void.
std::vector<Rect> share_of(const Layout& layout, std::optional<RoomId> room, Rect area) {
    edgewise::detail::RectMerger merger;
    for (const FloorSpan& span : layout.spans(area)) {
        if (span.room == room) merger.add(span.tiles.corner(), span.tiles.w);
    }
    return merger.finish();
}

Result<Room> find_room(const Level& level, RoomId id) {
    if (const std::optional<Room> room = level.layout().room(id)) return *room;
    return fail(Error::Kind::not_found, fmt::format("there is no room {}", id));
}

bool parts_two_rooms(const Layout& layout, Edge edge) {
    const std::optional<RoomId> first = layout.room_at(edge.first());
    const std::optional<RoomId> second = layout.room_at(edge.second());
    return first && second && first != second;
}

}  // namespace

Status fill(Level& level, Rect area, RoomId room) {
    if (Status ok = limits::check_area(area); !ok) return ok;
    return level.paint(room, share_of(level.layout(), std::nullopt, area));
}

Result<RoomId> draw_shaped_room(Level& level, const RoomShape& shape, bool cuts_in) {
    const Result<std::vector<Rect>> tiles = tiles_of_shape(shape);
    if (!tiles) return fail(tiles.error());
    const Layout& layout = level.layout();
    const RoomId id = level.next_ids().room;
    const Status ok = cuts_in ? level.paint(id, *tiles)
                              : try_each(*tiles, [&](Rect area) { return fill(level, area, id); });
    if (!ok) return fail(ok.error());
    if (!layout.room(id))
        return fail(Error::Kind::invalid, "there is no tile for a room in that shape");
    std::vector<Edge> inside = layout.marked_edges(layout.room(id)->box);
    std::erase_if(inside, [&](Edge edge) {
        return layout.room_at(edge.first()) != id || layout.room_at(edge.second()) != id;
    });
    return try_each(inside, [&](Edge edge) { return unmark_edge(level, edge); })
        .and_then([&] { return set_room_shape(level, id, shape); })
        .map([id] { return id; });
}

Status erase(Transaction& transaction, int level, Rect area) {
    bool had_floor = false;
    Status ok = transaction.edit(level, [&](Level& target) {
        const Layout& layout = target.layout();
        had_floor = layout.any_floor(area);
        const std::vector<Edge> doors = doors_among(layout, layout.marked_edges(area));
        return clear_things(target, area)
            .and_then([&] { return target.erase(area); })
            .and_then([&] { return drop_loose_wires(target, doors); });
    });
    if (!ok || !had_floor) return ok;
    return transaction.redirect_links([&](Place end) {
        return end.level == level && area.contains(end.tile) ? std::nullopt : std::optional{end};
    });
}

Result<RoomId> split_room(Level& level, RoomId room, Rect area) {
    const Result<Room> whole = find_room(level, room);
    if (!whole) return fail(whole.error());
    if (area.contains(whole->box)) {
        return fail(Error::Kind::invalid, "that is the whole room; choose the part to split off");
    }
    const std::vector<Rect> part = share_of(level.layout(), room, area.clipped(whole->box));
    if (part.empty()) {
        return fail(Error::Kind::invalid, fmt::format("room {} has no tile there", room));
    }
    const RoomId id = level.next_ids().room;
    const RoomDetails& old = level.room_details(room);
    const RoomDetails alike{.hallway = old.hallway, .shape = old.shape};
    return level.paint(id, part)
        .and_then([&] { return change_room(level, id, [&](RoomDetails& made) { made = alike; }); })
        .map([id] { return id; });
}

Status merge_rooms(Level& level, RoomId kept, RoomId other) {
    const Result<Room> lost =
        find_room(level, kept).and_then([&](const Room&) { return find_room(level, other); });
    if (!lost) return fail(lost.error());
    if (kept == other) return {};

    const Layout& layout = level.layout();
    std::vector<Edge> needless = layout.marked_edges(lost->box);
    std::erase_if(needless, [&](Edge edge) {
        const std::array sides{layout.room_at(edge.first()), layout.room_at(edge.second())};
        return *layout.mark_at(edge) != Mark(MarkKind::opening) ||
               std::ranges::count(sides, kept) != 1 || std::ranges::count(sides, other) != 1;
    });
    const RoomDetails said = level.room_details(other);
    const auto inherit = [&](RoomDetails& details) {
        if (details.name.empty()) details.name = said.name;
        if (!details.note.empty() && !said.note.empty()) details.note += '\n';
        details.note += said.note;
    };
    return level.paint(kept, share_of(layout, other, lost->box))
        .and_then([&] { return change_room(level, kept, inherit); })
        .and_then(
            [&] { return try_each(needless, [&](Edge edge) { return level.clear_mark(edge); }); });
}

Status mark_edges(Level& level, std::span<const Edge> edges, const Mark& mark) {
    const Layout& layout = level.layout();
    const std::vector<Edge> doors = doors_among(layout, edges);
    const bool spares_doors = edges.size() > 1 && !mark.is_door();
    const auto place = [&](Edge edge) -> Status {
        const Mark* old = layout.mark_at(edge);
        const bool stays = old != nullptr && (*old == mark || (spares_doors && old->is_door()));
        if (stays || !layout.any_floor(edge.box())) return {};
        return level.set_mark(edge, mark);
    };
    return try_each(edges, place).and_then([&] { return drop_loose_wires(level, doors); });
}

Status unmark_edge(Level& level, Edge edge) {
    return level.clear_mark(edge).and_then([&] { return drop_loose_wires(level, {&edge, 1}); });
}

Status erase_edges(Level& level, std::span<const Edge> edges) {
    const Layout& layout = level.layout();
    const std::vector<Edge> doors = doors_among(layout, edges);
    const auto remove = [&](Edge edge) -> Status {
        if (layout.is_wall(edge) && parts_two_rooms(layout, edge)) {
            return level.set_mark(edge, MarkKind::opening);
        }
        const Mark* old = layout.mark_at(edge);
        if (old == nullptr || (old->kind == MarkKind::opening && edges.size() > 1)) return {};
        return level.clear_mark(edge);
    };
    return try_each(edges, remove).and_then([&] { return drop_loose_wires(level, doors); });
}

}  // namespace edgewise::edit
