#pragma once

#include "edgewise/gen/generate.hpp"
#include "gen/stages/draft.hpp"

/// The stages that styles are made of. A style (see style.hpp) lists the ones that it runs:
///
/// 1. Room graph and embedding: a stage of the style's own fills the draft with areas that have
///    their places, and the joints between them. Any connected graph will do, with or without a
///    vault.
/// 2. plan_play decides, still on the draft, where play starts and ends and what stands in its way.
/// 3. carve writes the floor and the doors into the level.
/// 4. add_zones and furnish fill it.
namespace edgewise::gen {

/// One level in the making. Each stage reads what the earlier ones wrote, and adds to it.
struct Building {
    /// What is kept when bad luck makes the stages start again.
    struct Attempts {
        static constexpr int most = 60;

        int limit = most;
        int failed = 0;
        int cramped = 0;  ///< Those that failed because the rooms did not fit.
        int most_loops = 0;
    };

    const GenerateOptions& options;
    std::span<const Shape> templates{};
    int first_key = 0;  ///< Keys are numbered through all the levels of a dungeon.
    Attempts& attempts;
    int index = 0;  ///< Of the level.
    Draft draft{};
    Level level{};
    bool worth_retrying = false;
    bool is_traced = false;  ///< The draft was made from the level, and has its coordinates.

    /// For a stage to return when other random numbers might do better.
    Status bad_luck(std::string why) {
        worth_retrying = true;
        return fail(Error::Kind::invalid, std::move(why));
    }
    /// The same, when the rooms do not fit. Later attempts make them smaller.
    Status too_cramped(Size space);
    /// From the draft's coordinates to the level's, which start at (0,0).
    Tile shift() const { return is_traced ? Tile{} : Tile{} - draft.bounds().corner(); }
    Edge shifted(Edge edge) const { return {edge.tile + shift(), edge.side}; }
    std::string key_name(int lock) const;
};

using Stage = Status (*)(Building& building, Rng& rng);

/// Runs the steps below, in their order.
[[nodiscard]] Status plan_play(Building& building, Rng& rng);

/// What a joint's use asks for; nothing for a plain one.
std::optional<Mark> hindering_mark(const Building& building, const Joint& joint);

/// Paints the rooms, names them, and sets doors, windows and the vault.
[[nodiscard]] Status carve(Building& building, Rng& rng);

/// Lays themed zones over groups of rooms, clear of the vault and of each other.
[[nodiscard]] Status add_zones(Building& building, Rng& rng);

/// Places the start, exit, keys, button, clutter, monsters and treasure.
[[nodiscard]] Status furnish(Building& building, Rng& rng);

/// A draft of some of a level's floor. Each part of a room that doors set apart is an area.
Draft trace_draft(const Level& level, const TileMask& floor, int gauge);

// The steps of plan_play.

/// Unless they are given, puts the start far from the vault, or from the first area, and the exit
/// far from the start.
void choose_ends(Draft& draft);

/// Locks the only way into that many rooms, or as many as have one, and numbers the sections.
void place_locks(Draft& draft, int count, Rng& rng);

/// Moves the exit as far from the start as its section allows, now that loops have cut distances.
void move_exit_farthest(Draft& draft);

/// place_locks, as the options ask for a level of that many rooms.
[[nodiscard]] Status lock_rooms(Building& building, int rooms, Rng& rng);

/// hide_secrets, as the options ask, and then choose_key_rooms.
[[nodiscard]] Status hide_keys_and_secrets(Building& building, Rng& rng);

/// Hides that many dead ends and loops, or a few, and returns how many it could.
int hide_secrets(Draft& draft, std::optional<int> count, Rng& rng);

void choose_key_rooms(Draft& draft, Rng& rng);

/// Widens some doorways into double doors, and runs caves together.
void widen_joints(Draft& draft, Rng& rng);

}  // namespace edgewise::gen
