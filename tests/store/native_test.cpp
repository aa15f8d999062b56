#include "edgewise/store/native.hpp"

#include "support/model.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

std::string file_with(std::string_view level) {
    return R"({"format": "edgewise", "version": 1, "levels": [{)" + std::string(level) + "}]}";
}

std::string bytes_of(const Level& level) {
    return must(write_dungeon(Dungeon::of(level)));
}

/// Holds every field, each in the form that the writer gives it.
constexpr std::string_view everything = R"({
  "format": "edgewise",
  "version": 1,
  "rules": 1,
  "name": "Crypte d'Éloïse \"東\"",
  "levels": [
    {
      "name": "Upper",
      "biome": "crypt",
      "seed": "18446744073709551615",
      "rooms": [
        {"id": 1, "name": "Hall", "hallway": true, "rects": [[0, 0, 4, 1]], "note": "Dark.\nCold.", "props": {"lit": false}, "x-room": 1},
        {"id": 2, "rects": [[4, -1, 3, 1], [4, 0, 4, 1], [4, 1, 3, 1]]}
      ],
      "edges": [
        {"between": [[-1, 0], [0, 0]], "kind": "door", "state": "open", "integrity": 0},
        {"between": [[4, 0], [3, 0]], "kind": "door", "state": "locked", "integrity": 7, "key": "iron_key", "secret": true, "see_through": true, "one_way": true, "props": {"dc": 15}, "x-edge": [null, 1.5]},
        {"between": [[5, 1], [6, 1]], "kind": "wall"}
      ],
      "terrain": [
        {"cost": 3, "rects": [[1, 0, 2, 1]]}
      ],
      "entities": [
        {"id": 1, "at": [4, -1], "size": [3, 2], "kind": "vehicle", "name": "ship", "faction": "navy", "facing": "left", "blocking": false, "sheet": "ships", "sprite": 4, "sprites": [10, 11, 12, 20, -1, 22], "overlays": [5], "health": [3, 9], "props": {"crew": {"size": 18446744073709551615}}, "x-entity": "kept"}
      ],
      "items": [
        {"item": "iron_key", "at": [1, 0], "props": {"rusty": true}, "x-item": 2.0},
        {"item": "coin", "at": [1, 0]}
      ],
      "links": [
        {"kind": "pit", "at": [2, 0], "to": [9, 9], "level": 1, "x-link": {}}
      ],
      "buttons": [
        {"at": [3, 0], "opens": [[[3, 0], [4, 0]]], "x-button": []}
      ],
      "tiles": [
        {"at": [1, 0], "note": "Scratches", "props": {"wet": 1}, "x-tile": 0}
      ],
      "start": [0, 0],
      "exit": [7, 0],
      "other_exits": [[6, 1]],
      "vault": {"box": [3, -2, 6, 5], "gate": [3, 0], "x-vault": 1},
      "zones": [
        {"theme": "moss", "box": [0, 0, 2, 1], "x-zone": 1}
      ],
      "fog": [
        {"faction": "party", "explored": [[0, 0, 4, 1]], "visible": [[2, 0, 2, 1]], "x-fog": 1}
      ],
      "next_room_id": 9,
      "next_entity_id": 5,
      "props": {"depth": -1},
      "x-level": true
    },
    {
      "rooms": [
        {"id": 0, "rects": [[9, 9, 1, 1]]}
      ]
    }
  ],
  "props": {"by": "us"},
  "x-file": null
}
)";

TEST(Native, KeepsEveryFieldAndUnknownKey) {
    const Dungeon dungeon = must(parse_dungeon(everything));
    EXPECT_EQ(must(write_dungeon(dungeon)), everything);
    const Level& level = dungeon.levels[0];
    EXPECT_EQ(level.layout().mark_at(east_of(3, 0))->one_way, Dir::left);
    EXPECT_EQ(level.fog("party").at({0, 0}), Visibility::remembered);
    EXPECT_EQ(level.terrain().cost({2, 0}), 3);
    EXPECT_EQ(level.next_ids(), (NextIds{9, 5}));
}

TEST(Native, ReadsAFileAsPeopleTypeIt) {
    const std::string clean = file_with(R"("rooms": [{"id": 1, "rects": [[0, 0, 2, 1]]}],
        "edges": [{"between": [[0, 0], [1, 0]], "kind": "door", "state": "closed", "integrity": 10}])");
    const std::string typed =
        "\xEF\xBB\xBF\r\n{\"levels\":\t[{\"edges\": [{\"kind\": \"Door\", \"key\": null, "
        "\"between\": [[1, 0], [0, 0]]}],\r\n"
        "\"rooms\": [{\"tiles\": [[1.0, 0], [0, 0]], \"id\": 1}]}], \"version\": 1, \"format\": "
        "\"edgewise\"}\r\n";
    EXPECT_EQ(write_dungeon(must(parse_dungeon(typed))).value(),
              write_dungeon(must(parse_dungeon(clean))).value());
}

