#include "player.hpp"

#include <algorithm>

#include "edgewise/game/guide.hpp"
#include "support/testing.hpp"

namespace edgewise::game {
namespace {

constexpr int most_commands = 5'000;

/// A potion or a skill for a hero who is below that percentage of full health.
std::optional<Command> healing(const Game& game, int percent) {
    const std::vector<Fighter>& heroes = game.state().heroes;
    for (int hero = 0; hero < std::ssize(heroes); ++hero) {
        if (heroes[hero].health * 100 >= stat(game.stats({Team::party, hero}), "health") * percent)
            continue;
        for (const Command& cure : {Command{Verb::skill, Dir::none, "mend", 3, hero},
                                    Command{Verb::use, Dir::none, "potion", 0, hero}}) {
            if (game.check(cure)) return cure;
        }
    }
    return std::nullopt;
}

Command choose_blow(const Game& game) {
    if (const auto cure = healing(game, 30)) return *cure;
    const std::vector<Fighter>& foes = game.state().combat->foes;
    std::optional<int> weakest;
    int total = 0;
    for (int foe = 0; foe < std::ssize(foes); ++foe) {
        total += foes[foe].health;
        if (!game.check({.verb = Verb::attack, .target = foe})) continue;
        if (!weakest || foes[foe].health < foes[*weakest].health) weakest = foe;
    }
    const bool crowd = std::ranges::count_if(foes, &Fighter::standing) > 1;
    for (const auto& [verb, id] : {std::pair{Verb::use, "bomb"},
                                   {Verb::skill, "fireball"},
                                   {Verb::skill, "cleave"},
                                   {Verb::skill, "aimed_shot"}}) {
        const Command special{.verb = verb, .id = id, .target = *weakest};
        if (total > (verb == Verb::use ? 55 : crowd ? 20 : 35) && game.check(special))
            return special;
    }
    return {.verb = Verb::attack, .target = *weakest};
}

std::optional<Command> chore(const Game& game) {
    const State& state = game.state();
    const Level& level = state.exploration->level();
    const Contents& here = level.contents_at(state.exploration->position());
    if (!here.items.empty()) return Command{Verb::pick_up};
    if (here.button && game.record().commands.back().verb == Verb::move)
        return Command{Verb::press};
    for (const auto& [id, count] : state.inventory) {
        const std::string& slot = game.catalogue().item(id)->slot;
        for (int hero = 0; !slot.empty() && hero < std::ssize(state.heroes); ++hero) {
            if (!state.heroes[hero].equipment.contains(slot))
                return Command{Verb::equip, Dir::none, id, hero};
        }
    }
    return healing(game, 45);
}

std::optional<Command> first_step(const std::vector<Dir>& route) {
    return route.empty() ? std::nullopt : std::optional{Command{Verb::move, route.front()}};
}

}  // namespace

std::optional<Command> TestPlayer::choose(const Game& game) {
    if (game.state().in_battle()) return tactics(game);
    if (game.mode() == Mode::combat) return choose_blow(game);
    if (game.mode() != Mode::exploration) return std::nullopt;
    if (std::exchange(draught_, false)) return Command{Verb::search};
    if (auto command = chore(game)) return command;
    if (auto command = find_way(game)) return command;
    return try_harder(game);
}

void TestPlayer::observe(const Events& events) {
    for (const Event& event : events) {
        draught_ = draught_ || event.text == "You feel a draught.";
        if (event.kind == EventKind::travelled) goal_.reset();
    }
}

/// Sees all that it can, and then leaves.
std::optional<Command> TestPlayer::find_way(const Game& game) {
    if (auto step = first_step(route_onward(game))) return step;
    const Exploration& exploration = *game.state().exploration;
    for (const Tile exit : exploration.level().details().exits()) {
        if (exit == exploration.position()) return Command{Verb::take_stairs};
        if (!exploration.fog().explored.contains(exit)) continue;
        if (auto step = first_step(route_to(game, exit))) return step;
    }
    return std::nullopt;
}

/// Tries each link that it has seen, and then searches everywhere. It never forces a lock.
std::optional<Command> TestPlayer::try_harder(const Game& game) {
    const Exploration& exploration = *game.state().exploration;
    const TileMask& explored = exploration.fog().explored;
    for (const auto& [tile, contents] : exploration.level().contents()) {
        if (!contents.link || contents.link->level || !explored.contains(tile) ||
            links_taken_.contains({exploration.level_index, tile})) {
            continue;
        }
        const std::vector<Dir> route = route_to(game, tile);
        if (route.size() == 1) links_taken_.insert({exploration.level_index, tile});
        if (!route.empty()) return first_step(route);
    }
    if (goal_ == exploration.position()) {
        for (const Tile tile : Rect::at(*goal_).grown(1)) {
            if (exploration.fog().visible.contains(tile))
                searched_.insert({exploration.level_index, tile});
        }
        goal_.reset();
        return Command{Verb::search};
    }
    if (auto step = goal_ ? first_step(route_to(game, *goal_)) : std::nullopt) return step;
    for (const Tile tile : explored.tiles()) {
        if (!searched_.insert({exploration.level_index, tile}).second) continue;
        goal_ = tile;
        if (auto step = first_step(route_to(game, tile))) return step;
    }
    return std::nullopt;
}

Events play_out(Game& game, const std::function<void(Game&)>& between,
                Command (*tactics)(const Game&)) {
    TestPlayer player;
    player.tactics = tactics;
    Events all;
    for (int count = 0; count < most_commands; ++count) {
        const std::optional<Command> command = player.choose(game);
        if (!command) break;
        const Events events = must(game.play(*command));
        player.observe(events);
        all.insert(all.end(), events.begin(), events.end());
        if (between) between(game);
    }
    return all;
}

}  // namespace edgewise::game
