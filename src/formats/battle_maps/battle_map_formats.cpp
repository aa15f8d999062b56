#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats {

std::vector<const Format*> battle_map_formats() {
    using namespace battle;
    return {&universal_vtt, &foundry, &watabou, &donjon_json, &donjon_tsv};
}

}  // namespace edgewise::formats
