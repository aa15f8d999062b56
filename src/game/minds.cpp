// Makes monsters of a map's entities.
#include <algorithm>
#include <tuple>

#include "edgewise/grid/detail/names.hpp"
#include "game/rules.hpp"

namespace edgewise::game {
namespace {

/// The one whose id is in its name, else the nearest in size, and of those the most frequent.
std::string kind_for(const Catalogue& catalogue, const Entity& entity) {
    if (catalogue.monsters.contains(entity.name)) return entity.name;
    const std::string name = edgewise::detail::lower_case(entity.name);
    return std::ranges::min_element(catalogue.monsters, {},
                                    [&](const auto& entry) {
                                        const auto& [id, kind] = entry;
                                        return std::tuple{name.find(id) == std::string::npos,
                                                          std::abs(kind.size.w * kind.size.h -
                                                                   entity.size.w * entity.size.h),
                                                          -kind.frequency};
                                    })
        ->first;
}

}  // namespace

void awaken(Turn& turn, int level_index, EntityId id) {
    Level& level = turn.exploration().dungeon.levels[level_index];
    Entity entity = *level.entities().find(id);
    Monster monster{.entity = id,
                    .kind = kind_for(turn.catalogue, entity),
                    .patrol = edgewise::detail::patrol_of(entity)};
    const bool sleepy = turn.state.rng.percent(turn.catalogue.creature(monster.kind)->sleep_chance);
    if (sleepy && monster.patrol.empty()) monster.mood = Mood::asleep;
    entity.blocking = true;
    if (turn.state.fights == Fights::map)
        battle::equip_monster(*turn.catalogue.creature(monster.kind), entity);
    // Refused, and so left as it is, for a token that shares its tile with something solid.
    if (entity != *level.entities().find(id))
        std::ignore = level.update_entity(id, std::move(entity));
    std::vector<Monster>& all = turn.exploration().level_states[level_index].monsters;
    all.insert(std::ranges::lower_bound(all, id, {}, &Monster::entity), std::move(monster));
}

Monster& monster_of(Turn& turn, EntityId id) {
    return *std::ranges::lower_bound(turn.level_state().monsters, id, {}, &Monster::entity);
}

std::optional<EntityId> monster_at(const Exploration& exploration, Tile tile) {
    for (const EntityId id : exploration.level().entities().in(Rect::at(tile))) {
        if (exploration.monster(id) != nullptr) return id;
    }
    return std::nullopt;
}

void remove_monster(Turn& turn, EntityId id) {
    assert_ok(turn.level().remove_entity(id));
    std::vector<Monster>& all = turn.level_state().monsters;
    const auto found = std::ranges::lower_bound(all, id, {}, &Monster::entity);
    if (found != all.end() && found->entity == id) all.erase(found);
}

std::string name_of(const Catalogue& catalogue, const Level& level, const Monster& monster) {
    const std::string& own = level.entities().find(monster.entity)->name;
    return own.empty() || own == monster.kind ? catalogue.creature(monster.kind)->name
                                              : title_of(own);
}

}  // namespace edgewise::game
