// What a player cannot reach, and why: each lost patch is blamed on the nearest door that stays
// locked between it and the floor that is reached, or else on a prop, pit or teleporter in the way.
#include <set>

#include <fmt/core.h>

#include "check/findings.hpp"

namespace edgewise::checking {
namespace {

std::string describe_token(const Token& token) {
    return token.key.empty() ? "the button" : fmt::format("the key \"{}\"", token.key);
}

std::string from_the_start(const Survey& survey, Place start) {
    if (detail::named_start(survey.dungeon)) return "cannot be reached from the start";
    return fmt::format("cannot be reached from {}, taken as the start since none is set",
                       describe(survey.dungeon, start));
}

bool is_reached(const Survey& survey, const Reachable& reached, Place place) {
    const std::optional<int> patch = survey.patch_at(place);
    return patch && (reached.patches[*patch] || reached.patches[*survey.patch_on_arrival(place)]);
}

class Reasons {
public:
    Reasons(const Survey& survey, const Reachable& reached)
        : survey_(survey), reached_(reached), blamed_(survey.patches.size()) {
        std::vector<int> open;
        for (int patch = 0; patch < std::ssize(blamed_); ++patch) {
            if (reached.patches[patch]) open.push_back(patch);
        }
        for (std::size_t next = 0; next < open.size(); ++next) {
            const int patch = open[next];
            for (const Gate& gate : survey.patches[patch].gates) {
                if (reached.patches[gate.to] || blamed_[gate.to] != nullptr) continue;
                blamed_[gate.to] = reached.patches[patch] ? &gate : blamed_[patch];
                open.push_back(gate.to);
            }
        }
        if (open.size() < blamed_.size()) blame_obstacles();
    }

    /// ": the door at (1,0)|(2,0) stays locked", or nothing if walls shut the place in.
    std::string why_lost(Place place) const {
        const std::optional<int> patch = survey_.patch_at(place);
        if (!patch) return ": a blocking prop stands on it";
        if (const Gate* gate = blamed_[*patch])
            return why_shut(survey_.locks[*gate->lock], place.level);
        for (const Gate& gate : survey_.patches[*patch].gates) {
            if (!gate.edge || !reached_.patches[gate.to]) continue;
            return fmt::format(": the one-way edge at {} leads only out", to_string(*gate.edge));
        }
        const auto obstacle = obstacles_.find(*patch);
        return obstacle != obstacles_.end() ? obstacle->second : "";
    }

private:
    void blame_obstacles() {
        for (int index = 0; survey_.dungeon.has_level(index); ++index) {
            const Level& level = survey_.dungeon.levels[index];
            for (const auto& [tile, contents] : level.contents()) {
                if (!contents.link || contents.link->kind == LinkKind::stairs) continue;
                blame_if_between(index, Rect::at(tile), to_string(contents.link->kind));
            }
            for (const EntityId id : level.entities().ids()) {
                const Entity& entity = *level.entities().find(id);
                if (!detail::is_solid_prop(entity)) continue;
                blame_if_between(index, entity.footprint(), "blocking prop");
            }
        }
    }

    /// If the area touches both reached and lost floor, it is to blame for all that lies beyond.
    void blame_if_between(int level, Rect area, std::string_view what) {
        const Layout& layout = survey_.dungeon.levels[level].layout();
        std::vector<int> lost;
        bool is_beside_reached = false;
        for (const Tile tile : area) {
            for (const Dir dir : all_dirs) {
                const std::optional<int> patch = survey_.patch_at({level, tile + dir});
                if (!patch || !layout.is_passable(tile, dir, DoorPolicy::all)) continue;
                is_beside_reached = is_beside_reached || reached_.patches[*patch];
                lost.push_back(*patch);
            }
        }
        while (is_beside_reached && !lost.empty()) {
            const int patch = lost.back();
            lost.pop_back();
            if (reached_.patches[patch] || obstacles_.contains(patch)) continue;
            obstacles_[patch] = fmt::format(": the {} at {} is in the way", what,
                                            describe(survey_.dungeon, {level, area.corner()}));
            for (const Gate& gate : survey_.patches[patch].gates) lost.push_back(gate.to);
        }
    }

    std::string why_shut(const Lock& lock, int level) const {
        std::string door =
            fmt::format(": the door at {} stays locked",
                        lock.level == level ? to_string(lock.edge)
                                            : describe(survey_.dungeon, lock.level, lock.edge));
        if (lock.tokens.empty()) return door + ", having neither key nor button";
        for (const int index : lock.tokens) {
            const Token& token = survey_.tokens[index];
            for (const Place copy : token.copies) {
                if (!is_reached(survey_, reached_, copy)) continue;
                return fmt::format("{}, as there is no way back to it {} {} at {}", door,
                                   token.key.empty() ? "from" : "with", describe_token(token),
                                   describe(survey_.dungeon, copy));
            }
        }
        return door;
    }

