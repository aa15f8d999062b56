#include "edgewise/store/native.hpp"

#include <fmt/core.h>

#include "edgewise/store/files.hpp"
#include "store/native_rules.hpp"

namespace edgewise {

Status store::check_file_size(std::size_t levels, std::int64_t tiles) {
    if (levels == 0) return fail(Error::Kind::invalid, "a dungeon needs at least one level");
    if (levels > limits::levels) {
        return fail(Error::Kind::limit,
                    fmt::format("{} levels are past the limit of {}", levels, limits::levels));
    }
    if (tiles <= limits::file_tiles) return {};
    return fail(Error::Kind::limit,
                fmt::format("the levels together span more than the limit of {0} x {0} tiles",
                            limits::level_side));
}

Status store::check_links(const Dungeon& dungeon) {
    for (int index = 0; dungeon.has_level(index); ++index) {
        for (const auto& [tile, contents] : dungeon.levels[index].contents()) {
            if (!contents.link) continue;
            const Place end = destination(*contents.link, index);
            if (dungeon.is_floor(end)) continue;
            return fail(Error::Kind::invalid,
                        fmt::format("the link at {} leads to {} on level {}, which is not floor",
                                    to_string(tile), to_string(end.tile), end.level),
                        fmt::format("/levels/{}/links", index));
        }
    }
    return {};
}

Result<Dungeon> load_dungeon(const std::filesystem::path& path) {
    return read_file(path).and_then(parse_dungeon).map_error(InFile{path});
}

Status save_dungeon(const Dungeon& dungeon, const std::filesystem::path& path) {
    return write_dungeon(dungeon)
        .and_then([&](const std::string& text) { return write_file(path, text); })
        .map_error(InFile{path});
}

}  // namespace edgewise
