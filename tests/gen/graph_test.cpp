#include <regex>
#include <set>

#include "edgewise/gen/generate.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/graph_file.hpp"
#include "edgewise/store/native.hpp"
#include "gen/graph/arrangement.hpp"
#include "problems.hpp"
#include "support/graph_oracle.hpp"

namespace edgewise {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

RoomGraph typed_graph(std::string_view members) {
    return must(parse_room_graph(R"({"format": "edgewise-graph", "version": 1, )" +
                                 std::string(members) + "}"));
}

std::map<std::string, std::pair<int, Room>> rooms_by_node(const Dungeon& dungeon) {
    std::map<std::string, std::pair<int, Room>> rooms;
    for (int index = 0; dungeon.has_level(index); ++index) {
        for (const Room& room : dungeon.levels[index].layout().rooms()) {
            const Value* node = dungeon.levels[index].room_details(room.id).props.find("node");
            EXPECT_TRUE(node == nullptr ||
                        rooms.insert({*node->get<std::string>(), {index, room}}).second);
        }
    }
    return rooms;
}

Dungeon built_as_drawn(const RoomGraph& graph, GenerateOptions options = {}) {
    options.graph = graph;
    Dungeon dungeon = must(generate(options));
    EXPECT_EQ(rooms_by_node(dungeon).size(), graph.rooms.size());
    EXPECT_EQ(walked_connections(dungeon), drawn_connections(graph));
    EXPECT_EQ(problems_of(dungeon, options.fit), "");
    return dungeon;
}

Pairs complete_pairs(int rooms) {
    Pairs pairs;
    for (const Tile pair : Rect{0, 0, rooms, rooms}) {
        if (pair.x < pair.y) pairs.emplace_back(pair.x, pair.y);
    }
    return pairs;
}

/// Each new room is joined to up to three corners of a face.
Pairs planar_pairs(int rooms, int percent, Rng& rng) {
    Pairs pairs{{0, 1}, {1, 2}, {2, 0}};
    std::vector<std::array<int, 3>> faces{{0, 1, 2}};
    for (int room = 3; room < rooms; ++room) {
        const int face = rng.below(static_cast<int>(faces.size()));
        const auto [a, b, c] = faces[face];
        faces[face] = {b, room, a};
        faces.insert(faces.end(), {{room, b, c}, {c, a, room}});
        pairs.emplace_back(a, room);
        for (const int other : {b, c}) {
            if (rng.percent(percent)) pairs.emplace_back(room, other);
        }
    }
    return pairs;
}

const char* const crypt_graph = R"(
    "rooms": [{"id": "gate", "role": "start"}, {"id": "great_hall", "size": [[7, 5], [11, 9]]},
              {"id": "crypt", "items": ["iron_key", "amulet"], "note": "Cold."}, {"id": "well", "role": "empty"},
              {"id": "hoard", "role": "treasure"}, {"id": "boss", "role": "exit", "size": [9, 6]}],
    "connections": [{"between": ["gate", "great_hall"], "kind": "opening"}, {"between": ["great_hall", "crypt"]},
                    {"between": ["crypt", "well"]}, {"between": ["well", "gate"], "one_way": true},
                    {"between": ["hoard", "crypt"], "secret": true},
                    {"between": ["great_hall", "boss"], "kind": "door", "state": "locked", "key": "iron_key"},
                    {"between": ["boss", "gate"], "state": "locked", "see_through": true, "button": "boss"}])";

