#include "game/battle/traits.hpp"

#include "game/rules.hpp"

namespace edgewise::game::battle {
namespace {

constexpr int usual_move = 5;
constexpr int slowest_move = 2;
constexpr int torch_range = 6;
constexpr int helping_range = 4;
constexpr int longest_sight = 40;

struct GroundRule {
    std::string_view ground;
    std::optional<int> cost;  ///< To a walker. With nothing it is deadly.
};
constexpr std::array<GroundRule, 4> ground_rules{
    {{"water", 2}, {"mud", 2}, {"chasm", {}}, {"lava", {}}}};

/// `usual` stands in for a stat that the kind does not name, so gear and fields add to either.
int tiles_of(const Creature& kind, const Stats& stats, std::string_view name, int usual,
             int least = 0, int most = Catalogue::max_tiles) {
    return std::clamp(stat(stats, name) + (kind.stats.contains(name) ? 0 : usual), least, most);
}

Traits common_traits(const Creature& kind, const Stats& stats) {
    const bool ranged = stat(stats, "range") > 0;
    const int by_pace = kind.pace == 0 ? 0 : std::max(usual_move * kind.pace / 100, slowest_move);
    Traits traits{.move = tiles_of(kind, stats, "move", by_pace),
                  .reach = tiles_of(kind, stats, "reach", ranged ? usual_range : 1, 1),
                  .flies = kind.flies,
                  .attack = std::max(stat(stats, "attack"), 0)};
    traits.shoots = ranged && traits.reach > 1;
    return traits;
}

}  // namespace

Traits monster_traits(const Creature& kind, const Stats& stats, bool alert) {
    Traits traits = common_traits(kind, stats);
    traits.sight = tiles_of(kind, stats, "sight", usual_monster_sight, 0, longest_sight);
    traits.darkvision = tiles_of(kind, stats, "darkvision", traits.sight, 0, longest_sight);
    if (alert) traits.sight = std::max({traits.sight, fighting_sight, traits.reach});
    traits.light = tiles_of(kind, stats, "light", 0);
    traits.opens_doors = kind.opens_doors;
    // A rat gnaws 1, a goblin hacks 2, and an ogre is through in two blows.
    traits.battering = std::max((traits.attack - 4) / 2, 0);
    return traits;
}

Traits hero_traits(const Creature& kind, const Stats& stats, bool is_leader) {
    Traits traits = common_traits(kind, stats);
    traits.sight = std::clamp(fighting_sight + stat(stats, "sight"), traits.reach, longest_sight);
    traits.darkvision = tiles_of(kind, stats, "darkvision", 0, 0, longest_sight);
    traits.light = tiles_of(kind, stats, "light", is_leader ? torch_range : 0);
    traits.battering = std::max(traits.attack / 2, 1);
    return traits;
}

MoveRules movement_of(const Traits& traits, std::optional<EntityId> body) {
    MoveRules rules{.diagonal = Diagonal::equal,
                    .door_cost = 1,
                    .use_terrain = !traits.flies,
                    .avoid_entities = true,
                    .mover = body};
    if (traits.flies) {
        rules.crosses = {Barrier::low_wall};
    } else {
        for (const auto& [ground, cost] : ground_rules)
            rules.ground_costs.push_back({std::string(ground), cost});
    }
    return rules;
}

bool is_deadly(std::string_view ground) {
    const auto rule = std::ranges::find(ground_rules, ground, &GroundRule::ground);
    return rule != ground_rules.end() && !rule->cost;
}

bool is_heavy(std::string_view ground) {
    const auto rule = std::ranges::find(ground_rules, ground, &GroundRule::ground);
    return rule != ground_rules.end() && rule->cost;
}

bool blights(const Catalogue& catalogue, const Effect& effect) {
    return !effect.field.empty() && catalogue.fields.at(effect.field).hostile;
}

Aim aim_of(const Catalogue& catalogue, const Effect& effect, const Traits& user, bool is_item) {
    const bool strikes = effect.harms() || effect.push > 0;
    const bool afflicts = blights(catalogue, effect);
    const bool lingers = effect.smoke > 0 || effect.light > 0;
    Aim aim{.helps = effect.heal > 0 || !(strikes || afflicts || lingers), .shape = effect.shape};

    // What reaches a whole team in rows needs an area here.
    if (!aim.shape && (effect.all || lingers || !(strikes || effect.heal > 0))) {
        const bool thrown = lingers || (!aim.helps && (is_item || user.shoots));
        aim.shape = thrown ? AreaShape::burst : AreaShape::emanation;
    }
    if (aim.shape == AreaShape::cone || aim.shape == AreaShape::line) {
        aim.range = aim.length = effect.length > 0 ? effect.length : helping_range;
        return aim;
    }
    const bool is_a_torch = effect.light > 0 && effect.smoke == 0 && !strikes && !afflicts;
    const int usual_length = aim.helps ? helping_range : is_a_torch ? 0 : 1;
    aim.length = effect.length > 0 ? effect.length : usual_length;
    const int usual = is_item || aim.shape ? usual_range : user.reach;
    aim.range = effect.range > 0 ? effect.range : aim.helps ? helping_range : usual;
    return aim;
}

}  // namespace edgewise::game::battle
