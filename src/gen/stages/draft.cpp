#include "gen/stages/draft.hpp"

namespace edgewise::gen {

int manhattan(Tile a, Tile b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

bool Draft::is_free(Rect area) const {
    for (const Tile tile : area) {
        if (owner(tile) != nobody) return false;
    }
    return true;
}

int Draft::add_area(Shape shape) {
    const int index = static_cast<int>(areas.size());
    for (const Tile tile : shape.box()) {
        if (!shape.has(tile) && shape.kind != Shape::Kind::vault) continue;
        owners_.make(detail::chunk_of(tile)).owners[detail::index_in_chunk(tile)] = index + 1;
        bounds_ = bounds_.united(Rect::at(tile));
    }
    areas.push_back({std::move(shape)});
    return index;
}

Joint& Draft::join(int from, int to, Site site) {
    for (const int area : {from, to}) areas[area].joints.push_back(static_cast<int>(joints.size()));
    joints.push_back({from, to, site, site.edges(gauge)});
    return joints.back();
}

int Draft::joints_apart(int from, int to, int most) const {
    std::vector<int> seen{from};
    std::size_t next = 0;
    for (int steps = 1; steps < most; ++steps) {
        for (const std::size_t end = seen.size(); next < end; ++next) {
            for (const int joint : areas[seen[next]].joints) {
                if (joints[joint].use == Joint::Use::shortcut) continue;
                const int area = joints[joint].other(seen[next]);
                if (area == to) return steps;
                if (std::ranges::count(seen, area) == 0) seen.push_back(area);
            }
        }
    }
    return most;
}

std::vector<Edge> Draft::shared_wall(int one, int other) const {
    std::vector<Edge> edges;
    for (const Tile tile : areas[one].shape.tiles()) {
        for (const Dir dir : all_dirs) {
            if (areas[other].shape.has(tile + dir)) edges.push_back(Edge::of(tile, dir));
        }
    }
    return edges;
}

SpanningTree::SpanningTree(const Draft& draft, int from)
    : order{from}, entry(draft.areas.size(), Draft::nobody), distance(draft.areas.size()) {
    for (std::size_t next = 0; next < order.size(); ++next) {
        const int here = order[next];
        for (const int index : draft.areas[here].joints) {
            const Joint& joint = draft.joints[index];
            const int there = joint.other(here);
            if (there == from || entry[there] != Draft::nobody) continue;
            if (joint.use == Joint::Use::shortcut) continue;
            entry[there] = index;
            distance[there] = distance[here] +
                              manhattan(draft.areas[here].shape.box().centre(), joint.site.pose) +
                              manhattan(joint.site.pose, draft.areas[there].shape.box().centre());
            order.push_back(there);
        }
    }
}

}  // namespace edgewise::gen
