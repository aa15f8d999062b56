#include "formats/format.hpp"

namespace edgewise::formats {

std::vector<const Format*> level_editor_formats() {
    return {};
}

}  // namespace edgewise::formats
