#include "edgewise/edit/clip.hpp"

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "edit/clearing.hpp"
#include "edit/transfer.hpp"

namespace edgewise::edit {
namespace {

/// Takes an area out of its level with the marks round it, and mends no reference to it.
Status lift(Level& level, Rect area, const Level& lifted) {
    const auto unmark = [&](Edge edge) { return level.clear_mark(edge); };
    return clear_things(level, area)
        .and_then([&] { return try_each(lifted.layout().marked_edges(), unmark); })
        .and_then([&] { return level.erase(area); });
}

/// The level's details once an area has moved, with zones and exits in their old order. Only what
/// the area lands on is lost.
LevelDetails details_after(LevelDetails details, const Placement& placement, const Level& lifted) {
    const auto follow = [&](Tile tile) -> std::optional<Tile> {
        return placement.area.contains(tile) ? placement(tile) : tile;
    };
    TileMask landing;
    for (const Rect rect : lifted.layout().floor_in(placement.area).rects()) {
        landing.insert(placement(rect));
    }
    const auto survives = [&](Tile tile) {
        return placement.area.contains(tile) || !landing.contains(tile);
    };
    if (details.start)
        details.start = survives(*details.start) ? follow(*details.start) : std::nullopt;
    const std::vector<Tile> exits = details.exits();
    details.exit.reset();
    details.other_exits.clear();
    for (const Tile exit : exits) {
        if (survives(exit)) details.add_exit(*follow(exit));
    }
    for (Zone& zone : details.zones) {
        if (placement.area.contains(zone.box)) zone.box = placement(zone.box);
    }
    if (!details.vault) return details;
    Vault& vault = *details.vault;
    if (placement.area.contains(vault.box)) {
        vault.box = placement(vault.box);
        vault.gate = placement(vault.gate);
    } else if (placement.area.contains(vault.gate) || landing.contains(vault.gate)) {
        details.vault.reset();
    }
    return details;
}

Status relocate_within(Level& level, const Placement& placement) {
    const Rect area = placement.area;
    if (with_whole_entities(level, area) != area) {
        return fail(Error::Kind::blocked, "the selection cuts an entity in two");
    }
    Level lifted;
    const Transfer out{level, lifted, {area, area.corner()}, false, true};
    if (Status ok = out.run(); !ok) return ok;
    const LevelDetails after = details_after(level.details(), placement, lifted);
    const Transfer back{lifted, level, placement, false, true};
    const auto follow = [&](Edge door) {
        if (back.takes(door)) door = placement(door);
        return level.layout().door_at(door) != nullptr ? std::optional{door} : std::nullopt;
    };
    // The details are set once, at the end, so the piece carries none back.
    return lifted.set_details({})
        .and_then([&] { return lift(level, area, lifted); })
        .and_then([&] { return back.run(); })
        .and_then([&] { return change_details(level, [&](LevelDetails& held) { held = after; }); })
        .and_then([&] { return redirect_wires(level, follow); });
}

}  // namespace

Rect box_round(const Level& level) {
    Rect box = level.layout().bounds();
    for (const auto& [tile, contents] : level.contents()) box = box.united(Rect::at(tile));
    if (level.details().vault) box = box.united(level.details().vault->box);
    for (const Zone& zone : level.details().zones) box = box.united(zone.box);
    return box;
}

Rect with_whole_entities(const Level& level, Rect area) {
    for (Rect before; before != area;) {
        before = area;
        level.entities().for_each_in(
            before, [&](EntityId, Rect footprint, bool) { area = area.united(footprint); });
    }
    return area;
}

Result<Clip> copy(const Dungeon& dungeon, int level, Rect area) {
    if (!dungeon.has_level(level)) {
        return fail(Error::Kind::not_found, fmt::format("there is no level {}", level));
    }
    Clip clip;
    const Transfer transfer{dungeon.levels[level], clip.level, {area, {}}, false, false, level};
    if (Status ok = transfer.run(); !ok) return fail(ok.error());
    if (clip.box().empty()) return fail(Error::Kind::invalid, "there is nothing there to copy");
    return clip;
}

Result<Clip> turned(const Clip& clip, Turn turn) {
    Clip result;
    const Transfer transfer{clip.level, result.level, {clip.box(), {}, turn}};
    if (Status ok = transfer.run(); !ok) return fail(ok.error());
    return result;
}

Status paste(Transaction& transaction, int level, const Clip& clip, Tile corner) {
    const Placement placement{clip.box(), corner};
    if (Status ok = limits::check_tile(corner); !ok) return ok;
    return transaction.edit(level, [&](Level& target) {
        const Layout& layout = target.layout();
        const std::vector<Edge> doors = doors_among(layout, layout.marked_edges(placement.box()));
        return Transfer{clip.level, target, placement, true}.run().and_then(
            [&] { return drop_loose_wires(target, doors); });
    });
}

Status relocate(Transaction& transaction, int level, const Placement& placement) {
    if (placement.turn == Turn::none && placement.corner == placement.area.corner()) return {};
    if (Status ok = limits::check_tile(placement.corner); !ok) return ok;
    const auto follow = [&](Place end) {
        if (end.level == level && placement.area.contains(end.tile)) end.tile = placement(end.tile);
        return end;
    };
    return transaction
        .edit(level, [&](Level& target) { return relocate_within(target, placement); })
        .and_then([&] { return transaction.redirect_links(follow); });
}

}  // namespace edgewise::edit
