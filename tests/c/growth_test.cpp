// Today's library is to a struct cut short what a later library will be to today's struct.
#include <cstddef>
#include <cstring>

#include "c/calls.hpp"

namespace edgewise {
namespace {

/// As a program whose struct ended at `size` would pass it, with junk where the rest would be.
template <class Options>
Options cut_short(const Options& whole, std::size_t size) {
    Options cut;
    std::memset(&cut, 0xAB, sizeof cut);
    std::memcpy(&cut, &whole, size);
    cut.struct_size = static_cast<std::uint32_t>(size);
    return cut;
}

TEST(OlderStruct, OfMoveRulesKeepsItsFieldsAndTakesDefaultsForTheRest) {
    Handles map("+-+-+-+-+\n|. .D. .|\n+-+-+-+-+");
    ok(ew_set_terrain(map.level, {3, 0, 1, 1}, 3));
    ew_move_rules rules = EW_DEFAULT_MOVE_RULES;
    rules.doors = EW_DOORS_UNLOCKED;
    rules.step_cost = 5;
    rules.door_cost = 2;
    rules.use_terrain = 0;
    const auto cost_when_cut_at = [&](std::size_t size) {
        const ew_move_rules older = cut_short(rules, size);
        return map.find({0, 0}, {3, 0}, &older).empty() ? -1 : map.path.cost;
    };
    EXPECT_EQ(cost_when_cut_at(offsetof(ew_move_rules, mover)), 17);
    EXPECT_EQ(cost_when_cut_at(offsetof(ew_move_rules, use_terrain)), 27);
    EXPECT_EQ(cost_when_cut_at(offsetof(ew_move_rules, door_cost)), 25);
    EXPECT_EQ(cost_when_cut_at(offsetof(ew_move_rules, step_cost)), 5);
    EXPECT_EQ(cost_when_cut_at(offsetof(ew_move_rules, doors)), -1);
}

TEST(OlderStruct, OfGenerateOptionsGivesTheSameDungeonAsTodays) {
    ew_generate_options options = EW_DEFAULT_GENERATE_OPTIONS;
    options.seed = 7;
    options.rooms = 6;
    const auto made = [](const ew_generate_options& given) {
        return Handles(got<ew_dungeon>(ew_dungeon_generate, &given)).saved();
    };
    EXPECT_EQ(made(cut_short(options, offsetof(ew_generate_options, biome))), made(options));
    EXPECT_EQ(made(cut_short(options, offsetof(ew_generate_options, levels))), made(options));
    EXPECT_NE(made(cut_short(options, offsetof(ew_generate_options, rooms))), made(options));
}

TEST(OlderStruct, ThatEndsInsideAFieldIsRefused) {
    const ew_generate_options options = EW_DEFAULT_GENERATE_OPTIONS;
    for (const std::size_t size :
         {offsetof(ew_generate_options, seed) + 4, offsetof(ew_generate_options, rooms) + 1}) {
        const ew_generate_options cut = cut_short(options, size);
        ew_dungeon dungeon{};
        EXPECT_TRUE(fails(ew_dungeon_generate(&cut, &dungeon), EW_INVALID, "struct_size is"));
    }
}

}  // namespace
}  // namespace edgewise
