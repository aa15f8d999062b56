#pragma once

#include "formats/format.hpp"

namespace edgewise::formats {

extern const Format tiled_xml;
extern const Format tiled_json;
extern const Format grid_cartographer;

}  // namespace edgewise::formats
