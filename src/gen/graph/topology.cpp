#include "gen/graph/topology.hpp"

#include <algorithm>
#include <queue>
#include <span>

#include "gen/stages/groups.hpp"

namespace edgewise::gen {
namespace {

/// Adds as many of some ways as it can to a planar graph: all at once, or else each half in turn.
class PlanarPart {
public:
    PlanarPart(const Topology& graph, std::vector<bool>& left_out)
        : graph_(graph), left_out_(left_out) {}

    void add(std::span<const int> ways) {
        if (ways.empty() || work_left_ < 0) return;
        for (const int way : ways) left_out_[way] = false;
        if (lies_flat()) return;
        for (const int way : ways) left_out_[way] = true;
        if (ways.size() == 1) return;
        add(ways.first(ways.size() / 2));
        add(ways.subspan(ways.size() / 2));
    }

private:
    bool lies_flat() {
        Topology part(graph_.rooms());
        for (int way = 0; way < graph_.ways(); ++way) {
            if (!left_out_[way]) part.join(graph_.ends[way][0], graph_.ends[way][1]);
        }
        work_left_ -= part.rooms() + graph_.ways();
        return planar_order(part).has_value();
    }

    const Topology& graph_;
    std::vector<bool>& left_out_;
    int work_left_ = 5'000'000;  ///< After that, the rest of a great tangle is left out untried.
};

}  // namespace

std::vector<bool> crossing_ways(const Topology& graph) {
    Groups groups(graph.rooms());
    std::vector<bool> left_out(graph.ways());
    std::vector<int> loops;
    for (int way = 0; way < graph.ways(); ++way) {
        left_out[way] = !groups.merge(graph.ends[way][0], graph.ends[way][1]);
        if (left_out[way]) loops.push_back(way);
    }
    PlanarPart(graph, left_out).add(loops);
    return left_out;
}

std::vector<std::vector<int>> pieces_of(const Topology& graph) {
    std::vector<std::vector<int>> pieces;
    std::vector<bool> seen(graph.rooms());
    for (int first = 0; first < graph.rooms(); ++first) {
        if (seen[first]) continue;
        seen[first] = true;
        std::vector<int>& piece = pieces.emplace_back(1, first);
        for (std::size_t next = 0; next < piece.size(); ++next) {
            for (const int way : graph.ways_of[piece[next]]) {
                const int room = graph.other(way, piece[next]);
                if (!seen[room]) piece.push_back(room);
                seen[room] = true;
            }
        }
    }
    return pieces;
}

std::vector<int> branch_sizes(const Topology& graph) {
    std::vector<int> sizes(graph.rooms());
    std::vector<int> weight(graph.rooms(), 1);
    std::vector<std::size_t> ways_left;
    // The lightest dead end goes first, so that a tree is whittled down to its centre of weight.
    using DeadEnd = std::pair<int, int>;
    std::priority_queue<DeadEnd, std::vector<DeadEnd>, std::greater<>> dead_ends;
    for (int room = 0; room < graph.rooms(); ++room) {
        ways_left.push_back(graph.ways_of[room].size());
        if (ways_left[room] == 1) dead_ends.emplace(1, room);
    }
    while (!dead_ends.empty()) {
        const int room = dead_ends.top().second;
        dead_ends.pop();
        if (ways_left[room] == 0) break;
        sizes[room] = weight[room];
        for (const int way : graph.ways_of[room]) {
            const int parent = graph.other(way, room);
            if (sizes[parent] > 0) continue;
            weight[parent] += weight[room];
            if (--ways_left[parent] == 1) dead_ends.emplace(weight[parent], parent);
        }
    }
    return sizes;
}

}  // namespace edgewise::gen
