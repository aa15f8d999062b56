#pragma once

#include "edgewise/map/detail/handout.hpp"

/// The steps of player_version() that have files of their own.
namespace edgewise::detail {

struct KnownFloor {
    TileMask known{};
    /// An imported battle map is floor all over. This is its sealed rock beside what is hidden.
    TileMask rock{};
};

/// For each level.
std::vector<KnownFloor> known_floors(const Dungeon& dungeon);

/// Whether an edge is a way on that players take for a wall.
bool is_secret_way(const Level& level, Edge edge);
/// Whether players know of a link on this tile, should they know both of its ends.
bool has_open_link(const Contents& contents);

/// Makes secret ways walls and locked doors closed, and leaves no sign of where either was.
void wall_up_secrets(Piece& piece, const Level& level);

/// Leaves only the layers, sheets and pictures that players see, with the cut painted out.
[[nodiscard]] Status hide_in_pictures(Piece& piece, const Cut& cut, const HandoutOptions& options);

}  // namespace edgewise::detail