    const Survey& survey_;
    const Reachable& reached_;
    std::vector<const Gate*> blamed_;       ///< By patch.
    std::map<int, std::string> obstacles_;  ///< Likewise.
};

struct Losses {
    struct Loss {
        Tile first;
        int tiles = 0;
    };
    std::map<RoomId, Loss> lost;
    std::set<RoomId> entered;
};

Losses losses_on(const Survey& survey, const Reachable& reached, int level) {
    const auto patches = survey.patches_of(level);
    Losses rooms;
    const auto is_lost = [&](int patch) {
        return !reached.patches[patch] && !survey.patches[patch].rows.empty();
    };
    if (std::ranges::none_of(patches, is_lost)) return rooms;
    for (const int patch : patches) {
        for (const Rect row : survey.patches[patch].rows) {
            for (const FloorSpan& span : survey.dungeon.levels[level].layout().spans(row)) {
                if (reached.patches[patch]) {
                    rooms.entered.insert(*span.room);
                    continue;
                }
                const auto loss =
                    rooms.lost.try_emplace(*span.room, Losses::Loss{span.tiles.corner()}).first;
                loss->second.tiles += span.tiles.w;
            }
        }
    }
    for (const RoomId rock : detail::painted_rock(survey.dungeon.levels[level]))
        rooms.lost.erase(rock);
    return rooms;
}

}  // namespace

void find_lost_keys(const Survey& survey, const Reachable& reached,
                    std::vector<Problem>& problems) {
    std::set<int> reported;
    for (const Lock& lock : survey.locks) {
        if (lock.is_secrecy || lock.tokens.empty() || reached.tokens.opens(lock)) continue;
        if (!reported.insert(lock.tokens.front()).second) continue;
        const Token& token = survey.tokens[lock.tokens.front()];
        const std::string door = describe(survey.dungeon, lock.level, lock.edge);
        if (token.copies.empty()) {
            problems.push_back({Problem::Kind::unreachable_key,
                                fmt::format("the door at {} needs {}, which lies nowhere", door,
                                            describe_token(token)),
                                {lock.level, lock.edge.first()}});
        } else {
            problems.push_back({Problem::Kind::unreachable_key,
                                fmt::format("{} at {} cannot be reached before its door at {}",
                                            describe_token(token),
                                            describe(survey.dungeon, token.copies.front()), door),
                                token.copies.front()});
        }
    }
}

std::optional<std::vector<Place>> find_lost_exits(const Survey& survey, const Reachable& reached,
                                                  const Reachable& without_secrets, Place start,
                                                  std::vector<Problem>& problems) {
    const Dungeon& dungeon = survey.dungeon;
    const Reasons reasons(survey, reached);
    std::vector<Place> last_exits;
    bool all_reached = true;
    for (int level = 0; dungeon.has_level(level); ++level) {
        const std::vector<Tile> exits = dungeon.levels[level].details().exits();
        bool any = false;
        bool any_in_the_open = false;
        for (const Tile exit : exits) {
            if (!is_reached(survey, reached, {level, exit})) continue;
            any = true;
            any_in_the_open = any_in_the_open || is_reached(survey, without_secrets, {level, exit});
            const std::optional<Link>& link = dungeon.levels[level].contents_at(exit).link;
            if (!link || destination(*link, level).level == level)
                last_exits.push_back({level, exit});
        }
        if (exits.empty() || any_in_the_open) continue;
        all_reached = all_reached && any;
        const Place at{level, exits.front()};
        const std::string how = any ? "can be reached only through a secret door"
                                    : from_the_start(survey, start) + reasons.why_lost(at);
        problems.push_back({Problem::Kind::unreachable_exit,
                            fmt::format("the exit at {} {}", describe(dungeon, at), how), at});
    }
    return all_reached ? std::optional{last_exits} : std::nullopt;
}

void find_lost_floor(const Survey& survey, const Reachable& reached, Place start,
                     std::vector<Problem>& problems) {
    const Reasons reasons(survey, reached);
    const auto report = [&](const std::string& what, Place at) {
        problems.push_back(
            {Problem::Kind::cut_off,
             fmt::format("{} {}{}", what, from_the_start(survey, start), reasons.why_lost(at)),
             at});
    };
    for (int level = 0; survey.dungeon.has_level(level); ++level) {
        const Losses rooms = losses_on(survey, reached, level);
        if (rooms.lost.empty()) continue;
        if (rooms.entered.empty() && level != start.level) {
            report(fmt::format("level {}", level), {level, rooms.lost.begin()->second.first});
            continue;
        }
        const detail::RoomNumbers numbers(survey.dungeon.levels[level]);
        for (const auto& [room, loss] : rooms.lost) {
            const std::string part =
                rooms.entered.contains(room)
                    ? fmt::format("{} tile{} of ", loss.tiles, loss.tiles == 1 ? "" : "s")
                    : "";
            const Place at{level, loss.first};
            report(part + describe_room(survey.dungeon, numbers, at), at);
        }
    }
}

}  // namespace edgewise::checking
