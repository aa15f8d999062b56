#pragma once

#include <functional>

#include "edgewise/grid/detail/chunk_grid.hpp"
#include "gen/stages/shape.hpp"

namespace edgewise::gen {

/// One end of a stair, teleporter or pit, for which furnishing keeps a place.
struct Landing {
    bool is_forced = false;      ///< It takes whoever steps on it, so no way may lead over it.
    std::optional<Tile> tile{};  ///< In the level. If it is not given, furnishing chooses it.
};

/// A room or a hallway, and the part that it plays.
struct Area {
    /// What furnishing puts in, beyond what play needs.
    enum class Filling : std::uint8_t { usual, nothing, treasure, boss };

    Shape shape;
    std::vector<int> joints{};
    int section = 0;   ///< 0 before every lock; otherwise one more than the lock that it is behind.
    int distance = 0;  ///< Roughly, in tiles from the start.
    bool secret = false;

    std::optional<RoomDetails> details{};  ///< What it leaves empty follows from the shape.
    Filling filling = Filling::usual;
    bool fills_drawing = false;        ///< A template is otherwise left as it was drawn.
    std::vector<std::string> items{};  ///< In place of the usual treasure.
    std::vector<int> buttons{};        ///< For the doors of these joints.
    std::vector<Landing> landings{};
    /// Ground that no way may have to cross, such as a pool. Some tiles may be left dry for that.
    std::string hazard{};
    std::vector<Tile> hazard_tiles{};

    bool is(Shape::Kind kind) const { return shape.kind == kind; }
    /// Neither a hallway nor the vault.
    bool is_ordinary() const { return !is(Shape::Kind::hallway) && !is(Shape::Kind::vault); }
};

/// A way between two areas.
struct Joint {
    enum class Use : std::uint8_t { plain, locked, secret, one_way, shortcut };

    int from = 0;
    int to = 0;
    Site site{};  ///< In `from`.
    std::vector<Edge> edges{};
    bool closes_loop = false;
    Use use = Use::plain;
    int lock = 0;                ///< If locked.
    std::optional<Mark> mark{};  ///< Otherwise it follows from the use.

    int other(int area) const { return area == from ? to : from; }
};

/// Two areas whose sites face each other across `gap` tiles of void.
struct Contact {
    int from = 0;
    int to = 0;
    Site site{};
    int gap = 0;

    Rect passage(int gauge) const;
};

struct Lock {
    int joint = 0;
    int near_section = 0;  ///< The one from which it is opened, and in which its key lies.
    int key_room = 0;
};

class Draft;

/// Adds up to that many loops, one of them a shortcut if it can, and returns how many.
/// A short loop joins two rooms that have a neighbour in common.
int add_loops(Draft& draft, int count, bool allow_short, Rng& rng);

/// How a style likes its loops.
struct LoopHabits {
    int rooms_per_loop = 4;
    int one_way_percent = 12;
    bool digs_passages = true;  ///< Short ones, between two walls that face each other.
    int (*add)(Draft&, int count, bool allow_short, Rng&) = add_loops;
};

/// A level as plain data: a graph of areas that have their places, and the joints between them.
class Draft {
public:
    static constexpr int nobody = -1;

    /// Who has a tile: an area's index, or nobody. The vault has all of its box.
    int owner(Tile tile) const {
        const Chunk* chunk = owners_.find(detail::chunk_of(tile));
        return chunk == nullptr ? nobody : chunk->owners[detail::index_in_chunk(tile)] - 1;
    }
    bool is_free(Rect area) const;
    /// The box round all that is owned.
    Rect bounds() const { return bounds_; }

    int add_area(Shape shape);
    /// Adds a joint as wide as the gauge. It is valid until the next one is added.
    Joint& join(int from, int to, Site site);
    /// How many joints apart two areas are, shortcuts aside, counting no further than `most`.
    int joints_apart(int from, int to, int most) const;
    /// Every edge that has one area on one side, and the other on the other.
    std::vector<Edge> shared_wall(int one, int other) const;

    int gauge = 1;
    std::vector<Area> areas;
    std::vector<Joint> joints;
    std::optional<int> vault;
    LoopHabits loops;
    std::optional<Rect> frame;  ///< That later stages must stay within.
    /// Areas. plan_play chooses any that a style leaves open.
    int start = nobody;
    int exit = nobody;
    /// Within those areas. Furnishing chooses any that a style leaves open.
    std::optional<Tile> start_pose;
    std::optional<Tile> exit_pose;
    std::vector<int> other_exits;
    int full_depth = 0;  ///< The distance at which monsters are at their strongest.
    std::vector<Lock> locks;
    std::vector<Contact> contacts;  ///< That no joint uses.

private:
    struct Chunk {
        std::array<int, 4096> owners{};  ///< Plus one.
        static bool unused() { return false; }
    };

    detail::ChunkGrid<Chunk> owners_;
    Rect bounds_;
};

/// The ways by which a breadth-first walk from one area first comes to each other, shortcuts aside.
struct SpanningTree {
    SpanningTree(const Draft& draft, int from);

    std::vector<int> order;
    std::vector<int> entry;     ///< For each area, the joint that it was entered by, or nobody.
    std::vector<int> distance;  ///< For each area, from centre to centre along the way.
};

/// For each pair of areas that are not joined, one of their closest contacts, in random order.
std::vector<Contact> find_contacts(const Draft& draft, Rng& rng);

/// Joins areas that lie wall to wall into a tree. Contacts of a lower rank are taken first. False
/// if some area has no wall to put a door in.
bool join_by_tree(Draft& draft, const std::function<int(const Contact&)>& rank, Rng& rng);

int manhattan(Tile a, Tile b);

}  // namespace edgewise::gen
