#pragma once

#include "edgewise/game/state.hpp"

namespace edgewise::game {

/// Each names the fields of a Command that it reads.
enum class Verb : std::uint8_t {
    // While exploring. Each takes a tick.
    move,  ///< dir. Into a door it opens or unlocks that, and into a monster it starts a fight.
    wait,
    open,    ///< dir.
    close,   ///< dir.
    unlock,  ///< dir.
    bash,    ///< dir: a door, a prop, a trap or a bystander.
    search,
    press,
    pick_up,
    take_stairs,  ///< Or the exit.
    add_room,     ///< dir: a side of the board's room that the party is in.
    // While exploring, in no time.
    equip,    ///< id, hero.
    unequip,  ///< id, hero.
    drop,     ///< id.
    // At any time. In a fight the hero is the one whose turn it is.
    use,         ///< id; target if it heals or harms one fighter; dir to break a door.
    skill,       ///< The same, and hero.
    change_row,  ///< hero.
    // In a fight.
    attack,  ///< target. While exploring for fights on the map, to: it starts one from afar.
    defend,
    flee,
    // In a fight on the map. So are wait, which ends a turn, the verbs for doors, and move, which
    // takes `to` or else dir. There `use` and `skill` take `to` if they are aimed at an area.
    shove,  ///< target.
    hold,   ///< dir: a door.
};
inline constexpr std::array<std::string_view, 22> verb_names{
    "move",       "wait",        "open",     "close", "unlock",  "bash", "search", "press",
    "pick_up",    "take_stairs", "add_room", "equip", "unequip", "drop", "use",    "skill",
    "change_row", "attack",      "defend",   "flee",  "shove",   "hold"};
std::string_view to_string(Verb verb);

/// One thing that a player does.
struct Command {
    Verb verb = Verb::wait;
    Dir dir = Dir::none;
    std::string id{};  ///< Of an item or a skill.
    int hero = 0;
    int target = 0;  ///< The index of a hero for what heals, else of a foe.
    std::optional<Tile> to{};

    friend bool operator==(const Command&, const Command&) = default;
};

/// "move up", "use potion, target 2"
std::string to_string(const Command& command);

enum class EventKind : std::uint8_t {
    moved,
    travelled,  ///< By stairs, a teleporter, a pit or an escape.
    entered,    ///< A room with a name, for the first time.
    note,       ///< The map's own text, on a room or a tile.
    hint,
    door,
    smashed,
    found,  ///< A secret door or a trap, or the result of looking for them.
    item,
    room_added,
    noticed,  ///< A monster starts to hunt.
    trap,
    fight_began,
    acted,  ///< A fighter does something; what comes of it follows.
    hurt,
    healed,
    fell,
    field,
    fight_ended,
    reward,
    promoted,
    victory,
    defeat,
    missed,  ///< On the map, a blow at `who`.
    pushed,
};
inline constexpr std::array<std::string_view, 25> event_kind_names{
    "moved",   "travelled", "entered",    "note",    "hint",        "door",        "smashed",
    "found",   "item",      "room_added", "noticed", "trap",        "fight_began", "acted",
    "hurt",    "healed",    "fell",       "field",   "fight_ended", "reward",      "promoted",
    "victory", "defeat",    "missed",     "pushed"};
std::string_view to_string(EventKind kind);

/// One thing that came of a command.
struct Event {
    EventKind kind = EventKind::moved;
    std::string text{};        ///< For the message log; empty for a plain step.
    std::optional<Who> who{};  ///< The fighter who acted, was hurt or healed, or fell.
    int amount = 0;            ///< The health lost or gained, or the gold.
    /// In a fight on the map: the way that `who` moved or was pushed, or all that it acted on.
    std::vector<Tile> tiles{};

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace edgewise::game
