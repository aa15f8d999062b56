// Taking a Piece from a level: all of it, an area, or what goes with some of its floor.
#include <cmath>
#include <set>

#include "edgewise/grid/detail/rect_merger.hpp"
#include "edgewise/map/detail/transform.hpp"

namespace edgewise::detail {
namespace {

/// The rooms and terrain of an area.
void take_floor(const Level& level, Rect area, Piece& piece) {
    std::map<RoomId, RectMerger> rooms;
    for (const FloorSpan& span : level.layout().spans(area.clipped(level.layout().bounds()))) {
        if (span.room) rooms[*span.room].add(span.tiles.corner(), span.tiles.w);
    }
    for (auto& [id, merger] : rooms) {
        Piece::Floor& floor = piece.rooms[id];
        if (floor.tiles.empty()) floor.details = level.room_details(id);
        std::ranges::copy(merger.finish(), std::back_inserter(floor.tiles));
    }
    std::ranges::copy(level.terrain().patches(area), std::back_inserter(piece.terrain));
}

/// The marks, entities and contents of an area that `takes` accepts, by their edge, footprint
/// and tile.
void take_things(const Level& level, Rect area, Piece& piece, const auto& takes) {
    for (const Edge edge : level.layout().marked_edges(area.clipped(level.layout().bounds()))) {
        if (!takes(edge)) continue;
        const Mark& mark = *level.layout().mark_at(edge);
        if (piece.marks.empty() || piece.marks.back().mark != mark)
            piece.marks.push_back({{}, mark});
        piece.marks.back().edges.push_back(edge);
    }
    for (const EntityId id : level.entities().in(area)) {
        const Entity& entity = *level.entities().find(id);
        if (takes(entity.footprint())) piece.entities.emplace_back(id, entity);
    }
    for (const Tile tile : level.tiles_with_contents(area)) {
        if (takes(tile)) piece.contents.emplace_back(tile, level.contents_at(tile));
    }
}

/// All of a level but its floor, and the things on it that `takes` refuses.
Piece all_but_floor(const Level& level, const auto& takes) {
    Piece piece{.details = level.details(),
                .scenery = level.scenery(),
                .art = level.art_layers(),
                .assets = level.assets(),
                .fogs = level.fogs(),
                .next_ids = level.next_ids()};
    take_things(level, Rect::at({}).grown(limits::coordinate), piece, takes);
    return piece;
}

/// What crop() takes.
struct InArea {
    const Layout& layout;
    Rect area;

