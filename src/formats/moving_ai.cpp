// The grid maps of the Moving AI pathfinding benchmarks. All their floor becomes one room.
#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/numbers.hpp"
#include "formats/format.hpp"

namespace edgewise::formats {
namespace {

using detail::Line;

/// Takes the lines up to "map" off the front.
Result<Size> read_header(std::span<const Line>& lines) {
    std::optional<int> width;
    std::optional<int> height;
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const Line& line = lines.front();
        const auto words = detail::split_words(line.text);
        const std::string name = words.empty() ? "" : detail::lower_case(words[0]);
        if (name == "map" && width && height) {
            lines = lines.subspan(1);
            const Status ok = limits::check_area({0, 0, *width, *height});
            if (!ok) return fail(ok.error().kind, ok.error().message, line.place());
            return Size{*width, *height};
        }
        if (name == "width" || name == "height") {
            auto& side = name == "width" ? width : height;
            side = words.size() == 2 ? detail::parse_number<int>(words[1]) : std::nullopt;
            if (!side)
                return fail(Error::Kind::syntax,
                            fmt::format("expected a whole number after \"{}\"", name),
                            line.place());
        } else if (name != "type" && !name.empty()) {
            return fail(Error::Kind::syntax, R"(expected "type", "height", "width" and then "map")",
                        line.place());
        }
    }
    return fail(Error::Kind::syntax, "the file is cut off: it ends before the line \"map\"");
}

Result<Dungeon> read_moving_ai(std::string_view text, Warnings& warnings) {
    const std::vector<Line> lines = detail::split_lines(text);
    std::span<const Line> rows = lines;
    const Result<Size> size = read_header(rows);
    if (!size) return fail(size.error());
    if (std::ssize(rows) != size->h) {
        return fail(Error::Kind::syntax,
                    fmt::format("the map has {} rows, but its height is {}", rows.size(), size->h),
                    lines.back().place());
    }

    TileMask floor;
    floor.reset(Rect::at({}, *size));
    int water = 0;
    for (int y = 0; y < size->h; ++y) {
        const Line& row = rows[y];
        if (std::ssize(row.text) != size->w) {
            return fail(
                Error::Kind::syntax,
                fmt::format("the row has {} tiles, but the width is {}", row.text.size(), size->w),
                row.place());
        }
        for (int x = 0; x < size->w; ++x) {
            switch (row.text[x]) {
                case '.':
                case 'G':
                case 'S': floor.word_in_frame(detail::column_of(x), y) |= detail::bit_of(x); break;
                case 'W': ++water; break;
                case '@':
                case 'O':
                case 'T': break;
                default:
                    return fail(Error::Kind::syntax,
                                fmt::format("{} is none of the tiles . G S W @ O T",
                                            detail::quote_symbol(row.text[x])),
                                row.place(x));
            }
        }
    }
    if (water > 0) warnings.push_back(fmt::format("{} water tiles became void", water));

    Layout layout;
    return layout.paint(0, floor.rects()).map([&] {
        return Dungeon::of(Level(std::move(layout)));
    });
}

bool opens_moving_ai(std::string_view opening) {
    const std::string word = detail::lower_case(detail::split_words(opening).front());
    return word == "type" || word == "height" || word == "width";
}

}  // namespace

const Format moving_ai{
    "movingai",
    "Moving AI map",
    ".map",
    [](const Source& source) { return opens_moving_ai(source.opening); },
    [](const Source& source) { return read_moving_ai(source.text, source.warnings); },
};

}  // namespace edgewise::formats
