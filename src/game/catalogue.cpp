#include <algorithm>

#include "edgewise/grid/limits.hpp"
#include "game/turn.hpp"

namespace edgewise::game {
namespace {

/// Keeps the first fault that it is shown.
class CatalogueAudit {
public:
    explicit CatalogueAudit(const Catalogue& catalogue) : catalogue_(catalogue) {}

    Status run() {
        each("item", catalogue_.items);
        each("skill", catalogue_.skills);
        each("field", catalogue_.fields);
        each("hero", catalogue_.heroes);
        each("monster", catalogue_.monsters);
        each("trap", catalogue_.traps);
        for (const auto& [id, hero] : catalogue_.heroes) {
            place_ = fmt::format("monster \"{}\"", id);
            require(!catalogue_.monsters.contains(id), "a hero has the same id");
        }
        place_ = "party";
        range("the number of heroes", static_cast<int>(catalogue_.party.size()), 1,
              Catalogue::max_team);
        for (const std::string& id : catalogue_.party) refers("hero", id, catalogue_.heroes);
        return status_;
    }

private:
    template <class T>
    void each(std::string_view what, const Table<T>& table) {
        for (const auto& [id, entry] : table) {
            place_ = fmt::format("{} \"{}\"", what, id);
            require(!id.empty(), "the id is empty");
            audit(entry);
        }
    }

    void require(bool holds, std::string_view why) {
        if (!holds && status_) status_ = fail(Error::Kind::invalid, std::string(why), place_);
    }

    void range(std::string_view name, int value, int least = 0, int most = Catalogue::max_number) {
        require(value >= least && value <= most,
                fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
    }

    template <class T>
    void refers(std::string_view what, const std::string& id, const Table<T>& table) {
        require(table.contains(id), fmt::format("there is no {} \"{}\"", what, id));
    }

    void audit(const Stats& stats) {
        for (const auto& [name, value] : stats) range(name, value, -Catalogue::max_number);
    }

    void audit(const Effect& effect) {
        range("heal", effect.heal);
        range("damage", effect.damage);
        range("power", effect.power, 0, 1000);
        require(effect.heal == 0 || effect.damage == 0, "it cannot both heal and damage");
        for (const auto& [name, tiles] : {std::pair{"range", effect.range},
                                          {"length", effect.length},
                                          {"push", effect.push},
                                          {"light", effect.light}}) {
            range(name, tiles, 0, Catalogue::max_tiles);
        }
        range("smoke", effect.smoke, 0, 100);
        require(effect.heal == 0 || effect.push == 0, "it cannot both heal and push");
        require(effect.serves_in(Fights::map) || effect.feat != Feat::none,
                "it does nothing: give it heal, damage, power, field or feat, or for the map push, "
                "smoke or light");
        if (!effect.field.empty()) refers("field", effect.field, catalogue_.fields);
    }

    void audit(const ItemKind& item) {
        range("value", item.value);
        range("frequency", item.frequency, 0, 100);
        audit(item.stats);
        if (item.type == ItemType::equipment) {
            require(!item.slot.empty(), "equipment needs a slot");
        } else {
            require(item.slot.empty() && item.stats.empty(), "only equipment has a slot and stats");
        }
        if (item.type == ItemType::dungeon) {
            audit(item.effect);
        } else {
            require(item.effect == Effect{}, "only a dungeon item has an effect");
        }
    }

    void audit(const Skill& skill) {
        range("cost", skill.cost);
        range("rank", skill.rank, 1, max_rank);
        audit(skill.effect);
    }

    void audit(const FieldKind& field) {
        range("rounds", field.rounds, 1);
        range("damage", field.damage);
        range("heal", field.heal);
        audit(field.stats);
        require(!field.stats.contains("health") && !field.stats.contains("focus"),
                "a field cannot change full health or focus; use heal or damage");
    }

    void audit(const Creature& creature) {
        range("health", stat(creature.stats, "health"), 1);
        audit(creature.stats);
        audit(creature.growth);
        range("width", creature.size.w, 1, limits::footprint_side);
        range("height", creature.size.h, 1, limits::footprint_side);
        range("pace", creature.pace, 0, 100);
        range("sleep_chance", creature.sleep_chance, 0, 100);
        range("escort_chance", creature.escort_chance, 0, 100);
        range("drop_chance", creature.drop_chance, 0, 100);
        range("flees_at", creature.flees_at, 0, 100);
        range("gold", creature.gold);
        range("experience", creature.experience);
        range("frequency", creature.frequency, 0, 100);
        for (const std::string& id : creature.skills) refers("skill", id, catalogue_.skills);
        for (const std::string& id : creature.items) refers("item", id, catalogue_.items);
        for (const std::string& id : creature.escorts) refers("monster", id, catalogue_.monsters);
        for (const std::string& id : creature.band) refers("monster", id, catalogue_.monsters);
    }

    void audit(const TrapKind& trap) { range("damage", trap.damage); }

    const Catalogue& catalogue_;
    std::string place_;
    Status status_;
};

}  // namespace

int stat(const Stats& stats, std::string_view name) {
    const int* value = look_up(stats, name);
    return value != nullptr ? *value : 0;
}

const ItemKind* Catalogue::item(std::string_view id) const {
    return look_up(items, id);
}

const Creature* Catalogue::creature(std::string_view id) const {
    const Creature* monster = look_up(monsters, id);
    return monster != nullptr ? monster : look_up(heroes, id);
}

Status Catalogue::validate() const {
    return CatalogueAudit(*this).run();
}

}  // namespace edgewise::game
