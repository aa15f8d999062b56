#pragma once

#include "edgewise/grid/tile_grid.hpp"
#include "gen/graph/arrangement.hpp"

namespace edgewise::gen {

/// As the crow flies, to within a few percent.
int rough_distance(Tile one, Tile other);

/// How far from its middle the rooms would reach if they lay loosely round it.
int reach_of(const ArrangementWanted& wanted);

/// Rooms and hallways that have been put down so far, and can be taken up again. Nothing overlaps.
class SitePlan {
public:
    static constexpr int nobody = -1;
    static constexpr int outside = -2;

    SitePlan(const ArrangementWanted& wanted, Rect area);

    const Arrangement& arrangement() const { return made_; }
    const Spot& spot(int room) const { return made_.rooms[room]; }
    bool has(int room) const { return spot(room).shape != nullptr; }
    Rect area() const { return owners_.area(); }
    /// The room that has a tile. A hallway counts as part of one of its rooms.
    int owner(Tile tile) const { return owners_.at(tile, outside); }

    /// Counts the poses that hallways have been tried on.
    std::int64_t work() const { return work_; }

    void put(int room, Spot where);
    /// For a way whose rooms are both down. Its hallway counts as part of `room`.
    void put(int room, int way, Passage passage);
    /// With the hallways that lead to it.
    void take_up(int room);

    /// The rooms that have some of the tiles of a spot, which must lie in the area.
    std::vector<int> covered_by(Spot where) const;
    /// Tests those rooms, some more than once, until one fails.
    bool all_covered(Spot where, auto test) const {
        int last = nobody;
        return where.shape->all_tiles([&](Tile tile) {
            const int room = owners_[tile + where.shift];
            return room == nobody || room == last || test(last = room);
        });
    }
    bool is_free(Spot where) const;
    /// A spot for a shape before a random wall of a room, `gap` tiles off. It may be taken.
    Spot spot_near(int room, const Shape& shape, int gap, Rng& rng) const;
    /// How long a hallway from a spot to a room is likely to be.
    int likely_length(Spot where, int other) const;

    /// Counts the sites at which a room, if it lay at `where`, could have a doorway into another.
    int shared_sites(Spot where, int other, std::vector<Site>* found = nullptr) const;
    /// Joins a room to the far end of a way: by a doorway if they share a wall, or else by a
    /// hallway of at most `longest` steps. Returns its length.
    std::optional<int> join(int room, int way, int longest);

private:
    std::vector<Site> sites_of(int room) const;
    bool join_by_doorway(int room, int way);
    void paint(const Passage& passage, int owner);
    void paint(Spot where, int owner);

    const Topology& graph_;
    int gauge_;
    Arrangement made_;
    std::vector<bool> joined_;
    TileGrid<int> owners_;
    PassageFinder finder_;
    std::int64_t work_ = 0;
};

}  // namespace edgewise::gen
