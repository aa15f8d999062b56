#include <algorithm>

#include "game/rules.hpp"

namespace edgewise::game {

std::string_view to_string(Mode mode) {
    return mode_names[static_cast<std::size_t>(mode)];
}
std::string_view to_string(Verb verb) {
    return verb_names[static_cast<std::size_t>(verb)];
}
std::string_view to_string(EventKind kind) {
    return event_kind_names[static_cast<std::size_t>(kind)];
}

std::string to_string(const Command& command) {
    std::string text(to_string(command.verb));
    if (!command.id.empty()) text += fmt::format(" {}", command.id);
    if (command.dir != Dir::none) text += fmt::format(" {}", to_string(command.dir));
    if (command.to) text += fmt::format(" to {}", to_string(*command.to));
    if (command.hero != 0) text += fmt::format(", hero {}", command.hero);
    if (command.target != 0) text += fmt::format(", target {}", command.target);
    return text;
}

bool may_follow(Mode from, Mode to) {
    switch (to) {
        case Mode::menu: return from != Mode::menu;
        case Mode::exploration: return from == Mode::menu || from == Mode::combat;
        case Mode::combat:
        case Mode::victory: return from == Mode::exploration;
        case Mode::defeat: break;
    }
    return from == Mode::exploration || from == Mode::combat;
}

Status change_mode(State& state, Mode to) {
    if (!may_follow(state.mode, to)) {
        return fail(Error::Kind::invalid, fmt::format("the game cannot go from {} to {}",
                                                      to_string(state.mode), to_string(to)));
    }
    state.mode = to;
    state.combat.reset();
    if (to == Mode::combat) state.combat = Combat{};
    if (to == Mode::menu) state = State{};
    return {};
}

const Monster* Exploration::monster(EntityId id) const {
    const std::vector<Monster>& all = level_states[level_index].monsters;
    const auto found = std::ranges::lower_bound(all, id, {}, &Monster::entity);
    return found != all.end() && found->entity == id ? &*found : nullptr;
}

}  // namespace edgewise::game
