#pragma once

#include <memory>

#include "edgewise/grid/point.hpp"
#include "formats/battle_maps/losses.hpp"
#include "formats/format.hpp"

namespace edgewise::formats::battle {

/// Finds the pictures of a file's scenes. A scene names its picture by a path on Foundry's server,
/// so only the file's own folder and the module or world that it lies in are searched.
class FoundryPictures {
public:
    using Bytes = std::shared_ptr<const std::string>;

    explicit FoundryPictures(const Source& source);

    /// Null, and a loss, if it is not there, is no picture, or would take the pictures of the
    /// file past the limit. Throws a Refusal if it is too large by itself.
    Bytes named(std::string_view url, Losses& losses);
    /// Dungeon Alchemist names no picture, and saves inn.jpg beside inn.json. Null unless there is
    /// such a picture, of the same shape as the scene.
    Bytes of_same_name(Point extent, Losses& losses);

private:
    Result<Bytes> read(const std::filesystem::path& file);

    const Source& source_;
    std::optional<std::filesystem::path> package_;  ///< The folder of its module, world or system.
    std::map<std::filesystem::path, Result<Bytes>> read_;  ///< Scenes often share a picture.
    std::int64_t bytes_given_ = 0;
};

}  // namespace edgewise::formats::battle
