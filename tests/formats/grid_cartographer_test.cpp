#include <fstream>

#include <fmt/core.h>

#include "edgewise/store/native.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

std::string gc_floor(int index, std::string_view rows, std::string_view notes = "") {
    return fmt::format(
        R"({{"index": {}, "tiles": {{"bounds": {{"x0": -1}}, "rows": [{}]}}, "notes": [{}]}})",
        index, rows, notes);
}

/// Its first cell is at x = 0.
std::string gc_row(int y, std::string_view cells) {
    return fmt::format(R"({{"y": {}, "start": 1, "tdata": [{}]}})", y, cells);
}

std::string gc_map(std::string_view floors, std::string_view origin = "tl",
                   std::string_view shape = "square") {
    return fmt::format(
        R"({{"regions": [{{"name": "Keep", "grid_shape": "{}", "setup": {{"origin": "{}"}}, "floors": [{}]}}]}})",
        shape, origin, floors);
}

TEST_F(RealFiles, GridCartographerFloorsHaveTheirCellsEdgesAndNotes) {
    const auto file = files("gridcartographer", ".json").at(0);
    const Dungeon dungeon = must(import_file(file)).dungeon;
    std::ifstream table(file.parent_path() / "facts.tsv");
    std::string line;
    std::getline(table, line);
    for (const Level& level : dungeon.levels) {
        ASSERT_TRUE(std::getline(table, line));
        std::map<std::int64_t, int> by_code;
        for (const Edge edge : level.layout().marked_edges()) {
            const Value* code = level.layout().mark_at(edge)->props.find("code");
            ++by_code[code == nullptr ? 1 : *code->get<std::int64_t>()];
        }
        std::string codes;
        for (const auto& [code, count] : by_code) codes += fmt::format(" {}:{}", code, count);
        const auto notes = std::ranges::count_if(
            level.contents(), [](const auto& each) { return !each.second.note.empty(); });
        // The file's bounds take in the cells that own the top and left walls.
        const Rect box = level.layout().bounds();
        EXPECT_EQ(line, fmt::format(
                            "{}\t{}\ttl\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", file.filename().string(),
                            *level.details().props.find("floor")->get<std::int64_t>(), box.x - 1,
                            box.y - 1, box.w + 1, box.h + 1, level.layout().floor_count(),
                            level.layout().marked_edges().size(), codes.substr(1), notes));
    }
    EXPECT_FALSE(std::getline(table, line));

    int stairs = 0;
    for (int index = 0; dungeon.has_level(index); ++index) {
        for (const auto& [tile, contents] : dungeon.levels[index].contents()) {
            if (!contents.link) continue;
            const Place end = destination(*contents.link, index);
            EXPECT_EQ(destination(dungeon.levels[end.level].contents_at(end.tile).link.value(),
                                  end.level),
                      (Place{index, tile}));
            ++stairs;
        }
    }
    EXPECT_EQ(stairs, 32);
    EXPECT_TRUE(write_dungeon(dungeon).and_then(parse_dungeon));
}

TEST(GridCartographer, EveryEdgeCodeHasAMeaning) {
    std::string symbols;
    for (int code = 0; code <= 35; ++code) {
        const Import read = must(import_text(gc_map(
            gc_floor(0, gc_row(0, fmt::format(R"({{"t": 1, "r": {}}}, {{"t": 1}})", code))))));
        symbols += write_sketch(read.dungeon.levels.at(0)).at(8);
        EXPECT_EQ(contains(said(read.warnings), "unknown code"), code == 11 || code == 35) << code;
    }
    EXPECT_EQ(symbols, " |DLS<<<>>>|oSDDD||||||||w|B|S|||D||");
}

TEST(GridCartographer, OneWayEdgesLetOneLeaveInTheDirectionNamed) {
    const Level level = must(import_text(gc_map(gc_floor(
                                 0, gc_row(0, R"({"t": 1, "r": 8, "b": 7}, {"t": 1, "b": 9})") +
                                        "," + gc_row(1, R"({"t": 1}, {"t": 1})")))))
                            .dungeon.levels.at(0);
    const Layout& layout = level.layout();
    EXPECT_TRUE(layout.is_passable({0, 0}, Dir::right, DoorPolicy::unlocked));
    EXPECT_FALSE(layout.is_passable({1, 0}, Dir::left, DoorPolicy::all));
    EXPECT_TRUE(layout.is_passable({0, 1}, Dir::up));
    EXPECT_FALSE(layout.is_passable({0, 0}, Dir::down, DoorPolicy::all));
    EXPECT_TRUE(layout.is_passable({1, 0}, Dir::down, DoorPolicy::all));
    EXPECT_FALSE(layout.is_passable({1, 0}, Dir::down, DoorPolicy::unlocked));
}

