#pragma once

#include "edgewise/grid/detail/chunk_grid.hpp"
#include "gen/stages/shape.hpp"

namespace edgewise::gen {

/// A room or a hallway, and the part that it plays.
struct Area {
    Shape shape;
    std::vector<int> joints{};
    int section = 0;   ///< 0 before every lock; otherwise one more than the lock that it is behind.
    int distance = 0;  ///< Roughly, in tiles from the start.
    bool secret = false;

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
    int lock = 0;  ///< If locked.

    int other(int area) const { return area == from ? to : from; }
};

/// Two areas whose sites face each other across `gap` tiles of void.
struct Contact {
    int from = 0;
    int to = 0;
    Site site{};
    int gap = 0;
};

struct Lock {
    int joint = 0;
    int near_section = 0;  ///< The one from which it is opened, and in which its key lies.
    int key_room = 0;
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

    int gauge = 1;
    std::vector<Area> areas;
    std::vector<Joint> joints;
    std::optional<int> vault;
    int start = 0;
    int exit = 0;
    std::vector<Lock> locks;
    std::vector<Contact> contacts;   ///< That no joint uses.
    std::optional<int> button_room;  ///< If there is a shortcut.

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

int manhattan(Tile a, Tile b);

}  // namespace edgewise::gen