TEST(Graphs, RoomsGetTheirRolesSizesAndItems) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Dungeon dungeon = built_as_drawn(
            typed_graph(crypt_graph), {.seed = seed, .fit = {1 + static_cast<int>(seed % 3), 1}});
        ASSERT_EQ(dungeon.levels.size(), 1U);
        const Level& level = dungeon.levels[0];
        const auto room = [rooms = rooms_by_node(dungeon)](const char* id) {
            return rooms.at(id).second;
        };
        EXPECT_EQ(level.layout().room_at(level.details().start.value()), room("gate").id);
        EXPECT_EQ(level.layout().room_at(level.details().exit.value()), room("boss").id);
        EXPECT_EQ(room("boss").box.size(), (Size{9, 6}));
        const Rect hall = room("great_hall").box;
        EXPECT_TRUE(hall.w >= 7 && hall.w <= 11 && hall.h >= 5 && hall.h <= 9);
        EXPECT_EQ(level.room_details(room("great_hall").id).name, "Great hall");
        EXPECT_EQ(level.room_details(room("crypt").id).note, "Cold.");
        std::map<RoomId, std::multiset<std::string>> things;
        for (const auto& [tile, contents] : level.contents()) {
            for (const Item& item : contents.items)
                things[*level.layout().room_at(tile)].insert(item.id);
            if (contents.button) things[*level.layout().room_at(tile)].insert("a button");
        }
        EXPECT_EQ(things[room("crypt").id], (std::multiset<std::string>{"iron_key", "amulet"}));
        EXPECT_EQ(things[room("hoard").id].size(), 4U);
        EXPECT_EQ(things[room("well").id].size(), 0U);
        EXPECT_TRUE(things[room("boss").id].contains("a button"));
    }
}

TEST(Graphs, ASeedGivesTheSameLayoutAndAnotherADifferentOne) {
    std::set<std::vector<Tile>> floors;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const GenerateOptions options{.seed = seed, .graph = typed_graph(crypt_graph)};
        EXPECT_EQ(must(write_dungeon(must(generate(options)))),
                  must(write_dungeon(must(generate(options)))));
        floors.insert(must(generate(options)).levels[0].layout().floor_tiles());
    }
    EXPECT_EQ(floors.size(), 12U);
}

TEST(Graphs, EveryPlanarGraphLiesOnOneLevel) {
    for (int seed = 0; seed < seed_count(24) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Rng rng(seed);
        const int rooms = rng.between(3, 24);
        const int percent = rng.pick(std::array{0, 20, 50, 100});
        const Size fit{rng.pick(std::array{1, 1, 2, 3}), 1};
        const RoomGraph graph = graph_of_pairs(rooms, planar_pairs(rooms, percent, rng));
        EXPECT_EQ(built_as_drawn(graph, {.seed = rng.bits(), .fit = fit}).levels.size(), 1U);
    }
}

TEST(Graphs, AHubGrowsToHoldItsDoors) {
    Pairs spokes;
    for (int room = 1; room <= 40; ++room) spokes.emplace_back(0, room);
    EXPECT_EQ(built_as_drawn(graph_of_pairs(41, spokes)).levels.size(), 1U);
    built_as_drawn(graph_of_pairs(1, {}));
}

/// The method behind the search, alone, with rooms that have barely the doorways that they need.
TEST(Graphs, RowsJoinEveryRoomWithoutOverlap) {
    for (int seed = 0; seed < seed_count(150); ++seed) {
        Rng rng(seed);
        const int rooms = rng.between(3, 20);
        gen::ArrangementWanted wanted{.graph = gen::Topology(rooms), .gauge = rng.between(1, 3)};
        for (const auto& [one, other] : planar_pairs(rooms, rng.below(100), rng))
            wanted.graph.join(one, other);
        std::vector<gen::Shape> shapes;
        for (const std::vector<int>& ways : wanted.graph.ways_of) {
            gen::Shape shape =
                make_shape(static_cast<gen::Shape::Kind>(rng.below(11)), wanted.gauge, rng);
            if (doorway_places(shape, wanted.gauge).size() < ways.size()) {
                shape = make_rectangle(gen::Shape::Kind::hall,
                                       {0, 0, 10 * wanted.gauge, wanted.gauge}, wanted.gauge);
            }
            shape.sites = doorway_places(shape, wanted.gauge);
            rng.shuffle(shape.sites);
            shape.sites.resize(ways.size());
            shapes.push_back(std::move(shape));
        }
        for (const gen::Shape& shape : shapes) wanted.choices.push_back({&shape});

        const gen::Arrangement made = arrange_in_rows(wanted, rng);
        std::map<Tile, int> owners;
        const auto is_own = [&](Tile tile, int owner) {
            return owners.emplace(tile, owner).first->second == owner;
        };
        for (int room = 0; room < rooms; ++room) {
            for (const Tile tile : shapes[room].tiles())
                ASSERT_TRUE(is_own(tile + made.rooms[room].shift, room)) << seed;
        }
        for (int way = 0; way < wanted.graph.ways(); ++way) {
            const gen::Passage& passage = made.passages[way];
            ASSERT_EQ((std::array{owners.at(passage.from.pose), owners.at(passage.to.pose)}),
                      wanted.graph.ends[way]);
            ASSERT_EQ(passage.poses.front(), passage.from.beyond(wanted.gauge));
            ASSERT_EQ(passage.poses.back(), passage.to.beyond(wanted.gauge));
            Tile before = passage.poses.front();
            for (const Tile pose : passage.poses) {
                ASSERT_LE(gen::manhattan(std::exchange(before, pose), pose), 1);
                for (const Tile tile : gen::square(pose, wanted.gauge))
                    ASSERT_TRUE(is_own(tile, rooms + way)) << seed;
            }
        }
    }
}

