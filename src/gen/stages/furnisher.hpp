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
    Tile reserve_far_pose(bool is_forced = false);
    /// The same for a given one. No way will have to lead over the tile of one that `is_forced`.
    Tile reserve(Tile pose, bool is_forced = false);

    /// Names the ground of as many of the tiles as leaves a dry way to all the others.
    void lay_hazard(const std::string& ground, std::span<const Tile> tiles);

    /// Nothing will be put there.
    void take(Rect area);

    void add_item(Item item);
    /// As near to `near` as it can.
    void add_button(Button button, Tile near);
    /// False, and nothing placed, if there is no space for it or it would be in the way.
    bool add_entity(Entity entity, Where where);
    bool add_entity_where(Entity entity, const std::function<bool(Rect)>& is_suited);

    /// The first edit that the level refused, which would be a fault of the generator's.
    const Status& status() const { return status_; }

private:
    Tile take_tile();
    std::string room_name() const;
    bool is_spare(Rect area) const;
    bool suits(Rect area, Where where) const;
    bool leaves_ways_open();
    bool try_to_block(Rect area);
    void require(const Status& status);

    Building& building_;
    int area_;
    Rng& rng_;
    Shape shape_;
    std::vector<Tile> tiles_;  ///< Clear ones, shuffled.
    TileMask taken_;
    std::vector<Tile> anchors_;     ///< Poses that the square must still walk between.
    std::vector<Tile> thresholds_;  ///< On either side of each doorway.
    std::vector<Tile> reserved_;
    std::vector<Tile> forced_;
    int trials_left_ = 5000;  ///< Only a vast room runs out.
    Status status_;
};

}  // namespace edgewise::gen
