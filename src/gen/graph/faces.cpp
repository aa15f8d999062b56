// A branch can hang into any face that its root touches. Inside a loop it makes that loop's
// hallways go all the way round it, so as many as can are hung outside.
#include <algorithm>

#include "gen/graph/topology.hpp"

namespace edgewise::gen {
namespace {

/// Each face as its corners. `round` has the ways of each room that count, in planar order.
std::vector<std::vector<Corner>> faces_of(const Topology& graph,
                                          const std::vector<std::vector<int>>& round) {
    const auto number = [&](Corner corner) {
        return 2 * corner.after + (graph.ends[corner.after][1] == corner.room ? 1 : 0);
    };
    std::vector<Corner> corners;
    std::vector<Corner> next(2 * graph.ends.size());
    for (int room = 0; room < graph.rooms(); ++room) {
        for (std::size_t i = 0; i < round[room].size(); ++i) {
            const int onward = round[room][(i + 1) % round[room].size()];
            corners.push_back({room, round[room][i]});
            next[number(corners.back())] = {graph.other(onward, room), onward};
        }
    }
    std::vector<bool> seen(next.size());
    std::vector<std::vector<Corner>> faces;
    for (Corner corner : corners) {
        if (!seen[number(corner)]) faces.emplace_back();
        for (; !seen[number(corner)]; corner = next[number(corner)]) {
            seen[number(corner)] = true;
            faces.back().push_back(corner);
        }
    }
    return faces;
}

}  // namespace

Corner turn_branches_out(Topology& graph, Rng& rng) {
    const std::vector<int> branches = branch_sizes(graph);
    std::vector<std::vector<int>> core_ways(graph.rooms());
    std::vector<std::vector<int>> branch_ways(graph.rooms());
    std::vector<int> weight(graph.rooms(), 1);
    for (int room = 0; room < graph.rooms(); ++room) {
        if (branches[room] > 0) continue;
        for (const int way : graph.ways_of[room]) {
            const int size = branches[graph.other(way, room)];
            (size > 0 ? branch_ways : core_ways)[room].push_back(way);
            weight[room] += size;
        }
    }
    std::vector<std::vector<Corner>> faces = faces_of(graph, core_ways);
    if (faces.empty()) {
        const auto root = static_cast<int>(std::ranges::find(branches, 0) - branches.begin());
        return {root, rng.pick(graph.ways_of[root])};
    }
    rng.shuffle(faces);
    std::vector<std::pair<int, int>> ranking;
    for (int face = 0; face < std::ssize(faces); ++face) {
        ranking.emplace_back(0, face);
        for (const Corner corner : faces[face]) ranking.back().first -= weight[corner.room];
    }
    std::ranges::sort(ranking);
    for (const auto& [worth, face] : ranking) {
        for (const Corner corner : faces[face]) {
            std::vector<int>& hanging = branch_ways[corner.room];
            if (hanging.empty()) continue;
            std::vector<int>& round = graph.ways_of[corner.room] = core_ways[corner.room];
            round.insert(std::ranges::find(round, corner.after) + 1, hanging.begin(),
                         hanging.end());
            hanging.clear();
        }
    }
    return rng.pick(faces[ranking.front().second]);
}

}  // namespace edgewise::gen