TEST(Graphs, CrossingsGetStairs) {
    for (const int rooms : {5, 6, 9}) {
        RoomGraph graph = graph_of_pairs(rooms, complete_pairs(rooms));
        const Dungeon dungeon = built_as_drawn(graph, {.fit = {rooms == 6 ? 2 : 1, 1}});
        ASSERT_EQ(dungeon.levels.size(), 2U);
        EXPECT_EQ(dungeon.levels[1].layout().room_count(),
                  std::ssize(graph.connections) - (3 * rooms - 6));

        graph.rooms[0].items = {"key"};
        for (RoomGraph::Connection& each : graph.connections)
            each.mark = Door{.state = DoorState::locked, .key = "key"};
        built_as_drawn(graph);
    }
}

TEST(Graphs, LevelsAreJoinedByLinksThatKeepTheirDoors) {
    const RoomGraph graph = typed_graph(R"(
        "rooms": [{"id": "a", "items": ["key"]}, {"id": "b"}, {"id": "c", "level": 1}, {"id": "d", "level": 1},
                  {"id": "e", "level": 2, "role": "exit"}, {"id": "f", "level": 1}],
        "connections": [{"between": ["a", "b"]}, {"between": ["a", "c"]}, {"between": ["b", "d"], "link": "pit"},
                        {"between": ["c", "e"], "state": "locked", "key": "key"}, {"between": ["d", "a"], "one_way": true},
                        {"between": ["f", "c"], "link": "teleporter"}, {"between": ["c", "d"], "kind": "window"}])");
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Dungeon dungeon =
            built_as_drawn(graph, {.seed = seed, .fit = {1, 1 + static_cast<int>(seed % 2)}});
        for (const RoomGraph::Room& room : graph.rooms)
            EXPECT_EQ(rooms_by_node(dungeon).at(room.id).first, room.level);
        EXPECT_EQ(drawn_connections(graph_of(dungeon)), drawn_connections(graph));
    }
}

TEST(Graphs, TeleportersAndPitsFindAPlaceBesideALargeCreaturesWays) {
    const RoomGraph graph = typed_graph(R"(
        "rooms": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}],
        "connections": [{"between": ["a", "b"]}, {"between": ["b", "c"], "link": "teleporter"},
                        {"between": ["c", "a"], "link": "pit"}, {"between": ["d", "a"], "link": "teleporter", "secret": true}])");
    for (int seed = 0; seed < 60 && !HasFailure(); ++seed) {
        built_as_drawn(graph, {.seed = static_cast<std::uint64_t>(seed), .fit = {2 + seed % 2, 2}});
    }
}

TEST(Graphs, UnderpassesStayWithinASize) {
    for (const std::uint64_t seed : {2, 6}) {
        const Dungeon dungeon = built_as_drawn(graph_of_pairs(8, complete_pairs(8)),
                                               {.seed = seed, .size = Size{36, 36}});
        for (const Level& level : dungeon.levels)
            EXPECT_TRUE((Rect{0, 0, 36, 36}.contains(level.layout().bounds())));
    }
}

