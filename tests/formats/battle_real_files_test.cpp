#include <cmath>
#include <set>

#include "battle_support.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise::battle_tests {
namespace {

using Facts = std::map<std::string, std::string>;

class RealBattleMaps : public RealFiles {
protected:
    template <class Check>
    static void for_each_map(std::string_view folder, std::string_view ending, Check check) {
        auto all = facts(folder);
        for (const auto& file : files(folder, ending)) {
            if (file.filename() == "facts.tsv") continue;
            SCOPED_TRACE(file);
            check(level_in(file), all.at(file.filename().string()));
        }
    }
};

template <class Wanted>
std::string count_doors(const Level& level, Wanted wanted) {
    return std::to_string(std::ranges::count_if(
        level.layout().doors(), [&](Edge edge) { return wanted(*level.layout().mark_at(edge)); }));
}

std::size_t links_cut_by_walls(const Level& level) {
    std::set<Edge> cut;
    for (const FreeWall& wall : level.scenery().walls) {
        for (const Edge edge : wall.edges) {
            if (wall.role == FreeWall::Role::wall && level.layout().bounds().contains(edge.box()))
                cut.insert(edge);
        }
    }
    return cut.size();
}

void expect_floor(const Level& level, Facts& fact) {
    const Layout& layout = level.layout();
    int boundary = 0;
    int components = 0;
    std::set<Tile> seen;
    for (const Tile first : layout.floor_tiles()) {
        components += int{!seen.contains(first)};
        for (std::vector open{first}; !open.empty();) {
            const Tile tile = open.back();
            open.pop_back();
            if (!seen.insert(tile).second) continue;
            for (const Dir dir : all_dirs) {
                boundary += int{!layout.is_tile_valid(tile + dir)};
                if (layout.is_passable(tile, dir, DoorPolicy::all)) open.push_back(tile + dir);
            }
        }
    }
    EXPECT_EQ(layout.floor_count(), std::stoi(fact["floor_cells"]));
    EXPECT_EQ(boundary, std::stoi(fact["boundary_edges"]));
    EXPECT_EQ(components, std::stoi(fact["components"]));
}

void expect_usable_portals(const Level& level) {
    const Rect frame = level.layout().bounds();
    for (const FreeWall& wall : level.scenery().walls) {
        const Point middle = (wall.from + wall.to) * 0.5;
        if (wall.kind != MarkKind::door || std::min(middle.x, middle.y) < 0.5 ||
            middle.x > frame.w - 0.5 || middle.y > frame.h - 0.5) {
            continue;
        }
        EXPECT_TRUE(std::ranges::any_of(
            wall.edges,
            [&](Edge edge) {
                return level.layout().door_at(edge) != nullptr &&
                       level.layout().is_passable(edge.first(), edge.second(), DoorPolicy::all);
            }))
            << middle.x << "," << middle.y;
    }
}

void expect_same_edges(const Layout& one, const Layout& other) {
    EXPECT_EQ(one.walls(), other.walls());
    ASSERT_EQ(one.marked_edges(), other.marked_edges());
    for (const Edge edge : one.marked_edges())
        EXPECT_TRUE(*one.mark_at(edge) == *other.mark_at(edge)) << to_string(edge);
}

TEST_F(RealBattleMaps, UniversalVttHasItsFigures) {
    for_each_map("uvtt", ".dd2vtt", [](const Level& level, Facts& fact) {
        EXPECT_EQ(level.layout().bounds(),
                  (Rect{0, 0, std::stoi(fact["width"]), std::stoi(fact["height"])}));
        EXPECT_EQ(links_cut_by_walls(level), std::stoul(fact["links_cut_by_walls"]));
        EXPECT_EQ(level.scenery().lights.size(), std::stoul(fact["lights"]));
        expect_usable_portals(level);
    });
}

TEST_F(RealBattleMaps, FoundryHasItsFigures) {
    for_each_map("foundry", ".json", [](const Level& level, Facts& fact) {
        EXPECT_EQ(level.layout().bounds().w * std::stoi(fact["px_per_cell"]),
                  std::stoi(fact["width_px"]));
        EXPECT_EQ(links_cut_by_walls(level), std::stoul(fact["links_cut_by_walls"]));
        const auto& walls = level.scenery().walls;
        EXPECT_EQ(std::ranges::count(walls, MarkKind::door, &FreeWall::kind),
                  std::stoi(fact["portals"]));
        EXPECT_EQ(std::ranges::count(walls, DoorState::locked, &FreeWall::state),
                  std::stoi(fact["locked_doors"]));
        expect_usable_portals(level);
    });
}

TEST_F(RealBattleMaps, WatabouHasItsFigures) {
    for_each_map("watabou", ".json", [](const Level& level, Facts& fact) {
        const auto figure = [&](const char* name) { return std::stoi(fact[name]); };
        expect_floor(level, fact);
        EXPECT_EQ(level.layout().bounds(),
                  (Rect{figure("min_x"), figure("min_y"), figure("width"), figure("height")}));
        EXPECT_EQ(std::ssize(level.layout().doors()), figure("type1") + figure("type4") +
                                                          figure("type5") + figure("type6") +
                                                          figure("type7"));
        EXPECT_EQ(count_doors(level, [](const Mark& mark) { return mark.door.secret; }),
                  fact["type6"]);
        const Scenery& scenery = level.scenery();
        EXPECT_EQ(std::ssize(scenery.steps), figure("type3") + figure("type8") + figure("type9"));
        EXPECT_EQ(std::ssize(scenery.round_rooms), figure("rotundas"));
        EXPECT_EQ(std::ssize(scenery.columns), figure("columns"));
        TileMask water;
        water.insert(scenery.water);
        EXPECT_EQ(water.size(), figure("water_on_floor"));
        for (const Tile tile : level.layout().bounds())
            ASSERT_EQ(level.ground().at(tile), water.contains(tile) ? "water" : "");
        auto notes = std::ssize(level.contents());
        for (const Room& room : level.layout().rooms())
            notes += int{!level.room_details(room.id).note.empty()};
        EXPECT_EQ(notes, figure("notes"));
        EXPECT_EQ(level.details().start, Tile{});
    });
}

TEST_F(RealBattleMaps, DonjonHasItsFigures) {
    const auto check = [](const Level& level, Facts& fact) {
        expect_floor(level, fact);
        EXPECT_EQ(count_doors(level, [](const Mark& mark) { return mark.door.secret; }),
                  fact["secret"]);
        EXPECT_EQ(count_doors(level, [](const Mark& mark) { return mark.door.see_through; }),
                  fact["portcullis"]);
        EXPECT_EQ(level.details().exits().size(), std::stoul(fact["stairs_down"]));
        EXPECT_EQ(level.scenery().steps.size(),
                  std::stoul(fact["stairs_down"]) + std::stoul(fact["stairs_up"]));
        const bool json = fact["rooms"] != "NA";
        EXPECT_EQ(std::ssize(level.layout().doors()),
                  std::stoi(fact["door_cells"]) - (json ? std::stoi(fact["arch"]) : 0));
        if (!json) return;
        EXPECT_EQ(count_doors(
                      level, [](const Mark& mark) { return mark.door.state == DoorState::locked; }),
                  fact["locked"]);
        EXPECT_EQ(
            count_doors(level,
                        [](const Mark& mark) { return mark.props.find("trapped") != nullptr; }),
            fact["trapped"]);
        const auto is_numbered = [&](const Room& room) {
            return level.room_details(room.id).props.find("label") != nullptr;
        };
        EXPECT_EQ(std::ranges::count_if(level.layout().rooms(), is_numbered),
                  std::stoi(fact["rooms"]));
        for (const auto& [tile, note] : level.contents())
            EXPECT_TRUE(level.layout().is_tile_valid(tile));
    };
    for_each_map("donjon", ".json", check);
    for_each_map("donjon", ".tsv", check);
}

TEST_F(RealBattleMaps, WritingOneBackGivesItsOwnWallsAndPicture) {
    for (const auto& [format, ending] :
         {std::pair{"uvtt", ".dd2vtt"}, std::pair{"foundry", ".json"}}) {
        for_each_map(format, ending, [as = format](const Level& level, Facts&) {
            const Level saved =
                must(parse_dungeon(must(write_dungeon(Dungeon::of(level))))).levels.at(0);
            EXPECT_TRUE(saved.scenery() == level.scenery());
            const bool painted = level.scenery().backdrop.has_value();
            const Level again =
                Written(saved, as, painted ? ExportOptions{} : ExportOptions{.cell = 5})
                    .read_back();
            expect_same_edges(level.layout(), again.layout());
            EXPECT_TRUE(!painted || again.assets() == level.assets());
            ASSERT_EQ(again.scenery().walls.size(), level.scenery().walls.size());
            for (const FreeWall& wall : level.scenery().walls) {
                EXPECT_TRUE(std::ranges::any_of(again.scenery().walls, [&](const FreeWall& other) {
                    return std::hypot(wall.from.x - other.from.x, wall.from.y - other.from.y) +
                                   std::hypot(wall.to.x - other.to.x, wall.to.y - other.to.y) <
                               1e-6 &&
                           wall.role == other.role && wall.source == other.source;
                }));
            }
        });
    }
}

/// Whole numbers and fractions are one type, and null may stand for anything.
void expect_fields_like(const Value& ours, const Value& real, const std::string& place) {
    const auto type_of = [](const Value& value) {
        return value.get<double>() != nullptr ? 2 : value.data().index();
    };
    if (ours == Value() || real == Value()) return;
    ASSERT_EQ(type_of(ours), type_of(real)) << place;
    if (const auto* items = ours.get<Value::List>();
        items != nullptr && !real.get<Value::List>()->empty()) {
        for (const Value& item : *items)
            expect_fields_like(item, real.get<Value::List>()->front(), place);
    } else if (const auto* fields = ours.get<Props>()) {
        for (const auto& [name, value] : *fields)
            expect_fields_like(value, field(real, name), name);
    }
}

TEST_F(RealBattleMaps, WhatWeWriteHasTheFieldsAndTypesOfRealFiles) {
    Level level = sketch("+-+-+-+\n|.D.w.|\n+-+-+-+").level;
    must(level.set_scenery({.lights = {{.at = {1, 0.5}, .range = 3}}}));
    for (const auto& [format, ending, name] :
         {std::array{"uvtt", ".dd2vtt", "dd_test_objects.dd2vtt"},
          std::array{"foundry", ".json", "v12_tavern4.json"}}) {
        const Value real = must(detail::parse_json(
            must(read_file(files(format, ending).front().parent_path() / name))));
        const Written ours(level, format);
        expect_fields_like(ours.json, real, format);
        for (const Property& each : *real.get<Props>())
            EXPECT_NE(ours.json.get<Props>()->find(each.name), nullptr) << each.name;
    }
}

}  // namespace
}  // namespace edgewise::battle_tests
