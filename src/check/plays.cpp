// Where every step can be taken back, a player may as well hold all the tokens met so far, and one
// flood finds what can be reached. A one-way step spoils that: a key beyond it opens nothing before
// it. Then we search over (patch, tokens held), and keep that search small in three ways.
//
// - More tokens never hurt, so each is picked up when met, and a state is dropped if its patch has
//   been reached with all of its tokens already.
// - The state with the most tokens goes first, so it makes the others needless before they branch.
// - A token is forgotten once its doors are out of reach, so forks that are over cease to differ.
#include "check/plays.hpp"

#include <queue>

namespace edgewise::checking {
namespace {

using Graph = std::vector<std::vector<int>>;

/// Depth first from `root`; adds each node not yet seen to `order` as it is finished.
void post_order(const Graph& graph, int root, std::vector<bool>& seen, std::vector<int>& order) {
    if (seen[root]) return;
    seen[root] = true;
    for (std::vector<std::pair<int, std::size_t>> path{{root, 0}}; !path.empty();) {
        auto& [node, edge] = path.back();
        if (edge == graph[node].size()) {
            order.push_back(node);
            path.pop_back();
        } else if (const int next = graph[node][edge++]; !seen[next]) {
            seen[next] = true;
            path.emplace_back(next, 0);
        }
    }
}

/// Numbers the groups of patches that lead to each other through the gates that `counts`, so that
/// no such gate leads to a lower number. These are Kosaraju's strong components.
std::vector<int> strong_components(const Survey& survey, auto counts) {
    const int count = static_cast<int>(survey.patches.size());
    Graph forwards(count);
    Graph backwards(count);
    for (int from = 0; from < count; ++from) {
        for (const Gate& gate : survey.patches[from].gates) {
            if (!counts(gate)) continue;
            forwards[from].push_back(gate.to);
            backwards[gate.to].push_back(from);
        }
    }
    std::vector<bool> seen(count);
    std::vector<int> order;
    for (int patch = 0; patch < count; ++patch) post_order(forwards, patch, seen, order);

    std::vector<int> components(count);
    seen.assign(count, false);
    for (int number = 0; number < count; ++number) {
        std::vector<int> members;
        post_order(backwards, order[count - 1 - number], seen, members);
        for (const int member : members) components[member] = number;
    }
    return components;
}

/// A state that waits its turn.
struct Arrival {
    int stage;
    int token_count;
    int serial;
    int patch;
    Tokens held;

