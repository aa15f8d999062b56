#include <set>

#include "../gen/problems.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/plan/key.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"
#include "edgewise/themes/themes.hpp"
#include "key_oracle.hpp"

namespace edgewise {
namespace {

Theme built_in(std::string_view name) {
    return must(parse_theme(theme_text(name)));
}

std::string prop_of(const Props& props, const char* name) {
    return props.find(name) != nullptr ? *props.find(name)->get<std::string>() : "";
}

std::string whole_text(const Dungeon& dungeon) {
    std::string text = dungeon.name + ".\n";
    for (const char* part : {"history", "holders", "hook"})
        text += prop_of(dungeon.props, part) + '\n';
    for (const Level& level : dungeon.levels) {
        for (const KeyEntry& entry : full_key_of(level)) {
            text += entry.read_aloud + '\n';
            for (const std::string& paragraph : entry.paragraphs) text += paragraph + '\n';
        }
    }
    return text;
}

std::set<std::string> sentences_of(const std::string& text) {
    std::set<std::string> sentences;
    std::string sentence;
    for (const char letter : text) {
        if (letter != '\n' && (letter != ' ' || !sentence.empty())) sentence += letter;
        if ((letter == '.' || letter == '\n') && sentence.size() > 1)
            sentences.insert(std::exchange(sentence, ""));
    }
    return sentences;
}

class Adventures : public testing::TestWithParam<std::string_view> {};

TEST_P(Adventures, ArePlayableDistinctAndTrueToTheirMaps) {
    const Theme theme = built_in(GetParam());
    for (int seed = 0; seed < seed_count(10) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        GenerateOptions options{.style = std::array{Style::raid, Style::cave, Style::keep,
                                                    Style::maze, Style::raid}[seed % 5],
                                .seed = static_cast<std::uint64_t>(seed),
                                .fit = {seed % 3 == 2 ? 2 : 1, 1},
                                .levels = 3};
        if (seed % 5 == 4)
            options = {.seed = options.seed,
                       .fit = options.fit,
                       .graph = graph_of(must(generate(options)))};
        if (options.graph) {
            for (RoomGraph::Room& room : options.graph->rooms) room.name.clear();
        }
        options.theme = theme;
        options.party_level = 1 + seed % 7;
        const Dungeon dungeon = must(generate(options));
        EXPECT_EQ(problems_of(dungeon, options.fit), "");
        std::set<std::string> names;
        std::set<std::string> notes;
        for (const Level& level : dungeon.levels) {
            for (const Room& room : level.layout().rooms()) {
                const RoomDetails& details = level.room_details(room.id);
                if (details.hallway) continue;
                EXPECT_TRUE(!details.name.empty() && names.insert(details.name).second)
                    << details.name;
                EXPECT_TRUE(!details.note.empty() && notes.insert(details.note).second)
                    << details.note;
            }
            EXPECT_EQ(untruths_in(full_key_of(level), level), "");
        }
        EXPECT_EQ(whole_text(dungeon).find_first_of("{}|"), std::string::npos)
            << whole_text(dungeon);
    }
}

TEST_P(Adventures, OfTwoSeedsShareFewSentences) {
    const Theme theme = built_in(GetParam());
    for (const int levels : {1, 3}) {
        std::size_t shared = 0;
        std::size_t all = 0;
        std::set<std::string> before;
        for (std::uint64_t seed = 0; seed <= 8; ++seed) {
            std::set<std::string> now = sentences_of(
                whole_text(must(generate({.seed = seed, .levels = levels, .theme = theme}))));
            shared += std::ranges::count_if(
                before, [&](const std::string& each) { return now.contains(each); });
            all += before.size();
            before = std::move(now);
        }
        RecordProperty("percent_shared_" + std::to_string(levels),
                       static_cast<int>(100 * shared / all));
        EXPECT_LT(shared * 5, all) << shared << " of " << all;
    }
}

INSTANTIATE_TEST_SUITE_P(Theme, Adventures, testing::ValuesIn(built_in_theme_names),
                         [](const auto& each) { return std::string(each.param); });

/// Wall to wall, or at two ends of one hallway.
bool are_neighbours(const Level& level, const Room& one, const Room& other) {
    const auto touch = [](const Room& a, const Room& b) { return a.box.overlaps(b.box.grown(1)); };
    return touch(one, other) ||
           std::ranges::any_of(level.layout().rooms(), [&](const Room& between) {
               return level.room_details(between.id).hallway && touch(one, between) &&
                      touch(other, between);
           });
}

TEST(Adventure, PutsGuardsByTheGateAndKitchensByTheHall) {
    std::map<std::string, int> keeps_with;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Level level = must(generate({.style = Style::keep,
                                           .seed = seed,
                                           .rooms = 16,
                                           .theme = built_in("stronghold")}))
                                .levels[0];
        std::map<std::string, Room> rooms;
        for (const Room& room : level.layout().rooms())
            rooms[prop_of(level.room_details(room.id).props, "purpose")] = room;
        for (const auto& [room, host] : {std::pair{"guardroom", "gate"}, {"kitchen", "hall"}}) {
            keeps_with[room] +=
                rooms.contains(room) && are_neighbours(level, rooms[room], rooms.at(host)) ? 1 : 0;
        }
    }
    // Some gatehouses have only the courtyard and towers beside them.
    EXPECT_GE(keeps_with["guardroom"], 10);
    EXPECT_GE(keeps_with["kitchen"], 15);
}

TEST(Adventure, GrowsDangerousWithDepthAndThePartysLevel) {
    const auto strength = [](int party_level, int level) {
        std::int64_t ranks = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Level made = must(generate({.seed = seed,
                                              .levels = 3,
                                              .theme = built_in("mine"),
                                              .party_level = party_level}))
                                   .levels[level];
            for (const EntityId id : made.entities().ids()) {
                const Value* rank = made.entities().find(id)->props.find("rank");
                ranks += rank != nullptr ? *rank->get<std::int64_t>() : 0;
            }
        }
        return ranks;
    };
    EXPECT_GT(strength(1, 2), strength(1, 0) * 3 / 2);
    EXPECT_GT(strength(6, 0), strength(1, 0) * 2);
}

