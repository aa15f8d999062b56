// Finds the map in the text, and builds a level from the meanings of its tiles.
#include "edgewise/map/detail/conventions.hpp"
#include "formats/battle_maps/cell_map.hpp"
#include "formats/blocks/meanings.hpp"
#include "formats/format.hpp"
#include "formats/level_editors/tiled/shapes.hpp"
#include "formats/thing_count.hpp"

namespace edgewise::formats {
namespace blocks {
namespace {

using battle::CellMap;
using detail::Line;
using detail::or_refuse;

/// How many symbols of some lines have a meaning, and how many have none.
struct Tally {
    std::int64_t solid = 0;
    std::int64_t known = 0;  ///< The solid ones too.
    std::int64_t unknown = 0;

    Tally(std::span<const Line> lines, const Legend& legend) {
        for (const Line& line : lines) {
            for (std::string_view rest = line.text; !rest.empty();) add(legend[take_symbol(rest)]);
        }
    }
    void add(Meaning meaning) {
        if (meaning == Meaning::blank) return;
        ++(meaning == Meaning::other ? unknown : known);
        solid +=
            int{meaning == Meaning::rock || meaning == Meaning::hash || meaning == Meaning::wall};
    }
};

/// The lines without any words above and below the map, such as a title or a status line.
std::span<const Line> rows_among(std::span<const Line> lines, const Legend& legend) {
    const auto is_words = [&](const Line& line) {
        const Tally tally({&line, 1}, legend);
        const bool has_gap =
            line.text.find(' ', line.text.find_first_not_of(' ')) != std::string_view::npos;
        return tally.known == 0 || (tally.unknown > tally.known && has_gap);
    };
    while (!lines.empty() && is_words(lines.front())) lines = lines.subspan(1);
    while (!lines.empty() && is_words(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
}

/// A sketch has an edge between any two tiles, so its floor is never side by side.
bool is_sketch(std::span<const Line> rows) {
    bool has_corners = false;
    std::int64_t lead_of_blocks = 0;
    for (const Line& row : rows) {
        const std::size_t first = row.text.find_first_not_of(" \t");
        has_corners = has_corners || (first != std::string_view::npos && row.text[first] == '+');
        lead_of_blocks += int{row.text.find("..") != std::string_view::npos} -
                          int{row.text.find(". .") != std::string_view::npos};
    }
    return has_corners && lead_of_blocks <= 0;
}

/// Whether rock runs all round the text, whatever is inside.
bool is_walled_in(std::span<const Line> lines, const Legend& legend) {
    const auto is_rock = [&](const Line& line) {
        const Tally tally({&line, 1}, legend);
        return tally.solid > 2 && tally.solid == tally.known + tally.unknown;
    };
    const auto has_rock_at_both_ends = [&](const Line& line) {
        return line.text.starts_with(lines[0].text[0]) && line.text.ends_with(lines[0].text[0]);
    };
    return lines.size() > 2 && is_rock(lines.front()) && is_rock(lines.back()) &&
           std::ranges::all_of(lines, has_rock_at_both_ends);
}

bool looks_like_blocks(const Source& source) {
    if (source.opening.starts_with('{')) return false;
    if (!source.options.block_text.legend.empty()) return true;
    const std::vector<Line> lines = detail::split_lines(source.text.substr(0, 1 << 16));
    Legend legend({});
    legend.adopt_border(lines);
    const std::span<const Line> rows = rows_among(lines, legend);
    const Tally tally(rows, legend);
    // With no walls to tell it by, it has to be nearly all floor.
    const int lead_needed = tally.solid > 0 ? 1 : 10;
    const bool is_mostly_known = rows.size() > 1 && tally.known > lead_needed * tally.unknown &&
                                 2 * tally.known > Tally(lines, legend).unknown;
    return (is_mostly_known || is_walled_in(lines, legend)) && !is_sketch(lines);
}

Mark door_of(Meaning meaning) {
    Door door{.secret = meaning == Meaning::secret_door};
    if (meaning == Meaning::open_door) door.state = DoorState::open;
    if (meaning == Meaning::locked_door) door.state = DoorState::locked;
    return door;
}

class LevelBuilder {
public:
    LevelBuilder(const Page& page, const Meanings& meanings, Remarks& remarks)
        : page_(page), meanings_(meanings), remarks_(remarks) {}

    Level build() {
        find_things();
        lay_out();
        for (const Tile tile : things_) furnish(tile);
        if (!details_.start) details_.start = way_in_;
        or_refuse(level_.set_details(std::move(details_)));
        return std::move(level_);
    }

private:
    void find_things() {
        ThingCount count;
        for (const Tile tile : page_.box()) {
            const Meaning meaning = meanings_.at(tile);
            if (meaning <= Meaning::corridor || meaning == Meaning::blank) continue;
            count.add(1);
            (is_door(meaning) ? doors_ : things_).push_back(tile);
        }
    }

    bool is_corridor(Tile tile) const {
        if (meanings_.at(tile) <= Meaning::corridor) return meanings_.at(tile) == Meaning::corridor;
        return meanings_.touches(tile, Meaning::corridor) &&
               !meanings_.touches(tile, Meaning::floor);
    }

    void lay_out() {
        CellMap cells(page_.box());
        const CellMap::Area rooms = cells.add_area({});
        const auto is_open = [&](Tile tile) { return meanings_.is_open(tile); };
        for (const Tile tile : page_.box()) {
            if (is_open(tile))
                cells.paint(Rect::at(tile), is_corridor(tile) ? CellMap::passage : rooms);
        }
        for (const Tile tile : doors_) {
            const Edge across = tiled::edges_across(Rect::at(tile), is_open).front();
            cells.set_door_cell(tile, cells.side_for_door(tile, across.across()),
                                door_of(meanings_.at(tile)));
        }
        level_ = cells.build();
    }

    void furnish(Tile tile) {
        const std::string symbol(page_.symbol_at(tile));
        const Meaning meaning = meanings_.at(tile);
        const auto is = [&](Meaning wanted, std::string_view usual) {
            return meaning == wanted || (meaning == Meaning::other && symbol == usual);
        };
        Contents contents;
        if (is(Meaning::start, "@") && !details_.start) {
            details_.start = tile;
        } else if (is(Meaning::exit, ">")) {
            details_.add_exit(tile);
        } else if (meaning == Meaning::monster) {
            or_refuse(level_.add_entity(detail::make_monster(symbol, tile)));
        } else if (meaning == Meaning::item) {
            contents.items.emplace_back().id = symbol;
        } else if (is(Meaning::start, "<") && !way_in_) {
            way_in_ = tile;
            contents.props.set("label", symbol);
        } else {
            contents.props.set("label", symbol);
            remarks_.add("symbols that the legend does not explain became floor with a label",
                         fmt::format("'{}' at {}", symbol, page_.place(tile)));
        }
        or_refuse(level_.set_contents(tile, std::move(contents)));
    }

    const Page& page_;
    const Meanings& meanings_;
    Remarks& remarks_;
    std::vector<Tile> doors_;
    std::vector<Tile> things_;
    Level level_;
    LevelDetails details_;
    std::optional<Tile> way_in_;  ///< The first '<', which is the start if there is no '@'.
};

Result<Dungeon> read_blocks(const Source& source) {
    const std::vector<Line> lines = detail::split_lines(source.text);
    Remarks remarks;
    Legend legend(source.options.block_text.legend);
    if (const std::string_view border = legend.adopt_border(lines); !border.empty()) {
        remarks.add(fmt::format("'{}' runs round the map, so it was read as rock", border));
    }
    const std::span<const Line> rows = rows_among(lines, legend);
    const auto no_floor = [] {
        return fail(Error::Kind::syntax,
                    "the block map has no floor: draw it as '.', or name its symbol in the "
                    "legend, as in floor=0");
    };
    const Page page(rows);
    if (page.box().empty()) return no_floor();

    for (const Line& line : lines) {
        const bool is_row = line.number >= rows.front().number && line.number <= rows.back().number;
        if (!is_row && !line.text.empty()) {
            remarks.add("text outside the map was left out", line.place());
        }
    }
    Meanings meanings(page, legend);
    meanings.settle(remarks);
    Level level = LevelBuilder(page, meanings, remarks).build();
    if (level.layout().floor_count() == 0) return no_floor();
    remarks.report(source.warnings);
    return Dungeon::of(std::move(level));
}

}  // namespace
}  // namespace blocks

const Format block_text{"blocks", "Block text map", ".txt .map", blocks::looks_like_blocks,
                        blocks::read_blocks};

}  // namespace edgewise::formats
