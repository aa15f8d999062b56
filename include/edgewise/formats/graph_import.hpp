#pragma once

#include "edgewise/formats/convert.hpp"
#include "edgewise/map/room_graph.hpp"

/// Room graphs with their templates, which may be maps in any format. See docs/room-graphs.md.
namespace edgewise {

struct GraphImport {
    RoomGraph graph{};
    std::vector<std::filesystem::path> inputs{};  ///< The files of its templates.
};

/// Reads the bytes of the file `name`, and from `files` the templates beside it.
[[nodiscard]] Result<GraphImport> import_graph_bytes(std::string_view bytes,
                                                     const std::filesystem::path& name,
                                                     const FileSource& files);

/// The same for a file on the disk.
[[nodiscard]] Result<GraphImport> import_graph_file(const std::filesystem::path& path);

}  // namespace edgewise
