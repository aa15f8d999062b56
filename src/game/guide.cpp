#include "edgewise/game/guide.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

#include "game/rules.hpp"

namespace edgewise::game {
namespace {

/// The steps that it is worth going round one.
constexpr int trap_detour = 40;
constexpr int sleeper_detour = 6;

/// Nothing where the party would not knowingly step.
std::optional<int> known_cost(Scene scene, Tile from, Dir dir) {
    const Level& level = scene.level();
    if (!level.layout().is_passable(from, dir, DoorPolicy::unlocked)) {
        const Door* door = known_door(level, from, dir);
        if (door == nullptr || !check_door_action(scene, from, Verb::unlock, dir))
            return std::nullopt;
    }
    const Tile to = from + dir;
    if (!scene.exploration().fog().explored.contains(to)) return 1;
    std::optional<int> cost = level.terrain().cost(to);
    level.entities().for_each_in(Rect::at(to), [&](EntityId id, Rect, bool blocking) {
        const Entity& entity = *level.entities().find(id);
        const Monster* monster = scene.exploration().monster(id);
        if (blocking && monster == nullptr) cost.reset();
        // Only sleepers: a route that shunned whoever is in sight would flip back and forth.
        if (cost && monster != nullptr && monster->mood == Mood::asleep) *cost += sleeper_detour;
        if (cost && entity.kind == "trap" && !is_hidden_trap(entity)) *cost += trap_detour;
    });
    return cost;
}

bool whisks_away(const Level& level, Tile tile) {
    const std::optional<Link>& link = level.contents_at(tile).link;
    return link && link->kind != LinkKind::stairs;
}

/// The pathfinder knows the whole level, and would give away what the party has not seen.
template <class IsGoal>
std::vector<Dir> search_known(const Game& game, IsGoal is_goal) {
    if (game.mode() != Mode::exploration) return {};
    const Scene scene{game.catalogue(), game.state()};
    const TileMask& explored = scene.exploration().fog().explored;
    const Tile start = scene.exploration().position();

    using Entry = std::pair<int, Tile>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::unordered_map<Tile, std::pair<int, Dir>> best{{start, {0, Dir::none}}};
    for (open.emplace(0, start); !open.empty();) {
        auto [cost, tile] = open.top();
        open.pop();
        if (cost > best[tile].first) continue;
        if (tile != start && is_goal(tile)) {
            std::vector<Dir> steps;
            for (; tile != start; tile = tile + opposite(steps.back()))
                steps.push_back(best[tile].second);
            std::ranges::reverse(steps);
            return steps;
        }
        if (tile != start && (!explored.contains(tile) || whisks_away(scene.level(), tile)))
            continue;
        for (const Dir dir : all_dirs) {
            const std::optional<int> step = known_cost(scene, tile, dir);
            if (!step) continue;
            const auto [entry, fresh] = best.try_emplace(tile + dir);
            if (!fresh && entry->second.first <= cost + *step) continue;
            entry->second = {cost + *step, dir};
            open.emplace(cost + *step, tile + dir);
        }
    }
    return {};
}

}  // namespace

std::vector<Dir> route_to(const Game& game, Tile goal) {
    return search_known(game, [goal](Tile tile) { return tile == goal; });
}

std::vector<Dir> route_onward(const Game& game) {
    return search_known(game, [&](Tile tile) {
        const Exploration& exploration = *game.state().exploration;
        if (!exploration.fog().explored.contains(tile)) return true;
        const Level& level = exploration.level();
        const Contents& contents = level.contents_at(tile);
        if (whisks_away(level, tile)) return false;
        if (!contents.items.empty()) return true;
        return contents.button && std::ranges::any_of(contents.button->opens, [&](Edge edge) {
                   const Door* door = level.layout().door_at(edge);
                   return door != nullptr && door->state != DoorState::open;
               });
    });
}

std::vector<EntityId> monsters_in_sight(const Game& game) {
    const std::optional<Exploration>& exploration = game.state().exploration;
    if (!exploration) return {};
    std::vector<EntityId> ids = entities_seen(exploration->level(), exploration->fog().visible);
    std::erase_if(ids, [&](EntityId id) { return exploration->monster(id) == nullptr; });
    return ids;
}

}  // namespace edgewise::game
