#pragma once

#include <cstdint>
#include <optional>

#include "edgewise/grid/error.hpp"
#include "edgewise/map/entity.hpp"
#include "edgewise/map/mark.hpp"

namespace edgewise {

enum class Moves : std::uint8_t {
    four,
    eight,  ///< A diagonal needs both of its two-step routes, so it never clips a wall's end.
};
inline constexpr std::array<std::string_view, 2> moves_names{"4", "8"};
template <>
inline constexpr detail::Names detail::spellings<Moves>{moves_names};

/// What a diagonal step costs, next to a straight one.
enum class Diagonal : std::uint8_t {
    euclidean,    ///< √2.
    equal,        ///< The same.
    alternating,  ///< The same and double by turns, starting afresh with each move: 1, 2, 1.
};
inline constexpr std::array<std::string_view, 3> diagonal_names{"euclidean", "equal",
                                                                "alternating"};
template <>
inline constexpr detail::Names detail::spellings<Diagonal>{diagonal_names};

/// Who moves, and at what price. Paths, reach, distance fields and moves all take these.
struct MoveRules {
    static constexpr int max_step_cost = 100;
    static constexpr int max_door_cost = 1000;

    Size footprint{1, 1};  ///< In tiles. Positions name its top left tile.
    Moves moves = Moves::eight;
    DoorPolicy doors = DoorPolicy::as_is;
    Diagonal diagonal = Diagonal::euclidean;

    int step_cost = 1;  ///< Of a straight step on plain floor, from 1: 5 to count in feet.
    /// Paid once for each door that a move opens. Above 0, a diagonal needs its doors open already.
    int door_cost = 0;
    /// Multiply a step by the dearest terrain under the footprint where it ends.
    bool use_terrain = true;

    /// Blocking entities are obstacles. The mover's allies can be passed but not stopped on.
    bool avoid_entities = false;
    /// Blocking props are obstacles, even if creatures are not: see Entity::is_creature.
    bool avoid_props = false;
    /// The entity that moves. Its present size replaces `footprint`, and it is not in its own way.
    std::optional<EntityId> mover{};

    /// Names the first value that is out of range. A query with such rules finds nothing.
    [[nodiscard]] Status validate() const;

    friend void fields(detail::Some<MoveRules> auto& rules, auto visit) {
        visit("footprint", rules.footprint, {.program_only = true});
        visit("moves", rules.moves, {"Straight steps, or diagonals too"});
        visit("doors", rules.doors, {"Pass open doors, closed ones too, or locked and secret too"});
        visit("diagonal", rules.diagonal, {"A diagonal costs 1.41, 1, or 1 and 2 by turns"});
        visit("step_cost", rules.step_cost, {"The cost of a plain step", 1, max_step_cost});
        visit("door_cost", rules.door_cost, {"The cost of opening a door", 0, max_door_cost});
        visit("use_terrain", rules.use_terrain,
              {.help = "Price all floor alike", .flag = "--ignore-terrain"});
        visit("avoid_entities", rules.avoid_entities, {"Go round blocking entities; pass allies"});
        visit("avoid_props", rules.avoid_props, {"Go round blocking props, but not creatures"});
        visit("mover", rules.mover, {.program_only = true});
    }
};

}  // namespace edgewise
