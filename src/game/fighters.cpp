// Stats, health and ranks.
#include <algorithm>

#include "game/rules.hpp"

namespace edgewise::game {
namespace {

/// Keeps a stat times a skill's power inside an int.
constexpr int largest_stat = 1'000'000;

void add_stats(Stats& sum, const Stats& more, int times = 1) {
    for (const auto& [name, value] : more) {
        sum[name] = std::clamp(sum[name] + value * times, -largest_stat, largest_stat);
    }
}

void promote(Turn& turn, Fighter& hero) {
    ++hero.rank;
    for (const std::string& id : turn.catalogue.creature(hero.kind)->skills) {
        const Skill& skill = turn.catalogue.skills.at(id);
        if (skill.rank == hero.rank)
            turn.say(EventKind::promoted, "{} learns {}.", hero.name, skill.name);
    }
}

}  // namespace

Stats stats_of(const Catalogue& catalogue, const Fighter& fighter) {
    Stats sum;
    if (const Creature* kind = catalogue.creature(fighter.kind)) {
        sum = kind->stats;
        add_stats(sum, kind->growth, fighter.rank - 1);
    }
    for (const auto& [slot, id] : fighter.equipment) {
        if (const ItemKind* item = catalogue.item(id)) add_stats(sum, item->stats);
    }
    sum["health"] = std::max(sum["health"], 1);
    sum["focus"] = std::max(sum["focus"], 0);
    return sum;
}

int experience_for(int rank) {
    return 20 * rank * (rank - 1);
}

Fighter make_fighter(const Catalogue& catalogue, const std::string& kind, int rank) {
    const Creature& creature = *catalogue.creature(kind);
    Fighter fighter{.kind = kind, .name = creature.name, .row = creature.row, .rank = rank};
    const Stats stats = stats_of(catalogue, fighter);
    fighter.health = stat(stats, "health");
    fighter.focus = stat(stats, "focus");
    return fighter;
}

Stats stats_now(Scene scene, Who who) {
    Stats sum = stats_of(scene.catalogue, scene.state.fighter(who));
    if (!scene.state.combat) return sum;
    for (const Field& field : scene.state.combat->fields) {
        if (field.lies_on(who)) add_stats(sum, scene.catalogue.fields.at(field.kind).stats);
    }
    return sum;
}

std::vector<Who> standing(const State& state, Team team) {
    std::vector<Who> found;
    for (int index = 0; index < std::ssize(state.team(team)); ++index) {
        if (state.fighter({team, index}).standing()) found.push_back({team, index});
    }
    return found;
}

int health_lost(Scene scene, Who who) {
    const Fighter& fighter = scene.state.fighter(who);
    return stat(stats_of(scene.catalogue, fighter), "health") - fighter.health;
}

void hurt(Turn& turn, Who who, int amount, std::string_view remark) {
    Fighter& fighter = turn.state.fighter(who);
    const int lost = std::min(amount, fighter.health);
    fighter.health -= lost;
    turn.events.push_back(
        {EventKind::hurt, fmt::format("{} takes {}{}.", fighter.name, amount, remark), who, lost});
    if (!fighter.standing()) turn.say(EventKind::fell, "{} falls.", fighter.name).who = who;
}

void heal(Turn& turn, Who who, int amount) {
    Fighter& fighter = turn.state.fighter(who);
    amount = std::min(amount, health_lost(turn.scene(), who));
    if (amount <= 0) return;
    fighter.health += amount;
    turn.events.push_back(
        {EventKind::healed, fmt::format("{} recovers {}.", fighter.name, amount), who, amount});
}

void refresh_party(Turn& turn, int percent) {
    for (Fighter& hero : turn.state.heroes) {
        const Stats full = stats_of(turn.catalogue, hero);
        const auto top_up = [percent](int& now, int most) {
            now = std::min(now + (most * percent + 99) / 100, most);
        };
        top_up(hero.health, stat(full, "health"));
        top_up(hero.focus, stat(full, "focus"));
    }
}

void gain_experience(Turn& turn, int amount) {
    State& state = turn.state;
    add_to(state.progress.experience, amount);
    for (int rank = state.heroes.front().rank + 1;
         rank <= max_rank && state.progress.experience >= experience_for(rank); ++rank) {
        turn.say(EventKind::promoted, "The party reaches rank {}!", rank);
        for (Fighter& hero : state.heroes) {
            if (hero.rank < rank) promote(turn, hero);
        }
        refresh_party(turn, 50);
    }
}

bool check_defeat(Turn& turn) {
    if (std::ranges::any_of(turn.state.heroes, &Fighter::standing)) return false;
    assert_ok(change_mode(turn.state, Mode::defeat));
    turn.say(EventKind::defeat, "The party has fallen.");
    return true;
}

}  // namespace edgewise::game
