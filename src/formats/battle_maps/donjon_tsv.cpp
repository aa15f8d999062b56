#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/scenery.hpp"
#include "formats/battle_maps/battle_maps.hpp"
#include "formats/battle_maps/cell_map.hpp"

namespace edgewise::formats::battle {
namespace {

/// The doors are in fours, in the order of Dir.
constexpr std::array<std::string_view, 17> tsv_codes{"dt",  "dr",  "db",  "dl",  "dst", "dsr",
                                                     "dsb", "dsl", "dpt", "dpr", "dpb", "dpl",
                                                     "f",   "su",  "suu", "sd",  "sdd"};

/// Blanks, and the quotes that a spreadsheet may add.
constexpr std::string_view tsv_padding = " \"\t\r\n";

std::string_view without_padding(std::string_view field) {
    field.remove_prefix(std::min(field.find_first_not_of(tsv_padding), field.size()));
    return field.substr(0, field.find_last_not_of(tsv_padding) + 1);
}

struct TsvCell {
    Tile tile;
    std::size_t code;

    bool is_door() const { return code < 12; }
    std::string_view name() const { return tsv_codes[code]; }
};

/// Calls `visit(Tile, code)` for each cell that is not empty. Returns the box of all the rows.
template <class Visit>
Rect for_each_tsv_cell(const std::vector<detail::Line>& lines, Visit visit) {
    Rect box;
    for (const detail::Line& line : lines) {
        Tile tile{0, static_cast<int>(line.number) - 1};
        for (std::size_t start = 0; start < line.text.size(); ++tile.x) {
            const std::size_t end = std::min(line.text.find('\t', start), line.text.size());
            const std::string_view field = without_padding(line.text.substr(start, end - start));
            start = end + 1;
            if (field.empty()) continue;
            const std::optional<std::size_t> code = detail::find_name(tsv_codes, field);
            if (!code) {
                const std::string shown =
                    field.size() <= 40 ? fmt::format("\"{}\"", field) : "this";
                or_refuse<void>(fail(Error::Kind::syntax,
                                     shown + " is none of donjon's codes, such as F, DT or SUU",
                                     fmt::format("{}, cell {}", line.place(), tile.x + 1)));
            }
            box = box.united(Rect::at(tile));
            visit(TsvCell{tile, *code});
        }
    }
    return box;
}

/// The file does not say where rooms are, so any floor that is two cells wide is one.
void find_tsv_rooms(const TileMask& plain_floor, CellMap& cells) {
    const CellMap::Area rooms = cells.add_area({});
    plain_floor.for_each([&](Tile tile) {
        const Rect block = Rect::at(tile, {2, 2});
        for (const Tile part : block) {
            if (!plain_floor.contains(part)) return;
        }
        cells.paint(block, rooms);
    });
}

Result<Dungeon> read_donjon_tsv(const Source& source) {
    const std::vector<detail::Line> lines = detail::split_lines(source.text);
    CellMap cells(for_each_tsv_cell(lines, [](TsvCell) {}));
    TileMask plain_floor;
    plain_floor.reset(cells.box());
    std::vector<TsvCell> fixtures;
    for_each_tsv_cell(lines, [&](TsvCell cell) {
        cells.paint(Rect::at(cell.tile), CellMap::passage);
        cell.name() == "f" ? plain_floor.insert(cell.tile) : fixtures.push_back(cell);
    });
    find_tsv_rooms(plain_floor, cells);

    LevelDetails details;
    Scenery scenery;
    scenery.scale = {10, "ft"};
    for (const TsvCell cell : fixtures) {
        if (cell.is_door()) {
            cells.set_door_cell(
                cell.tile, all_dirs[cell.code % 4],
                Door{.secret = cell.name()[1] == 's', .see_through = cell.name()[1] == 'p'});
        } else if (cell.name().size() == 3) {
            // The doubled code is the dead end of the two cells.
            const auto way_in = std::ranges::find_if(
                all_dirs, [&](Dir dir) { return cells.at(cell.tile + dir) != CellMap::rock; });
            const Dir in = way_in == all_dirs.end() ? Dir::none : *way_in;
            const bool up = cell.name() == "suu";
            scenery.steps.push_back(
                {Rect::spanning(cell.tile, cell.tile + in), up ? in : opposite(in)});
            if (up) details.start = details.start.value_or(cell.tile);
            if (!up) details.add_exit(cell.tile);
        }
    }
    source.warnings.emplace_back(
        "a TSV has no room text, locks or traps, and its rooms were told by their shape: donjon's "
        "JSON has more");
    Level level = cells.build();
    or_refuse(level.set_details(std::move(details)));
    or_refuse(level.set_scenery(std::move(scenery)));
    return Dungeon::of(std::move(level));
}

bool is_donjon_tsv(const Source& source) {
    const std::string_view head = source.text.substr(0, 1 << 16);
    const std::string_view cells =
        without_padding(head.substr(head.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    return head.find('\t') != std::string_view::npos &&
           detail::find_name(tsv_codes, cells.substr(0, cells.find_first_of(tsv_padding)));
}

}  // namespace

const Format donjon_tsv{"donjon-tsv", "donjon dungeon (TSV)", ".tsv .txt", is_donjon_tsv,
                        read_donjon_tsv};

}  // namespace edgewise::formats::battle
