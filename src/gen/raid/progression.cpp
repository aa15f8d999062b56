// The order in which a raid is played: its ends, locks, secrets and keys.
#include "gen/raid/stages.hpp"

namespace edgewise::raid {
namespace {

/// Of the rooms that `allowed` accepts. Templates are left as they were drawn.
template <class Allowed>
int farthest_room(const Draft& draft, const Tour& tour, Allowed allowed) {
    int best = Draft::nobody;
    for (const int index : tour.order) {
        const Area& area = draft.areas[index];
        if (index == tour.order.front() || !area.is_ordinary() || area.is(Shape::Kind::drawn)) {
            continue;
        }
        if (allowed(area) &&
            (best == Draft::nobody || tour.distance[index] > tour.distance[best])) {
            best = index;
        }
    }
    return best;
}

void note_distances(Draft& draft, const Tour& tour) {
    for (const int area : tour.order) draft.areas[area].distance = tour.distance[area];
}

/// Rooms spread along the way to the exit, then the vault, then any others.
std::vector<int> rooms_to_lock(const Draft& draft, const Tour& tour, int count, Rng& rng) {
    std::vector<int> way;  // From the exit back.
    for (int area = draft.exit; area != draft.start;
         area = draft.joints[tour.entry[area]].other(area)) {
        if (draft.areas[area].is_ordinary()) way.push_back(area);
    }
    const std::int64_t length = std::ssize(way);
    const auto on_the_way = std::min<std::int64_t>(count - (count > 1 ? 1 : 0), (length + 1) / 2);
    std::vector<int> rooms;
    for (std::int64_t i = 1; i <= on_the_way; ++i) {
        rooms.push_back(way[(i * length - 1) / (on_the_way + 1)]);
    }
    rooms.push_back(draft.vault);
    std::vector<int> others(tour.order.begin() + 1, tour.order.end());
    rng.shuffle(others);
    rooms.insert(rooms.end(), others.begin(), others.end());

    std::vector<bool> listed(draft.areas.size());
    std::erase_if(rooms, [&](int room) {
        const bool skip = listed[room] || draft.areas[room].is(Shape::Kind::hallway);
        listed[room] = true;
        return skip;
    });
    rooms.resize(count);
    return rooms;
}

}  // namespace

void choose_ends(Draft& draft) {
    const auto any = [](const Area&) { return true; };
    draft.start = farthest_room(draft, Tour(draft, draft.vault), any);
    const Tour tour(draft, draft.start);
    draft.exit = farthest_room(draft, tour, any);
    note_distances(draft, tour);
}

void place_locks(Draft& draft, int count, Rng& rng) {
    const Tour tour(draft, draft.start);
    for (const int room : rooms_to_lock(draft, tour, count, rng)) {
        draft.joints[tour.entry[room]].use = Joint::Use::locked;
    }
    for (const int area : tour.order) {
        if (area == draft.start) continue;
        Joint& entry = draft.joints[tour.entry[area]];
        draft.areas[area].section = draft.areas[entry.other(area)].section;
        if (entry.use != Joint::Use::locked) continue;
        entry.lock = static_cast<int>(draft.locks.size());
        draft.locks.push_back({tour.entry[area], draft.areas[area].section});
        draft.areas[area].section = entry.lock + 1;
    }
}

void settle_exit(Draft& draft) {
    const Tour tour(draft, draft.start);
    const int section = draft.areas[draft.exit].section;
    draft.exit =
        farthest_room(draft, tour, [&](const Area& area) { return area.section == section; });
    note_distances(draft, tour);
}

void hide_secrets(Draft& draft, Rng& rng) {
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
    dead_ends.resize(std::min((dead_ends.size() + 1) / 2, (draft.areas.size() + 8) / 14));
    for (const int area : dead_ends) {
        draft.areas[area].secret = true;
        draft.joints[draft.areas[area].joints[0]].use = Joint::Use::secret;
    }
    loops.resize((loops.size() + (dead_ends.empty() ? 3 : 1)) / 4);
    for (const int joint : loops) draft.joints[joint].use = Joint::Use::secret;
}

void choose_key_rooms(Draft& draft, Rng& rng) {
    std::vector<std::vector<int>> sections(draft.locks.size() + 1);
    for (int index = 0; index < std::ssize(draft.areas); ++index) {
        const Area& area = draft.areas[index];
        if (area.is_ordinary() && !area.secret) sections[area.section].push_back(index);
    }
    std::vector<bool> taken(draft.areas.size());
    taken[draft.start] = true;
    for (Lock& lock : draft.locks) {
        const Tile door = draft.joints[lock.joint].site.pose;
        // A key should be worth a walk: far from its door, in a dead end, and alone.
        const auto appeal = [&](int room) {
            const Area& area = draft.areas[room];
            return taken[room] ? 0
                               : manhattan(area.shape.box().centre(), door) +
                                     (area.joints.size() == 1 ? 30 : 1);
        };
        lock.key_room = rng.pick(sections[lock.near_section]);
        for (int tries = 0; tries < 12; ++tries) {
            const int room = rng.pick(sections[lock.near_section]);
            if (appeal(room) > appeal(lock.key_room)) lock.key_room = room;
        }
        taken[lock.key_room] = true;
    }
}

}  // namespace edgewise::raid
