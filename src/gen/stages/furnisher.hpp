#pragma once

#include "gen/stages/stages.hpp"

namespace edgewise::gen {

/// Puts things into one area without ever blocking a way through it. Tiles are the draft's.
class Furnisher {
public:
    enum class Where : std::uint8_t { anywhere, by_a_wall, in_the_open };

    Furnisher(Building& building, int area, Rng& rng);

    /// Keeps the square that lies farthest from the doorways clear, and in reach. Returns its tile
    /// in the level.
    Tile reserve_far_pose();

    void add_item(std::string id);
    /// As near to `near` as it can.
    void add_button(Button button, Tile near);
    /// False, and nothing placed, if there is no space for it or it would be in the way.
    bool add_entity(Entity entity, Where where);

    /// The first edit that the level refused, which would be a fault of the generator's.
    const Status& status() const { return status_; }

private:
    Tile take_tile();
    bool is_spare(Rect area) const;
    bool suits(Rect area, Where where) const;
    bool leaves_ways_open() const;
    void take(Rect area);
    void require(const Status& status);

    Building& building_;
    Rng& rng_;
    Shape shape_;
    std::vector<Tile> tiles_;  ///< Clear ones, shuffled.
    TileMask taken_;
    std::vector<Tile> anchors_;  ///< Poses that the square must still walk between.
    Status status_;
};

}  // namespace edgewise::gen
