#pragma once

#include <unordered_map>

#include "check/survey.hpp"

namespace edgewise::checking {

/// A set of the survey's tokens.
class Tokens {
public:
    bool has(int token) const {
        return token / 64 < std::ssize(words_) && (words_[token / 64] & detail::bit_of(token)) != 0;
    }
    void add(int token);
    void remove(int token);
    bool includes(const Tokens& other) const;
    bool opens(const Lock& lock) const {
        return std::ranges::any_of(lock.tokens, [this](int token) { return has(token); });
    }
    int count() const;
    std::vector<int> list() const;
    /// What copying or comparing it costs.
    int weight() const { return 1 + static_cast<int>(words_.size()) / 8; }

    friend bool operator<(const Tokens& a, const Tokens& b) { return a.words_ < b.words_; }

private:
    std::vector<detail::Word> words_;  ///< With no zero at the end.
};

/// For each patch that some play comes to, what can be held there. A set that another includes is
/// left out, and so is a token whose doors all lie behind the player for good.
using Holdings = std::unordered_map<int, std::vector<Tokens>>;

/// All that a player can come to.
struct Reachable {
    std::vector<bool> patches{};
    Tokens tokens{};
};

/// Plays a survey, with secret doors as doors or as walls.
class Player {
public:
    Player(const Survey& surveyed, bool finds_secrets);

    /// Exact, unless gave_up(); then it may hold too much, but never too little.
    Reachable reachable(int start);

    struct Query {
        int from = 0;
        Tokens held{};
        Tokens shunned{};                     ///< Never picked up.
        const Holdings* dead_ends = nullptr;  ///< These and poorer states are not played on.
        /// Asked once for each patch that is reached. True ends the search.
        std::function<bool(int patch)> is_enough{};
    };
    Holdings play(const Query& query);
    /// Unless one of them includes it. Drops those that it includes.
    bool add_if_better(std::vector<Tokens>& known, const Tokens& held);

    bool passes(const Gate& gate, const Tokens& held) const {
        const std::optional<int> lock = gate.shut_by(through_secrets);
        return !lock || held.opens(survey.locks[*lock]);
    }
    /// Whether it is sure that one who passes a gate of that patch can come back.
    bool can_undo(int patch, const Gate& gate) const {
        return gate.two_way || circuit_[patch] == circuit_[gate.to];
    }
    /// Patches that lead to each other, locks aside, share a stage, and no gate leads to a lower
    /// one.
    int stage_of(int patch) const { return stage_[patch]; }

    /// The question is NP-hard, so all searches share one allowance of work.
    void spend(std::int64_t work) { work_left_ -= work; }
    bool gave_up() const { return work_left_ < 0; }

    const Survey& survey;
    const bool through_secrets;

private:
    Reachable upper_bound(int start) const;
    Tokens on_entering(int patch, Tokens held, bool is_new_stage, const Tokens& shunned) const;
    bool is_outdone(const std::vector<Tokens>& known, const Tokens& held);

    std::vector<int> circuit_;  ///< Shared by patches that lead to each other without a token.
    std::vector<int> stage_;
    std::vector<int> last_use_;  ///< By token: the last stage that has a gate for it.
    std::int64_t work_left_ = std::int64_t{1} << 26;
};

}  // namespace edgewise::checking
