#pragma once

#include <vector>

#include "edgewise/art/draw_list.hpp"

namespace edgewise::art {

/// Fills `out` with one part of a quad as it will look: turned, scaled and tinted. `part` counts
/// from the quad's own corner. No pixel outside `quad.from` is read, so no neighbour bleeds in.
void resample(const Image& sheet, const Quad& quad, Rect part, std::vector<Color>& out);

}  // namespace edgewise::art
