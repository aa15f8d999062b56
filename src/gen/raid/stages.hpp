#pragma once

#include "edgewise/gen/generate.hpp"
#include "gen/raid/draft.hpp"

/// The stages of a raid, in the order that they run.
///
/// Rooms grow as a tree, so all are joined. Locks cut that tree into sections, and each key lies
/// in the section before its lock. Loops stay inside a section, and secrets hide only loops and
/// dead ends. So no later stage can undo what an earlier one guarantees.
namespace edgewise::raid {

struct GrowthOptions {
    int rooms = 12;
    int gauge = 1;
    Size space{limits::level_side, limits::level_side};
    int squeeze = 0;  ///< From 0 to 100: the chance that a room is a small one.
    std::span<const Shape> templates{};
};

/// A tree of rooms, hallways and the vault; or how far it got.
[[nodiscard]] Result<Draft> grow_rooms(const GrowthOptions& options, Rng& rng);

/// Puts the start far from the vault, and the exit far from the start.
void choose_ends(Draft& draft);

/// Locks the way into that many rooms, fewer than there are, and numbers the sections.
void place_locks(Draft& draft, int count, Rng& rng);

/// Adds up to that many loops, one of them a shortcut if it can, and returns how many. Loops
/// too short to be worth having are added only `at_any_cost`.
int add_loops(Draft& draft, int count, bool at_any_cost, Rng& rng);

/// Moves the exit as far from the start as its section allows, now that loops have cut distances.
void settle_exit(Draft& draft);

void hide_secrets(Draft& draft, Rng& rng);

void choose_key_rooms(Draft& draft, Rng& rng);

/// Widens some doorways into double doors, and runs caves together.
void widen_joints(Draft& draft, Rng& rng);

/// What the stages that write a level share.
struct Building {
    Draft draft;
    int first_key = 0;  ///< Keys are numbered through all the levels of a raid.
    Level level{};

    /// From the draft's coordinates to the level's, which start at (0,0).
    Tile shift() const { return Tile{} - draft.bounds().corner(); }
    Edge shifted(Edge edge) const { return {edge.tile + shift(), edge.side}; }
    std::string key_name(int lock) const;
};

/// Paints the rooms, names them, and sets doors, windows and the vault.
[[nodiscard]] Status carve(Building& building, Rng& rng);

/// Lays themed zones over groups of rooms, clear of the vault and of each other.
[[nodiscard]] Status add_zones(Building& building, Rng& rng);

/// Places the start, exit, keys, button, clutter, monsters and treasure.
[[nodiscard]] Status furnish(Building& building, Rng& rng);

/// Runs them all, for each level.
[[nodiscard]] Result<Dungeon> generate_raid(const GenerateOptions& options);

}  // namespace edgewise::raid
