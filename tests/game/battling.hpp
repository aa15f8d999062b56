#pragma once

#include "edgewise/game/battle.hpp"
#include "playing.hpp"

namespace edgewise::game {

inline constexpr Who guard{Team::party, 0};
inline constexpr Who archer{Team::party, 1};
inline constexpr Who first_foe{Team::foes, 0};

/// A fight on a drawn map, with the plain catalogue. The guard acts first, then the foes, and then
/// the archer.
class Battling : public Playing {
protected:
    Battling() { catalogue.monsters["orc"].flees_at = 0; }

    void alone(const std::string& hero) { catalogue.party = {hero}; }
    void set_ground(std::string_view kind, Rect area) { must(map.level.set_ground(kind, area)); }
    /// Starts the game, and waits to be noticed.
    Events engage(std::uint64_t seed = 0) {
        begin({.seed = seed, .fights = Fights::map});
        Events events;
        for (int tick = 0; tick < 5 && !state().combat; ++tick) events = play({Verb::wait});
        EXPECT_TRUE(state().in_battle());
        return events;
    }
    Events go(Tile tile) { return play({.verb = Verb::move, .to = tile}); }
    /// The heroes do nothing until that many rounds have ended, or the fight has.
    Events pass(int rounds) {
        Events all;
        for (const int end = combat().round + rounds; state().combat && combat().round < end;) {
            const Events events = play({Verb::wait});
            all.insert(all.end(), events.begin(), events.end());
        }
        return all;
    }

    const Combat& combat() const { return *state().combat; }
    Tile place_of(Who who) const { return *state().fighter(who).at; }
    Forecast ahead(const Command& command) const { return must(forecast(game, command)); }
    /// "55: flanked cover"
    static std::string odds(const std::optional<Blow>& blow) {
        if (!blow) return "none";
        std::string text = std::to_string(blow->chance) + ":";
        for (const Reason& reason : blow->reasons) text += " " + reason.text;
        return text;
    }
    std::string odds_of_attack() const { return odds(ahead({Verb::attack}).blows.at(0)); }
};

}  // namespace edgewise::game
