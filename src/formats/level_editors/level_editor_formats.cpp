#include "formats/level_editors/level_editor_formats.hpp"

namespace edgewise::formats {

std::vector<const Format*> level_editor_formats() {
    return {&tiled_xml, &tiled_json, &grid_cartographer};
}

}  // namespace edgewise::formats