TEST(Graphs, WithoutHallwaysRoomsShareWalls) {
    RoomGraph graph = typed_graph(crypt_graph);
    graph.hallways = false;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Dungeon dungeon =
            built_as_drawn(graph, {.seed = seed, .fit = {1 + static_cast<int>(seed % 2), 1}});
        EXPECT_EQ(dungeon.levels[0].layout().room_count(), 6);
    }
}

TEST(Graphs, RoomsThatCannotShareWallsAreNamed) {
    // Four squares of one size never all touch.
    Pairs pairs = complete_pairs(4);
    pairs.insert(pairs.end(), {{0, 4}, {4, 5}});
    RoomGraph graph = graph_of_pairs(6, pairs);
    graph.hallways = false;
    for (RoomGraph::Room& room : graph.rooms) room.size = {{4, 4}};
    const Result<Dungeon> made = generate({.graph = graph});
    EXPECT_TRUE(refused(made, "would not fit"));
    EXPECT_TRUE(refused(made, "\"1\""));
    EXPECT_FALSE(refused(made, "\"5\""));
}

TEST(Graphs, TemplatesAreUsedAsDrawnAndEnteredWhereTheySay) {
    RoomGraph graph = graph_of_pairs(4, {{0, 1}, {1, 2}, {1, 3}, {2, 3}});
    graph.rooms[1].templates = {"throne"};
    graph.drawings["throne"] = {sketch(R"(
        +-+-+-+-+-+
        |$ . & . .|
        + + + + + +
        |. . . . .|
        +D+-+D+-+D+
    )")
                                    .level};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Dungeon dungeon = built_as_drawn(graph, {.seed = seed});
        const Rect box = rooms_by_node(dungeon).at("1").second.box;
        ASSERT_EQ(box.size(), (Size{5, 2}));
        EXPECT_TRUE(dungeon.levels[0].entities().has(box.corner() + Tile{2, 0}));
        for (const int x : {0, 2, 4})
            EXPECT_FALSE(dungeon.levels[0].layout().is_wall(south_of(box.x + x, box.y + 1)));
    }
    graph.connections.push_back({"0", "1", Door{.secret = true}});
    EXPECT_TRUE(
        refused(generate({.graph = graph}), "\"1\": its templates have no space for 4 doorways"));
}

TEST(Graphs, StayWithinASize) {
    const Dungeon dungeon = built_as_drawn(typed_graph(crypt_graph), {.size = Size{40, 18}});
    EXPECT_TRUE((Rect{0, 0, 40, 18}.contains(dungeon.levels[0].layout().bounds())));
}

TEST(Graphs, MistakesNameTheRooms) {
    const auto made = [](const std::string& rooms, const std::string& connections) {
        return generate({.graph = typed_graph(R"("rooms": [{"id": "a"}, {"id": "b"})" + rooms +
                                              R"(], "connections": [)" + connections + "]")});
    };
    const std::string ab = R"({"between": ["a", "b"]})";
    const std::string locked = R"(, {"between": ["b", "c"], "state": "locked", "key": "k"})";
    EXPECT_TRUE(refused(made("", R"({"between": ["a", "x"]})"),
                        "/connections/0: no room has the id \"x\""));
    EXPECT_TRUE(
        refused(made(R"(, {"id": "a"})", ab), "/rooms/2: \"a\" is the id of /rooms/0 already"));
    EXPECT_TRUE(
        refused(made(R"(, {"id": "c"})", ab), R"(in 2 pieces: nothing joins "c" to "a" and "b")"));
    EXPECT_TRUE(
        refused(made(R"(, {"id": "c", "items": ["k"]})", ab + locked),
                R"(it lies in "c", which cannot be reached before the door between "b" and "c")"));
    EXPECT_TRUE(refused(made(R"(, {"id": "c"})", ab + locked), "no room has \"k\""));
    EXPECT_TRUE(refused(made("", R"({"between": ["b", "a"], "one_way": true})"),
                        "\"b\" cannot be reached"));
    EXPECT_TRUE(refused(made("", R"({"between": ["a", "a"]})"), "\"a\" is connected to itself"));
    EXPECT_TRUE(refused(generate({.locks = 2, .graph = typed_graph(crypt_graph)}),
                        "takes no \"locks\" option"));
    EXPECT_TRUE(refused(generate({.fit = {8, 8}, .graph = typed_graph(crypt_graph)}),
                        "\"boss\": it is at most 9x6"));
}

