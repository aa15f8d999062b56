#pragma once

#include <array>
#include <vector>

#include "edgewise/map/level.hpp"

namespace edgewise::formats::battle {

/// A map that knows only its floor and its marks, until build() finds the rooms.
/// Neighbouring floor is open unless a mark says otherwise. Each call may throw a Refusal.
class CellMap {
public:
    /// Floor of one area is one room, or several if marks or void divide it.
    using Area = int;
    static constexpr Area rock = 0;
    static constexpr Area passage = 1;  ///< Its rooms are hallways.

    explicit CellMap(Rect box);

    Rect box() const { return box_; }
    Area add_area(RoomDetails details);
    Area at(Tile tile) const { return box_.contains(tile) ? areas_[box_.index_of(tile)] : rock; }
    bool is_room(Tile tile) const { return at(tile) > passage; }
    void paint(Rect tiles, Area area);
    void set_mark(Edge edge, Mark mark);

    /// For formats in which a door fills a cell: stands it on one side of the cell, and gives the
    /// cell to what lies on the other.
    void set_door_cell(Tile cell, Dir side, Mark mark);
    /// For a cell that a passage runs through towards `dir`: the side at which a room lies.
    Dir side_for_door(Tile cell, Dir dir) const;

    Level build() const;

private:
    bool is_marked(Edge edge) const {
        return marked_[static_cast<int>(edge.side)].contains(edge.tile);
    }

    Rect box_;
    std::vector<Area> areas_;
    std::vector<RoomDetails> details_;
    std::vector<std::pair<Edge, Mark>> marks_;  ///< Of two on one edge, the later holds.
    std::array<TileMask, 2> marked_;            ///< By Side.
};

}  // namespace edgewise::formats::battle
