#pragma once

#include <cassert>
#include <mutex>

#include <fmt/core.h>

#include "edgewise/game/game.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "edgewise/sight/sight.hpp"

namespace edgewise::game {

/// No answer depends on what is left here, so none of it is saved.
struct Game::Scratch {
    Pathfinder paths;
    Path path;
    Reach reach;
    Viewer viewer;
    TileMask seen;
    std::mutex guiding;  ///< Several threads may ask a const Game about ways.

    static Scratch& of(const Game& game) { return *game.scratch_; }
};

/// What a rule reads to decide whether a command is legal.
struct Scene {
    const Catalogue& catalogue;
    const State& state;

    const Exploration& exploration() const { return *state.exploration; }
    const Level& level() const { return exploration().level(); }
};

/// What a rule needs to carry out a command that is known to be legal.
struct Turn {
    const Catalogue& catalogue;
    State& state;
    Game::Scratch& scratch;
    Events events{};

    Scene scene() const { return {catalogue, state}; }
    Exploration& exploration() { return *state.exploration; }
    Level& level() { return exploration().level(); }
    LevelState& level_state() { return exploration().level_states[exploration().level_index]; }

    template <class... Parts>
    Event& say(EventKind kind, fmt::format_string<Parts...> text, Parts&&... parts) {
        return events.emplace_back(Event{kind, fmt::format(text, std::forward<Parts>(parts)...)});
    }
};

template <class... Parts>
tl::unexpected<Error> refuse(fmt::format_string<Parts...> text, Parts&&... parts) {
    return fail(Error::Kind::blocked, fmt::format(text, std::forward<Parts>(parts)...));
}

/// For an edit that the rules have checked already.
inline void assert_ok([[maybe_unused]] const Status& status) {
    assert(status);
}

[[nodiscard]] Status change_mode(State& state, Mode to);

/// No count goes past this, so that sums stay inside an int.
inline constexpr int largest_count = 1'000'000'000;

inline void add_to(int& count, int more) {
    count = std::min(count + more, largest_count);
}

template <class T>
const T* look_up(const Table<T>& table, std::string_view id) {
    const auto found = table.find(id);
    return found == table.end() ? nullptr : &found->second;
}

}  // namespace edgewise::game
