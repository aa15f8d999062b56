#pragma once

#include <QPainter>

#include "edgewise/workspace/detail/frame.hpp"
#include "window/convert.hpp"

namespace edgewise::editor {

/// Paints the workspace's next frame over the whole of the painter's device.
void paint_frame(QPainter& painter, Frames& frames, Workspace& work);

}  // namespace edgewise::editor
