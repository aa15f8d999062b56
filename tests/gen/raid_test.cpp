#include <set>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/store/native.hpp"
#include "problems.hpp"

namespace edgewise {
namespace {

int real_rooms(const Level& level) {
    return static_cast<int>(std::ranges::count_if(level.layout().rooms(), [&](const Room& room) {
        return !level.room_details(room.id).hallway;
    }));
}

std::set<std::string> keys_needed(const Level& level) {
    std::set<std::string> keys;
    for (const Edge edge : level.layout().doors()) keys.insert(level.layout().door_at(edge)->key);
    keys.erase("");
    return keys;
}

/// Pairs of joined rooms, beyond those that a tree has.
int loop_count(const Layout& layout) {
    std::set<std::pair<RoomId, RoomId>> joined;
    for (const Edge edge : layout.marked_edges()) {
        const RoomId a = *layout.room_at(edge.first());
        const RoomId b = *layout.room_at(edge.second());
        if (a != b && !layout.mark_at(edge)->is_barrier()) joined.insert(std::minmax(a, b));
    }
    return static_cast<int>(joined.size()) - (layout.room_count() - 1);
}

void expect_sound_vault(const Level& level) {
    const Vault vault = level.details().vault.value();
    for (const Tile tile : vault.box) {
        ASSERT_EQ(level.layout().is_tile_valid(tile),
                  vault.box.grown(-1).contains(tile) || tile == vault.gate)
            << to_string(tile);
    }
    EXPECT_TRUE(level.entities().in(vault.box).empty());
    ASSERT_FALSE(level.details().zones.empty());
    for (const Zone& zone : level.details().zones) EXPECT_FALSE(zone.box.overlaps(vault.box));
}

void expect_options_met(const Level& level, const GenerateOptions& options) {
    EXPECT_EQ(real_rooms(level), options.rooms);
    EXPECT_EQ(std::ssize(keys_needed(level)), options.locks.value_or(keys_needed(level).size()));
    EXPECT_EQ(loop_count(level.layout()), options.loops.value_or(loop_count(level.layout())));
    EXPECT_TRUE(
        Rect::at({}, options.size.value_or(Size{999, 999})).contains(level.layout().bounds()));
    EXPECT_NE(level.layout().room_at(level.details().start.value()),
              level.layout().room_at(level.details().exit.value()));
    expect_sound_vault(level);
}

Level shrine() {
    Level level = sketch(R"(
        +-+-+-+-+-+-+
        |$ . .|. . &|
        + + + + + + +
        |. . .~. . .|
        + + + + + + +
        |. . .|. M .|
        + + + + + + +
        |. . .|& . .|
        +D+D+D+-+-+-+
    )")
                      .level;
    must(level.set_details({.name = "Shrine of the test"}));
    return level;
}

GenerateOptions mixed_options(std::uint64_t seed) {
    Rng rng(seed);
    GenerateOptions options{.seed = seed,
                            .rooms = rng.percent(10) ? rng.between(25, 60) : rng.between(3, 20)};
    if (rng.percent(45)) options.fit = {rng.between(1, 3), rng.between(1, 3)};
    if (rng.percent(2)) options.fit = {rng.between(1, 8), rng.between(1, 8)};
    const int gauge = std::max(options.fit.w, options.fit.h);
    if (rng.percent(40)) {
        options.locks = rng.below(options.rooms);
    } else if (rng.percent(50)) {
        options.loops = rng.below(options.rooms / 4 + 1);
    }
    if (rng.percent(15)) options.levels = rng.between(2, 3);
    if (rng.percent(20)) {
        const int width = (gauge + 4) * rng.between(3, 6);
        options.size = {width, (gauge + 4) * (gauge + 4) * (options.rooms + 6) / width + 8};
    } else if (gauge <= 3 && options.rooms > 3 && rng.percent(20)) {
        options.templates = {shrine()};
    }
    return options;
}

class MixedRaids : public testing::TestWithParam<int> {};

TEST_P(MixedRaids, MeetTheirOptionsAndPassTheChecker) {
    for (int seed = GetParam(); seed < seed_count(400); seed += 2) {
        SCOPED_TRACE(seed);
        const GenerateOptions options = mixed_options(seed);
        const Dungeon dungeon = must(generate(options));
        ASSERT_EQ(problems_of(dungeon, options.fit), "");
        ASSERT_EQ(std::ssize(dungeon.levels), options.levels);
        for (const Level& level : dungeon.levels) expect_options_met(level, options);
        if (HasFailure()) return;
    }
}

INSTANTIATE_TEST_SUITE_P(Raid, MixedRaids, testing::Values(0, 1));

TEST(Raid, UsualLevelsHoldAllThatADesignerWouldPutIn) {
    std::map<std::string, int> levels_with;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Level level = must(generate({.seed = seed})).levels.at(0);
        const Layout& layout = level.layout();
        std::set<std::string> found;
        const auto note = [&](const char* what, bool holds) {
            if (holds) found.insert(what);
        };
        for (const Edge edge : layout.marked_edges()) {
            const Mark& mark = *layout.mark_at(edge);
            note("window", mark.kind == MarkKind::window);
            note("secret door", mark.door.secret);
            note("double door", mark.is_door() && layout.door_at({edge.tile + edge.along(),
                                                                  edge.side}) != nullptr);
        }
        for (const EntityId id : level.entities().ids()) {
            const Entity& entity = *level.entities().find(id);
            note("large monster", entity.is_creature() && entity.size != Size{});
            note("bush", entity.name == "bush");
            note("rubble", entity.name == "rubble");
        }
        for (const auto& [tile, contents] : level.contents()) {
            note("button", contents.button.has_value());
            note("treasure", !contents.items.empty() && contents.items[0].id == "gold");
        }
        for (const Room& room : layout.rooms()) {
            note("hallway", level.room_details(room.id).hallway);
            note("shaped room", room.tile_count > 30 && room.tile_count < room.box.area());
        }
        note("loop", loop_count(layout) > 0);
        for (const std::string& what : found) ++levels_with[what];
    }
    EXPECT_EQ(levels_with.size(), 11U);
    for (const auto& [what, count] : levels_with) EXPECT_GE(count, 28) << what;
}

TEST(Raid, BiomeChangesNothingButItsName) {
    Dungeon icy = must(generate({.seed = 9, .biome = "ice"}));
    LevelDetails details = icy.levels[0].details();
    EXPECT_EQ(std::exchange(details.biome, ""), "ice");
    must(icy.levels[0].set_details(details));
    EXPECT_EQ(must(write_dungeon(icy)), must(write_dungeon(must(generate({.seed = 9})))));
}

TEST(Raid, TemplateAppearsAsDrawnAndIsEnteredOnlyAtItsDoors) {
    const Level level = must(generate({.seed = 4, .templates = {shrine()}})).levels.at(0);
    int copies = 0;
    for (const Room& room : level.layout().rooms()) {
        if (level.room_details(room.id).name != "Shrine of the test") continue;
        ++copies;
        const Tile at = room.box.corner();
        EXPECT_EQ(room.box.size(), (Size{6, 4}));
        EXPECT_EQ(level.contents_at(at).items.at(0).id, "treasure");
        EXPECT_TRUE(level.layout().is_wall(Edge::of(at + Tile{2, 0}, Dir::right)));
        EXPECT_EQ(level.entities().in(room.box).size(), 3U);
        for (const Edge edge : level.layout().marked_edges(room.box)) {
            if (room.box.contains(edge.box())) continue;
            EXPECT_TRUE((Rect{0, 3, 3, 2}).moved(at).contains(edge.box())) << to_string(edge);
        }
    }
    EXPECT_GE(copies, 1);
}

TEST(Raid, RefusesWhatCannotBeMetWithTheReason) {
    EXPECT_TRUE(refused(generate({.rooms = 2}), "at least 3 rooms"));
    EXPECT_TRUE(refused(generate({.rooms = 100'001}), "limited to 100000"));
    EXPECT_TRUE(refused(generate({.rooms = 5, .locks = 5}), "from 0 to 4 locks"));
    EXPECT_TRUE(refused(generate({.rooms = 40, .size = Size{10, 10}}), "do not fit in 10x10"));
    EXPECT_TRUE(refused(generate({.size = Size{9000, 10}}), "8192"));
    EXPECT_TRUE(refused(generate({.rooms = 4, .loops = 8}), "loops, not 8"));
    EXPECT_TRUE(refused(generate({.fit = {9, 1}}), "to 8x8"));
    EXPECT_TRUE(refused(generate({.levels = 0}), "from 1 to"));
    EXPECT_TRUE(refused(generate({.style = Style::board, .locks = 1}), "no \"locks\" option"));
    EXPECT_TRUE(refused(generate({.rooms = 3, .templates = {shrine()}}), "at least 4 rooms"));
    EXPECT_TRUE(refused(generate({.fit = {4, 4}, .templates = {shrine()}}),
                        "template \"Shrine of the test\": it has no place on its rim"));
    EXPECT_TRUE(refused(generate({.templates = {sketch("+-+-+\n|.L.|\n+-+-+").level}}), "locked"));
    EXPECT_TRUE(refused(generate({.templates = {sketch("+-+-+\n|.|.|\n+-+-+").level}}), "cut off"));
    EXPECT_TRUE(refused(
        generate({.templates = {sketch("+-+-+\n|&D.|\n+ + +\n|. .|\n+-+-+").level}}), "plugs"));
}

TEST(Tutorial, IsPlayableAndNeedsItsKey) {
    Dungeon dungeon = must(generate({.style = Style::tutorial}));
    Level& level = dungeon.levels.at(0);
    EXPECT_EQ(problems_of(dungeon), "");
    expect_sound_vault(level);
    for (const Room& room : level.layout().rooms()) EXPECT_NE(level.room_details(room.id).note, "");
    for (const auto& [tile, contents] : std::map(level.contents()))
        must(level.set_contents(tile, {}));
    EXPECT_TRUE(contains(problems_of(dungeon), "needs the key \"iron_key\""));
}

}  // namespace
}  // namespace edgewise
