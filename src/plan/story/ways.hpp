#pragma once

#include "edgewise/map/detail/tour.hpp"
#include "edgewise/plan/key.hpp"

namespace edgewise::plan {

/// Tells the ways out of each room, and the clues to its locks, secret doors and traps.
class WayTeller {
public:
    /// The level must outlive it. `key` is its key_of().
    WayTeller(const Level& level, const std::vector<KeyEntry>& key);

    /// What players see: "doors to the north and east", "stairs".
    std::vector<std::string> seen_from(RoomId room) const;
    /// For the game master: "north, door to 4; east, secret door to 5".
    std::string exits_of(RoomId room) const;
    /// Each is told in a numbered room that players come to before the thing that it warns of.
    std::vector<std::string> clues_in(RoomId room) const;

private:
    /// One for each doorway, however many leaves it has.
    struct Way {
        Edge edge;
        Dir dir;
        std::optional<RoomId> to;
    };

    void find_ways();
    bool has_number(RoomId room) const { return labels_.contains(room); }
    std::string place_of(RoomId room) const;
    std::string kind_of(const Way& way) const;
    std::string where_it_leads(const Way& way, RoomId from) const;
    std::vector<std::string> clues_for(const Way& way) const;
    void tell_clue(RoomId near, const std::string& clue);
    void find_clues();

    const Level& level_;
    const Layout& layout_;
    detail::Tour tour_;
    std::map<RoomId, std::string> labels_;
    std::map<RoomId, std::string> letters_;  ///< Of the hallways that the key lists.
    std::map<RoomId, std::vector<Way>> ways_;
    std::map<RoomId, std::vector<Tile>> links_;
    std::map<RoomId, std::vector<std::string>> clues_;
};

}  // namespace edgewise::plan
