#include "formats/tiled_support.hpp"

#include <fmt/core.h>

#include "edgewise/media/picture.hpp"
#include "edgewise/store/files.hpp"

namespace edgewise {
namespace {

/// With no display, and with its settings in a folder of its own.
bool run_tiled_program(const std::string& command) {
    const ScratchFolder home;
    return std::system(fmt::format("HOME='{0}' XDG_CONFIG_HOME='{0}' XDG_RUNTIME_DIR='{0}' "
                                   "QT_QPA_PLATFORM=offscreen {1} >'{0}/log' 2>&1",
                                   home.path().string(), command)
                           .c_str()) == 0;
}

}  // namespace

TiledFiles::TiledFiles() {
    Image sheet = must(Image::make({32, 16}));
    for (const Tile pixel : sheet.box()) {
        sheet.at(pixel) = Color::rgb(pixel.x * 8 << 16 | pixel.y * 16 << 8 |
                                     (pixel.x * 5 + pixel.y * 3) % 8 * 32);
    }
    write("sheet.png", must(encode_picture(sheet)));
}

std::string TiledFiles::tmx(Size size, std::string_view body, std::string_view attributes) {
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="8" tileheight="8" {}>)"
        "\n{}\n</map>\n",
        size.w, size.h, attributes, body);
}

std::string TiledFiles::layer(std::string_view name, Size size, std::string_view csv,
                              std::string_view attributes) {
    return fmt::format(
        "\n"
        R"(<layer name="{}" width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)",
        name, size.w, size.h, attributes, csv);
}

std::filesystem::path TiledFiles::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories((folder / name).parent_path());
    must(write_file(folder / name, bytes));
    return folder / name;
}

std::string TiledFiles::read(std::string_view name) const {
    return must(read_file(folder / name));
}

Result<Import> TiledFiles::load(std::string_view text, const TiledOptions& options) const {
    return import_file(write("map.tmx", text), {.tiled = options});
}

std::string said(const Warnings& warnings) {
    std::string text;
    for (const std::string& warning : warnings) text += warning + '\n';
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::runtime_error(fmt::format("no {} in {}", from, text));
    return text.replace(at, from.size(), to);
}

bool has_tiled() {
    static const bool found = run_tiled_program("command -v tmxrasterizer");
    EXPECT_TRUE(found || std::getenv("CI") == nullptr) << "tmxrasterizer is missing";
    return found;
}

Image picture_by_tiled(const std::filesystem::path& map, const std::string& options) {
    const ScratchFolder out;
    EXPECT_TRUE(run_tiled_program(fmt::format("tmxrasterizer --no-smoothing {} '{}' '{}'", options,
                                              map.string(), (out / "map.png").string())));
    return must(decode_picture(must(read_file(out / "map.png"))));
}

void save_with_tiled(const std::filesystem::path& from, const std::filesystem::path& to) {
    EXPECT_TRUE(run_tiled_program(fmt::format(
        "tiled --export-{} {} '{}' '{}'", from.extension() == ".tsx" ? "tileset" : "map",
        to.extension() == ".tmx" ? "tmx" : "json", from.string(), to.string())));
}

std::int64_t pixels_apart(const Image& a, const Image& b, int slack) {
    EXPECT_EQ(a.box(), b.box());
    if (a.size() != b.size()) return a.box().area() + b.box().area();
    const int most = slack * 255;
    std::int64_t count = 0;
    for (const Color *p = a.data(), *q = b.data(), *end = p + a.box().area(); p != end; ++p, ++q) {
        count += int{std::abs(p->r * p->a - q->r * q->a) > most ||
                     std::abs(p->g * p->a - q->g * q->a) > most ||
                     std::abs(p->b * p->a - q->b * q->a) > most || std::abs(p->a - q->a) > slack};
    }
    return count;
}

}  // namespace edgewise
