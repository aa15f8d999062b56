#pragma once

#include "edgewise/formats/formats.hpp"
#include "edgewise/output/request.hpp"

namespace edgewise {

/// The disk, and cairo and Pango to draw with.
const Host& native_host();

}  // namespace edgewise
