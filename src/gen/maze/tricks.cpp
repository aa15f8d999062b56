// Like loops, these stay within one section, where the tree's two-way doors lead everywhere. So
// they can confuse the player, but neither skip a lock nor strand anyone.
#include "gen/maze/maze.hpp"

namespace edgewise::gen {
namespace {

/// The cells of corridor that have only one way out, by section.
std::vector<std::vector<Tile>> dead_ends_of(const Building& building) {
    const Draft& draft = building.draft;
    std::vector<std::vector<Tile>> dead_ends(draft.locks.size() + 1);
    for (const Area& area : draft.areas) {
        if (area.is_ordinary()) continue;
        for (const Tile pose : area.shape.core) {
            if (pose.x % draft.gauge != 0 || pose.y % draft.gauge != 0) continue;
            int open_edges = 0;
            bool has_door = false;
            for (const Dir dir : all_dirs) {
                for (const Edge edge : Site{pose, dir}.edges(draft.gauge)) {
                    open_edges += building.level.layout().is_wall(edge) ? 0 : 1;
                    const Mark* mark = building.level.layout().mark_at(edge);
                    has_door = has_door || (mark != nullptr && mark->kind != MarkKind::wall);
                }
            }
            if (open_edges == draft.gauge && !has_door) dead_ends[area.section].push_back(pose);
        }
    }
    return dead_ends;
}

Result<int> add_teleporters(Building& building, Rng& rng) {
    std::vector<std::vector<Tile>> sections = dead_ends_of(building);
    std::ranges::stable_sort(sections, std::greater{}, &std::vector<Tile>::size);
    const int wanted = (building.options.rooms + 4) / 8 + 1;
    int added = 0;
    for (std::vector<Tile>& ends : sections) {
        rng.shuffle(ends);
        // Most dead ends stay dead.
        for (std::size_t pairs = (ends.size() + 6) / 8; pairs > 0 && added < wanted;
             --pairs, ++added) {
            const Tile from = ends.back();
            ends.pop_back();
            const auto among = ends.end() - std::min<std::ptrdiff_t>(std::ssize(ends), 8);
            const auto farthest = std::ranges::max_element(
                among, ends.end(), {}, [&](Tile end) { return manhattan(end, from); });
            const Tile to = *farthest;
            ends.erase(farthest);
            for (const auto& [here, there] : {std::pair{from, to}, {to, from}}) {
                const Status ok =
                    building.level.set_contents(here, {.link = Link{LinkKind::teleporter, there}});
                if (!ok) return fail(ok.error());
                building.draft.areas[building.draft.owner(here)].landings.push_back({true, here});
            }
        }
    }
    return added;
}

Status ensure_one_way_door(Building& building) {
    std::vector<Joint>& joints = building.draft.joints;
    if (std::ranges::count(joints, Joint::Use::one_way, &Joint::use) > 0) return {};
    const auto loop = std::ranges::find_if(joints, [](const Joint& joint) {
        return joint.closes_loop && joint.use == Joint::Use::plain;
    });
    if (loop == joints.end()) return {};
    loop->use = Joint::Use::one_way;
    Status ok;
    for (const Edge edge : loop->edges) {
        if (ok) ok = building.level.set_mark(edge, *hindering_mark(building, *loop));
    }
    return ok;
}

}  // namespace

Status add_maze_tricks(Building& building, Rng& rng) {
    const Result<int> teleporters = add_teleporters(building, rng);
    if (!teleporters) return fail(teleporters.error());
    if (*teleporters == 0 && building.attempts.failed < building.attempts.limit / 4) {
        return building.bad_luck("no two dead ends lie behind the same lock");
    }
    return ensure_one_way_door(building);
}

}  // namespace edgewise::gen
