// A gate is a trap if a player who could still win before it cannot after it. That depends on what
// is held, and a player may leave any key lying, so we look for a poor enough player instead of
// trying every set of keys.
//
// Take a richest player who comes to the gate. If that one loses by passing, it is a trap. If not,
// whittle the tokens down to a few that still win beyond it. Whoever loses must lack one of those,
// so ask again of a player who shuns each in turn. Mostly the token is needed to come to the gate
// at all, or none is needed to win, and the search ends at once.
#include <set>

#include <fmt/core.h>

#include "check/findings.hpp"

namespace edgewise::checking {
namespace {

class TrapFinder {
public:
    TrapFinder(Player& player, int start, const std::vector<int>& goals)
        : player_(player),
          start_(start),
          gates_into_(player.survey.patches.size()),
          winning_(gates_into_.size()),
          has_hope_(gates_into_.size()) {
        for (int patch = 0; patch < std::ssize(gates_into_); ++patch) {
            for (const Gate& gate : player.survey.patches[patch].gates) {
                gates_into_[gate.to].emplace_back(patch, &gate);
            }
        }
        for (const int goal : goals) {
            note_winning(goal, {});
            flood_back(
                goal, [&](int patch) { return !std::exchange(has_hope_[patch], 1); },
                [](const Gate&) { return true; });
        }
    }

    bool is_trap(int patch, const Gate& gate) {
        if (!has_hope_[patch] || is_known_to_win(gate.to, {})) return false;
        std::set<Tokens> tried;
        for (std::vector open{Tokens{}}; !open.empty() && !player_.gave_up();) {
            const Tokens shunned = std::move(open.back());
            open.pop_back();
            const Tokens* held = richest_winner(patch, gate, shunned);
            if (held == nullptr) continue;
            if (!wins(gate.to, *held)) return !player_.gave_up();
            for (const int token : fewest_that_win(gate.to, *held).list()) {
                Tokens more = shunned;
                more.add(token);
                player_.spend(work_of_a_branch * more.weight());
                if (tried.insert(more).second) open.push_back(std::move(more));
            }
        }
        return false;
    }

private:
    static constexpr std::int64_t work_of_a_branch = 32;

    /// Goes against the gates that `is_open(Gate)`, on from each patch that `is_new(patch)`.
    void flood_back(int from, auto is_new, auto is_open) {
        for (std::vector open{from}; !open.empty();) {
            const int patch = open.back();
            open.pop_back();
            if (!is_new(patch)) continue;
            for (const auto& [before, gate] : gates_into_[patch]) {
                if (is_open(*gate)) open.push_back(before);
            }
        }
    }

    /// They win from all the patches from which they open a way here, too.
    void note_winning(int patch, const Tokens& held) {
        const auto note = [&](int each) {
            if (is_known_to_win(each, held)) return false;
            winning_[each].push_back(held);
            return true;
        };
        flood_back(patch, note, [&](const Gate& gate) { return player_.passes(gate, held); });
    }

    const Tokens* known_way_to_win(int patch, const Tokens& held) {
        player_.spend((1 + std::ssize(winning_[patch])) * held.weight());
        const auto found = std::ranges::find_if(
            winning_[patch], [&](const Tokens& enough) { return held.includes(enough); });
        return found != winning_[patch].end() ? &*found : nullptr;
    }
    bool is_known_to_win(int patch, const Tokens& held) {
        return known_way_to_win(patch, held) != nullptr;
    }

    bool wins(int patch, const Tokens& held) {
        bool won = is_known_to_win(patch, held);
        if (won || !has_hope_[patch]) return won;
        const auto is_goal_in_reach = [&](int each) {
            won = is_known_to_win(each, held);
            return won;
        };
        const Holdings played = player_.play(
            {.from = patch, .held = held, .dead_ends = &losing_, .is_enough = is_goal_in_reach});
        if (won) return true;
        for (const auto& [each, sets] : played) {
            for (const Tokens& set : sets) player_.add_if_better(losing_[each], set);
        }
        return false;
    }