TEST(GridCartographer, BothOriginsGiveTheSamePicture) {
    const auto level_of = [](const char* origin, int upper, int lower) {
        const std::string rows = gc_row(upper, R"({"t": 1, "b": 2, "m": 9}, {"t": 1, "b": 1})") +
                                 "," + gc_row(lower, R"({"t": 1, "r": 3}, {"t": 1, "m": 14})");
        const std::string note = fmt::format(R"({{"x": 1, "y": {}, "__data": "Ogre"}})", lower);
        return must(import_text(gc_map(gc_floor(0, rows, note), origin))).dungeon.levels.at(0);
    };
    EXPECT_EQ(write_sketch(level_of("tl", 3, 4)), "+-+-+\n|< .|\n+D+-+\n|.LM|\n+-+-+\n");
    EXPECT_EQ(write_sketch(level_of("bl", 4, 3)), write_sketch(level_of("tl", 3, 4)));
    EXPECT_EQ(level_of("tl", 3, 4).contents_at({1, 4}).note, "Ogre");
    EXPECT_EQ(level_of("bl", 4, 3).contents_at({1, -3}).note, "Ogre");
}

TEST(GridCartographer, StairsAndPitsLinkFloors) {
    const Import read = must(import_text(
        gc_map(gc_floor(-1, gc_row(0, R"({"t": 1, "m": 1}, {"t": 1}, {"t": 1, "m": 2})")) + "," +
               gc_floor(0, gc_row(0, R"({"t": 1, "m": 2}, {"t": 1, "m": 7})")))));
    const std::vector<Level>& levels = read.dungeon.levels;
    EXPECT_EQ(levels.at(0).details().name, "Keep, floor -1");
    EXPECT_EQ(levels[0].contents_at({0, 0}).link, (Link{LinkKind::stairs, {0, 0}, 1}));
    EXPECT_EQ(levels[1].contents_at({0, 0}).link, (Link{LinkKind::stairs, {0, 0}, 0}));
    EXPECT_EQ(levels[1].contents_at({1, 0}).link, (Link{LinkKind::pit, {1, 0}, 0}));
    EXPECT_FALSE(levels[0].contents_at({2, 0}).link);
    EXPECT_TRUE(contains(said(read.warnings), "(2,0) on floor -1"));
}

TEST(GridCartographer, KeepsInPropsWhatMeansNothingHere) {
    const Level level =
        must(
            import_text(gc_map(gc_floor(
                0,
                gc_row(
                    0,
                    R"({"t": 33, "m": 16, "d": "1", "el": 4, "fx": "rg", "r": 23, "rc": 5}, {}, {"r": 2})")))))
            .dungeon.levels.at(0);
    const Props expected{
        {"terrain", 33}, {"marker", 16}, {"dark", "1"}, {"elevation", 4}, {"fx", "rg"}};
    EXPECT_EQ(level.contents_at({0, 0}).props, expected);
    EXPECT_EQ(level.layout().mark_at(east_of(0, 0))->props, (Props{{"code", 23}, {"color", 5}}));
    EXPECT_EQ(level.contents_at({2, 0}).props, (Props{{"right_edge", Props{{"code", 2}}}}));
}

TEST(GridCartographer, WithoutTerrainTheFloorIsWhatTheEdgesEnclose) {
    const Level level =
        must(import_text(gc_map(
                 gc_floor(0, gc_row(0, R"({}, {"b": 1}, {"b": 1})") + "," +
                                 gc_row(1, R"({"r": 1}, {"b": 1, "r": 2}, {"b": 1, "r": 1})")))))
            .dungeon.levels.at(0);
    EXPECT_EQ(write_sketch(level), "+-+-+\n|.D.|\n+-+-+\n");
}

TEST(GridCartographer, NamesThePlaceAndCauseOfBadInput) {
    const std::string floor = gc_floor(0, gc_row(0, R"({"t": 1})"));
    EXPECT_TRUE(refused(import_text(gc_map(floor, "tl", "hexv")), "this map is hexagonal"));
    EXPECT_TRUE(refused(import_text(gc_map(floor, "tr")), "/setup/origin: expected tl or bl"));
    EXPECT_TRUE(refused(import_text(gc_map(floor + "," + floor)), "floor 0 is given twice"));
    EXPECT_TRUE(refused(import_text(gc_map("")), "no floors"));
    EXPECT_TRUE(refused(import_text(gc_map(gc_floor(0, gc_row(0, R"({"r": "wall"})")))),
                        "/rows/0/tdata/0/r: expected a number"));
    EXPECT_TRUE(
        refused(import_text(gc_map(gc_floor(0, gc_row(0, "{}") + "," + gc_row(9000, "{}")))),
                "limit of 8192"));
}

}  // namespace
}  // namespace edgewise
