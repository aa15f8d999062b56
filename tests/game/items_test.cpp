#include "playing.hpp"

namespace edgewise::game {
namespace {

class Items : public Playing {
protected:
    void begin_with(std::vector<std::string> items) {
        draw("+-+-+-+-+\n|< .L.S>|\n+-+-+-+-+");
        for (std::string& id : items) lay(std::move(id), {0, 0});
        begin();
        play({Verb::pick_up});
    }
    static Command use(std::string id, Dir dir = Dir::none) {
        return {Verb::use, dir, std::move(id)};
    }
};

TEST_F(Items, TreasureBecomesGoldAndTheRestIsCounted) {
    begin_with({"coin", "potion", "coin", "potion"});
    EXPECT_EQ(state().progress.gold, 14);
    EXPECT_EQ(state().inventory, (Table<int>{{"potion", 2}}));
    EXPECT_TRUE(denies({Verb::pick_up}, "Nothing"));
    play({.verb = Verb::drop, .id = "potion"});
    EXPECT_EQ(level().contents_at({0, 0}).items, std::vector<Item>{{"potion"}});
}

TEST_F(Items, EquipmentAddsItsNamedStatsOneToASlot) {
    begin_with({"knife", "axe", "potion"});
    play({.verb = Verb::equip, .id = "knife", .hero = 1});
    play({.verb = Verb::equip, .id = "axe", .hero = 1});
    EXPECT_EQ(stat(game.stats({Team::party, 1}), "attack"), 3 + 5);
    EXPECT_EQ(stat(game.stats({Team::party, 1}), "luck"), 2);
    EXPECT_EQ(state().inventory, (Table<int>{{"knife", 1}, {"potion", 1}}));
    EXPECT_TRUE(denies({.verb = Verb::equip, .id = "potion"}, "cannot be worn"));
    EXPECT_TRUE(denies({.verb = Verb::equip, .id = "knife", .hero = 2}, "no hero 2"));
    EXPECT_TRUE(denies({.verb = Verb::unequip, .id = "axe"}, "not wearing"));
    play({.verb = Verb::unequip, .id = "axe", .hero = 1});
    EXPECT_EQ(stat(game.stats({Team::party, 1}), "attack"), 3);
}

TEST_F(Items, APotionHealsUpToFullAndIsNotWasted) {
    begin_with({"potion"});
    EXPECT_TRUE(denies(use("potion"), "not hurt"));
    walk("r");
    play({Verb::bash, Dir::right});
    play(use("potion"));
    EXPECT_EQ(state().heroes[0].health, 100);
    EXPECT_TRUE(denies(use("potion"), "holds no"));
    EXPECT_TRUE(denies(use("elixir"), "no item \"elixir\""));
}

TEST_F(Items, ABombAScrollAndARopeDoTheirFeats) {
    begin_with({"bomb", "scroll", "rope"});
    EXPECT_TRUE(denies(use("bomb", Dir::right), "no door"));
    walk("r");
    play(use("bomb", Dir::right));
    EXPECT_TRUE(door(east_of(1, 0)).broken());
    play(use("scroll"));
    EXPECT_EQ(exploration().fog().explored.size(), 4);
    EXPECT_FALSE(door(east_of(2, 0)).secret);
    play(use("rope"));
    EXPECT_EQ(position(), (Tile{0, 0}));
    EXPECT_TRUE(state().inventory.empty());
}

}  // namespace
}  // namespace edgewise::game
