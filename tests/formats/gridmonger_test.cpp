#include "edgewise/map/scenery.hpp"
#include "edgewise/map/traps.hpp"
#include "formats/tiled_support.hpp"

namespace edgewise {
namespace {

using Codes = std::vector<int>;

std::string gm_bytes(const Codes& values, int width = 1) {
    std::string bytes;
    for (const int value : values) {
        for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string gm_text(const std::string& text) {
    return gm_bytes({static_cast<int>(text.size())}, 2) + text;
}

std::string gm_chunk(const std::string& id, const std::string& body) {
    return id + gm_bytes({static_cast<int>(body.size())}, 4) + body +
           std::string(body.size() % 2, '\0');
}

/// A plane has one more row and column than its level. Codes that are not given are 0.
struct GmLevel {
    Size size{3, 1};
    Codes floors{1, 1, 1};
    Codes facings{};
    Codes tops{};
    Codes lefts{};
    std::string notes = gm_bytes({0}, 2);
    std::string regions = gm_bytes({0});
    std::string cells{};  ///< If given, in place of the planes.

    std::string plane(Codes codes) const {
        if (codes.empty()) return gm_bytes({2});
        codes.resize(Rect{0, 0, size.w + 1, size.h + 1}.area());
        return gm_bytes({0}) + gm_bytes(codes);
    }

    std::string chunk() const {
        const std::string heading = gm_text("Keep") + gm_text("Cellar") +
                                    gm_bytes({-1, size.h, size.w}, 2) + gm_bytes({0}) + gm_text("");
        const std::string planes =
            plane(floors) + plane(facings) + plane({}) + plane(tops) + plane(lefts) + plane({});
        return gm_chunk("LIST", "lvl " + gm_chunk("prop", heading) +
                                    gm_chunk("cell", cells.empty() ? planes : cells) +
                                    gm_chunk("anno", notes) + gm_chunk("regn", regions));
    }
};

/// Each link is six numbers: level, row and column of both ends. Rows are numbered from the bottom.
std::string gm_file(const std::vector<GmLevel>& levels, const Codes& links = {}, int version = 4) {
    const std::string heading = gm_bytes({version}, 2) + gm_text("Tower") + gm_text("") +
                                gm_text("") + gm_bytes({0}) + gm_text("");
    std::string list = "lvls";
    for (const GmLevel& level : levels) list += level.chunk();
    return gm_chunk("RIFF",
                    "GRMM" +
                        gm_chunk("LIST", "map " + gm_chunk("prop", heading) +
                                             gm_chunk("coor", gm_bytes({1, 0, 0, 0, 0, 0, 0}))) +
                        gm_chunk("LIST", list) +
                        gm_chunk("lnks", gm_bytes({static_cast<int>(links.size()) / 6}, 2) +
                                             gm_bytes(links, 2)));
}

Level gm_level(const GmLevel& level, int version = 4) {
    return must(import_text(gm_file({level}, {}, version))).dungeon.levels.at(0);
}

TEST(Gridmonger, WallsBecomeMarksOnTheirEdges) {
    const auto mark_for = [](int code) {
        const Level level = gm_level({.lefts = {0, code}});
        Mark mark = *level.layout().mark_at(east_of(0, 0));
        mark.props = {};
        return mark;
    };
    EXPECT_TRUE(gm_level({.lefts = {0, 10}}).layout().is_wall(east_of(0, 0)));
    EXPECT_EQ(mark_for(11), Mark(Door{.secret = true}));
    EXPECT_EQ(mark_for(12), Mark(MarkKind::window));
    EXPECT_EQ(mark_for(20), Mark(Door{}));
    EXPECT_EQ(mark_for(21), Mark(Door{.state = DoorState::locked}));
    EXPECT_EQ(mark_for(22), Mark(MarkKind::opening));
    EXPECT_EQ(mark_for(23), Mark(Door{.secret = true}));
    EXPECT_EQ(mark_for(24), Mark(Door{}, Dir::right));
    EXPECT_EQ(mark_for(25), Mark(Door{}, Dir::left));
    EXPECT_EQ(gm_level({.tops = {24}}).layout().mark_at(south_of(0, -1))->one_way, Dir::up);
    EXPECT_EQ(gm_level({.tops = {31}}).layout().mark_at(south_of(0, -1))->props,
              (Props{{"side", "down"}, {"wall", "lever"}}));
}

TEST(Gridmonger, DoorsThatFillACellKeepTheirWayInEveryVersion) {
    const auto leads = [](int floor, int facing, int version) {
        const Level level = gm_level({.floors = {1, floor, 1}, .facings = {0, facing}}, version);
        return level.layout().mark_at(level.layout().doors().at(0))->one_way;
    };
    EXPECT_EQ(leads(25, 1, 4), Dir::right);
    EXPECT_EQ(leads(25, 3, 4), Dir::left);
    EXPECT_EQ(leads(25, 1, 1), Dir::right);
    EXPECT_EQ(leads(26, 1, 3), Dir::left);
    EXPECT_EQ(gm_level({.floors = {1, 23, 1}}).layout().doors().size(), 2U);
}

TEST(Gridmonger, StairsLeadBothWaysButPitsAndTeleportersOne) {
    const Dungeon dungeon =
        must(import_text(gm_file({{.floors = {50, 41, 70}}, {.floors = {51, 43, 71}}},
                                 {0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 2, 0, 0, 2}, 1)))
            .dungeon;
    const auto link_at = [&](int level, int x) {
        return dungeon.levels.at(level).contents_at({x, 0}).link;
    };
    EXPECT_EQ(link_at(0, 0), (Link{LinkKind::stairs, {0, 0}, 1}));
    EXPECT_EQ(link_at(1, 0), (Link{LinkKind::stairs, {0, 0}, 0}));
    EXPECT_EQ(link_at(0, 1), (Link{LinkKind::pit, {1, 0}, 1}));
    EXPECT_EQ(link_at(0, 2), (Link{LinkKind::teleporter, {2, 0}, 1}));
    EXPECT_FALSE(link_at(1, 1) || link_at(1, 2));
    EXPECT_EQ(dungeon.name, "Tower");
    EXPECT_EQ(dungeon.levels[0].details().name, "Keep, Cellar");
}

TEST(Gridmonger, WhatLeadsNowhereIsKeptAndNamed) {
    const Import read = must(import_text(
        gm_file({{.size = {5, 1}, .floors = {52, 53, 50, 42, 60}}}, {0, 0, 3, 7, 0, 0})));
    const Level& level = read.dungeon.levels.at(0);
    EXPECT_EQ(level.details().start, (Tile{0, 0}));
    EXPECT_EQ(level.details().exit, (Tile{1, 0}));
    EXPECT_EQ(level.scenery().steps.size(), 1U);
    EXPECT_EQ(*level.contents_at({3, 0}).props.find("floor"), Value("hidden pit"));
    EXPECT_TRUE(is_hidden_trap(*level.entities().find(level.entities().at({3, 0}).value())));
    for (const char* part : {"links with no floor", "stairs with no link", "became traps",
                             "spinners", "ends without a wall"}) {
        EXPECT_TRUE(contains(said(read.warnings), part));
    }
}

TEST(Gridmonger, NotesKeepTheirNumbers) {
    const Level level = gm_level({.notes = gm_bytes({1, 0, 2}, 2) + gm_bytes({1}) +
                                           gm_bytes({7}, 2) + gm_bytes({0}) + gm_text("Café")});
    EXPECT_EQ(level.contents_at({2, 0}).note, "Café");
    EXPECT_EQ(*level.contents_at({2, 0}).props.find("label"), Value("7"));
}

TEST(Gridmonger, RegionsAreListedWithTheirPlacesOnlyBeforeVersionFour) {
    const auto regions = [](int version) {
        const auto region = [&](int row, const std::string& name) {
            return (version < 4 ? gm_bytes({row, 0}, 2) : "") + gm_text(name) + gm_text("");
        };
        const std::string chunk = gm_bytes({1}) + gm_bytes({2, 3}, 2) + gm_bytes({0}) +
                                  gm_bytes({2}, 2) + region(0, "Shore") + region(1, "Hills");
        return *gm_level({.size = {3, 3}, .regions = chunk}, version)
                    .details()
                    .props.find("regions");
    };
    const Value expected = Value::List{Props{{"name", "Shore"}, {"box", Value::List{0, 1, 3, 2}}},
                                       Props{{"name", "Hills"}, {"box", Value::List{0, 0, 3, 1}}}};
    for (const int version : {1, 2, 3, 4}) EXPECT_EQ(regions(version), expected) << version;
}

TEST(Gridmonger, RunsAreUnpacked) {
    const std::string zeroes = gm_bytes({2, 2, 2, 2, 2});
    const auto packed = [&](const Codes& runs) {
        return gm_bytes({1}) + gm_bytes({static_cast<int>(runs.size())}, 4) + gm_bytes(runs) +
               zeroes;
    };
    EXPECT_EQ(gm_level({.cells = packed({0, 0x81, 1, 0x84, 0})}).layout().bounds(),
              (Rect{1, 0, 2, 1}));
    EXPECT_TRUE(refused(import_text(gm_file({{.cells = packed({0x81, 1})}})), "too few cells"));
}

TEST(Gridmonger, DamageAndSizeAreRefused) {
    const std::string whole = gm_file({{}});
    for (std::size_t size = 12; size < whole.size(); ++size) {
        EXPECT_TRUE(refused(import_text(whole.substr(0, size)), "cut off"));
    }
    EXPECT_EQ(import_text(gm_file({{}}, {}, 5)).error().kind, Error::Kind::newer_version);
    EXPECT_TRUE(refused(import_text(gm_file({})), "no levels"));
    EXPECT_TRUE(refused(import_text("#.#", {.format = "gridmonger"}), "not a Gridmonger map"));

    const GmLevel vast{.size = {6666, 6666}, .floors = {}};
    EXPECT_TRUE(refused(import_text(gm_file({vast, vast})), "levels together"));
    std::string walls;
    for (int run = 0; run < 2048 * 2048 / 128; ++run) walls += gm_bytes({0xFF, 10});
    const GmLevel dense{.size = {2047, 2047},
                        .cells = gm_bytes({2, 2, 2, 1}) +
                                 gm_bytes({static_cast<int>(walls.size())}, 4) + walls +
                                 gm_bytes({2, 2})};
    EXPECT_TRUE(refused(import_text(gm_file({dense})), "limit of 2000000 walls"));
}

}  // namespace
}  // namespace edgewise