TEST(Adventure, StaysTrueThroughEdits) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Level level = must(generate({.seed = seed, .theme = built_in("temple")})).levels[0];
        Rng rng(seed);
        for (int edit = 0; edit < 4; ++edit) {
            must(level.remove_entity(rng.pick(level.entities().ids())));
            const Edge door = rng.pick(level.layout().doors());
            std::ignore = level.set_mark(
                door, rng.pick(std::array<Mark, 3>{MarkKind::curtain, Door{.secret = true},
                                                   Door{.state = DoorState::locked}}));
            EXPECT_EQ(untruths_in(full_key_of(level), level, false), "") << seed;
        }
    }
}

TEST(Adventure, TellsThePillarsAndWindowsThatAreThere) {
    Level level = open_room(7, 5);
    must(level.set_room_details(0, {.name = "Hall"}));
    const auto heard = [&] { return full_key_of(level).front().read_aloud; };
    EXPECT_TRUE(heard().ends_with("from north to south."));
    must(level.erase(Rect{0, 0, 1, 1}));
    must(level.erase(Rect{2, 2, 1, 1}));
    must(level.set_mark(east_of(6, 1), MarkKind::window));
    EXPECT_TRUE(contains(heard(), ", with a pillar and a window facing east."));
    must(level.erase(Rect{4, 2, 1, 1}));
    must(level.set_mark({{3, 0}, Side::top}, MarkKind::window));
    must(level.set_mark({{0, 3}, Side::left}, Door{}));
    EXPECT_TRUE(contains(
        heard(), "2 pillars and windows facing north and east; it has a door to the west."));
}

TEST(Adventure, TheOracleFindsAKeyThatIsOutOfDate) {
    Level level = must(generate({.seed = 1, .theme = built_in("tomb")})).levels[0];
    const std::vector<KeyEntry> key = full_key_of(level);
    for (const Edge door : level.layout().doors()) must(level.set_mark(door, Door{.secret = true}));
    EXPECT_TRUE(contains(untruths_in(key, level), "exit"));
    EXPECT_TRUE(contains(untruths_in(key, level), "clue"));
}

