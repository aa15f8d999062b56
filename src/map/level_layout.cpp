// A level's edits to its rooms, edges, terrain and ground.
#include <fmt/core.h>

#include "map/change.hpp"
#include "map/edge_range.hpp"
#include "map/memory.hpp"

namespace edgewise {
namespace {

using detail::snapshot;

/// Refuses to take the floor from under anything but entities, which have their own check.
Status check_nothing_needs(const Level& level, Rect area) {
    const auto refuse = [](std::string_view what, Tile tile) {
        return fail(Error::Kind::blocked,
                    fmt::format("that would leave {} at {} in the void", what, to_string(tile)));
    };
    const LevelDetails& details = level.details();
    if (details.start && area.contains(*details.start)) return refuse("the start", *details.start);
    for (const Tile exit : details.exits()) {
        if (area.contains(exit)) return refuse("an exit", exit);
    }
    if (details.vault && area.contains(details.vault->gate)) {
        return refuse("the vault's gate", details.vault->gate);
    }
    for (const Tile tile : level.tiles_with_contents(area)) {
        if (level.contents_at(tile).needs_floor()) return refuse("an item, link or button", tile);
    }
    return {};
}

}  // namespace

Level::Level(Layout layout) : layout_(std::move(layout)) {
    if (layout_.room_count() > 0) next_ids_.room = layout_.rooms().back().id + 1;
}

Result<RoomId> Level::add_room(std::span<const Rect> areas) {
    if (areas.empty()) return fail(Error::Kind::invalid, "a room needs at least one tile");
    for (const Rect area : areas) {
        if (!layout_.any_floor(area)) continue;
        for (const Tile tile : area.clipped(layout_.bounds())) {
            if (const auto other = layout_.room_at(tile)) {
                return fail(Error::Kind::blocked,
                            fmt::format("{} is in room {} already", to_string(tile), *other));
            }
        }
    }
    const RoomId id = next_ids_.room;
    return paint(id, areas).map([id] { return id; });
}

Status Level::paint(RoomId id, std::span<const Rect> areas) {
    if (Status ok = layout_.check_paint(id, areas); !ok || areas.empty()) return ok;
    Rect box;
    for (const Rect area : areas) box = box.united(area);
    return keep_entities_whole(box, [&] {
        for (const Rect area : areas) repaint(id, area);
        reserve_ids({.room = id + 1});
        return Status{};
    });
}

Status Level::erase(Rect area) {
    area = area.clipped(layout_.bounds());
    if (!layout_.any_floor(area)) return {};
    if (Status ok = check_nothing_needs(*this, area); !ok) return ok;
    return keep_entities_whole(area, [&] {
        const auto survives = [&](Tile tile) {
            return !area.contains(tile) && layout_.is_floor(tile);
        };
        // Layout::erase would drop these marks too, but unrecorded.
        for (const Edge edge : layout_.marked_edges(area)) {
            if (survives(edge.first()) || survives(edge.second())) continue;
            commit({detail::ReplaceAt<Edge, Mark>{edge, snapshot(layout_.mark_at(edge)), nullptr}});
        }
        Status flattened = set_terrain(area, 1).and_then([&] { return set_ground({}, area); });
        repaint(std::nullopt, area);
        return flattened;
    });
}

void Level::repaint(std::optional<RoomId> id, Rect area) {
    const std::vector<FloorSpan> before =
        layout_.any_floor(area) ? layout_.spans(area) : std::vector<FloorSpan>{{area}};
    commit({detail::FloorChange{area, before, id}});
    for (const FloorSpan& span : before) {
        if (span.room && room_details_.contains(*span.room) && !layout_.room(*span.room)) {
            commit({detail::ReplaceAt<RoomId, RoomDetails>{
                *span.room, snapshot(&room_details(*span.room)), nullptr}});
        }
    }
}

Status Level::set_mark(Edge edge, Mark mark) {
    if (Status ok = detail::check_in_range(edge); !ok) return ok;
    return keep_entities_whole(edge.box(), [&] { return change_mark(edge, std::move(mark)); });
}

Status Level::clear_mark(Edge edge) {
    if (layout_.mark_at(edge) == nullptr) return {};
    return keep_entities_whole(edge.box(), [&] { return change_mark(edge, std::nullopt); });
}

/// Doors change all the time in play, so nothing is copied unless it is recorded or remembered.
Status Level::change_mark(Edge edge, std::optional<Mark> mark) {
    const bool remembered = detail::is_remembered(fogs_, edge);
    auto before = snapshot(recording() || remembered ? layout_.mark_at(edge) : nullptr);
    if (!mark) {
        layout_.clear_mark(edge);
    } else if (Status ok = layout_.set_mark(edge, std::move(*mark)); !ok) {
        return ok;
    }
    touch(ChangeKind::edges, edge.box());
    if (remembered) detail::remember(fogs_, edge, before.get(), layout_.mark_at(edge));
    if (recording()) {
        note({detail::ReplaceAt<Edge, Mark>{edge, std::move(before),
                                            snapshot(layout_.mark_at(edge))}});
    }
    return {};
}

Status Level::set_terrain(Rect area, int cost) {
    if (cost < 1 || cost > Terrain::max_cost) {
        return fail(Error::Kind::limit,
                    fmt::format("a terrain cost is from 1 to {}, not {}", Terrain::max_cost, cost));
    }
    area = area.clipped(layout_.bounds());
    for (const TerrainPatch patch : terrain_.patches(area)) {
        commit({detail::Replace<TerrainPatch>{patch, {patch.tiles, 1}}});
    }
    if (cost == 1) return {};
    for (const FloorSpan& span : layout_.spans(area)) {
        if (span.room) commit({detail::Replace<TerrainPatch>{{span.tiles, 1}, {span.tiles, cost}}});
    }
    return {};
}

Status Level::set_ground(std::string_view kind, Rect area) {
    if (kind.size() > Ground::max_name_bytes) {
        return fail(Error::Kind::limit,
                    fmt::format("the name of a ground is at most {} bytes, not {}",
                                Ground::max_name_bytes, kind.size()));
    }
    const std::string name(kind);  // `kind` may be a view of a name that this edit replaces.
    if (!name.empty() && detail::code_of(ground_, name) == 0 &&
        ground_.kinds().size() == Ground::max_kinds) {
        return fail(Error::Kind::limit,
                    fmt::format("a level has at most {} kinds of ground", Ground::max_kinds));
    }
    area = area.clipped(layout_.bounds());
    for (const GroundPatch& patch : ground_.patches(area)) {
        commit({detail::GroundChange{patch.tiles, snapshot(&patch.kind), nullptr}});
    }
    if (name.empty()) return {};
    const auto shared = snapshot(&name);
    for (const FloorSpan& span : layout_.spans(area)) {
        if (span.room) commit({detail::GroundChange{span.tiles, nullptr, shared}});
    }
    return {};
}

/// Makes an edit within `area`, and takes it back if an entity there no longer fits.
template <class Change>
Status Level::keep_entities_whole(Rect area, Change change) {
    const std::vector<EntityId> touched = entities_.in(area);
    if (touched.empty()) return change();
    const auto checked = [&]() -> Status {
        if (Status ok = change(); !ok) return ok;
        for (const EntityId id : touched) {
            if (const auto obstacle = obstacle_in(layout_, entities_.find(id)->footprint())) {
                return fail(Error::Kind::blocked,
                            fmt::format("{} is in the way: it would have {} inside it",
                                        to_string(id), to_string(*obstacle)));
            }
        }
        return {};
    };
    return record(checked).map([](const Edit&) {});
}

}  // namespace edgewise
