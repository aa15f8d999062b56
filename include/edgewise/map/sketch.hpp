#pragma once

#include <map>
#include <string>
#include <string_view>

#include "edgewise/map/level.hpp"

namespace edgewise {

/// A level drawn in text, with tiles at odd rows and columns and edges between them:
///
///     +-+-+-+-+
///     |a .D. >|
///     + + + + +
///     |. .|. #|
///     +-+-+-+-+
///
/// docs/formats.md lists the symbols. The top left tile is (0,0).
struct Sketch {
    Level level{};
    std::map<char, Tile> labels{};  ///< The tile of each lower-case letter.
};

/// Rooms are found by flooding up to every drawn edge.
[[nodiscard]] Result<Sketch> parse_sketch(std::string_view text);

namespace detail {
/// The same for a level that stands alone: each letter is kept as its tile's `props.label`.
[[nodiscard]] Result<Level> parse_labelled_sketch(std::string_view text);
}  // namespace detail

/// Draws floor, edges, start, exit, and what stands on each tile. Ids and names are not drawn.
std::string write_sketch(const Level& level);

}  // namespace edgewise