TEST(Stocking, KeepsWhatPeopleWroteAndPlaced) {
    const Theme theme = built_in("prison");
    Dungeon dungeon = must(generate({.seed = 2, .theme = theme}));
    Level& level = dungeon.levels[0];
    const RoomId room = *level.layout().room_at(*level.details().exit);
    RoomDetails details = level.room_details(room);
    details.note = "Mine {too}.";
    details.props.set("read_aloud", "My words.");
    must(level.set_room_details(room, details));
    const EntityId changed = level.entities().in(level.layout().room(room)->box).front();
    Entity entity = *level.entities().find(changed);
    entity.props.set("note", "My note.");
    must(level.update_entity(changed, entity));
    dungeon.name = "My title";

    const std::string hook = prop_of(dungeon.props, "hook");
    must(stock(dungeon, built_in("sewer"), {.seed = 9}));
    const RoomDetails& after = dungeon.levels[0].room_details(room);
    EXPECT_EQ(dungeon.name, "My title");
    EXPECT_EQ(after.note, "Mine {too}.");
    EXPECT_EQ(prop_of(after.props, "read_aloud"), "My words.");
    EXPECT_EQ(*dungeon.levels[0].entities().find(changed), entity);
    EXPECT_NE(after.name, details.name);
    EXPECT_NE(prop_of(dungeon.props, "hook"), hook);
    EXPECT_EQ(problems_of(dungeon), "");
}

TEST(Stocking, RollsOneRoomAndLeavesTheRest) {
    const Theme theme = built_in("tomb");
    const Dungeon first = must(generate({.seed = 4, .theme = theme, .party_level = 5}));
    const std::vector<KeyEntry> before = full_key_of(first.levels[0]);
    Dungeon dungeon = must(parse_dungeon(must(write_dungeon(first))));
    must(stock_room(dungeon, 0, *before[4].room, theme, {.seed = 1}));
    const std::vector<KeyEntry> after = full_key_of(dungeon.levels[0]);
    for (std::size_t index = 0; index < 12; ++index)
        EXPECT_EQ(after[index].read_aloud == before[index].read_aloud, index != 4) << index;
    EXPECT_EQ(dungeon.props, first.props);
    EXPECT_TRUE(refused(stock_room(dungeon, 0, 999, theme), "no room 999"));
}

TEST(Stocking, TakesAHandDrawnLevel) {
    Level level;
    for (int room = 0; room < 4; ++room) {
        must(level.add_room({room * 6, 0, 6, 5}));
        if (room > 0) must(level.set_mark(east_of(room * 6 - 1, 2), Door{}));
    }
    must(level.set_room_details(2, {.name = "Ada's kitchen"}));
    Dungeon dungeon = Dungeon::of(level);
    must(stock(dungeon, built_in("stronghold")));
    EXPECT_EQ(dungeon.levels[0].room_details(2).name, "Ada's kitchen");
    EXPECT_EQ(prop_of(dungeon.levels[0].room_details(2).props, "purpose"), "kitchen");
    EXPECT_EQ(problems_of(dungeon), "");
    EXPECT_EQ(untruths_in(full_key_of(dungeon.levels[0]), dungeon.levels[0]), "");
}

TEST(ThemeFile, AFaultIsRefusedWithItsPlace) {
    const auto with = [](const std::string& members) {
        return parse_theme(R"({"format": "edgewise-theme", "version": 1, "extends": "tomb", )" +
                           members + "}");
    };
    EXPECT_EQ(must(generate({.theme = must(with(
                                 R"("titles": ["a {x} {One|One}"], "words": {"x": ["egg"]})"))}))
                  .name,
              "An egg One");
    EXPECT_TRUE(refused(with(R"("titles": ["The {nothing}"])"),
                        "/titles/0: there are no words called \"nothing\""));
    EXPECT_TRUE(
        refused(with(R"("senses": ["ok", "The {few"])"), "/senses/1: its braces do not pair"));
    EXPECT_TRUE(refused(with(R"("senses": ["At the {wall}"])"), "no words called \"wall\""));
    EXPECT_TRUE(refused(with(R"("words": {"a": ["{b}"], "b": ["{a}"]})"), "hold themselves"));
    EXPECT_TRUE(refused(
        with(
            R"("rooms": [{"purpose": "x", "names": ["X"], "notes": ["N"], "furniture": ["piano 1"]}])"),
        "/rooms/0/furniture/0"));
    EXPECT_TRUE(refused(with(R"("vermin": ["dragon"])"), "\"dragon\" is not among the creatures"));
    EXPECT_TRUE(refused(with(R"("titels": [])"), "titels"));
    EXPECT_TRUE(
        refused(parse_theme(R"({"format": "edgewise-theme", "version": 1})"), "needs \"titles\""));
    EXPECT_TRUE(refused(read_theme(disk(), "crypt"), "sewer or stronghold"));
}

}  // namespace
}  // namespace edgewise
