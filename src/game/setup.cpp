// Turns any dungeon into the start of a game.
#include <algorithm>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/limits.hpp"
#include "game/rules.hpp"

namespace edgewise::game {
namespace {

constexpr int unknown_item_value = 10;

bool is_board(const Layout& layout) {
    const std::vector<Room> rooms = layout.rooms();
    const auto count = [&](Size size) {
        return std::ranges::count_if(rooms, [size](const Room& room) {
            return room.box.size() == size && room.tile_count == room.box.area();
        });
    };
    const auto hallways = count({4, 1}) + count({1, 4});
    return hallways > 0 && hallways + count({3, 3}) == std::ssize(rooms);
}

/// Players' tokens make way for the party, and mark the start if nothing else does.
void remove_old_party(Level& level) {
    for (const EntityId id : level.entities().ids()) {
        const Entity& entity = *level.entities().find(id);
        if (!edgewise::detail::is_hero(entity) && entity.faction != party_faction) continue;
        LevelDetails details = level.details();
        details.start = details.start.value_or(entity.at);
        assert_ok(level.set_details(std::move(details)));
        assert_ok(level.remove_entity(id));
    }
    level.set_fog(party_faction, {});
}

void muster_party(Turn& turn, int rank) {
    State& state = turn.state;
    state.progress.experience = experience_for(rank);
    for (const std::string& kind : turn.catalogue.party) {
        Fighter hero = make_fighter(turn.catalogue, kind, rank);
        for (const std::string& id : turn.catalogue.creature(kind)->items) {
            const ItemKind& item = *turn.catalogue.item(id);
            const bool worn =
                item.type == ItemType::equipment && hero.equipment.emplace(item.slot, id).second;
            if (!worn) gain_item(turn, id);
        }
        const Stats stats = stats_of(turn.catalogue, hero);
        hero.health = stat(stats, "health");
        hero.focus = stat(stats, "focus");
        state.heroes.push_back(std::move(hero));
    }
    turn.events.clear();
}

/// The first of some ids that are free on every level, so that the party keeps them on the stairs.
Result<EntityId> reserve_party_ids(Dungeon& dungeon, int count) {
    int id = 0;
    for (const Level& level : dungeon.levels) id = std::max(id, level.next_ids().entity);
    if (id > limits::id - count)
        return fail(Error::Kind::limit, "no entity id is left for the party");
    for (Level& level : dungeon.levels) level.reserve_ids({.entity = id + count});
    return EntityId{id};
}

void wake_monsters(Turn& turn, int level_index) {
    const Entities& entities = turn.exploration().dungeon.levels[level_index].entities();
    std::vector<EntityId> ids = entities.ids();
    std::erase_if(ids,
                  [&](EntityId id) { return !edgewise::detail::is_monster(*entities.find(id)); });
    for (const EntityId id : ids) awaken(turn, level_index, id);
    if (turn.state.fights == Fights::rows) return;
    battle::bring_escorts(turn, level_index, std::move(ids));
    battle::kindle_braziers(turn.exploration().dungeon.levels[level_index]);
}

}  // namespace

std::string title_of(std::string_view id) {
    std::string title(id);
    std::ranges::replace(title, '_', ' ');
    return edgewise::detail::capitalised(std::move(title));
}

void put_party(Turn& turn, Tile tile) {
    Entity party{.at = tile,
                 .kind = "hero",
                 .name = turn.catalogue.party.front(),
                 .faction = std::string(party_faction)};
    if (turn.state.fights == Fights::map) party.light = battle::party_light(turn);
    assert_ok(turn.level().put_entity(turn.exploration().party, std::move(party)));
}

void adopt_items(Catalogue& catalogue, const Dungeon& dungeon) {
    for (const Level& level : dungeon.levels) {
        for (const auto& [tile, contents] : level.contents()) {
            for (const Item& item : contents.items) {
                catalogue.items.try_emplace(item.id, ItemKind{.name = title_of(item.id),
                                                              .icon = "gem",
                                                              .value = unknown_item_value});
            }
        }
    }
    for (const Level& level : dungeon.levels) {
        for (const Edge edge : level.layout().doors()) {
            const std::string& id = level.layout().door_at(edge)->key;
            const ItemKind* known = catalogue.item(id);
            if (id.empty() || (known != nullptr && known->type == ItemType::key)) continue;
            std::string name = known != nullptr ? known->name : title_of(id);
            catalogue.items[id] = {.name = std::move(name), .type = ItemType::key};
        }
    }
    // With no monsters to copy, a map's own must still be something to fight.
    if (catalogue.monsters.empty()) {
        catalogue.monsters[""] = {.name = "Monster", .stats = {{"attack", 4}, {"health", 12}}};
    }
}

Status enter_dungeon(Turn& turn, Dungeon dungeon, const GameOptions& options) {
    if (options.rank < 1 || options.rank > max_rank) {
        return fail(Error::Kind::limit,
                    fmt::format("a rank is from 1 to {}, not {}", max_rank, options.rank));
    }
    for (Level& level : dungeon.levels) remove_old_party(level);
    const Result<Place> start = settle_start_and_exit(dungeon);
    if (!start) return fail(start.error());
    const bool on_map = options.fights == Fights::map;
    const Result<EntityId> party = reserve_party_ids(dungeon, on_map ? Catalogue::max_team : 1);
    if (!party) return fail(party.error());

    turn.state.fights = on_map ? Fights::map : Fights::rows;
    turn.state.rng = Rng(options.seed).fork("play");
    muster_party(turn, options.rank);
    Exploration& exploration =
        turn.state.exploration.emplace(Exploration{.dungeon = std::move(dungeon),
                                                   .level_index = start->level,
                                                   .party = *party,
                                                   .entrance = start->tile});
    put_party(turn, start->tile);
    for (int level_index = 0; exploration.dungeon.has_level(level_index); ++level_index) {
        const Level& level = exploration.dungeon.levels[level_index];
        exploration.level_states.push_back({.board = is_board(level.layout())});
        wake_monsters(turn, level_index);
        if (options.stock && exploration.level_states[level_index].monsters.empty()) {
            stock_level(turn, level_index, level.details().start.value_or(start->tile));
        }
    }
    update_fog(turn);
    look_about(turn);
    return change_mode(turn.state, Mode::exploration);
}

}  // namespace edgewise::game
