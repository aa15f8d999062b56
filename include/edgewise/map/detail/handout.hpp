#pragma once

#include "edgewise/map/detail/transform.hpp"
#include "edgewise/map/dungeon.hpp"

/// The player version, with what a face needs to tell the game master about it.
namespace edgewise::detail {

struct HandoutOptions {
    /// Zones of these themes are kept, as are those of the built-in biomes' themes.
    std::vector<std::string> themes{};
    /// Gives the bytes of a picture that lies from one point to another, with the cut painted out.
    /// Without it, a picture that lies over hidden floor is left out.
    std::function<Result<std::string>(const std::string& picture, Point from, Point to, const Cut&)>
        paint_out{};
};

struct Handout {
    Dungeon dungeon{};
    /// For each level of the source, its number here; nothing if all of it is secret.
    std::vector<std::optional<int>> level_numbers{};
    std::string summary{};                ///< How much floor was hidden, if any.
    std::vector<std::string> warnings{};  ///< What the game master should look at.
};

[[nodiscard]] Result<Handout> make_handout(const Dungeon& dungeon, const HandoutOptions& options);

}  // namespace edgewise::detail
