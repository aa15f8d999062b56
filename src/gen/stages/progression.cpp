// The order of play. A lock goes only on a joint that no way leads round, so locks cut the areas
// into a tree of sections, and each key lies in the section before its lock. New loops stay inside
// a section, and secrets hide only those loops and dead ends. So no step can undo what an earlier
// one guarantees, and the level needs no search to prove that it can be won.
#include <fmt/core.h>

#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

/// Of the rooms that `allowed` accepts, or the tree's root if there is no other. Templates are left
/// as they were drawn.
template <class Allowed>
int farthest_room(const Draft& draft, const SpanningTree& tree, Allowed allowed) {
    int best = tree.order.front();
    for (const int index : tree.order) {
        const Area& area = draft.areas[index];
        if (!area.is_ordinary() || area.is(Shape::Kind::drawn) || !allowed(area)) continue;
        if (best == tree.order.front() || tree.distance[index] > tree.distance[best]) best = index;
    }
    return best;
}

void note_distances(Draft& draft, const SpanningTree& tree) {
    for (const int area : tree.order) draft.areas[area].distance = tree.distance[area];
    draft.full_depth = tree.distance[draft.exit];
}

/// For each area, whether some loop leads round the joint by which the tree enters it.
std::vector<bool> has_second_way_in(const Draft& draft, const SpanningTree& tree) {
    std::vector<int> rank(draft.areas.size());
    for (int i = 0; i < std::ssize(tree.order); ++i) rank[tree.order[i]] = i;
    std::vector<bool> found(draft.areas.size());
    for (int index = 0; index < std::ssize(draft.joints); ++index) {
        int one = draft.joints[index].from;
        int other = draft.joints[index].to;
        if (tree.entry[one] == index || tree.entry[other] == index) continue;
        // This joint closes a loop, which runs from both its ends up the tree to where they meet.
        while (one != other) {
            if (rank[one] < rank[other]) std::swap(one, other);
            found[one] = true;
            one = draft.joints[tree.entry[one]].other(one);
        }
    }
    return found;
}

/// Rooms spread along the way to the exit, then the vault, then any others.
std::vector<int> rooms_to_lock(const Draft& draft, const SpanningTree& tree, int count, Rng& rng) {
    std::vector<int> way;  // From the exit back.
    for (int area = draft.exit; area != draft.start;
         area = draft.joints[tree.entry[area]].other(area)) {
        if (draft.areas[area].is_ordinary()) way.push_back(area);
    }
    const std::int64_t length = std::ssize(way);
    // One of several locks is kept for the vault, and at most every second room gets one.
    const int for_vault = draft.vault && count > 1 ? 1 : 0;
    const auto on_the_way = std::min<std::int64_t>(count - for_vault, (length + 1) / 2);
    std::vector<int> rooms;
    for (std::int64_t i = 1; i <= on_the_way; ++i) {
        rooms.push_back(way[(i * length - 1) / (on_the_way + 1)]);
    }
    if (draft.vault) rooms.push_back(*draft.vault);
    std::vector<int> others(tree.order.begin() + 1, tree.order.end());
    rng.shuffle(others);
    rooms.insert(rooms.end(), others.begin(), others.end());

    std::vector<bool> ruled_out = has_second_way_in(draft, tree);
    std::erase_if(rooms, [&](int room) {
        const bool skip = ruled_out[room] || draft.areas[room].is(Shape::Kind::hallway);
        ruled_out[room] = true;  // It may be listed again.
        return skip;
    });
    rooms.resize(std::min<std::size_t>(count, rooms.size()));
    return rooms;
}

int usual_locks(int rooms) {
    return rooms < 12 ? rooms / 6 : 2 + (rooms - 12) / 16;
}

}  // namespace

void choose_ends(Draft& draft) {
    const auto any = [](const Area&) { return true; };
    if (draft.start == Draft::nobody) {
        const int far_from = draft.exit != Draft::nobody ? draft.exit : draft.vault.value_or(0);
        draft.start = farthest_room(draft, SpanningTree(draft, far_from), any);
    }
    const SpanningTree tree(draft, draft.start);
    if (draft.exit == Draft::nobody) draft.exit = farthest_room(draft, tree, any);
    note_distances(draft, tree);
}

void place_locks(Draft& draft, int count, Rng& rng) {
    const SpanningTree tree(draft, draft.start);
    for (const int room : rooms_to_lock(draft, tree, count, rng)) {
        draft.joints[tree.entry[room]].use = Joint::Use::locked;
    }
    for (const int area : tree.order) {
        if (area == draft.start) continue;
        Joint& entry = draft.joints[tree.entry[area]];
        draft.areas[area].section = draft.areas[entry.other(area)].section;
        if (entry.use != Joint::Use::locked) continue;
        entry.lock = static_cast<int>(draft.locks.size());
        draft.locks.push_back({tree.entry[area], draft.areas[area].section});
        draft.areas[area].section = entry.lock + 1;
    }
}

void move_exit_farthest(Draft& draft) {
    const SpanningTree tree(draft, draft.start);
    const int section = draft.areas[draft.exit].section;
    const auto is_in_section = [&](const Area& area) { return area.section == section; };
    if (!draft.exit_pose) draft.exit = farthest_room(draft, tree, is_in_section);
    note_distances(draft, tree);
}

