#pragma once

#include <set>

#include "edgewise/map/level.hpp"

/// The number by which people know a room: on plans, in the editor and in the checker's messages.
/// Its id is for programs.
namespace edgewise::detail {

/// A room keeps its `label` property, or else its `number` property. The others take the numbers
/// that are left, in order of play. Hallways, rooms of under four tiles and painted rock have none,
/// unless they have a name or a note.
class RoomNumbers {
public:
    /// Walks the level if two or more rooms still need a number, so keep it while the level stays.
    explicit RoomNumbers(const Level& level);

    /// "7" or "B2"; empty if it has none.
    std::string label(RoomId room) const;
    /// Of the rooms that have no label of their own.
    const std::map<RoomId, int>& numbers() const { return numbers_; }

    /// Those of them that are stored in their rooms.
    const std::map<RoomId, int>& stored() const { return stored_; }

private:
    std::map<RoomId, int> stored_;
    std::map<RoomId, std::string> labels_;
    std::map<RoomId, int> numbers_;
};

/// The most floor that is numbered in the time that one edit may take.
inline constexpr int most_tiles_to_walk = 1 << 14;

/// Runs `edits`. If they would change the number of any room, all rooms get the numbers that they
/// had as their `number` property. Giving a level its first start numbers it afresh, and an edit
/// that itself changes a stored number is taken at its word.
[[nodiscard]] Status keep_room_numbers(Level& level, const std::function<Status(Level&)>& edits);
/// Puts the numbers in order of play again, by dropping every `number` property. On a level of
/// more than most_tiles_to_walk, which keep_room_numbers leaves alone, it stores the new ones.
[[nodiscard]] Status renumber_rooms(Level& level);

/// A painted battle map is floor all over. Its rock is the rooms that have no doorway, name or
/// note, and hold no item, link or button. Other levels have none.
std::set<RoomId> painted_rock(const Level& level);

}  // namespace edgewise::detail
