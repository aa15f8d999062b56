#pragma once

#include <optional>

#include "edgewise/map/mark.hpp"

namespace edgewise::detail {

/// The mark that an edge symbol stands for. Nothing for a blank, a wall or an unknown symbol.
std::optional<Mark> mark_of_symbol(char symbol);

/// The nearest symbol for a mark that is not a wall.
char symbol_of_mark(const Mark& mark);

}  // namespace edgewise::detail
