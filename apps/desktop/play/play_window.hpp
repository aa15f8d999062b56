#pragma once

#include "edgewise/map/dungeon.hpp"

class QWidget;

namespace edgewise::play {

/// Shows a window that plays this copy of a dungeon, and deletes itself on closing.
QWidget* open_window(Dungeon dungeon);

}  // namespace edgewise::play
