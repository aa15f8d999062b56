#pragma once

#include "edgewise/formats/import_options.hpp"
#include "edgewise/workspace/detail/form.hpp"

namespace edgewise::workspace {

/// "Tiled (*.tmx *.tmj)"
std::string filter_of(std::string_view title, const std::vector<std::string_view>& endings);
/// For the Open dialog: all maps, then each format, then all files.
Names open_filters();

/// The format that an option is for, by the way its help begins: "Tiled: ..." or "For Tiled: ...".
/// Empty for an option of any format.
std::string_view format_in_help(std::string_view help);

/// The choices for a file whose format or meaning cannot be told from its content.
Fields import_fields(ImportOptions& options);

}  // namespace edgewise::workspace