TEST(Native, NamesThePlaceAndCauseOfBadInput) {
    const std::string room = R"("rooms": [{"id": 1, "rects": [[0, 0, 2, 2]]}], )";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("rooms": [{"id": 1, "rects": [[0, 0, 2, 2]]}, {"id": 2, "tiles": [[1, 1]]}])",
         "/levels/0/rooms/1/tiles/0: rooms 1 and 2 overlap at (1,1)"},
        {R"("rooms": [{"id": 1, "tiles": [[0, 0]]}, {"id": 1, "tiles": [[1, 1]]}])",
         "/rooms/1: there are two rooms with id 1"},
        {R"("rooms": [{"id": 1, "tiles": [[0, 0], [999999, 0]]}])",
         "/tiles/1: a span of 1000000x1 tiles is past the limit of 8192"},
        {R"("rooms": [{"id": 1, "rects": [[0, 0, 1e12, 1]]}])",
         "/rects/0/2: 1000000000000 is outside the limit"},
        {R"("rooms": [{"id": 1, "rects": [[0, 0, 1]]}])",
         "expected [x, y, width, height], found a list of 3"},
        {R"("rooms": [{"id": 1, "rect": [0, 0, 1, 1]}])", "room 1 has no rects or tiles"},
        {R"("rooms": [{"id": "1", "tiles": [[0, 0]]}])", "/id: expected a number, found \"1\""},
        {R"("name": "x")", "/levels/0: \"rooms\" is missing"},
        {room + R"("edges": [{"between": [[0, 0], [1, 1]], "kind": "door"}])",
         "/edges/0/between: (0,0) and (1,1) are not neighbours"},
        {room + R"("edges": [{"between": [[5, 0], [6, 0]], "kind": "wall"}])",
         "/edges/0: (5,0)|(6,0) has void on both sides"},
        {room + R"("edges": [{"between": [[0, 0], [1, 0]], "kind": "gate"}])",
         "curtain or door, found \"gate\""},
        {room + R"("edges": [{"between": [[0, 0], [1, 0]], "kind": "opening", "one_way": true}])",
         "only a door or curtain"},
        {room + R"("start": [5, 5])", "/levels/0/start: the start at (5,5) is in the void"},
        {room + R"("start": [0.5, 0])", "expected a whole number, found 0.5"},
        {room + R"("start": [0, 0], "start": [1, 1])", "/levels/0: \"start\" is given twice"},
        {room + R"("items": [{"item": "key", "at": [5, 5]}])", "/items/0: an item"},
        {room + R"("entities": [{"id": 1, "at": [1, 1], "size": [2, 2]}])",
         "/entities/0: a 2x2 entity does not fit"},
        {room + R"("links": [{"at": [0, 0], "to": [0, 0], "level": 3}])",
         "on level 3, but there is no such level"},
        {room + "\n\"start\": [0, 0],", "line 2, column 17: not valid JSON"},
        {room + "\"props\": " + std::string(70, '[') + std::string(70, ']'), "limit of 64"},
    };
    for (const auto& [level, message] : cases)
        EXPECT_TRUE(refused(parse_dungeon(file_with(level)), message));
}

TEST(Native, RefusesANewerVersionByName) {
    const auto newer = parse_dungeon(R"({"format": "edgewise", "version": 3, "worlds": []})");
    EXPECT_TRUE(refused(newer, "version 3 is newer"));
    EXPECT_EQ(newer.error().kind, Error::Kind::newer_version);
}

TEST(Native, RefusesAFileCutOffAnywhere) {
    for (std::size_t length = 1; length + 2 < everything.size(); length += 3) {
        ASSERT_TRUE(refused(parse_dungeon(everything.substr(0, length)), "cut off")) << length;
    }
}

TEST(Native, RefusesLevelsThatTogetherPassTheLimit) {
    const std::string vast = R"("rooms": [{"id": 1, "rects": [[0, 0, 8192, 8192]]}])";
    EXPECT_TRUE(refused(parse_dungeon(file_with(vast + "}, {" + vast)), "together"));
}

TEST(Native, RefusesASaveThatCouldNotBeLoaded) {
    const auto saved_with = [](const LevelDetails& details) {
        Level level = open_room(1, 1);
        must(level.set_details(details));
        return write_dungeon(Dungeon::of(level));
    };
    Value deep;
    for (int i = 0; i < 64; ++i) deep = Value::List{deep};
    EXPECT_TRUE(refused(saved_with({.name = "caf\xE9"}), "not UTF-8"));
    EXPECT_TRUE(refused(saved_with({.props = {{"x", std::numeric_limits<double>::infinity()}}}),
                        "not finite"));
    EXPECT_TRUE(refused(saved_with({.props = {{"x", deep}}}), "nested"));
    EXPECT_TRUE(refused(saved_with({.unknown_keys = {{"rooms", 1}}}), "twice"));
    EXPECT_TRUE(refused(write_dungeon({}), "at least one level"));
}

TEST(Native, RandomEditsSurviveSavingAndUndoToTheSameBytes) {
    for (int seed = 0; seed < 12; ++seed) {
        RandomMap map(seed, {.entities = true, .terrain = true});
        must(map.level.set_room_details(1, {.name = "may be painted over"}));
        std::vector<std::string> saves{bytes_of(map.level)};
        std::vector<Edit> edits;
        for (int i = 0; i < 60; ++i) {
            edits.push_back(must(map.level.record([&] {
                map.edit();
                map.edit();
                if (i % 20 == 0)
                    map.level.set_visible(
                        "party", map.level.layout().floor_in(Rect::at(map.any_tile()).grown(2)));
                return Status{};
            })));
            saves.push_back(bytes_of(map.level));
            ASSERT_EQ(must(write_dungeon(must(parse_dungeon(saves.back())))), saves.back());
        }
        for (std::size_t i = edits.size(); i-- > 0;) {
            must(map.level.undo(edits[i]));
            ASSERT_EQ(bytes_of(map.level), saves[i]);
        }
        for (const Edit& edit : edits) must(map.level.redo(edit));
        EXPECT_EQ(bytes_of(map.level), saves.back());
    }
}

}  // namespace
}  // namespace edgewise
