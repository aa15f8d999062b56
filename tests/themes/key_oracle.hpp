#pragma once

#include "edgewise/plan/key.hpp"

namespace edgewise {

/// Reads a key's text as a game master would, and looks for each size, exit, key, clue and thing on
/// the map. Gives a line for each that is not so, and for each that the text leaves out. If the
/// level `is_playable`, each clue must also lie where players can get without what it warns of.
std::string untruths_in(const std::vector<KeyEntry>& key, const Level& level,
                        bool is_playable = true);

}  // namespace edgewise
