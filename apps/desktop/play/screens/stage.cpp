#include "screens/stage.hpp"

#include <algorithm>

#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::play {
namespace {

using game::EventKind;

bool opens_beat(const game::Event& event) {
    return event.kind == EventKind::acted || event.kind == EventKind::field ||
           event.kind == EventKind::fight_ended || event.kind == EventKind::defeat;
}

bool is_threshold(const game::Event& event) {
    return event.kind == EventKind::fight_began || event.kind == EventKind::fight_ended ||
           event.kind == EventKind::defeat;
}

}  // namespace

Stage Stage::of(const game::Game& game) {
    const game::State& state = game.state();
    Stage stage{state.heroes, state.combat->foes};
    for (const game::Fighter& foe : stage.foes) {
        Entity body =
            edgewise::detail::make_monster(foe.kind, {}, game.catalogue().creature(foe.kind)->size);
        if (foe.entity) body = *state.exploration->level().entities().find(*foe.entity);
        body.at = {};
        body.health.reset();
        stage.bodies.push_back(std::move(body));
    }
    return stage;
}

bool Stage::at_a_threshold() const {
    return std::ranges::any_of(beat, is_threshold) || std::ranges::any_of(to_come, is_threshold);
}

int Stage::beat_length() const {
    // The ending lists the rewards, which take time to read.
    if (beat.front().kind == EventKind::fight_ended)
        return beat_ms * (1 + static_cast<int>(beat.size()));
    return is_threshold(beat.front()) ? beat_ms * 3 / 2 : beat_ms;
}

void Stage::next_beat() {
    beat.clear();
    beat_age = 0;
    for (; !to_come.empty() && (beat.empty() || !opens_beat(to_come.front()));
         to_come.pop_front()) {
        const game::Event& event = beat.emplace_back(to_come.front());
        if (!event.who) continue;
        int& health = fighter(*event.who).health;
        if (event.kind == EventKind::hurt) health -= event.amount;
        if (event.kind == EventKind::healed) health += event.amount;
    }
}

}  // namespace edgewise::play
