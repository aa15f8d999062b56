#pragma once

#include <optional>
#include <string>

#include "edgewise/grid/rng.hpp"

namespace edgewise::fuzz {

/// Changes one number, quoted text, line or bracketed part, so that the syntax mostly survives and
/// the rules behind it are reached. Nothing where libFuzzer should change bytes instead.
std::optional<std::string> mutate(std::string_view text, Rng& rng);

}  // namespace edgewise::fuzz
