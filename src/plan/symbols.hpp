#pragma once

#include <functional>
#include <string>

#include "edgewise/map/contents.hpp"
#include "edgewise/map/entity.hpp"
#include "edgewise/map/mark.hpp"
#include "edgewise/plan/detail/drawing.hpp"

namespace edgewise::plan {

/// Something drawn round (0,0) at one unit a tile, the same on the plan and in its legend.
struct Symbol {
    std::string name;
    std::function<void(const Pen&)> draw;
    Point middle{};          ///< Of what it draws, for the legend to line it up.
    bool is_ground = false;  ///< Its name is free text, and may be that of another symbol.
};

inline constexpr double fine_width = 0.04;

inline bool is_plain(const Pen& pen) {
    return pen.style().symbols == PlanStyle::Symbols::plain;
}

/// The ends of an edge where the next edge has the same symbol, as in a double door.
struct Joins {
    bool before = false;
    bool after = false;
    bool second_leaf = false;  ///< An odd number of them come before it.
};

// On edges, which run along x from -0.5 to 0.5. Doors swing, and arrows point, towards +y.

/// For any mark but a wall.
Symbol mark_symbol(const Mark& mark, Joins joins);
Symbol trapped_door_symbol();
Symbol one_way_symbol();

// On tiles.

Symbol start_symbol();
Symbol exit_symbol();
Symbol item_symbol(const std::string& id);
Symbol key_symbol(const std::string& id);
Symbol note_symbol();
Symbol button_symbol();
Symbol link_symbol(LinkKind kind);
Symbol terrain_symbol();
Symbol water_symbol();
/// The marks on a tile of named ground, the tint under them, and both for the legend.
Symbol ground_symbol(const std::string& kind);
Ink ground_tint(const std::string& kind);
Symbol ground_swatch(const std::string& kind);
Symbol column_symbol();
Symbol light_symbol(Color color);
/// They descend towards +y.
Symbol steps_symbol(Point half);
/// For the legend, pass the size 1x1.
Symbol entity_symbol(const Entity& entity, Size size);
Symbol swatch_symbol(std::string name, Paint paint);
Symbol line_symbol(std::string name, Paint paint);
/// A trap, or a piece of furniture or clutter, that covers `half` each way.
Symbol prop_symbol(const Entity& entity, Point half);

/// "iron_key" gives "iron key".
std::string plain_name(std::string id);
/// From its name alone, so that every view of a level agrees.
Role key_role(const std::string& id);
/// In a style that gives all keys one colour, they are told apart by this. Otherwise it is empty.
std::string key_letter(const Pen& pen, const std::string& id);

}  // namespace edgewise::plan
