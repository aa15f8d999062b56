// All that the rules take for granted about a state, checked for one that comes from outside.
#include <algorithm>

#include "edgewise/grid/limits.hpp"
#include "game/rules.hpp"

namespace edgewise::game {
namespace {

class StateAudit {
public:
    explicit StateAudit(Scene scene) : catalogue_(scene.catalogue), state_(scene.state) {}

    Status run() {
        const Mode mode = state_.mode;
        place_ = "/state";
        require(mode != Mode::menu && state_.exploration, "it is not in a dungeon");
        require((mode == Mode::combat) == state_.combat.has_value(),
                "its mode and its fight disagree");
        const Progress& progress = state_.progress;
        require(
            std::ranges::all_of(std::array{progress.gold, progress.experience, progress.fights_won,
                                           progress.monsters_slain, progress.secrets_found},
                                is_count),
            "its progress is out of range");
        place_ = "/state/heroes";
        audit_team(state_.heroes, catalogue_.heroes);
        require(mode == Mode::defeat || std::ranges::any_of(state_.heroes, &Fighter::standing),
                "no hero stands");
        place_ = "/state/inventory";
        for (const auto& [id, count] : state_.inventory) {
            require_item(id);
            require(count > 0 && is_count(count), "a count is out of range");
        }
        if (status_) audit_exploration(*state_.exploration);
        if (status_ && state_.combat) audit_combat(*state_.combat);
        return status_;
    }

private:
    static bool is_count(int number) { return number >= 0 && number <= largest_count; }

    bool require(bool holds, std::string_view why) {
        if (!holds && status_) status_ = fail(Error::Kind::invalid, std::string(why), place_);
        return holds;
    }

    void require_item(const std::string& id) {
        require(catalogue_.items.contains(id), fmt::format("there is no item \"{}\"", id));
    }

    void audit_team(const std::vector<Fighter>& team, const Table<Creature>& kinds) {
        require(!team.empty() && std::ssize(team) <= Catalogue::max_team,
                fmt::format("a team has from 1 to {} fighters", Catalogue::max_team));
        for (const Fighter& fighter : team) {
            require(kinds.contains(fighter.kind),
                    fmt::format("the catalogue has no \"{}\"", fighter.kind));
            for (const auto& [slot, id] : fighter.equipment) require_item(id);
            require(fighter.rank >= 1 && fighter.rank <= max_rank && is_count(fighter.health) &&
                        is_count(fighter.focus),
                    fmt::format("the rank, health or focus of {} is out of range", fighter.name));
        }
    }

    void audit_exploration(const Exploration& exploration) {
        place_ = "/state/exploration";
        const Dungeon& dungeon = exploration.dungeon;
        if (!require(dungeon.has_level(exploration.level_index) &&
                         exploration.level_states.size() == dungeon.levels.size(),
                     "its level_states do not match the dungeon's levels")) {
            return;
        }
        const Entity* party = exploration.level().entities().find(exploration.party);
        require(party != nullptr && party->size == Size{} && party->blocking,
                "the party is not on its level");
        require(is_count(exploration.tick), "its tick is out of range");
        for (int level_index = 0; dungeon.has_level(level_index); ++level_index) {
            place_ = fmt::format("/state/exploration/level_states/{}", level_index);
            audit_level(exploration.level_states[level_index], dungeon.levels[level_index],
                        exploration.party);
        }
    }

    void audit_level(const LevelState& kept, const Level& level, EntityId party) {
        std::optional<EntityId> last;
        for (const Monster& monster : kept.monsters) {
            if (level.entities().find(monster.entity) == nullptr || monster.entity == party ||
                monster.entity <= last || !catalogue_.monsters.contains(monster.kind) ||
                !limits::check_tile(monster.quarry) || !is_count(monster.timer)) {
                require(false, fmt::format("{} is not a sound monster", to_string(monster.entity)));
            }
            last = monster.entity;
        }
        for (const auto& [tile, contents] : level.contents()) {
            for (const Item& item : contents.items) require_item(item.id);
        }
        for (const Edge edge : level.layout().doors()) {
            if (const std::string& key = level.layout().door_at(edge)->key; !key.empty())
                require_item(key);
        }
    }

    void audit_combat(const Combat& combat) {
        place_ = "/state/combat";
        audit_team(combat.foes, catalogue_.monsters);
        require(is_count(combat.round), "its round is out of range");
        std::set<EntityId> bodies;
        for (const Fighter& foe : combat.foes) {
            require(!foe.entity || (state_.exploration->monster(*foe.entity) != nullptr &&
                                    bodies.insert(*foe.entity).second),
                    fmt::format("{} is not on the map", foe.name));
        }
        for (const Who who : combat.order) {
            require(who.index >= 0 && who.index < std::ssize(state_.team(who.team)),
                    "its order names a fighter who is not there");
        }
        require(!combat.order.empty() && combat.order.front().team == Team::party,
                "it is no hero's turn");
        for (const Field& field : combat.fields) {
            require(catalogue_.fields.contains(field.kind) && field.rounds > 0,
                    fmt::format("the field \"{}\" is unknown or spent", field.kind));
        }
    }

    const Catalogue& catalogue_;
    const State& state_;
    std::string place_;
    Status status_;
};

}  // namespace

Status validate_state(Scene scene) {
    return StateAudit(scene).run();
}

}  // namespace edgewise::game
