#pragma once

#include <cstdint>

#include "edgewise/map/dungeon.hpp"

namespace edgewise {

/// The same seed and options give the same bytes on every platform for as long as this stays the
/// same. Generated files record it.
inline constexpr int rules_version = 1;

enum class Style : std::uint8_t {
    board,  ///< 3x3 rooms joined by hallways; see board.hpp.
};

struct GenerateOptions {
    Style style = Style::board;
    std::uint64_t seed = 0;  ///< For text, see seed_from_text.
    int rooms = 12;          ///< Exactly this many, hallways aside.
};

/// Options that cannot be met are refused with the reason.
[[nodiscard]] Result<Dungeon> generate(const GenerateOptions& options = {});

}  // namespace edgewise
