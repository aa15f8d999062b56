#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"
#include "formats/format.hpp"

namespace edgewise {
namespace {

using formats::Format;

constexpr Format native{
    {"edgewise", ".json"},
    [](std::string_view opening) { return opening.starts_with('{'); },
    [](std::string_view text, Warnings&) { return parse_dungeon(text); },
    [](const Dungeon& dungeon, Warnings&) { return write_dungeon(dungeon); },
};

constexpr std::array all{&native, &formats::moving_ai, &formats::micromouse, &formats::sketch};

template <class Wanted>
const Format* find_format(Wanted wanted) {
    const auto found = std::ranges::find_if(all, [&](const Format* each) { return wanted(*each); });
    return found == all.end() ? nullptr : *found;
}

std::string list_formats(bool writers_only, std::string_view FormatInfo::* part) {
    std::vector<std::string_view> names;
    for (const Format* format : all) {
        if (!writers_only || format->write != nullptr) names.push_back(format->info.*part);
    }
    return detail::list_names(names);
}

Result<const Format*> named(std::string_view name, bool to_write) {
    const Format* format = find_format([&](const Format& each) {
        return each.info.name == detail::lower_case(name) && (!to_write || each.write != nullptr);
    });
    if (format != nullptr) return format;
    return fail(Error::Kind::invalid,
                fmt::format("cannot {} the format \"{}\": choose {}", to_write ? "write" : "read",
                            name, list_formats(to_write, &FormatInfo::name)));
}

Result<const Format*> recognised(std::string_view text) {
    const std::string_view head = text.substr(0, 1 << 16);
    if (head.find('\0') != std::string_view::npos) {
        return fail(Error::Kind::syntax,
                    "this is not UTF-8 text; if it is a map, save it as UTF-8");
    }
    const std::vector<detail::Line> lines = detail::split_lines(head);
    if (lines.empty()) return fail(Error::Kind::syntax, "the file is empty");
    const std::string_view opening = lines[0].text.substr(lines[0].text.find_first_not_of(" \t"));
    if (const Format* format =
            find_format([&](const Format& each) { return each.recognises(opening); })) {
        return format;
    }
    return fail(Error::Kind::syntax,
                fmt::format("this does not begin like a map in any known format ({})",
                            list_formats(false, &FormatInfo::name)),
                lines[0].place());
}

Result<const Format*> for_ending(const std::filesystem::path& path) {
    const std::string ending = detail::lower_case(path.extension().string());
    const Format* format = find_format(
        [&](const Format& each) { return each.write != nullptr && each.info.ending == ending; });
    if (format != nullptr) return format;
    return fail(Error::Kind::invalid, fmt::format("the ending names no format to write: use {}",
                                                  list_formats(true, &FormatInfo::ending)));
}

}  // namespace

std::vector<FormatInfo> known_formats() {
    std::vector<FormatInfo> infos(all.size());
    std::ranges::transform(all, infos.begin(), &Format::info);
    return infos;
}

Result<Import> import_text(std::string_view text, std::string_view format) {
    return (format.empty() ? recognised(text) : named(format, false))
        .and_then([&](const Format* chosen) {
            Warnings warnings;
            return chosen->read(text, warnings).map([&](Dungeon&& dungeon) {
                return Import{std::move(dungeon), chosen->info.name, std::move(warnings)};
            });
        });
}

Result<Import> import_file(const std::filesystem::path& path, std::string_view format) {
    return read_file(path)
        .and_then([&](const std::string& text) { return import_text(text, format); })
        .map_error(InFile{path});
}

Result<Warnings> export_file(const Dungeon& dungeon, const std::filesystem::path& path,
                             std::string_view format) {
    Warnings warnings;
    return (format.empty() ? for_ending(path) : named(format, true))
        .and_then([&](const Format* chosen) { return chosen->write(dungeon, warnings); })
        .and_then([&](const std::string& text) { return write_file(path, text); })
        .map([&] { return std::move(warnings); })
        .map_error(InFile{path});
}

}  // namespace edgewise
