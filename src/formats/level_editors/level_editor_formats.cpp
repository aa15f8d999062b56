#include "formats/format.hpp"

namespace edgewise::formats {

extern const Format tiled_xml;
extern const Format tiled_json;
extern const Format grid_cartographer;

std::vector<const Format*> level_editor_formats() {
    return {&tiled_xml, &tiled_json, &grid_cartographer};
}

}  // namespace edgewise::formats
