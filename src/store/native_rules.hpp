#pragma once

#include "edgewise/map/dungeon.hpp"

/// What a file must obey beyond what each Level enforces. Reading and writing both ask here.
namespace edgewise::store {

/// `tiles` adds up the boxes round the levels' floors.
[[nodiscard]] Status check_file_size(std::size_t levels, std::int64_t tiles);

/// Every link leads to floor.
[[nodiscard]] Status check_links(const Dungeon& dungeon);

}  // namespace edgewise::store
