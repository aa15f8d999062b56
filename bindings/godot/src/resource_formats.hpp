#pragma once

#include "classes.hpp"

/// How files become resources, with no plug-in to turn on.
namespace edgewise::godot {

/// A native file is JSON, and most JSON is not ours. An importer would claim every file with that
/// ending, so these two tell by the contents, and leave the file as it is.
Class loader_class();
Class saver_class();

/// In the editor, other tools' maps are imported, so that a game needs none of the files that they
/// refer to.
Class importer_class();
Class plugin_class();

}  // namespace edgewise::godot
