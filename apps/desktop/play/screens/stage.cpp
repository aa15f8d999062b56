#include "screens/stage.hpp"

#include <algorithm>
#include <ranges>

#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::play {
namespace {

using game::EventKind;

constexpr int step_on_map_ms = 75;

bool opens_beat(const game::Event& event) {
    switch (event.kind) {
        case EventKind::acted:
        case EventKind::field:
        case EventKind::pushed:
        case EventKind::fight_ended:
        case EventKind::defeat: return true;
        case EventKind::moved:
        case EventKind::door:
        case EventKind::noticed: return event.who.has_value();
        default: return false;
    }
}

bool is_threshold(const game::Event& event) {
    return event.kind == EventKind::fight_began || event.kind == EventKind::fight_ended ||
           event.kind == EventKind::defeat;
}

/// Makes a fighter as it is after the event, or `backwards`, as it was before.
void replay(const game::Event& event, game::Fighter& fighter, bool backwards) {
    const int amount = backwards ? -event.amount : event.amount;
    if (event.kind == EventKind::hurt) fighter.health -= amount;
    if (event.kind == EventKind::healed) fighter.health += amount;
    if (event.kind == EventKind::moved || event.kind == EventKind::pushed)
        fighter.at = backwards ? event.tiles.front() : event.tiles.back();
}

}  // namespace

Stage Stage::of(const game::Game& game, std::span<const game::Event> unshown) {
    Stage stage{.on_map = game.state().in_battle()};
    stage.take_in(game, unshown);
    if (!stage.on_map) return stage;
    stage.party_tile = *stage.heroes.front().at;
    if (unshown.empty()) stage.legal = game.commands();
    return stage;
}

void Stage::take_in(const game::Game& game, std::span<const game::Event> unshown) {
    const game::State& state = game.state();
    seen.insert(state.exploration->fog().visible);
    if (!state.combat) return;
    for (const game::Team team : {game::Team::party, game::Team::foes}) {
        std::vector<game::Fighter>& shown = team == game::Team::party ? heroes : foes;
        for (game::Who who{team, static_cast<int>(shown.size())};
             who.index < std::ssize(state.team(team)); ++who.index) {
            shown.push_back(state.fighter(who));
            for (const game::Event& event : std::views::reverse(unshown)) {
                if (event.who == who) replay(event, shown.back(), true);
            }
        }
    }
    for (const game::Fighter& foe : std::span(foes).subspan(bodies.size())) {
        Entity body =
            edgewise::detail::make_monster(foe.kind, {}, game.catalogue().creature(foe.kind)->size);
        if (foe.entity) body = *state.exploration->level().entities().find(*foe.entity);
        body.at = {};
        body.health.reset();
        bodies.push_back(std::move(body));
    }
}

bool Stage::at_a_threshold() const {
    return std::ranges::any_of(beat, is_threshold) || std::ranges::any_of(to_come, is_threshold);
}

int Stage::beat_length() const {
    const game::Event& first = beat.front();
    // The ending lists the rewards, which take time to read.
    if (first.kind == EventKind::fight_ended) return beat_ms * (1 + static_cast<int>(beat.size()));
    if (is_threshold(first)) return beat_ms * 3 / 2;
    if (on_map && first.kind == EventKind::field && beat.size() == 1) return beat_ms / 4;
    if (first.kind != EventKind::moved) return beat_ms;
    const bool shows =
        std::ranges::any_of(first.tiles, [&](Tile tile) { return seen.contains(tile); });
    const int steps = shows ? static_cast<int>(first.tiles.size()) : 0;
    return std::max(steps * step_on_map_ms, beat.size() > 1 ? beat_ms : 1);
}

double Stage::progress() const {
    if (beat.empty()) return 1;
    const int length = beat.front().kind == EventKind::moved ? beat_length() : beat_ms;
    return std::min(static_cast<double>(beat_age) / length, 1.0);
}

const game::Event* Stage::in_beat(EventKind kind, game::Who who) const {
    const auto found = std::ranges::find_if(
        beat, [&](const game::Event& event) { return event.kind == kind && event.who == who; });
    return found == beat.end() ? nullptr : &*found;
}

void Stage::next_beat() {
    beat.clear();
    beat_age = 0;
    for (; !to_come.empty() && (beat.empty() || !opens_beat(to_come.front()));
         to_come.pop_front()) {
        const game::Event& event = beat.emplace_back(to_come.front());
        if (event.who && has(*event.who)) replay(event, fighter(*event.who), false);
    }
}

}  // namespace edgewise::play
