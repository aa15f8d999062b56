// The checker against a player who tries every step with every set of keys, tile by tile.
#include <set>

#include "edgewise/check/check.hpp"
#include "edgewise/grid/rng.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

constexpr Rect field{0, 0, 4, 3};

Level random_puzzle(Rng& rng) {
    Level level = open_room(field.w, field.h);
    for (const Tile tile : field) {
        for (const Dir dir : {Dir::right, Dir::down}) {
            const int roll = rng.below(20);
            if (!field.contains(tile + dir) || roll < 9) continue;
            Mark mark = roll < 14 ? Mark{MarkKind::wall} : Mark{Door{}};
            if (roll >= 17) mark.door = {DoorState::locked, 10, std::to_string(rng.below(2))};
            if (mark.is_door() && rng.percent(55)) {
                mark.one_way = rng.percent(50) ? dir : opposite(dir);
            }
            must(level.set_mark(Edge::of(tile, dir), mark));
        }
    }
    must(level.set_contents({rng.below(4), 1}, {.items = {{"0"}}}));
    must(level.set_contents({rng.below(4), 0}, {.items = {{"1"}}}));
    must(level.set_details({.start = Tile{0, 0}, .exit = Tile{3, 2}}));
    return level;
}

using Moment = std::pair<Tile, std::set<std::string>>;

std::set<Moment> all_futures(const Level& level, const Moment& now) {
    std::set<Moment> seen;
    std::vector<Moment> open{now};
    while (!open.empty()) {
        auto [tile, keys] = open.back();
        open.pop_back();
        if (!seen.insert({tile, keys}).second) continue;
        for (const Dir dir : all_dirs) {
            const Door* door = level.layout().door_at(Edge::of(tile, dir));
            if (door != nullptr && !door->key.empty() && !keys.contains(door->key)) continue;
            if (level.layout().is_passable(tile, dir, DoorPolicy::all)) {
                open.emplace_back(tile + dir, keys);
            }
        }
        for (const Item& item : level.contents_at(tile).items) keys.insert(item.id);
        open.emplace_back(tile, keys);
    }
    return seen;
}

TEST(Check, AgreesWithAPlayerWhoTriesEverything) {
    std::map<std::string, int> verdicts;
    for (std::uint64_t seed = 0; seed < 250; ++seed) {
        Rng rng(seed);
        const Level level = random_puzzle(rng);
        const auto can_win = [&](const Moment& now) {
            return std::ranges::any_of(all_futures(level, now), [&](const Moment& later) {
                return later.first == level.details().exit;
            });
        };
        const Moment first{{0, 0}, {}};
        std::string expected = "unreachable_exit";
        if (can_win(first)) {
            expected =
                std::ranges::all_of(all_futures(level, first), can_win) ? "" : "one_way_trap";
        }
        std::string found;
        for (const Problem& problem : must(check(Dungeon::of(level)))) {
            if (problem.kind == Problem::Kind::unreachable_exit ||
                problem.kind == Problem::Kind::one_way_trap) {
                found = to_string(problem.kind);
            }
        }
        ASSERT_EQ(found, expected) << "seed " << seed << '\n' << write_sketch(level);
        ++verdicts[expected];
    }
    ASSERT_EQ(verdicts.size(), 3U);
    for (const auto& [verdict, count] : verdicts) EXPECT_GE(count, 20) << verdict;
}

}  // namespace
}  // namespace edgewise