TEST(GraphOf, GivesBackTheGraphThatALevelWasMadeFrom) {
    for (const RoomGraph& graph :
         {typed_graph(crypt_graph), graph_of_pairs(6, complete_pairs(6))}) {
        const RoomGraph back = must(
            parse_room_graph(must(write_room_graph(graph_of(must(generate({.graph = graph})))))));
        EXPECT_EQ(back.rooms.size(), graph.rooms.size());
        EXPECT_EQ(drawn_connections(back), drawn_connections(graph));
    }
}

TEST(GraphOf, AnyStyleCanBeRolledAgain) {
    for (const Style style : {Style::raid, Style::cave, Style::keep, Style::maze}) {
        for (int seed = 0; seed < seed_count(5) && !HasFailure(); ++seed) {
            SCOPED_TRACE(std::string(detail::spelling(style)) + " " + std::to_string(seed));
            const Dungeon first = must(generate({.style = style,
                                                 .seed = static_cast<std::uint64_t>(seed),
                                                 .levels = 1 + seed % 2}));
            const RoomGraph graph = graph_of(first);
            EXPECT_EQ(std::ranges::count_if(graph.rooms,
                                            [](const auto& room) { return !room.name.empty(); }),
                      12 * first.levels.size());
            EXPECT_GE(built_as_drawn(graph, {.seed = 99}).levels.size(), first.levels.size());
        }
    }
}

class RealGraphs : public RealFiles {};

TEST_F(RealGraphs, EdgarsAreBuiltAsDrawn) {
    int sets = 0;
    for (const auto& path : files("graphs", ".txt")) {
        if (!path.filename().string().starts_with("e_")) continue;
        ++sets;
        std::vector<RoomGraph> graphs = read_edgar_graphs(path);
        ASSERT_EQ(graphs.size(), 200U);
        graphs.resize(std::min(200, seed_count(10)));
        for (const RoomGraph& graph : graphs) EXPECT_EQ(built_as_drawn(graph).levels.size(), 1U);
        // The first graph of each set has a layout without hallways.
        use_edgar_shapes(graphs[0]);
        EXPECT_EQ(built_as_drawn(graphs[0]).levels[0].layout().room_count(),
                  std::ssize(graphs[0].rooms));
    }
    EXPECT_EQ(sets, 3);
}

TEST_F(RealGraphs, ZeldasAreBuiltAsDrawn) {
    for (const auto& path : files("graphs", ".dot")) {
        SCOPED_TRACE(path.string());
        const std::string text = must(read_file(path));
        const std::regex arrow(R"((\d+) -> (\d+))");
        std::set<std::pair<int, int>> pairs;
        std::map<int, int> numbers;
        const auto number = [&](const std::string& id) {
            return numbers.emplace(std::stoi(id), numbers.size()).first->second;
        };
        for (std::sregex_iterator each(text.begin(), text.end(), arrow), end; each != end; ++each) {
            const int one = number((*each)[1]);
            const int other = number((*each)[2]);
            if (one != other) pairs.insert(std::minmax(one, other));
        }
        const Dungeon dungeon = built_as_drawn(
            graph_of_pairs(static_cast<int>(numbers.size()), {pairs.begin(), pairs.end()}));
        // That one is not planar.
        EXPECT_EQ(dungeon.levels.size(), path.stem() == "LA_7" ? 2U : 1U);
    }
}

}  // namespace
}  // namespace edgewise
