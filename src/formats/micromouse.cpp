// Micromouse contest mazes as text: one room, with a wall mark on each inner wall.
#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "formats/format.hpp"

namespace edgewise::formats {
namespace {

using detail::Line;

class MazeReader {
public:
    explicit MazeReader(std::string_view text) : lines_(detail::split_lines(text)) {}

    Result<Dungeon> read(Warnings& warnings) {
        Status ok = measure();
        if (ok) ok = layout_.paint(0, cells_);
        for (const Tile corner : Rect{0, 0, cells_.w + 1, cells_.h + 1}) {
            if (ok) ok = read_cell(corner);
        }
        if (!ok) return fail(ok.error());
        if (gaps_ > 0)
            warnings.push_back(fmt::format("{} gaps in the outer wall were closed", gaps_));
        Level level(std::move(layout_));
        return level.set_details(details_).map([&] { return Dungeon::of(std::move(level)); });
    }

private:
    Status measure() {
        if (lines_.empty()) return fail(Error::Kind::syntax, "the file is empty");
        indent_ = lines_[0].text.find_first_not_of(" \t");
        const std::size_t width = lines_[0].text.size() - indent_;
        if (width % 4 != 1)
            return fail(Error::Kind::syntax, "the top line must run o---o---o", lines_[0].place());
        for (const Line& line : lines_) {
            if (line.text.size() > indent_ + width) {
                return fail(Error::Kind::syntax, "this line is longer than the top one",
                            line.place());
            }
        }
        if (lines_.size() % 2 == 0 || lines_.size() == 1 ||
            lines_.back().text.find(' ', indent_) != std::string_view::npos) {
            return fail(Error::Kind::syntax,
                        "the maze is cut off: it does not end with a closed wall",
                        lines_.back().place());
        }
        cells_ = {0, 0, static_cast<int>(width / 4), static_cast<int>(lines_.size() / 2)};
        return {};
    }

    /// Which of `choices`, all of one length, is written at that place.
    Result<std::size_t> choose(int row, int column, std::initializer_list<std::string_view> choices,
                               std::string_view expected) const {
        const Line& line = lines_[row];
        const std::size_t at = indent_ + column;
        std::string found(
            line.text.substr(std::min(at, line.text.size()), choices.begin()->size()));
        found.resize(choices.begin()->size(), ' ');
        const auto* match = std::ranges::find(choices, found);
        if (match != choices.end()) return match - choices.begin();
        return fail(Error::Kind::syntax, fmt::format("expected {}", expected), line.place(at));
    }

    Status read_wall(Edge edge, const Result<std::size_t>& drawn) {
        if (!drawn) return fail(drawn.error());
        const bool inner = cells_.contains(edge.box());
        gaps_ += int{!inner && *drawn == 0};
        return inner && *drawn != 0 ? layout_.set_mark(edge, MarkKind::wall) : Status{};
    }

    /// The post at a cell's top left, the two walls that leave it, and the cell.
    Status read_cell(Tile cell) {
        const int row = 2 * cell.y;
        const int column = 4 * cell.x;
        Status ok = choose(row, column, {"o", "O", "+"}, "a post, o").map([](std::size_t) {});
        if (ok && cell.x < cells_.w) {
            ok = read_wall({cell, Side::top},
                           choose(row, column + 1, {"   ", "---"}, "--- or spaces"));
        }
        if (ok && cell.y < cells_.h) {
            ok = read_wall({cell, Side::left}, choose(row + 1, column, {" ", "|"}, "| or a space"));
        }
        if (!ok || !cells_.contains(cell)) return ok;

        const auto held = choose(row + 1, column + 1, {"   ", " S ", " s ", " G ", " g "},
                                 "S, G or a space in the middle of the cell");
        if (!held) return fail(held.error());
        if (*held >= 3) {
            details_.add_exit(cell);
        } else if (*held > 0 && std::exchange(details_.start, cell)) {
            return fail(Error::Kind::invalid, "a second start",
                        lines_[row + 1].place(indent_ + column + 2));
        }
        return {};
    }

    std::vector<Line> lines_;
    std::size_t indent_ = 0;
    Rect cells_;
    Layout layout_;
    LevelDetails details_;
    int gaps_ = 0;
};

/// Posts may be drawn '+' as in a sketch, but a maze has blanks where a sketch has its floor.
bool looks_like_maze(const Source& source) {
    const std::string_view top = source.opening;
    if (top.starts_with("o-") || top.starts_with("o ") || top.starts_with("O-")) return true;
    const std::string_view head = source.text.substr(0, 1 << 16);
    const std::string_view rest = head.substr(head.find('+') + 1);
    return top.starts_with("+---+") &&
           rest.find_first_not_of("+-| SGsg\t\r\n") == std::string_view::npos;
}

}  // namespace

const Format micromouse{
    "micromouse",
    "Micromouse maze",
    ".txt",
    looks_like_maze,
    [](const Source& source) { return MazeReader(source.text).read(source.warnings); },
};

}  // namespace edgewise::formats
