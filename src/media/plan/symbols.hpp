#pragma once

#include <functional>
#include <string>

#include "edgewise/map/contents.hpp"
#include "edgewise/map/entity.hpp"
#include "edgewise/map/mark.hpp"
#include "media/plan/drawing.hpp"

namespace edgewise::plan {

/// Something drawn round (0,0) at one unit a tile, the same on the plan and in its legend.
struct Symbol {
    std::string name;
    std::function<void(const Pen&)> draw;
};

/// The ends of an edge where the next edge has the same kind of mark, as in a double door.
struct Joins {
    bool before = false;
    bool after = false;
};

// On edges, which run along x from -0.5 to 0.5. Doors swing, and arrows point, towards +y.

/// For any mark but a wall. `lock` is the colour of a locked door's key.
Symbol mark_symbol(const Mark& mark, Joins joins, Color lock);
Symbol one_way_symbol();

// On tiles.

Symbol start_symbol();
Symbol exit_symbol();
Symbol item_symbol();
Symbol key_symbol(Color color);
Symbol note_symbol();
Symbol button_symbol();
Symbol link_symbol(LinkKind kind);
Symbol terrain_symbol();
/// For the legend, pass the size 1x1.
Symbol entity_symbol(const Entity& entity, Size size);
Symbol swatch_symbol(std::string name, Paint paint);
Symbol line_symbol(std::string name, Paint paint);

}  // namespace edgewise::plan
