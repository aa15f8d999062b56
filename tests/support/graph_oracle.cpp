#include "support/graph_oracle.hpp"

#include <fstream>
#include <set>
#include <sstream>

namespace edgewise {
namespace {

std::string words_of(const Mark& mark) {
    if (mark.is_barrier()) return " " + std::string(to_string(mark.kind));
    std::string words = mark.door.secret ? " secret" : "";
    return mark.door.state == DoorState::locked ? words + " locked " + mark.door.key : words;
}

std::string line_of(std::string from, std::string to, bool one_way, const std::string& words) {
    if (!one_way && to < from) std::swap(from, to);
    return from + (one_way ? " > " : " - ") + to + words;
}

class ConnectionWalker {
public:
    explicit ConnectionWalker(const Dungeon& dungeon) : dungeon_(dungeon) {
        for (int level = 0; dungeon.has_level(level); ++level) {
            for (const Tile tile : dungeon.levels[level].layout().floor_tiles())
                add_steps({level, tile});
        }
    }

    std::vector<std::string> lines() {
        std::vector<std::string> found;
        std::set<std::string> doorways;
        for (const auto& [place, steps] : steps_) {
            if (node_at(place).empty()) {
                if (!seen_.contains(place)) found.push_back(walk_hallway(place));
                continue;
            }
            for (const Step& step : steps) {
                const std::string there = node_at(step.to);
                if (there.empty() || there == node_at(place) || !step.goes) continue;
                doorways.insert(line_of(node_at(place), there, !step.returns, step.words));
            }
        }
        found.insert(found.end(), doorways.begin(), doorways.end());
        std::ranges::sort(found);
        return found;
    }

private:
    struct Step {
        Place to;
        bool goes;
        bool returns;
        std::string words;
    };

    std::string node_at(Place place) const {
        const Level& level = dungeon_.levels[place.level];
        const Value* node =
            level.room_details(*level.layout().room_at(place.tile)).props.find("node");
        return node != nullptr ? *node->get<std::string>() : "";
    }

    void add_steps(Place here) {
        const Level& level = dungeon_.levels[here.level];
        const Layout& layout = level.layout();
        for (const Dir dir : all_dirs) {
            const Tile next = here.tile + dir;
            const Mark* mark = layout.mark_at(Edge::of(here.tile, dir));
            const bool is_window =
                mark != nullptr && mark->kind == MarkKind::window && layout.is_tile_valid(next);
            const bool goes = is_window || layout.is_passable(here.tile, next, DoorPolicy::all);
            const bool returns = is_window || layout.is_passable(next, here.tile, DoorPolicy::all);
            if (goes || returns)
                steps_[here].push_back(
                    {{here.level, next}, goes, returns, mark != nullptr ? words_of(*mark) : ""});
        }
        const std::optional<Link>& link = level.contents_at(here.tile).link;
        if (!link) return;
        const Place end = destination(*link, here.level);
        const bool returns = dungeon_.levels[end.level].contents_at(end.tile).link.has_value();
        const std::string words =
            link->kind == LinkKind::stairs ? "" : " " + std::string(to_string(link->kind));
        steps_[here].push_back({end, true, returns, words});
        if (!returns) steps_[end].push_back({here, false, true, words});
    }

    /// Whether one can walk from a tile of a hallway into that room.
    bool leads_through(Place first, const std::string& to) const {
        std::set<Place> seen{first};
        for (std::vector<Place> open{first}; !open.empty();) {
            const Place here = open.back();
            open.pop_back();
            for (const Step& step : steps_.at(here)) {
                if (!step.goes) continue;
                if (node_at(step.to) == to) return true;
                if (node_at(step.to).empty() && seen.insert(step.to).second)
                    open.push_back(step.to);
            }
        }
        return false;
    }

    std::string walk_hallway(Place first) {
        std::map<std::string, std::optional<Place>> entrances;
        std::set<std::string> words;
        seen_.insert(first);
        for (std::vector<Place> open{first}; !open.empty();) {
            const Place here = open.back();
            open.pop_back();
            for (const Step& step : steps_.at(here)) {
                words.insert(step.words);
                if (!node_at(step.to).empty()) {
                    std::optional<Place>& entrance = entrances[node_at(step.to)];
                    if (step.returns) entrance = here;
                } else if (seen_.insert(step.to).second) {
                    open.push_back(step.to);
                }
            }
        }
        if (entrances.size() != 2)
            return "a hallway at " + to_string(first.tile) + " serves " +
                   std::to_string(entrances.size());
        const auto& [one, from_one] = *entrances.begin();
        const auto& [other, from_other] = *entrances.rbegin();
        const bool forth = from_one && leads_through(*from_one, other);
        const bool back = from_other && leads_through(*from_other, one);
        std::string all = forth || back ? "" : " impassable";
        for (const std::string& each : words) all += each;
        return forth ? line_of(one, other, !back, all) : line_of(other, one, true, all);
    }

    const Dungeon& dungeon_;
    std::map<Place, std::vector<Step>> steps_;
    std::set<Place> seen_;
};

}  // namespace

std::vector<std::string> walked_connections(const Dungeon& dungeon) {
    return ConnectionWalker(dungeon).lines();
}

std::vector<std::string> drawn_connections(const RoomGraph& graph) {
    std::vector<std::string> lines;
    for (const RoomGraph::Connection& each : graph.connections) {
        std::set<std::string> words{each.mark ? words_of(*each.mark) : ""};
        if (each.link.value_or(LinkKind::stairs) != LinkKind::stairs)
            words.insert(" " + std::string(to_string(*each.link)));
        std::string all;
        for (const std::string& word : words) all += word;
        lines.push_back(
            line_of(each.from, each.to, each.one_way || each.link == LinkKind::pit, all));
    }
    std::ranges::sort(lines);
    return lines;
}

RoomGraph graph_of_pairs(int rooms, const std::vector<std::pair<int, int>>& pairs) {
    RoomGraph graph;
    for (int room = 0; room < rooms; ++room) graph.rooms.push_back({std::to_string(room)});
    for (const auto& [one, other] : pairs)
        graph.connections.push_back({std::to_string(one), std::to_string(other)});
    return graph;
}

std::vector<RoomGraph> read_edgar_graphs(const std::filesystem::path& path) {
    std::vector<RoomGraph> graphs;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        std::istringstream numbers(line);
        int one = 0;
        int other = 0;
        if (!(numbers >> one)) continue;
        if (numbers >> other) {
            graphs.back().connections.push_back({std::to_string(one), std::to_string(other)});
        } else {
            graphs.push_back(graph_of_pairs(one, {}));
        }
    }
    return graphs;
}

void use_edgar_shapes(RoomGraph& graph) {
    const std::vector<std::vector<Rect>> shapes{{{0, 0, 6, 6}},
                                                {{0, 0, 6, 9}},
                                                {{0, 0, 6, 3}, {0, 3, 3, 3}},
                                                {{0, 0, 6, 3}, {0, 3, 3, 6}},
                                                {{0, 0, 9, 3}, {3, 3, 3, 3}}};
    graph.hallways = false;
    graph.turn_templates = true;
    graph.templates = {"shapes"};
    for (const std::vector<Rect>& floor : shapes) {
        graph.drawings["shapes"].emplace_back().add_room(floor).value();
    }
}

}  // namespace edgewise
