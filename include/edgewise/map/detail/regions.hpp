#pragma once

#include <optional>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "edgewise/map/layout.hpp"

/// Which floor hangs together, and the gates between its parts.
namespace edgewise::detail {

/// A set of tiles cut into connected regions, numbered from 0 in the reading order of their first
/// tiles. Each row is cut into runs, and a run is merged with those above it that it joins.
class Regions {
public:
    /// `joins(Edge)` says whether the tiles on either side, both in the set, belong together.
    template <class Joins>
    Regions(const TileMask& tiles, Joins joins) {
        const Rect frame = tiles.frame();
        std::vector<int> run_in_column(frame.w);
        tiles.for_each([&](Tile tile) {
            if (!tiles.contains(tile + Dir::left) || !joins(Edge{tile, Side::left})) add_run(tile);
            ++runs_.back().w;
            const int run = static_cast<int>(runs_.size()) - 1;
            const int above = std::exchange(run_in_column[tile.x - frame.x], run);
            if (tiles.contains(tile + Dir::up) && region_of_[above] != region_of_[run] &&
                joins(Edge{tile, Side::top})) {
                merge(above, run);
            }
        });
        number_regions();
    }

    int count() const { return static_cast<int>(rows_.size()); }
    /// Nothing for a tile outside the set.
    std::optional<int> at(Tile tile) const;
    /// Its tiles, as rectangles one tile high, in reading order.
    std::span<const Rect> rows(int region) const { return rows_[region]; }
    Tile first(int region) const { return rows_[region].front().corner(); }
    std::int64_t tile_count(int region) const;

private:
    void add_run(Tile first);
    void merge(int one, int other);
    void number_regions();

    std::vector<Rect> runs_;  ///< In reading order.
    std::vector<int>
        region_of_;  ///< By run. Until they are numbered, an earlier run of its region.
    std::vector<std::vector<Rect>> rows_;
};

inline bool is_two_way(const Layout& layout, Edge edge, DoorPolicy doors) {
    return layout.is_passable(edge.first(), edge.across(), doors) &&
           layout.is_passable(edge.second(), opposite(edge.across()), doors);
}

/// The parts of `tiles` within which one walks freely, both ways.
Regions walkable_regions(const Layout& layout, const TileMask& tiles, DoorPolicy doors);

/// The marked edges that have floor on both sides, and can be crossed once any door is open.
std::vector<Edge> doorways(const Layout& layout);

/// One direction in which a doorway leads from one room or region to another.
struct Gate {
    int from = 0;
    int to = 0;
    Tile tile{};  ///< Where one stands before it.
    Dir dir = Dir::none;

    Edge edge() const { return Edge::of(tile, dir); }
};

/// Rooms, or regions, and the gates between them.
class GateGraph {
public:
    /// Of the rooms, by id.
    explicit GateGraph(const Layout& layout);
    GateGraph(const Layout& layout, const Regions& regions);

    /// In reading order.
    std::span<const Gate> gates_from(int part) const;

private:
    template <class PartAt>
    void find_gates(const Layout& layout, PartAt part_at);

    std::vector<Gate> gates_;  ///< Sorted by `from`.
};

/// Visits tiles in order of straight steps from `from`, until `visit(Tile)` returns false.
template <class Visit>
void walk_from(const Layout& layout, Tile from, DoorPolicy doors, Visit visit) {
    TileMask reached;
    reached.reset(layout.bounds());
    reached.insert(from);
    std::queue<Tile> open;
    for (open.push(from); !open.empty() && visit(open.front()); open.pop()) {
        for (const Dir dir : all_dirs) {
            const Tile next = open.front() + dir;
            if (reached.contains(next) || !layout.is_passable(open.front(), dir, doors)) continue;
            reached.insert(next);
            open.push(next);
        }
    }
}

}  // namespace edgewise::detail