    /// The greatest goes first: the earliest stage, in it the richest, and of those the oldest.
    friend bool operator<(const Arrival& a, const Arrival& b) {
        return std::tie(b.stage, a.token_count, b.serial) <
               std::tie(a.stage, b.token_count, a.serial);
    }
};

}  // namespace

void Tokens::add(int token) {
    if (token / 64 >= std::ssize(words_)) words_.resize(token / 64 + 1);
    words_[token / 64] |= detail::bit_of(token);
}

void Tokens::remove(int token) {
    if (has(token)) words_[token / 64] &= ~detail::bit_of(token);
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

bool Tokens::includes(const Tokens& other) const {
    if (other.words_.size() > words_.size()) return false;
    for (std::size_t i = 0; i < other.words_.size(); ++i) {
        if ((other.words_[i] & ~words_[i]) != 0) return false;
    }
    return true;
}

int Tokens::count() const {
    int count = 0;
    for (const detail::Word word : words_) count += std::popcount(word);
    return count;
}

std::vector<int> Tokens::list() const {
    std::vector<int> tokens;
    for (int i = 0; i < std::ssize(words_); ++i) {
        detail::for_each_bit(words_[i], [&](int bit) { tokens.push_back(64 * i + bit); });
    }
    return tokens;
}

Player::Player(const Survey& surveyed, bool finds_secrets)
    : survey(surveyed), through_secrets(finds_secrets), last_use_(surveyed.tokens.size(), -1) {
    circuit_ = strong_components(survey, [&](const Gate& gate) { return passes(gate, {}); });
    stage_ = strong_components(survey, [&](const Gate& gate) {
        const std::optional<int> lock = gate.shut_by(through_secrets);
        return !lock || !survey.locks[*lock].tokens.empty();
    });
    for (int patch = 0; patch < std::ssize(survey.patches); ++patch) {
        for (const Gate& gate : survey.patches[patch].gates) {
            const std::optional<int> lock = gate.shut_by(through_secrets);
            if (!lock) continue;
            for (const int token : survey.locks[*lock].tokens) {
                last_use_[token] = std::max(last_use_[token], stage_[patch]);
            }
        }
    }
}

/// As if every token, once met, opened its doors wherever they are.
Reachable Player::upper_bound(int start) const {
    Reachable got{std::vector<bool>(survey.patches.size())};
    std::vector<std::vector<int>> waiting_for(survey.tokens.size());
    for (std::vector open{start}; !open.empty();) {
        const int index = open.back();
        open.pop_back();
        if (got.patches[index]) continue;
        got.patches[index] = true;
        for (const int token : survey.patches[index].tokens) {
            got.tokens.add(token);
            for (const int patch : std::exchange(waiting_for[token], {})) open.push_back(patch);
        }
        for (const Gate& gate : survey.patches[index].gates) {
            if (passes(gate, got.tokens)) {
                open.push_back(gate.to);
                continue;
            }
            for (const int token : survey.locks[*gate.shut_by(through_secrets)].tokens) {
                waiting_for[token].push_back(gate.to);
            }
        }
    }
    return got;
}

Reachable Player::reachable(int start) {
    Reachable bound = upper_bound(start);
    bool has_one_way_step = false;
    int missing = 0;
    for (int patch = 0; patch < std::ssize(survey.patches); ++patch) {
        if (!bound.patches[patch]) continue;
        ++missing;
        for (const Gate& gate : survey.patches[patch].gates) {
            if (passes(gate, bound.tokens) && !can_undo(patch, gate)) has_one_way_step = true;
        }
    }
    if (!has_one_way_step) return bound;

    const Holdings holdings =
        play({.from = start, .is_enough = [&](int) { return --missing == 0; }});
    if (gave_up()) return bound;
    Reachable exact{std::vector<bool>(survey.patches.size())};
    for (const auto& [patch, held] : holdings) {
        exact.patches[patch] = true;
        for (const int token : survey.patches[patch].tokens) exact.tokens.add(token);
    }
    return exact;
}

Tokens Player::on_entering(int patch, Tokens held, bool is_new_stage, const Tokens& shunned) const {
    for (const int token : is_new_stage ? held.list() : std::vector<int>{}) {
        if (last_use_[token] < stage_[patch]) held.remove(token);
    }
    for (const int token : survey.patches[patch].tokens) {
        if (last_use_[token] >= stage_[patch] && !shunned.has(token)) held.add(token);
    }
    return held;
}

bool Player::is_outdone(const std::vector<Tokens>& known, const Tokens& held) {
    spend(std::ssize(known) * held.weight());
    return std::ranges::any_of(known, [&](const Tokens& other) { return other.includes(held); });
}

bool Player::add_if_better(std::vector<Tokens>& known, const Tokens& held) {
    if (is_outdone(known, held)) return false;
    std::erase_if(known, [&](const Tokens& other) { return held.includes(other); });
    known.push_back(held);
    return true;
}

Holdings Player::play(const Query& query) {
    constexpr std::int64_t work_of_a_step = 16;  // Against one comparison.
    Holdings holdings;
    std::priority_queue<Arrival> open;
    int serial = 0;
    const auto enter = [&](int patch, const Tokens& before, bool is_new_stage) {
        Tokens held = on_entering(patch, before, is_new_stage, query.shunned);
        spend(work_of_a_step * held.weight());
        const bool has_dead_ends = query.dead_ends != nullptr && query.dead_ends->contains(patch);
        if (has_dead_ends && is_outdone(query.dead_ends->at(patch), held)) return;
        open.push({stage_[patch], held.count(), ++serial, patch, std::move(held)});
    };
    enter(query.from, query.held, true);
    while (!open.empty() && !gave_up()) {
        const Arrival now = open.top();
        open.pop();
        const auto [known, is_new] = holdings.try_emplace(now.patch);
        if (!add_if_better(known->second, now.held)) continue;
        if (is_new && query.is_enough && query.is_enough(now.patch)) break;
        for (const Gate& gate : survey.patches[now.patch].gates) {
            spend(1);
            if (passes(gate, now.held)) enter(gate.to, now.held, stage_[gate.to] != now.stage);
        }
    }
    return holdings;
}

}  // namespace edgewise::checking
