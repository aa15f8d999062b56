#pragma once

#include <QWidget>

#include "window/convert.hpp"

namespace edgewise::editor {

/// Lets the user build an entity's sprite grid from a sheet. Cancelling leaves it as it was.
void pick_sprites(QWidget* parent, Workspace& work, Entity& entity);

}  // namespace edgewise::editor
