#pragma once

#include <QIcon>
#include <string_view>

namespace edgewise::editor {

/// Drawn from lines, so it is sharp at any scale. Empty for an unknown name.
QIcon icon_named(std::string_view name);

}  // namespace edgewise::editor
