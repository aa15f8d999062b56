#pragma once

#include "edgewise/art/image.hpp"
#include "edgewise/formats/formats.hpp"
#include "support/testing.hpp"

namespace edgewise {

/// A folder to put a map's files in. It holds sheet.png: 4 x 2 sprites of 8 x 8 pixels, with no two
/// pixels alike.
class TiledFiles : public testing::Test {
protected:
    TiledFiles();

    /// For a map of 8 x 8 pixel tiles.
    static constexpr std::string_view tileset =
        R"(<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)";

    static std::string tmx(Size size, std::string_view body, std::string_view attributes = "");
    static std::string layer(std::string_view name, Size size, std::string_view csv,
                             std::string_view attributes = "");

    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;
    Result<Import> load(std::string_view text, const TiledOptions& options = {}) const;

    ScratchFolder folder;
};

/// All the warnings, a line each.
std::string said(const Warnings& warnings);

/// `text` with the first `from` replaced, which must be there.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Whether Tiled's own programs are installed. In CI their absence is a failure.
bool has_tiled();

/// What Tiled's tmxrasterizer draws.
Image picture_by_tiled(const std::filesystem::path& map, const std::string& options = "");

/// Opens a map or a tile set in Tiled and saves it again, as the ending of `to` says.
void save_with_tiled(const std::filesystem::path& from, const std::filesystem::path& to);

/// How many pixels differ by more than `slack` in some channel, with alpha multiplied in.
std::int64_t pixels_apart(const Image& a, const Image& b, int slack);

}  // namespace edgewise
