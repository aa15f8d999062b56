#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "edgewise/map/dungeon.hpp"

namespace edgewise {

/// Something that makes a dungeon unplayable. docs/checking.md gives the rules of play assumed.
struct Problem {
    enum class Kind : std::uint8_t {
        blocked_start,     ///< A blocking prop stands on the start.
        unreachable_key,   ///< No copy of a key that some lock needs can be reached.
        unreachable_exit,  ///< Not at all, or only through a secret door.
        cut_off,           ///< Floor that cannot be reached.
        one_way_trap,      ///< A step after which the exit can no longer be reached.
        too_narrow,        ///< A room that the footprint cannot enter.
        blocked_doorway,   ///< A blocking prop stands right before a door or an opening.
        too_complex,  ///< There are too many orders of play to try: there may be more problems.
    };

    Kind kind = Kind::cut_off;
    std::string message{};
    Place at{};
};

/// "cut_off"
std::string_view to_string(Problem::Kind kind);

struct CheckOptions {
    /// A creature of this size must stand at the start, and enter every room but the vault.
    std::optional<Size> fit{};
};

/// Plays the dungeon in every order that matters, following links between levels. The list is
/// empty for a sound dungeon, and in the order of Problem::Kind otherwise.
[[nodiscard]] Result<std::vector<Problem>> check(const Dungeon& dungeon,
                                                 const CheckOptions& options = {});

}  // namespace edgewise
