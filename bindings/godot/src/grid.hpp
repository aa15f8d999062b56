#pragma once

#include "classes.hpp"
#include "script/datum.hpp"

namespace edgewise::godot {

/// Behind an EdgewiseGrid: numbers for each tile of an area.
class GridPeer : public Peer {
public:
    explicit GridPeer(script::Grid numbers);

    script::Grid grid;
    double none = 0;  ///< The value that means nothing is there, as outside the area.
};

Variant make_grid(script::Grid grid);
Class grid_class();

}  // namespace edgewise::godot
