#include <fmt/core.h>

#include "edgewise/grid/detail/ranges.hpp"
#include "edgewise/map/layout.hpp"
#include "map/edge_range.hpp"
#include "map/mark_codes.hpp"

namespace edgewise {

using detail::EdgePlane;
using detail::LayoutChunk;
using detail::Word;

const LayoutChunk detail::void_chunk{};

namespace {

void write_plane(LayoutChunk& chunk, Edge row, EdgePlane plane, Word which, Word values) {
    auto& words = chunk.edges[static_cast<int>(row.side)][static_cast<int>(plane)];
    detail::assign_bits(words[row.tile.y & 63], which, values);
}

/// Calls `visit(first, count)` for each piece of a row of the area that lies in one chunk.
template <class Visit>
void for_each_piece(Rect area, Visit visit) {
    for (const Tile word : detail::words_of(area)) {
        const Rect piece = area.clipped({word.x * 64, word.y, 64, 1});
        visit(piece.corner(), piece.w);
    }
}

Status check_mark(Edge edge, const Mark& mark) {
    const auto invalid = [](std::string why) { return fail(Error::Kind::invalid, std::move(why)); };
    if (!mark.is_door() && mark.door != Door{}) {
        return invalid(fmt::format("only a door has a state, key or integrity; {} is marked {}",
                                   to_string(edge), to_string(mark.kind)));
    }
    if (Status ok = detail::check_ranges(mark); !ok) return ok;
    if (mark.limited && !mark.may_be_limited()) {
        return invalid(fmt::format("only a wall, curtain or door can be limited; {} is marked {}",
                                   to_string(edge), to_string(mark.kind)));
    }
    if (mark.one_way == Dir::none) return {};
    if (!mark.is_door() && mark.kind != MarkKind::curtain) {
        return invalid(fmt::format("only a door or curtain can be one-way; {} is marked {}",
                                   to_string(edge), to_string(mark.kind)));
    }
    if (mark.one_way != edge.across() && mark.one_way != opposite(edge.across())) {
        return invalid(
            fmt::format("a step {} does not cross {}", to_string(mark.one_way), to_string(edge)));
    }
    return {};
}

}  // namespace

Status Layout::check_paint(RoomId id, std::span<const Rect> areas) const {
    if (id < 0 || id > limits::id) {
        return fail(Error::Kind::limit,
                    fmt::format("room id {} is outside the limit of 0 to {}", id, limits::id));
    }
    Rect box = bounds();
    for (const Rect area : areas) {
        if (Status ok = limits::check_area(area); !ok) return ok;
        box = box.united(area);
        if (Status ok = limits::check_area(box); !ok) return ok;
    }
    return {};
}

Status Layout::paint(RoomId id, std::span<const Rect> areas) {
    if (Status ok = check_paint(id, areas); !ok) return ok;
    for (const Rect area : areas) assign(area, id);
    return {};
}

void Layout::erase(Rect area) {
    area = area.clipped(bounds());
    if (area.empty()) return;
    const std::vector<Edge> marked = marked_edges(area);
    assign(area, std::nullopt);
    for (const Edge edge : marked) {
        if (!any_floor(edge.box())) clear_mark(edge);
    }
}

Status Layout::set_mark(Edge edge, Mark mark) {
    if (Status ok = detail::check_in_range(edge); !ok) return ok;
    if (Status ok = check_mark(edge, mark); !ok) return ok;
    if (!is_floor(edge.second()) && !is_floor(edge.first())) {
        return fail(Error::Kind::invalid,
                    fmt::format("{} has void on both sides", to_string(edge)));
    }
    if (mark.door.broken()) {
        mark.door.state = DoorState::open;
        mark.one_way = Dir::none;
    }
    if (mark.door.state == DoorState::open) mark.door.secret = false;
    derive_marked(edge, mark);
    store_mark(edge, std::move(mark));
    return {};
}

void Layout::clear_mark(Edge edge) {
    if (mark_at(edge) == nullptr) return;
    store_mark(edge, std::nullopt);
    derive_unmarked(edge.tile, 1, edge.side);
}

void Layout::store_mark(Edge edge, std::optional<Mark> mark) {
    const auto count = [this](const Mark& counted, int step) {
        mark_count_ += step;
        if (counted.is_door()) door_count_ += step;
        if (counted.limited) limited_marks_ += step;
    };
    if (const Mark* old = mark_at(edge)) count(*old, -1);
    if (mark) count(*mark, 1);

    LayoutChunk& chunk = chunks_.make(detail::chunk_of(edge.tile));
    if (detail::code_at(chunk, edge) == detail::unusual_mark) unusual_marks_.erase(edge);
    const int code = mark ? detail::code_of(*mark) : detail::no_mark;
    if (code == detail::unusual_mark) unusual_marks_.emplace(edge, std::move(*mark));
    detail::set_code(chunk, edge, code);
}

void Layout::assign(Rect area, std::optional<RoomId> id) {
    if (any_floor(area)) {
        for (const FloorSpan& span : spans(area)) {
            if (!span.room) continue;
            floor_.remove(span.tiles);
            const auto loser = rooms_.find(*span.room);
            loser->second.remove(span.tiles);
            if (loser->second.count() == 0) rooms_.erase(loser);
        }
    }
    if (id) {
        floor_.add(area);
        rooms_[*id].add(area);
    }
    for_each_piece(area, [&](Tile first, int count) {
        if (!id && chunks_.find(detail::chunk_of(first)) == nullptr) return;
        LayoutChunk& chunk = chunks_.make(detail::chunk_of(first));
        std::fill_n(&chunk.rooms[detail::index_in_chunk(first)], count, id ? *id + 1 : 0);
        detail::assign_bits(chunk.floor[first.y & 63],
                            detail::span_bits(detail::column_of(first.x), area), id ? ~Word{0} : 0);
    });
    derive_edges({area.x, area.y, area.w + 1, area.h + 1});
}

void Layout::derive_edges(Rect owners) {
    for_each_piece(owners, [&](Tile first, int count) {
        for (const Side side : {Side::top, Side::left}) {
            derive_unmarked(first, count, side);
            const LayoutChunk& chunk = chunk_at(first);
            for (int i = 0; i < count; ++i) {
                const Edge edge{{first.x + i, first.y}, side};
                if (detail::code_at(chunk, edge) != detail::no_mark) {
                    derive_marked(edge, *mark_at(edge));
                }
            }
        }
    });
}

/// Writes the planes for one side of `count` tiles in a chunk's row as if they had no marks.
void Layout::derive_unmarked(Tile first, int count, Side side) {
    const auto rooms_from = [this](Tile tile) {
        return &chunk_at(tile).rooms[detail::index_in_chunk(tile)];
    };
    const Edge row{first, side};
    const std::int32_t* own = rooms_from(first);
    const std::int32_t* beyond = rooms_from(row.first());
    Word open = 0;
    Word wall = 0;
    for (int i = 0; i < count; ++i) {
        const std::int32_t other = side == Side::left && i > 0 ? own[i - 1] : beyond[i];
        open |= Word{own[i] == other && other != 0} << i;
        wall |= Word{own[i] != other} << i;
    }
    if ((open | wall) == 0 && chunks_.find(detail::chunk_of(first)) == nullptr) return;

    LayoutChunk& chunk = chunks_.make(detail::chunk_of(first));
    const int shift = first.x & 63;
    const Word which = detail::span_bits(0, shift, shift + count);
    write_plane(chunk, row, EdgePlane::forward, which, open << shift);
    write_plane(chunk, row, EdgePlane::backward, which, open << shift);
    write_plane(chunk, row, EdgePlane::shut, which, 0);
    write_plane(chunk, row, EdgePlane::sealed, which, 0);
    write_plane(chunk, row, EdgePlane::opaque, which, wall << shift);
}

void Layout::derive_marked(Edge edge, const Mark& mark) {
    const bool inside = is_floor(edge.first()) && is_floor(edge.second());
    const bool crossable = inside && !mark.is_barrier();
    LayoutChunk& chunk = chunks_.make(detail::chunk_of(edge.tile));
    const auto write = [&](EdgePlane plane, bool value) {
        write_plane(chunk, edge, plane, detail::bit_of(edge.tile.x), value ? ~Word{0} : 0);
    };
    write(EdgePlane::forward, crossable && mark.one_way != opposite(edge.across()));
    write(EdgePlane::backward, crossable && mark.one_way != edge.across());
    write(EdgePlane::shut, mark.is_door() && !mark.door.yields_to(DoorPolicy::as_is));
    write(EdgePlane::sealed, mark.is_door() && !mark.door.yields_to(DoorPolicy::unlocked));
    write(EdgePlane::opaque, !inside || mark.blocks_sight());
}

}  // namespace edgewise
