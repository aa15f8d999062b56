#include "edgewise/map/detail/conventions.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(Conventions, MovingAPatrolKeepsWhatIsNotAStop) {
    Entity guard;
    guard.props.set("patrol", Value::List{Value::List{1, 2}, "rest", Value::List{3}});
    detail::move_patrol(guard, [](Tile stop) { return stop * 2; });
    EXPECT_EQ(*guard.props.find("patrol"),
              Value(Value::List{Value::List{2, 4}, "rest", Value::List{3}}));
    EXPECT_EQ(detail::patrol_of(guard), (std::vector<Tile>{{2, 4}}));

    Entity statue;
    detail::move_patrol(statue, [](Tile stop) { return stop; });
    EXPECT_TRUE(statue.props.empty());
}

TEST(Conventions, KeysAreNamedAfterMetals) {
    EXPECT_EQ(detail::key_name(3), "gold_key");
    EXPECT_EQ(detail::key_name(4), "iron_key_2");
    EXPECT_EQ(detail::key_metal("iron_key_2"), "iron");
    for (const char* key : {"key", "key_2", "bone_key"}) EXPECT_TRUE(detail::is_key_name(key));
    for (const char* other : {"monkey", "gold"}) EXPECT_FALSE(detail::is_key_name(other));
}

TEST(Conventions, TheMainPartHasTheMostDoorsNotTheMostFloor) {
    Level level = sketch("+-+-+-+-+-+\n|. . .|.|.|\n+-+-+-+-+-+").level;
    EXPECT_EQ(detail::main_part(level.layout()), (Tile{0, 0}));
    must(level.set_mark(east_of(3, 0), Door{}));
    EXPECT_EQ(detail::main_part(level.layout()), (Tile{3, 0}));
}

}  // namespace
}  // namespace edgewise
