#include "formats/battle_maps/cell_map.hpp"

#include "edgewise/grid/limits.hpp"
#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats::battle {

CellMap::CellMap(Rect box) : box_(box), details_(2) {
    or_refuse(limits::check_area(box));
    areas_.resize(box.area(), rock);
    details_[passage].hallway = true;
    for (TileMask& side : marked_) side.reset(box.grown(1));
}

CellMap::Area CellMap::add_area(RoomDetails details) {
    details_.push_back(std::move(details));
    return static_cast<Area>(details_.size()) - 1;
}

void CellMap::paint(Rect tiles, Area area) {
    tiles = tiles.clipped(box_);
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        std::fill_n(&areas_[box_.index_of({tiles.x, y})], tiles.w, area);
    }
}

void CellMap::set_mark(Edge edge, Mark mark) {
    marked_[static_cast<int>(edge.side)].insert(edge.tile);
    marks_.emplace_back(edge, std::move(mark));
}

void CellMap::set_door_cell(Tile cell, Dir side, Mark mark) {
    if (mark.door.secret) mark.props.set("alcove", true);
    set_mark(Edge::of(cell, side), std::move(mark));
    paint(Rect::at(cell), std::max(passage, at(cell + opposite(side))));
}

Dir CellMap::side_for_door(Tile cell, Dir dir) const {
    const Dir back = opposite(dir);
    if (is_room(cell + back)) return back;
    return is_room(cell + dir) || at(cell + back) == rock ? dir : back;
}

/// Takes a whole row of the room at a time.
std::vector<Rect> CellMap::flood(Tile first, TileMask& taken) const {
    const Area area = at(first);
    const auto opens = [&](Tile tile, Dir dir) {
        return at(tile + dir) == area && !taken.contains(tile + dir) &&
               !is_marked(Edge::of(tile, dir));
    };
    std::vector<Rect> rows;
    for (std::vector open{first}; !open.empty();) {
        Tile left = open.back();
        open.pop_back();
        if (taken.contains(left)) continue;
        Tile right = left;
        while (opens(left, Dir::left)) --left.x;
        while (opens(right, Dir::right)) ++right.x;
        rows.push_back(Rect::spanning(left, right));
        taken.insert(rows.back());
        for (const Tile tile : rows.back()) {
            for (const Dir dir : {Dir::up, Dir::down}) {
                if (opens(tile, dir)) open.push_back(tile + dir);
            }
        }
    }
    return rows;
}

Level CellMap::build() const {
    Level level;
    TileMask taken;
    taken.reset(box_);
    std::vector<bool> described(details_.size());
    for (const Tile tile : box_) {
        const Area area = at(tile);
        if (area == rock || taken.contains(tile)) continue;
        const RoomId id = or_refuse(level.add_room(flood(tile, taken)));
        if (area == passage || !described[area])
            or_refuse(level.set_room_details(id, details_[area]));
        described[area] = true;
    }

    const Layout& layout = level.layout();
    for (const Edge edge : layout.walls()) {
        if (at(edge.first()) == rock || at(edge.second()) == rock || is_marked(edge)) continue;
        or_refuse(level.set_mark(edge, MarkKind::opening));
    }
    for (const auto& [edge, mark] : marks_) {
        const bool derived = mark.kind == MarkKind::wall && layout.is_wall(edge);
        if (!derived && layout.any_floor(edge.box())) or_refuse(level.set_mark(edge, mark));
    }
    return level;
}

}  // namespace edgewise::formats::battle
