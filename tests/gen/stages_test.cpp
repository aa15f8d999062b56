#include "gen/stages/stages.hpp"

#include <set>

#include "gen/raid/raid.hpp"
#include "support/testing.hpp"

namespace edgewise::gen {
namespace {

Draft grown_draft(std::uint64_t seed, int gauge = 1) {
    Rng rng(seed);
    Draft draft = must(grow_rooms({.rooms = 25, .gauge = gauge}, rng));
    choose_ends(draft);
    return draft;
}

TEST(RaidStages, EveryShapeIsWholeAndHasRoomForTheSquare) {
    Rng rng(1);
    for (int kind = 0; kind <= static_cast<int>(Shape::Kind::cave); ++kind) {
        for (int gauge = 1; gauge <= 8; ++gauge) {
            const Shape shape = make_shape(static_cast<Shape::Kind>(kind), gauge, rng);
            Level level;
            for (const Tile tile : shape.tiles()) must(level.paint(0, Rect::at(tile)));
            for (const auto& [edge, mark] : shape.marks()) must(level.set_mark(edge, mark));
            ASSERT_FALSE(shape.sites.empty());
            for (const Tile pose : shape.core) {
                ASSERT_FALSE(obstacle_in(level.layout(), square(pose, gauge))) << kind;
            }
        }
    }
}

TEST(RaidStages, GrowthMakesATreeOfAreasThatDoNotOverlap) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Draft draft = grown_draft(seed, 1 + static_cast<int>(seed % 3));
        EXPECT_EQ(draft.joints.size() + 1, draft.areas.size());
        EXPECT_EQ(SpanningTree(draft, 0).order.size(), draft.areas.size());
        EXPECT_EQ(draft.areas[draft.vault.value()].joints.size(), 1U);
        std::set<Tile> floor;
        for (const Area& area : draft.areas) {
            for (const Tile tile : area.shape.tiles()) ASSERT_TRUE(floor.insert(tile).second);
        }
    }
}

TEST(RaidStages, OnlyLocksAndTheShortcutJoinSections) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Draft draft = grown_draft(seed);
        Rng rng(seed);
        place_locks(draft, 4, rng);
        EXPECT_GT(draft.areas[draft.exit].section, 0) << "the exit is behind a lock";
        EXPECT_GT(add_loops(draft, 6, true, rng), 0);
        for (const Joint& joint : draft.joints) {
            if (joint.use == Joint::Use::shortcut) continue;
            EXPECT_EQ(draft.areas[joint.from].section != draft.areas[joint.to].section,
                      joint.use == Joint::Use::locked);
        }
    }
}

TEST(RaidStages, KeysLieInTheOpenBeforeTheirLocks) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Draft draft = grown_draft(seed);
        Rng rng(seed);
        place_locks(draft, 6, rng);
        hide_secrets(draft, std::nullopt, rng);
        choose_key_rooms(draft, rng);
        ASSERT_EQ(draft.locks.size(), 6U);
        for (int lock = 0; lock < 6; ++lock) {
            const Area& room = draft.areas[draft.locks[lock].key_room];
            EXPECT_LE(room.section, lock);
            EXPECT_FALSE(room.secret);
        }
    }
}

}  // namespace
}  // namespace edgewise::gen