    bool operator()(Tile tile) const { return area.contains(tile); }
    bool operator()(Rect box) const { return area.contains(box); }
    bool operator()(Edge edge) const { return layout.any_floor(edge.box().clipped(area)); }
    bool operator()(Point at) const {
        return at.x > area.x && at.x < area.right() && at.y > area.y && at.y < area.bottom();
    }
    bool operator()(const Light& light) const { return (*this)(light.at); }
    bool operator()(const Steps& steps) const { return (*this)(steps.tiles); }
    /// It may end on the rim, but not lie along it.
    bool operator()(const FreeWall& wall) const {
        const Point inward = (wall.to - wall.from) * 1e-6;
        return (*this)(wall.from + inward) && (*this)(wall.to - inward);
    }
};

/// The tiles that reach into a box, by more than the error of a drawing made by hand.
Rect tiles_in_box(Point from, Point to) {
    const auto tile_at = [](Point point) {
        return Tile{static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
    };
    const Point inset{0.01, 0.01};
    return Rect::spanning(tile_at(from + inset), tile_at(to - inset));
}

/// What filter() takes.
struct WithFloor {
    const TileMask& kept;
    TileMask gone;

    bool operator()(Tile tile) const { return kept.contains(tile); }
    bool operator()(Rect box) const { return !gone.overlaps(box); }
    bool operator()(Edge edge) const { return (*this)(edge.box()); }
    bool operator()(Point at) const {
        const Rect round = tiles_in_box(at, at);
        return !gone.overlaps(round) || kept.overlaps(round);
    }
    bool operator()(const Light& light) const { return (*this)(light.at); }
    bool operator()(const Steps& steps) const { return (*this)(steps.tiles); }
    bool operator()(const FreeWall& wall) const {
        if (wall.edges.empty()) return (*this)((wall.from + wall.to) * 0.5);
        return std::ranges::all_of(wall.edges,
                                   [&](Edge edge) { return kept.overlaps(edge.box()); });
    }

    TileMask kept_in(const Layout& layout, Rect area) const {
        TileMask floor = layout.floor_in(area);
        floor.keep(kept);
        return floor;
    }
};

/// Calls `visit(list, twin)` for each list of a Scenery, and the same list of another.
void for_each_list(auto& scenery, auto& other, auto visit) {
    for_each_field(scenery, other, [&]<class Field>(const About&, Field& list, auto& twin) {
        if constexpr (is_a<std::remove_const_t<Field>, std::vector>) visit(list, twin);
    });
}

Scenery scenery_in(const Level& level, Rect area) {
    Scenery inside;
    for_each_list(level.scenery(), inside, [&](const auto& all, auto& list) {
        std::ranges::copy_if(all, std::back_inserter(list), InArea{level.layout(), area});
    });
    return inside;
}

void keep_scenery(Scenery& scenery, const auto& keeps) {
    for_each_list(scenery, scenery, [&](auto& list, auto&) {
        std::erase_if(list, [&](const auto& each) { return !keeps(each); });
    });
}

/// Wall art stands beside the floor, so what is near only the floor that goes, goes with it.
void filter_art(ArtLayer& layer, const WithFloor& with) {
    std::erase_if(layer.stamps, [&](const ArtStamp& stamp) {
        return !with(tiles_in_box(stamp.from + layer.offset, stamp.to + layer.offset));
    });
    for (ArtPatch& patch : layer.patches) {
        for (const Tile tile : patch.box) {
            const Rect round = Rect::at(tile).grown(1);
            if (with.gone.contains(tile) || (!with(round) && !with.kept.overlaps(round))) {
                patch.cells[patch.box.index_of(tile)] = {};
            }
        }
    }
}

}  // namespace

void keep_ends(LevelDetails& details, const std::function<bool(Tile)>& keeps) {
    if (details.start && !keeps(*details.start)) details.start.reset();
    keep_exits(details, keeps);
}

void keep_exits(LevelDetails& details, const std::function<bool(Tile)>& keeps) {
    const std::vector<Tile> exits = details.exits();
    if (std::ranges::all_of(exits, keeps)) return;
    details.exit.reset();
    details.other_exits.clear();
    for (const Tile exit : exits) {
        if (keeps(exit)) details.add_exit(exit);
    }
}

void drop_unused_assets(Piece& piece) {
    std::set<std::string> used;
    for (const auto& [id, entity] : piece.entities) used.insert(entity.sheet);
    for (const ArtSheet& sheet : piece.art.sheets) used.insert(sheet.asset);
    if (piece.scenery.backdrop) used.insert(piece.scenery.backdrop->asset);
    std::erase_if(piece.assets.by_name,
                  [&](const auto& each) { return !used.contains(each.first); });
}

Piece whole(const Level& level) {
    Piece piece = all_but_floor(level, [](auto) { return true; });
    take_floor(level, level.layout().bounds(), piece);
    return piece;
}

Piece crop(const Level& level, Rect area) {
    const InArea inside{level.layout(), area};
    const LevelDetails& all = level.details();
    Piece piece{.details = {.start = all.start, .exit = all.exit, .other_exits = all.other_exits},
                .scenery = scenery_in(level, area),
                .assets = level.assets()};
    take_floor(level, area, piece);
    take_things(level, area, piece, inside);
    keep_ends(piece.details, inside);
    if (all.vault && inside(all.vault->box)) piece.details.vault = all.vault;
    std::ranges::copy_if(all.zones, std::back_inserter(piece.details.zones), inside, &Zone::box);
    drop_unused_assets(piece);
    return piece;
}

Status remove_scenery(Level& level, Rect area) {
    if (scenery_in(level, area) == Scenery{}) return {};
    Scenery scenery = level.scenery();
    keep_scenery(scenery, std::not_fn(InArea{level.layout(), area}));
    return level.set_scenery(std::move(scenery));
}

Piece filter(const Level& level, const TileMask& kept) {
    const Layout& layout = level.layout();
    WithFloor with{kept, layout.floor_in(layout.bounds())};
    with.gone.remove(kept);
    Piece piece = all_but_floor(level, with);
    for (const Rect area : kept.rects()) take_floor(level, area, piece);

    LevelDetails& details = piece.details;
    keep_ends(details, std::cref(with));
    if (details.vault && !with(details.vault->box)) details.vault.reset();
    for (Zone& zone : details.zones) zone.box = with.kept_in(layout, zone.box).bounds();
    std::erase_if(details.zones, [](const Zone& zone) { return zone.box.empty(); });

    TileMask water;
    for (const Rect box : piece.scenery.water) water.insert(with.kept_in(layout, box));
    piece.scenery.water = water.rects();
    keep_scenery(piece.scenery, with);
    for (ArtLayer& layer : piece.art.layers) filter_art(layer, with);
    for (auto& [faction, fog] : piece.fogs) {
        fog.explored.remove(with.gone);
        fog.visible.remove(with.gone);
    }
    return piece;
}

}  // namespace edgewise::detail
