#include "tactician.hpp"

#include <algorithm>

#include "edgewise/game/battle.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "support/testing.hpp"

namespace edgewise::game {
namespace {

/// One hero's turn. Worth is in hundredths of a point of health.
class Tactics {
public:
    explicit Tactics(const Game& game)
        : game_(game),
          state_(game.state()),
          level_(state_.exploration->level()),
          hero_(state_.combat->order.front()),
          here_(*state_.fighter(hero_).at),
          reach_(measures_of(game, hero_).reach),
          legal_(game.commands()) {
        for (const int index : foes_in_sight(game)) foes_.push_back({Team::foes, index});
    }

    Command charge() {
        if (const auto deed = best_deed()) return *deed;
        std::optional<std::pair<int, Command>> nearest;
        for (const Command& move : moves()) {
            const int cost = must(forecast(game_, move)).cost;
            if (best_blow_from(end_of(move)) > 0 && (!nearest || cost < nearest->first))
                nearest = {cost, move};
        }
        return nearest ? nearest->second : advance().value_or(Command{Verb::defend});
    }

    Command only_attack() {
        std::erase_if(legal_, [](const Command& each) {
            return each.verb == Verb::skill || each.verb == Verb::use;
        });
        return charge();
    }

    Command take_cover() {
        if (const auto door = door_to_hold()) return *door;
        if (!has_moved()) {
            measure_threats();
            std::optional<Command> best;
            int most = worth_of_place(here_);
            for (const Command& move : moves()) {
                int worth = worth_of_place(end_of(move)) - 1;
                for (const Blow& blow : must(forecast(game_, move)).blows) worth -= harm_of(blow);
                if (worth <= most) continue;
                most = worth;
                best = move;
            }
            // Foes that will not come must be fetched.
            if (!best && !best_deed() &&
                (state_.combat->battle->quiet_rounds > 2 || only_shooters()))
                best = advance();
            if (best) return *best;
        }
        return best_deed().value_or(Command{Verb::defend});
    }

private:
    Tile place_of(Who who) const { return *state_.fighter(who).at; }
    Rect body_of(Who who) const {
        return level_.entities().find(*state_.fighter(who).entity)->footprint();
    }
    Tile end_of(const Command& move) const { return move.to.value_or(here_ + move.dir); }
    int health_lost(Who who) const {
        return stat(game_.stats(who), "health") - state_.fighter(who).health;
    }
    bool shoots(Who who) const { return measures_of(game_, who).shoots; }
    bool only_shooters() const {
        return !foes_.empty() && std::ranges::all_of(foes_, [&](Who foe) { return shoots(foe); });
    }
    bool has_moved() const {
        return state_.combat->battle->moves_left < measures_of(game_, hero_).move;
    }
    std::vector<Command> moves() const {
        std::vector<Command> found = legal_;
        std::erase_if(found, [](const Command& each) { return each.verb != Verb::move; });
        return found;
    }

    int harm_of(const Blow& blow) const {
        const int health = state_.fighter(blow.target).health;
        const int usual = (blow.least + blow.most) / 2;
        return blow.chance * (usual >= health ? health + 5 : usual);
    }

    int worth_of_deed(const Command& deed) const {
        const bool is_item = deed.verb == Verb::use;
        const Catalogue& catalogue = game_.catalogue();
        const Effect effect = deed.id.empty() ? Effect{}
                              : is_item       ? catalogue.item(deed.id)->effect
                                              : catalogue.skills.at(deed.id).effect;
        if (effect.heal > 0 && !effect.all) {
            const Who ally{Team::party, deed.target};
            return health_lost(ally) > 2 * state_.fighter(ally).health ? 1200 - int{is_item} : 0;
        }
        const auto is_near_a_foe = [&](Who foe) {
            return body_of(foe).grown(1).contains(*deed.to);
        };
        if ((!deed.id.empty() && !effect.harms()) ||
            (deed.to && std::ranges::none_of(foes_, is_near_a_foe)))
            return 0;
        int worth = deed.id.empty() ? 0
                    : is_item       ? -2000
                                    : -200 * catalogue.skills.at(deed.id).cost;
        for (const Blow& blow : must(forecast(game_, deed)).blows)
            worth += blow.target.team == Team::foes ? harm_of(blow) : -2 * harm_of(blow);
        return worth;
    }

    std::optional<Command> best_deed() const {
        std::optional<Command> best;
        int most = 0;
        for (const Command& deed : legal_) {
            if (deed.verb != Verb::attack && deed.verb != Verb::skill && deed.verb != Verb::use)
                continue;
            if (const int worth = worth_of_deed(deed); worth > most) {
                most = worth;
                best = deed;
            }
        }
        return best;
    }

    int best_blow_from(Tile tile) const {
        int best = 0;
        for (const Who foe : foes_) {
            if (steps_between(Rect::at(tile), body_of(foe)) > reach_) continue;
            if (const auto blow = blow_between(game_, hero_, tile, foe, place_of(foe)))
                best = std::max(best, harm_of(*blow));
        }
        return best;
    }

