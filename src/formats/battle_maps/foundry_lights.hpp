#pragma once

#include "edgewise/map/scenery.hpp"
#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats::battle {

/// From the fields of any version. `square` is the distance that one square stands for.
Light read_foundry_light(JsonFields fields, Point at, double square);
/// Sets `ambient` and `global_light` from a scene of any version.
void read_foundry_environment(JsonFields& scene, Scenery& scenery);

/// All its fields but its id and place.
Props foundry_fields_for(const Light& light, double square);
Props foundry_environment_for(const Scenery& scenery);

bool sheds_darkness(const Light& light);
bool is_cone(const Light& light);

}  // namespace edgewise::formats::battle
