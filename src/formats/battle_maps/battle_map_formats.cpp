#include "formats/format.hpp"

namespace edgewise::formats {

std::vector<const Format*> battle_map_formats() {
    return {};
}

}  // namespace edgewise::formats
