// A player may leave a key lying and then drop through a pit, so a trap depends on what is held.
// Patches that lead to each other without a lock are merged into circuits. If every other gate can
// be passed back, there is no trap; otherwise each (circuit, tokens held) is played out.
#include <set>

#include <fmt/core.h>

#include "check/findings.hpp"

namespace edgewise::checking {
namespace {

using Graph = std::vector<std::vector<int>>;

/// Depth first from `root`; adds each node not yet seen to `order` as it is finished.
void post_order(const Graph& graph, int root, std::vector<bool>& seen, std::vector<int>& order) {
    if (seen[root]) return;
    seen[root] = true;
    std::vector<std::pair<int, std::size_t>> path{{root, 0}};
    while (!path.empty()) {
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

/// The gates that need no token, each from its near side or its far one.
Graph open_gates(const Survey& survey, bool through_secrets, bool backwards) {
    Graph graph(survey.patches.size());
    for (int from = 0; from < std::ssize(graph); ++from) {
        for (const Gate& gate : survey.patches[from].gates) {
            if (gate.shut_by(through_secrets)) continue;
            graph[backwards ? gate.to : from].push_back(backwards ? from : gate.to);
        }
    }
    return graph;
}

/// For each patch, one patch that stands for its circuit (Kosaraju's strong components).
std::vector<int> find_circuits(const Graph& forwards, const Graph& backwards) {
    const int count = static_cast<int>(forwards.size());
    std::vector<bool> seen(count);
    std::vector<int> order;
    for (int patch = 0; patch < count; ++patch) post_order(forwards, patch, seen, order);

    std::vector<int> circuits(count);
    seen.assign(count, false);
    for (int i = count - 1; i >= 0; --i) {
        std::vector<int> members;
        post_order(backwards, order[i], seen, members);
        for (const int member : members) circuits[member] = order[i];
    }
    return circuits;
}

class PlayOrders {
public:
    PlayOrders(const Survey& survey, int start, std::vector<int> goals, bool through_secrets)
        : survey_(survey),
          start_(start),
          goals_(std::move(goals)),
          through_secrets_(through_secrets) {
        const Graph backwards = open_gates(survey, through_secrets, true);
        circuit_of_ = find_circuits(open_gates(survey, through_secrets, false), backwards);
        // A step to where a goal is in reach with empty hands strands nobody.
        std::vector<bool> safe(backwards.size());
        std::vector<int> ignored;
        for (const int goal : goals_) post_order(backwards, goal, safe, ignored);

        circuits_.resize(survey.patches.size());
        const Survey::Spread reached = survey.spread(start, through_secrets);
        for (std::size_t patch = 0; patch < survey.patches.size(); ++patch) {
            if (!reached.patches[patch]) continue;
            Circuit& circuit = circuits_[circuit_of_[patch]];
            circuit.tokens.insert(survey.patches[patch].tokens.begin(),
                                  survey.patches[patch].tokens.end());
            for (const Gate& gate : survey.patches[patch].gates) {
                if (circuit_of_[gate.to] == circuit_of_[patch]) continue;
                circuit.gates.push_back(&gate);
                if (!gate.two_way && !safe[gate.to] && first_drop_ == nullptr) first_drop_ = &gate;
            }
        }
    }

    /// Null if every step is safe or can be taken back.
    const Gate* first_drop() const { return first_drop_; }

    /// False if there are too many.
    bool play_all() {
        const std::size_t most_states = (std::size_t{1} << 26) / (256 + survey_.tokens.size());
        state_for({circuit_of_[start_], std::vector<bool>(survey_.tokens.size())});
        for (int from = 0; from < std::ssize(states_); ++from) {
            if (states_.size() > most_states || steps_.size() > 16 * most_states) return false;
            const auto& [circuit, held] = *states_[from];
            for (const int token : circuits_[circuit].tokens) {
                if (held[token]) continue;
                std::vector<bool> more = held;
                more[token] = true;
                steps_.push_back({from, state_for({circuit, std::move(more)}), nullptr});
            }
            for (const Gate* gate : circuits_[circuit].gates) {
                if (!opens(*gate, held)) continue;
                steps_.push_back({from, state_for({circuit_of_[gate->to], held}), gate});
            }
        }
        return true;
    }

    /// The gates that lead from a state that can reach a goal to one that cannot; nothing if even
    /// the first state cannot.
    std::optional<std::vector<const Gate*>> fatal_gates() const {
        Graph backwards(states_.size());
        for (const Step& step : steps_) backwards[step.to].push_back(step.from);
        std::set<int> goal_circuits;
        for (const int goal : goals_) goal_circuits.insert(circuit_of_[goal]);
        std::vector<bool> wins(states_.size());
        std::vector<int> ignored;
        for (int state = 0; state < std::ssize(states_); ++state) {
            if (goal_circuits.contains(states_[state]->first)) {
                post_order(backwards, state, wins, ignored);
            }
        }
        if (!wins[0]) return std::nullopt;

        std::vector<const Gate*> fatal;
        std::set<std::pair<Place, std::optional<Edge>>> listed;
        for (const Step& step : steps_) {
            if (wins[step.from] && !wins[step.to] &&
                listed.emplace(step.gate->at, step.gate->edge).second) {
                fatal.push_back(step.gate);
            }
        }
        return fatal;
    }

private:
    using State = std::pair<int, std::vector<bool>>;
    struct Circuit {
        std::vector<const Gate*> gates;
        std::set<int> tokens;
    };
    struct Step {
        int from;
        int to;
        const Gate* gate;  ///< Null for picking up a token, which never does harm.
    };

    bool opens(const Gate& gate, const std::vector<bool>& held) const {
        const std::optional<int> lock = gate.shut_by(through_secrets_);
        return !lock || std::ranges::any_of(survey_.locks[*lock].tokens,
                                            [&](int token) { return held[token]; });
    }

    int state_for(State state) {
        const auto [entry, is_new] =
            numbers_.try_emplace(std::move(state), static_cast<int>(states_.size()));
        if (is_new) states_.push_back(&entry->first);
        return entry->second;
    }

    const Survey& survey_;
    int start_;
    std::vector<int> goals_;
    bool through_secrets_;
    std::vector<int> circuit_of_;
    std::vector<Circuit> circuits_;
    const Gate* first_drop_ = nullptr;
    std::map<State, int> numbers_;
    std::vector<const State*> states_;
    std::vector<Step> steps_;
};

std::string describe_gate(const Dungeon& dungeon, const Gate& gate) {
    if (gate.edge) return "the one-way edge at " + describe(dungeon, gate.at.level, *gate.edge);
    const Link& link = *dungeon.levels[gate.at.level].contents_at(gate.at.tile).link;
    return fmt::format("the {} at {}", to_string(link.kind), describe(dungeon, gate.at));
}

}  // namespace

bool find_traps(const Survey& survey, int start, const std::vector<Place>& exits,
                bool through_secrets, std::vector<Problem>& problems) {
    std::vector<int> goals;
    goals.reserve(exits.size() + 1);
    for (const Place exit : exits) goals.push_back(*survey.patch_at(exit));
    if (exits.empty()) goals.push_back(start);
    PlayOrders orders(survey, start, std::move(goals), through_secrets);
    if (orders.first_drop() == nullptr) return false;
    if (!orders.play_all()) {
        problems.push_back({Problem::Kind::too_complex,
                            fmt::format("there are too many keys and buttons to tell whether {} or "
                                        "another one-way step can strand the player",
                                        describe_gate(survey.dungeon, *orders.first_drop())),
                            orders.first_drop()->at});
        return true;
    }

    const std::string_view but = through_secrets ? "" : " but a secret door";
    const auto fatal = orders.fatal_gates();
    if (!fatal) {
        problems.push_back({Problem::Kind::unreachable_exit,
                            fmt::format("the exit at {} needs a key or button from which there is "
                                        "no way back{}",
                                        describe(survey.dungeon, exits.front()), but),
                            exits.front()});
        return true;
    }
    for (const Gate* gate : *fatal) {
        problems.push_back({Problem::Kind::one_way_trap,
                            fmt::format("a player who takes {} may be left with no way to the {}{}",
                                        describe_gate(survey.dungeon, *gate),
                                        exits.empty() ? "start" : "exit", but),
                            gate->at});
    }
    return !fatal->empty();
}

}  // namespace edgewise::checking
