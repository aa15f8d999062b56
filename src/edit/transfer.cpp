#include "edit/transfer.hpp"

#include "edgewise/grid/detail/rect_merger.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/assets.hpp"
#include "edit/clearing.hpp"
#include "edit/decorations.hpp"

namespace edgewise::edit {
namespace {

Status clear_landing(const Transfer& transfer) {
    Level& to = transfer.to;
    std::vector<Rect> rects = transfer.from.layout().floor_in(transfer.placement.area).rects();
    for (Rect& rect : rects) rect = transfer.placement(rect);
    TileMask landing;
    landing.insert(rects);
    return try_each(rects, [&](Rect rect) {
        const auto unmark = [&](Edge edge) {
            const bool inside = landing.contains(edge.first()) && landing.contains(edge.second());
            return inside ? to.clear_mark(edge) : Status{};
        };
        return clear_things(to, rect)
            .and_then([&] { return to.set_terrain(rect, 1); })
            .and_then([&] { return try_each(to.layout().marked_edges(rect), unmark); });
    });
}

Status transfer_rooms(const Transfer& transfer) {
    const Layout& layout = transfer.from.layout();
    std::map<RoomId, edgewise::detail::RectMerger> rooms;
    for (const FloorSpan& span : layout.spans(transfer.placement.area.clipped(layout.bounds()))) {
        if (span.room) rooms[*span.room].add(span.tiles.corner(), span.tiles.w);
    }
    for (auto& [old_id, merger] : rooms) {
        std::vector<Rect> rects = merger.finish();
        for (Rect& rect : rects) rect = transfer.placement(rect);
        const RoomId id = transfer.new_ids ? transfer.to.next_ids().room : old_id;
        const RoomDetails& details = transfer.from.room_details(old_id);
        Status ok = transfer.to.paint(id, rects);
        if (ok) ok = change_room(transfer.to, id, [&](RoomDetails& held) { held = details; });
        if (!ok) return ok;
    }
    return try_each(transfer.from.terrain().patches(transfer.placement.area),
                    [&](TerrainPatch patch) {
                        return transfer.to.set_terrain(transfer.placement(patch.tiles), patch.cost);
                    });
}

Status transfer_marks(const Transfer& transfer) {
    const Layout& layout = transfer.from.layout();
    return try_each(layout.marked_edges(transfer.placement.area), [&](Edge edge) -> Status {
        if (!transfer.takes(edge)) return {};
        Mark mark = *layout.mark_at(edge);
        mark.one_way = transfer.placement(mark.one_way);
        return transfer.to.set_mark(transfer.placement(edge), std::move(mark));
    });
}

/// Moves the stops of a patrol that lie in the area.
void place_patrol(Entity& entity, const Placement& placement) {
    const Value* patrol = entity.props.find("patrol");
    if (patrol == nullptr || patrol->get<Value::List>() == nullptr) return;
    Value::List stops = *patrol->get<Value::List>();
    for (Value& stop : stops) {
        const auto* pair = stop.get<Value::List>();
        if (pair == nullptr || pair->size() != 2) continue;
        const auto* x = pair->front().get<std::int64_t>();
        const auto* y = pair->back().get<std::int64_t>();
        if (x == nullptr || y == nullptr || !std::in_range<int>(*x) || !std::in_range<int>(*y)) {
            continue;
        }
        const Tile tile{static_cast<int>(*x), static_cast<int>(*y)};
        if (!placement.area.contains(tile)) continue;
        const Tile corner = placement(Rect::at(tile, entity.size)).corner();
        stop = Value::List{corner.x, corner.y};
    }
    entity.props.set("patrol", std::move(stops));
}

Entity placed_entity(Entity entity, const Placement& placement) {
    place_patrol(entity, placement);
    const Rect footprint = placement(entity.footprint());
    // Sprites cannot turn, so a picture stays upright unless its shape has to change.
    if (footprint.size() != entity.size && !entity.sprites.empty()) {
        const std::vector<int> old = entity.sprites;
        const Rect grid = Rect::at({}, footprint.size());
        for (const Tile part : grid) {
            entity.sprites[grid.index_of(part)] = old[part.x * entity.size.w + part.y];
        }
    }
    entity.at = footprint.corner();
    entity.size = footprint.size();
    entity.facing = placement(entity.facing);
    return entity;
}

Status transfer_sheet(const Transfer& transfer, const std::string& name) {
    const Asset* sheet = transfer.from.assets().find(name);
    if (sheet == nullptr || transfer.to.assets().find(name) != nullptr) return {};
    Assets assets = transfer.to.assets();
    assets.by_name.emplace(name, *sheet);
    return transfer.to.set_assets(std::move(assets));
}

Status transfer_entities(const Transfer& transfer) {
    const Entities& entities = transfer.from.entities();
    return try_each(entities.in(transfer.placement.area), [&](EntityId id) -> Status {
        const Entity& entity = *entities.find(id);
        if (!transfer.placement.area.contains(entity.footprint())) return {};
        if (transfer.new_ids) id = EntityId{transfer.to.next_ids().entity};
        return transfer_sheet(transfer, entity.sheet).and_then([&] {
            return transfer.to.put_entity(id, placed_entity(entity, transfer.placement));
        });
    });
}

void place_references(const Transfer& transfer, Contents& contents) {
    if (contents.link) {
        const Place end = destination(*contents.link, transfer.from_index);
        if (end.level == transfer.from_index && transfer.placement.area.contains(end.tile)) {
            contents.link->to = transfer.placement(end.tile);
            contents.link->level.reset();
        } else {
            contents.link.reset();
        }
    }
    if (!contents.button) return;
    std::erase_if(contents.button->opens, [&](Edge door) { return !transfer.takes(door); });
    for (Edge& door : contents.button->opens) door = transfer.placement(door);
}

Status transfer_contents(const Transfer& transfer) {
    return try_each(transfer.from.tiles_with_contents(transfer.placement.area), [&](Tile tile) {
        return change_contents(transfer.to, transfer.placement(tile), [&](Contents& contents) {
            Contents arriving = transfer.from.contents_at(tile);
            if (!transfer.raw_references) place_references(transfer, arriving);
            // A note that comes from the void must not wipe what lies where it lands.
            if (!arriving.needs_floor()) {
                arriving.items = std::move(contents.items);
                arriving.link = std::move(contents.link);
                arriving.button = std::move(contents.button);
            }
            contents = std::move(arriving);
        });
    });
}

Status transfer_details(const Transfer& transfer) {
    const LevelDetails& old = transfer.from.details();
    const Placement& placement = transfer.placement;
    return change_details(transfer.to, [&](LevelDetails& details) {
        if (!details.start && old.start && placement.area.contains(*old.start)) {
            details.start = placement(*old.start);
        }
        const bool takes_exits = !transfer.new_ids || !details.exit;
        for (const Tile exit : old.exits()) {
            if (takes_exits && placement.area.contains(exit)) details.add_exit(placement(exit));
        }
        if (!details.vault && old.vault && placement.area.contains(old.vault->box)) {
            details.vault = {placement(old.vault->box), placement(old.vault->gate),
                             old.vault->unknown_keys};
        }
        for (const Zone& zone : old.zones) {
            if (!placement.area.contains(zone.box)) continue;
            details.zones.emplace_back(zone).box = placement(zone.box);
        }
    });
}

}  // namespace

bool Transfer::takes(Edge edge) const {
    return from.layout().any_floor(edge.box().clipped(placement.area));
}

Status Transfer::run() const {
    Status ok = limits::check_tile(placement.corner);
    if (ok) ok = limits::check_area(placement.area);
    for (const auto stage : {clear_landing, transfer_rooms, transfer_marks, transfer_entities,
                             transfer_contents, transfer_details}) {
        if (ok) ok = stage(*this);
    }
    return ok.and_then([&] { return copy_decorations(from, to, placement); });
}

}  // namespace edgewise::edit