    /// Tries to do without all of them, then without each half, each quarter, and so on.
    Tokens fewest_that_win(int patch, Tokens held) {
        if (const Tokens* known = known_way_to_win(patch, held)) held = *known;
        const std::vector<int> tokens = held.list();
        for (std::size_t size = std::bit_ceil(tokens.size()); size > 0; size /= 2) {
            for (std::size_t first = 0; first < tokens.size(); first += size) {
                Tokens fewer = held;
                for (std::size_t i = first; i < std::min(first + size, tokens.size()); ++i) {
                    fewer.remove(tokens[i]);
                }
                if (!fewer.includes(held) && wins(patch, fewer)) held = std::move(fewer);
            }
        }
        note_winning(patch, held);
        return held;
    }

    /// Of a player who comes to the gate without the shunned tokens, can pass it, and can still
    /// win. Null if there is none.
    const Tokens* richest_winner(int patch, const Gate& gate, const Tokens& shunned) {
        const auto [plays, is_new] = plays_.try_emplace(shunned);
        if (is_new) plays->second = player_.play({.from = start_, .shunned = shunned});
        const auto here = plays->second.find(patch);
        if (here == plays->second.end()) return nullptr;
        for (const Tokens& held : here->second) {
            if (player_.passes(gate, held) && wins(patch, held)) return &held;
        }
        return nullptr;
    }

    Player& player_;
    int start_;
    std::vector<std::vector<std::pair<int, const Gate*>>> gates_into_;
    std::vector<std::vector<Tokens>> winning_;  ///< By patch: sets that are known to be enough.
    Holdings losing_;                           ///< Sets that are known to be too few.
    std::vector<char> has_hope_;                ///< By patch: it leads to a goal, locks aside.
    std::map<Tokens, Holdings> plays_;          ///< From the start, by what is shunned.
};

std::string describe_link(const Dungeon& dungeon, Place at) {
    const Link& link = *dungeon.levels[at.level].contents_at(at.tile).link;
    return fmt::format("the {} at {}", to_string(link.kind), describe(dungeon, at));
}

std::string describe_step(const Dungeon& dungeon, const Gate& gate) {
    if (!gate.edge) return "takes " + describe_link(dungeon, gate.at);
    const Mark* mark = dungeon.levels[gate.at.level].layout().mark_at(*gate.edge);
    if (mark != nullptr && mark->one_way != Dir::none) {
        return "takes the one-way edge at " + describe(dungeon, gate.at.level, *gate.edge);
    }
    const Tile next = gate.edge->first() == gate.at.tile ? gate.edge->second() : gate.edge->first();
    return fmt::format("steps off {} to {}", describe_link(dungeon, gate.at), to_string(next));
}

}  // namespace

bool find_traps(Player& player, const Reachable& reached, Place start,
                const std::vector<Place>& exits, std::vector<Problem>& problems) {
    const Survey& survey = player.survey;
    std::vector<std::pair<int, const Gate*>> suspects;
    for (int patch = 0; patch < std::ssize(survey.patches); ++patch) {
        for (const Gate& gate : survey.patches[patch].gates) {
            if (reached.patches[patch] && !player.can_undo(patch, gate)) {
                suspects.emplace_back(patch, &gate);
            }
        }
    }
    if (suspects.empty()) return false;
    // The last first, since what wins from there is then known to win from the earlier ones.
    std::ranges::stable_sort(suspects, std::greater{}, [&](const auto& suspect) {
        return player.stage_of(suspect.second->to);
    });

    std::vector<int> goals;
    for (const Place goal : exits.empty() ? std::vector{start} : exits) {
        goals.insert(goals.end(), {*survey.patch_at(goal), *survey.patch_on_arrival(goal)});
    }
    TrapFinder finder(player, *survey.patch_on_arrival(start), goals);
    std::map<std::pair<Place, std::optional<Edge>>, const Gate*> traps;
    for (const auto& [patch, gate] : suspects) {
        if (finder.is_trap(patch, *gate)) traps[{gate->at, gate->edge}] = gate;
    }
    for (const auto& [where, gate] : traps) {
        problems.push_back(
            {Problem::Kind::one_way_trap,
             fmt::format("a player who {} may be left with no way to the {}{}",
                         describe_step(survey.dungeon, *gate), exits.empty() ? "start" : "exit",
                         player.through_secrets ? "" : " but a secret door"),
             gate->at});
    }
    return !traps.empty();
}

}  // namespace edgewise::checking
