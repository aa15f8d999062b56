// Monsters and loot for levels that have none, and for rooms that play adds.
#include "game/rules.hpp"

namespace edgewise::game {
namespace {

constexpr int tiles_per_monster = 45;
constexpr int tiles_per_item = 30;
constexpr int most_stocked = 200;  ///< Of each, on one level.
constexpr int clear_radius = 5;

/// Null if no entry has a frequency.
template <class T>
const std::string* draw_by_frequency(const Table<T>& table, Rng& rng) {
    int total = 0;
    for (const auto& [id, entry] : table) total += entry.frequency;
    int left = total > 0 ? rng.below(total) : 0;
    for (const auto& [id, entry] : table) {
        left -= entry.frequency;
        if (left < 0) return &id;
    }
    return nullptr;
}

}  // namespace

void place_monster(Turn& turn, int level_index, Tile tile) {
    const std::string* kind = draw_by_frequency(turn.catalogue.monsters, turn.state.rng);
    const Level& level = turn.exploration().dungeon.levels[level_index];
    if (kind == nullptr || battle::bars_walkers(turn.state, level, tile)) return;
    const Result<EntityId> id = turn.exploration().dungeon.levels[level_index].add_entity(
        edgewise::detail::make_monster(*kind, tile, turn.catalogue.creature(*kind)->size));
    if (!id) return;
    awaken(turn, level_index, *id);
    if (turn.state.fights == Fights::map) battle::bring_escorts(turn, level_index, {*id});
}

void place_loot(Turn& turn, int level_index, Tile tile) {
    Level& level = turn.exploration().dungeon.levels[level_index];
    const std::string* id = draw_by_frequency(turn.catalogue.items, turn.state.rng);
    if (id == nullptr || level.obstacle_to(Rect::at(tile)) ||
        battle::bars_walkers(turn.state, level, tile))
        return;
    Contents contents = level.contents_at(tile);
    contents.items.push_back({*id});
    assert_ok(level.set_contents(tile, std::move(contents)));
}

void stock_level(Turn& turn, int level_index, Tile keep_clear) {
    std::vector<Tile> tiles = turn.exploration().dungeon.levels[level_index].layout().floor_tiles();
    std::erase_if(tiles, [clear = Rect::at(keep_clear).grown(clear_radius)](Tile tile) {
        return clear.contains(tile);
    });
    const auto scatter = [&](int tiles_each, auto place) {
        const int count = (static_cast<int>(tiles.size()) + tiles_each - 1) / tiles_each;
        for (int left = std::min(count, most_stocked); left > 0; --left) {
            place(turn, level_index, turn.state.rng.pick(tiles));
        }
    };
    scatter(tiles_per_item, place_loot);
    scatter(tiles_per_monster, place_monster);
}

}  // namespace edgewise::game
