#include "formats/battle_maps/foundry_pictures.hpp"

#include <charconv>
#include <cmath>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/limits.hpp"
#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats::battle {
namespace {

/// Foundry writes a path as in a URL.
std::string without_percent_codes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool coded = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += coded ? static_cast<char>(byte) : text[at];
        at += coded ? 2 : 0;
    }
    return plain;
}

/// The folder with the manifest. A source checkout may have none, and is known by its packs.
std::optional<std::filesystem::path> package_round(const Source& source) {
    if (source.path.empty()) return std::nullopt;
    constexpr int deepest = 5;  // As in assets/packs/scenes/unique/inn.json.
    std::optional<std::filesystem::path> round_packs;
    std::filesystem::path folder = source.path.parent_path();
    for (int depth = 0; depth < deepest; ++depth) {
        for (const char* manifest : {"module.json", "world.json", "system.json"}) {
            if (source.files.has_file(folder / manifest)) return folder;
        }
        const bool is_packs = (folder / "").parent_path().filename() == "packs";
        folder = (folder / "..").lexically_normal();
        if (is_packs) round_packs = folder;
    }
    return round_packs;
}

/// A package is served under many addresses, so each tail of the path is tried, the longest first:
/// "maps/inn.webp" of "https://host/7/modules/taverns/maps/inn.webp".
std::optional<std::filesystem::path> find_in_package(const Resolver& files,
                                                     const std::filesystem::path& package,
                                                     std::string_view path) {
    constexpr int most_folders = 32;
    if (std::ranges::count(path, '/') > most_folders) return std::nullopt;
    for (std::size_t slash = 0; slash != std::string_view::npos; path.remove_prefix(slash + 1)) {
        slash = path.find('/');
        const auto has = [&](std::string_view part) { return path.find(part) != path.npos; };
        if (slash == 0 || has("../") || has("//") || has(":"))
            continue;  // It could lead elsewhere.
        std::filesystem::path file = beside(package / "manifest", std::string(path));
        if (files.has_file(file)) return file;
    }
    return std::nullopt;
}

void leave_picture_out(std::string_view name, std::string_view why, Losses& losses) {
    losses.name(fmt::format("the picture \"{}\" was left out: {}", name, why),
                "further pictures that were left out");
}

}  // namespace

FoundryPictures::FoundryPictures(const Source& source)
    : source_(source), package_(package_round(source)) {
    if (package_) source.files.widen_to(*package_);
}

Result<FoundryPictures::Bytes> FoundryPictures::read(const std::filesystem::path& file) {
    if (!source_.files.has_file(file)) {
        return fail(Error::Kind::not_found, "put it beside the scene or pack");
    }
    if (!read_.contains(file)) {
        read_[file] = source_.files.read(file).and_then([](std::string bytes) {
            return picture_size(bytes).map(
                [&](Size) { return std::make_shared<const std::string>(std::move(bytes)); });
        });
    }
    const Result<Bytes>& bytes = read_[file];
    if (!bytes && bytes.error().kind == Error::Kind::limit)
        or_refuse(bytes.map_error(InFile{file}));
    return bytes;
}

FoundryPictures::Bytes FoundryPictures::named(std::string_view url, Losses& losses) {
    std::string path = without_percent_codes(url.substr(0, url.find('?')));
    std::ranges::replace(path, '\\', '/');
    const std::string name = path.substr(path.find_last_of("/:") + 1);
    std::filesystem::path file = beside(source_.path, name);
    if (package_) file = find_in_package(source_.files, *package_, path).value_or(file);
    Result<Bytes> bytes;
    if (bytes_given_ <= limits::file_bytes) bytes = read(file);
    if (bytes && *bytes) bytes_given_ += std::ssize(**bytes);
    if (bytes_given_ > limits::file_bytes) {
        bytes = fail(Error::Kind::limit, fmt::format("the pictures of one file may come to {} MiB",
                                                     limits::file_bytes >> 20));
    }
    if (!bytes) leave_picture_out(name, bytes.error().message, losses);
    return bytes.value_or(nullptr);
}

FoundryPictures::Bytes FoundryPictures::of_same_name(Point extent, Losses& losses) {
    if (source_.path.empty()) return nullptr;
    for (const char* ending : {".jpg", ".jpeg", ".png", ".webp"}) {
        const auto file = std::filesystem::path(source_.path).replace_extension(ending);
        if (!source_.files.has_file(file)) continue;
        const Result<Bytes> bytes = read(file);
        const Size size = bytes ? or_refuse(picture_size(**bytes)) : Size{};
        if (bytes && std::abs(size.w * extent.y / (size.h * extent.x) - 1) < 0.02) return *bytes;
        leave_picture_out(file.filename().string(),
                          bytes ? "it has not the shape of the scene" : bytes.error().message,
                          losses);
    }
    return nullptr;
}

}  // namespace edgewise::formats::battle
