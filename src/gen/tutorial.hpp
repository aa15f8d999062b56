#pragma once

#include "gen/stages/stages.hpp"

namespace edgewise::gen {

[[nodiscard]] Status draw_tutorial(Building& building, Rng& rng);

}  // namespace edgewise::gen