int hide_secrets(Draft& draft, std::optional<int> count, Rng& rng) {
    std::vector<int> dead_ends;
    std::vector<int> loops;
    for (int index = 0; index < std::ssize(draft.areas); ++index) {
        const Area& area = draft.areas[index];
        if (area.joints.size() == 1 && area.is_ordinary() && index != draft.start &&
            index != draft.exit && draft.joints[area.joints[0]].use == Joint::Use::plain) {
            dead_ends.push_back(index);
        }
    }
    for (int index = 0; index < std::ssize(draft.joints); ++index) {
        const Joint& joint = draft.joints[index];
        if (joint.closes_loop && joint.use == Joint::Use::plain) loops.push_back(index);
    }
    rng.shuffle(loops);
    // Small rooms make the best secrets, and hide the least of the level.
    std::ranges::stable_sort(dead_ends, {},
                             [&](int area) { return draft.areas[area].shape.box().area(); });
    // At most half of the dead ends, and about one area in 14.
    std::size_t rooms = std::min((dead_ends.size() + 1) / 2, (draft.areas.size() + 8) / 14);
    // A quarter of the loops, rounded up if the level would otherwise have no secret.
    std::size_t ways = (loops.size() + (rooms == 0 ? 3 : 1)) / 4;
    if (count) {
        const auto wanted = static_cast<std::size_t>(*count);
        ways = std::min(loops.size(), wanted - std::min(dead_ends.size(), (wanted + 1) / 2));
        rooms = std::min(dead_ends.size(), wanted - ways);
    }
    dead_ends.resize(rooms);
    loops.resize(ways);
    for (const int area : dead_ends) {
        draft.areas[area].secret = true;
        draft.joints[draft.areas[area].joints[0]].use = Joint::Use::secret;
    }
    for (const int joint : loops) draft.joints[joint].use = Joint::Use::secret;
    return static_cast<int>(rooms + ways);
}

void choose_key_rooms(Draft& draft, Rng& rng) {
    std::vector<std::vector<int>> sections(draft.locks.size() + 1);
    for (int index = 0; index < std::ssize(draft.areas); ++index) {
        const Area& area = draft.areas[index];
        if (area.is_ordinary() && !area.secret) sections[area.section].push_back(index);
    }
    // Play may start in a hallway that leads straight to a lock.
    if (sections.front().empty()) sections.front() = {draft.start};
    std::vector<bool> taken(draft.areas.size());
    taken[draft.start] = true;
    for (Lock& lock : draft.locks) {
        const Tile door = draft.joints[lock.joint].site.pose;
        // A key should be worth a walk: far from its door, in a dead end, and alone.
        const auto merit = [&](int room) {
            const Area& area = draft.areas[room];
            return taken[room] ? 0
                               : manhattan(area.shape.box().centre(), door) +
                                     (area.joints.size() == 1 ? 30 : 1);
        };
        lock.key_room = rng.pick(sections[lock.near_section]);
        for (int tries = 0; tries < 12; ++tries) {
            const int room = rng.pick(sections[lock.near_section]);
            if (merit(room) > merit(lock.key_room)) lock.key_room = room;
        }
        taken[lock.key_room] = true;
    }
}

Status lock_rooms(Building& building, int rooms, Rng& rng) {
    const GenerateOptions& options = building.options;
    Draft& draft = building.draft;
    place_locks(draft, options.locks.value_or(usual_locks(rooms)), rng);
    if (std::ssize(draft.locks) < options.locks.value_or(0)) {
        return building.bad_luck(fmt::format("only {} rooms have a single way in to lock, not {}",
                                             draft.locks.size(), *options.locks));
    }
    return {};
}

Status hide_keys_and_secrets(Building& building, Rng& rng) {
    const GenerateOptions& options = building.options;
    Draft& draft = building.draft;
    if (const int secrets = hide_secrets(draft, options.secrets, rng);
        secrets < options.secrets.value_or(0)) {
        return building.bad_luck(fmt::format(
            "there are too few dead ends and loops for {} secret doors", *options.secrets));
    }
    choose_key_rooms(draft, rng);
    return {};
}

Status plan_play(Building& building, Rng& rng) {
    const GenerateOptions& options = building.options;
    Building::Attempts& attempts = building.attempts;
    Draft& draft = building.draft;
    choose_ends(draft);
    if (Status ok = lock_rooms(building, options.rooms, rng); !ok) return ok;
    const int usual_loops = (options.rooms + 2) / draft.loops.rooms_per_loop;
    const int loops =
        draft.loops.add(draft, options.loops.value_or(usual_loops), options.loops.has_value(), rng);
    attempts.most_loops = std::max(attempts.most_loops, loops);
    // Where no number is asked for, a loop or two are still worth half of the attempts.
    const int wished = attempts.failed < attempts.limit / 2 ? std::min(2, options.rooms / 6) : 0;
    if (const int least = options.loops.value_or(wished); loops < least) {
        return building.bad_luck(
            fmt::format("{} rooms with {} locks left space for at most {} loops, not {}",
                        options.rooms, draft.locks.size(), attempts.most_loops, least));
    }
    move_exit_farthest(draft);
    if (Status ok = hide_keys_and_secrets(building, rng); !ok) return ok;
    widen_joints(draft, rng);
    return {};
}

}  // namespace edgewise::gen
