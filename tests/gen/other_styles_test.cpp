#include <set>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/rng.hpp"
#include "problems.hpp"

namespace edgewise {
namespace {

GenerateOptions mixed_style_options(Style style, int seed) {
    Rng rng(seed);
    GenerateOptions options{.style = style, .seed = static_cast<std::uint64_t>(seed)};
    if (rng.percent(25)) return options;
    options.rooms =
        rng.percent(10) ? rng.between(25, 70) : rng.between(style == Style::keep ? 7 : 2, 20);
    if (rng.percent(40)) options.fit = {rng.between(1, 3), rng.between(1, 3)};
    if (rng.percent(2)) options.fit = {rng.between(1, 8), rng.between(1, 8)};
    if (rng.percent(40)) {
        options.locks = rng.below(options.rooms);
    } else if (rng.percent(50)) {
        options.loops = rng.below(options.rooms / 6 + 1);
        options.locks = rng.below(2);
    } else if (rng.percent(50)) {
        options.secrets = rng.below(options.rooms / 6 + 1);
    }
    if (rng.percent(20)) options.levels = rng.between(2, 3);
    if (const int side = 3 * std::max(options.fit.w, options.fit.h) + 5; rng.percent(20)) {
        int across = 3;
        while (across * across < options.rooms + 4) ++across;
        options.size = {across * side + rng.below(12), across * side + rng.below(12)};
    }
    return options;
}

void expect_counts_met(const Level& level, const GenerateOptions& options) {
    const Layout& layout = level.layout();
    std::set<std::string> keys;
    std::set<std::pair<RoomId, RoomId>> joined;
    std::set<std::pair<RoomId, RoomId>> hidden;
    for (const Edge edge : layout.marked_edges()) {
        const Mark& mark = *layout.mark_at(edge);
        const std::array rooms{layout.room_at(edge.first()), layout.room_at(edge.second())};
        if (mark.is_barrier() || !rooms[0] || !rooms[1]) continue;
        joined.insert(std::minmax(*rooms[0], *rooms[1]));
        if (mark.door.secret) hidden.insert(std::minmax(*rooms[0], *rooms[1]));
        if (!mark.door.key.empty()) keys.insert(mark.door.key);
    }
    const auto is_place = [&](const Room& room) { return !level.room_details(room.id).hallway; };
    EXPECT_EQ(std::ranges::count_if(layout.rooms(), is_place), options.rooms);
    EXPECT_EQ(std::ssize(keys), options.locks.value_or(keys.size()));
    EXPECT_EQ(std::ssize(hidden), options.secrets.value_or(hidden.size()));
    const auto loops = std::ssize(joined) - (layout.room_count() - 1);
    EXPECT_EQ(loops, options.loops.value_or(loops));
    EXPECT_TRUE(Rect::at({}, options.size.value_or(Size{999, 999})).contains(layout.bounds()));
    EXPECT_NE(layout.room_at(level.details().start.value()),
              layout.room_at(level.details().exit.value()));
}

class MixedStyles : public testing::TestWithParam<Style> {};

TEST_P(MixedStyles, MeetTheirOptionsAndPassTheChecker) {
    for (int seed = 0; seed < seed_count(120) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const GenerateOptions options = mixed_style_options(GetParam(), seed);
        const Result<Dungeon> dungeon = generate(options);
        ASSERT_TRUE(dungeon) << to_string(dungeon.error()) << " with fit "
                             << to_string(options.fit);
        EXPECT_EQ(problems_of(*dungeon, options.fit), "");
        EXPECT_EQ(std::ssize(dungeon->levels), options.levels);
        for (const Level& level : dungeon->levels) expect_counts_met(level, options);
    }
}

INSTANTIATE_TEST_SUITE_P(Style, MixedStyles, testing::Values(Style::cave, Style::keep, Style::maze),
                         [](const auto& each) {
                             return std::string(detail::spelling(each.param));
                         });

TEST(Raid, HidesExactlyTheSecretsAskedFor) {
    for (const int secrets : {0, 1, 4}) {
        const GenerateOptions options{.seed = 3, .secrets = secrets};
        expect_counts_met(must(generate(options)).levels[0], options);
    }
}

TEST(Cave, HasPoolsAndChasmsThatNobodyMustCross) {
    std::map<std::string, int> caves_with;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Dungeon dungeon = must(generate({.style = Style::cave, .seed = seed}));
        Level& level = dungeon.levels[0];
        for (const std::string& kind : level.ground().kinds()) ++caves_with[kind];
        for (const GroundPatch& patch : level.ground().patches(level.layout().bounds()))
            must(level.erase(patch.tiles));
        EXPECT_EQ(problems_of(dungeon), "") << seed;
    }
    EXPECT_GE(caves_with["water"], 15);
    EXPECT_GE(caves_with["chasm"], 10);
}

TEST(Keep, FloorsStackRoundAnOpenCourtyard) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Dungeon keep =
            must(generate({.style = Style::keep, .seed = seed, .rooms = 16, .levels = 3}));
        const Level& ground = keep.levels[0];
        std::vector<Tile> roofed = ground.layout().floor_tiles();
        std::erase_if(roofed, [&](Tile tile) {
            return ground.room_details(*ground.layout().room_at(tile)).name == "Courtyard";
        });
        EXPECT_LT(std::ssize(roofed), ground.layout().floor_count());
        for (const int floor : {1, 2}) {
            const Level& level = keep.levels[floor];
            // But for slivers of wall behind the towers.
            std::vector<Tile> differing;
            std::ranges::set_symmetric_difference(level.layout().floor_tiles(), roofed,
                                                  std::back_inserter(differing));
            EXPECT_LE(differing.size(), 8U);
            EXPECT_EQ(level.details().start, keep.levels[floor - 1].details().exit);
            const auto is_window = [&](Edge edge) {
                return level.layout().mark_at(edge)->kind == MarkKind::window;
            };
            EXPECT_GE(std::ranges::count_if(level.layout().marked_edges(), is_window), 12);
        }
    }
    EXPECT_TRUE(refused(generate({.style = Style::keep, .rooms = 6}), "at least 7 rooms"));
    EXPECT_TRUE(
        refused(generate({.style = Style::keep, .size = Size{12, 40}}), "do not fit in 12x40"));
}

TEST(Maze, FillsItsBoxAndHasOneWayDoorsAndTeleporters) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Level level =
            must(generate({.style = Style::maze, .seed = seed, .size = Size{20, 20}})).levels[0];
        EXPECT_EQ(level.layout().floor_count(), 400);
        EXPECT_TRUE(std::ranges::any_of(level.layout().doors(), [&](Edge edge) {
            return level.layout().mark_at(edge)->one_way != Dir::none;
        }));
        EXPECT_TRUE(std::ranges::any_of(level.contents(), [](const auto& each) {
            return each.second.link && each.second.link->kind == LinkKind::teleporter;
        }));
    }
}

}  // namespace
}  // namespace edgewise