    /// The move that gets nearest to a foe in sight, or what opens a door on the way.
    std::optional<Command> advance() {
        std::vector<EntityId> targets;
        targets.reserve(foes_.size());
        for (const Who foe : foes_) targets.push_back(*state_.fighter(foe).entity);
        DistanceField field;
        paths_.distances_next_to(level_, targets, field,
                                 {.doors = DoorPolicy::all,
                                  .door_cost = 2,
                                  .avoid_props = true,
                                  .ground_costs = {{"chasm", {}}}});
        const Dir ahead = direction(here_, field.next(here_).value_or(here_));
        for (const Verb verb : {Verb::open, Verb::unlock, Verb::bash}) {
            if (std::ranges::count(legal_, Command{verb, ahead}) > 0) return Command{verb, ahead};
        }
        std::optional<Command> best;
        double least = field.at(here_).value_or(0);
        for (const Command& move : moves()) {
            if (const double distance = field.at(end_of(move)).value_or(least); distance < least) {
                least = distance;
                best = move;
            }
        }
        return best;
    }

    /// Where each foe that fights hand to hand could be after its next move, were this hero away.
    void measure_threats() {
        TileMask others;
        for (const Fighter& hero : state_.heroes) {
            if (hero.entity && hero.at != here_) others.insert(*hero.at);
        }
        for (const Who foe : foes_) {
            if (shoots(foe)) continue;

            paths_.reach(level_, place_of(foe), measures_of(game_, foe).move + 0.5, threats_[foe],
                         {.footprint = body_of(foe).size(),
                          .diagonal = Diagonal::equal,
                          .avoid_props = true,
                          .blocked = others});
        }
    }

    int danger_at(Tile tile) const {
        int shots = 0;
        std::vector<int> blows;
        std::set<Tile> sides;
        for (const Who foe : foes_) {
            if (shoots(foe)) {
                if (const auto blow = blow_between(game_, foe, place_of(foe), hero_, tile))
                    shots += harm_of(*blow);
                continue;
            }
            std::optional<Tile> side;
            const Size size = body_of(foe).size();
            for (const Reach::Stop& stop : threats_.at(foe).stops()) {
                const Rect body = Rect::at(stop.tile, size);
                if (steps_between(body, Rect::at(tile)) > 1 ||
                    !is_next_to(level_.layout(), body, Rect::at(tile)))
                    continue;
                side = stop.tile;
                sides.insert(stop.tile);
            }
            if (const auto blow =
                    side ? blow_between(game_, foe, *side, hero_, tile) : std::nullopt)
                blows.push_back(harm_of(*blow));
        }
        // No more can strike than can stand round it.
        std::ranges::sort(blows, std::greater{});
        blows.resize(std::min(blows.size(), sides.size()));
        for (const int blow : blows) shots += blow;
        return shots;
    }

    int worth_of_place(Tile tile) const {
        // The fit can afford to be struck at, and the frail cannot.
        const int nerve =
            std::max(state_.fighter(hero_).health + 6 * stat(game_.stats(hero_), "defence"), 8);
        return best_blow_from(tile) - danger_at(tile) * 16 / nerve;
    }

    /// A door with the whole party on this side and every foe beyond, while heroes lack focus or
    /// health that they could get back behind it.
    std::optional<Command> door_to_hold() {
        const auto is_spent = [&](const Fighter& hero) {
            const Stats full = stats_of(game_.catalogue(), hero);
            return hero.focus + 1 < stat(full, "focus") || hero.health * 2 < stat(full, "health");
        };
        if (std::ranges::none_of(state_.heroes, is_spent)) return std::nullopt;
        for (const Command& hold : legal_) {
            if (hold.verb != Verb::hold) continue;
            const Tile beyond = here_ + hold.dir;
            TileMask doorway;
            doorway.insert(beyond);
            Reach this_side;
            paths_.reach(level_, here_, 12, this_side, {.blocked = doorway});
            const auto is_inside = [&](Tile tile) { return this_side.cost_to(tile).has_value(); };
            const bool is_battered = level_.layout().door_at(Edge::of(here_, hold.dir))->integrity <
                                     Door::full_integrity;
            if ((!foes_.empty() || is_battered) && !only_shooters() &&
                std::ranges::none_of(foes_, [&](Who foe) { return is_inside(place_of(foe)); }) &&
                std::ranges::all_of(state_.heroes,
                                    [&](const Fighter& hero) { return is_inside(*hero.at); }))
                return hold;
        }
        return std::nullopt;
    }

    const Game& game_;
    const State& state_;
    const Level& level_;
    Who hero_;
    Tile here_;
    int reach_;
    std::vector<Command> legal_;
    std::vector<Who> foes_;
    Pathfinder paths_;
    std::map<Who, Reach> threats_;
};

}  // namespace

Command charge(const Game& game) {
    return Tactics(game).charge();
}

Command only_attack(const Game& game) {
    return Tactics(game).only_attack();
}

Command take_cover(const Game& game) {
    return Tactics(game).take_cover();
}

}  // namespace edgewise::game
