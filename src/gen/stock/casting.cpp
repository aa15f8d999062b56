// A room's purpose is first what its name or its ground says, then what its place in the level
// says. The other rooms choose in order of play, from the purposes that suit their size. One that
// belongs near another is taken when it can be, and otherwise the least used.
#include "gen/stock/casting.hpp"

#include <ranges>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/room_numbers.hpp"
#include "edgewise/map/detail/story.hpp"
#include "edgewise/map/detail/tour.hpp"
#include "edgewise/map/room_graph.hpp"
#include "gen/stock/stamps.hpp"

namespace edgewise::gen {
namespace {

using detail::RoomPlace;
using detail::ThemeRoom;

/// Along a few hallways at most, so that not every room of a maze is beside every other.
void find_neighbours(const Layout& layout, std::vector<CastRoom>& rooms,
                     const std::map<RoomId, int>& places) {
    constexpr std::size_t most_hallways = 3;
    std::vector<std::set<int>> beside(rooms.size());
    for (const Edge edge : detail::doorways(layout)) {
        const auto one = places.find(*layout.room_at(edge.first()));
        const auto other = places.find(*layout.room_at(edge.second()));
        if (one == places.end() || other == places.end() || one == other) continue;
        beside[one->second].insert(other->second);
        beside[other->second].insert(one->second);
    }
    for (int index = 0; index < std::ssize(rooms); ++index) {
        std::set<int> found;
        for (const int first : rooms[index].is_hallway ? std::set<int>{} : beside[index]) {
            std::vector<int> met{first};
            for (std::size_t next = 0, hallways = 0; next < met.size(); ++next) {
                if (!rooms[met[next]].is_hallway) found.insert(met[next]);
                if (!rooms[met[next]].is_hallway || ++hallways > most_hallways) continue;
                std::ranges::copy_if(beside[met[next]], std::back_inserter(met),
                                     [&](int each) { return std::ranges::count(met, each) == 0; });
            }
        }
        found.erase(index);
        rooms[index].neighbours.assign(found.begin(), found.end());
    }
}

void mark_ends(const Dungeon& dungeon, int index, std::vector<CastRoom>& rooms) {
    const Level& level = dungeon.levels[index];
    std::vector<CastRoom*> places;
    for (CastRoom& room : rooms) {
        if (!room.is_hallway) places.push_back(&room);
    }
    if (places.empty()) return;
    places.front()->is_entrance = index == detail::named_start(dungeon).value_or(Place{}).level;

    // The goal is at the last exit that leads out, or else at the end of the last level that has
    // rooms.
    std::optional<Place> way_out;
    int last_with_rooms = 0;
    for (int each = 0; dungeon.has_level(each); ++each) {
        const Level& other = dungeon.levels[each];
        if (const auto exit = other.details().exit; exit && !other.contents_at(*exit).link)
            way_out = {each, *exit};
        const auto is_place = [&](const Room& room) {
            return !other.room_details(room.id).hallway;
        };
        if (each >= index && std::ranges::any_of(other.layout().rooms(), is_place))
            last_with_rooms = each;
    }
    if (index != (way_out ? way_out->level : last_with_rooms)) return;
    const auto at_exit = std::ranges::find(
        places, way_out ? level.layout().room_at(way_out->tile) : std::nullopt, &CastRoom::id);
    CastRoom& goal = **(at_exit != places.end() ? at_exit : places.end() - 1);
    goal.is_goal = !goal.is_entrance;
}

class Caster {
public:
    Caster(const Level& level, std::span<CastRoom> rooms, const detail::ThemeData& theme,
           std::map<std::string, int>& uses, Rng& rng)
        : level_(level), rooms_(rooms), theme_(theme), uses_(uses), rng_(rng) {}

    void run() {
        for (CastRoom& room : rooms_) give(room, room.purpose);
        for_open_rooms([&](CastRoom& room) { return by_name_or_place(room); });
        CastRoom* largest = nullptr;
        const bool has_one = std::ranges::any_of(rooms_, [](const CastRoom& room) {
            return room.purpose != nullptr && room.purpose->place == RoomPlace::largest;
        });
        for (CastRoom& room : rooms_) {
            if (room.is_hallway || room.purpose != nullptr || room.is_secret ||
                !room.grounds.empty())
                continue;
            if (!has_one && room.tiles >= 30 && (largest == nullptr || room.tiles > largest->tiles))
                largest = &room;
        }
        if (largest != nullptr) give(*largest, first_at(RoomPlace::largest));
        for_open_rooms([&](CastRoom& room) { return best_for(room); });
    }

private:
    /// By the purpose that is wanted beside them.
    using Hosts = std::multimap<std::string, int>;

    void give(CastRoom& room, const ThemeRoom* purpose) {
        room.purpose = purpose;
        if (purpose == nullptr) return;
        ++uses_[purpose->name];
        if (const auto host = host_for(*purpose, room); host != hosts_.end()) hosts_.erase(host);
        for (const ThemeRoom& each : theme_.rooms) {
            if (each.near == purpose->name)
                hosts_.emplace(each.name, static_cast<int>(&room - rooms_.data()));
        }
    }
    void for_open_rooms(auto choose) {
        for (CastRoom& room : rooms_) {
            if (!room.is_hallway && room.purpose == nullptr) give(room, choose(room));
        }
    }

    /// The least used of those that are meant for a place.
    const ThemeRoom* first_at(RoomPlace place) {
        const ThemeRoom* best = nullptr;
        for (const ThemeRoom& each : theme_.rooms) {
            if (each.place == place && (best == nullptr || uses_[each.name] <= uses_[best->name]))
                best = &each;
        }
        return best;
    }

    /// A name that a person gave rules out every purpose that it does not speak of.
    const ThemeRoom* by_name_or_place(const CastRoom& room) {
        const RoomDetails& details = level_.room_details(room.id);
        const bool is_given = !is_ours(details.props, "name", details.name);
        if (room.is_entrance || room.is_goal)
            return first_at(room.is_goal ? RoomPlace::goal : RoomPlace::entrance);
        const std::string name =
            detail::lower_case(details.name) + ' ' +
            (is_given ? "" : detail::story::text_of(details.props, detail::story::purpose));
        const auto is_in_name = [&](const std::string& word) {
            return name.find(detail::lower_case(word)) != std::string::npos;
        };
        for (const ThemeRoom& each : std::views::reverse(theme_.rooms)) {
            if ((is_given || each.only_by_name) &&
                (is_in_name(each.name) || std::ranges::any_of(each.matches, is_in_name)))
                return &each;
        }
        return is_given ? first_at(RoomPlace::any) : nullptr;
    }

    /// A room that is next door or wall to wall, and has no room of that purpose by it yet.
    Hosts::iterator host_for(const ThemeRoom& purpose, const CastRoom& room) {
        const auto [first, last] = hosts_.equal_range(purpose.name);
        const auto found = std::find_if(first, last, [&](const auto& host) {
            const Rect box = level_.layout().room(rooms_[host.second].id)->box;
            return std::ranges::count(room.neighbours, host.second) > 0 ||
                   box.grown(1).overlaps(level_.layout().room(room.id)->box);
        });
        return found == last ? hosts_.end() : found;
    }

    /// 0 if it does not suit the room at all.
    int merit(const ThemeRoom& purpose, const CastRoom& room) {
        if (purpose.only_by_name || room.tiles < purpose.tiles.w || room.tiles > purpose.tiles.h)
            return 0;
        const int freshness = 100 - std::min(60, 12 * uses_[purpose.name]) + rng_.below(14);
        if (!purpose.ground.empty())
            return std::ranges::count(room.grounds, purpose.ground) > 0 ? 1000 + freshness : 0;
        if (!purpose.near.empty())
            return !room.is_secret && host_for(purpose, room) != hosts_.end() ? 300 + freshness : 0;
        switch (purpose.place) {
            case RoomPlace::usual: return freshness;
            case RoomPlace::dead_end:
                return room.role == "treasure"       ? 500 + freshness
                       : room.neighbours.size() == 1 ? freshness + 8
                                                     : 0;
            case RoomPlace::secret: return room.is_secret ? freshness + 14 : 0;
            case RoomPlace::any: return 1;
            default: return 0;
        }
    }

    const ThemeRoom* best_for(const CastRoom& room) {
        const ThemeRoom* best = &theme_.rooms.front();
        int most = 0;
        for (const ThemeRoom& each : theme_.rooms) {
            const int worth = merit(each, room);
            if (worth > most) best = &each;
            most = std::max(most, worth);
        }
        return best;
    }

    const Level& level_;
    std::span<CastRoom> rooms_;
    const detail::ThemeData& theme_;
    std::map<std::string, int>& uses_;
    Rng& rng_;
    Hosts hosts_;
};

}  // namespace

std::vector<CastRoom> rooms_to_cast(const Dungeon& dungeon, int index) {
    const Level& level = dungeon.levels[index];
    const Layout& layout = level.layout();
    const detail::Tour tour(level);
    const std::set<RoomId> rock = detail::painted_rock(level);
    std::vector<CastRoom> rooms;
    std::map<RoomId, int> places;
    for (const RoomId id : tour.order) {
        if (rock.contains(id)) continue;
        const RoomDetails& details = level.room_details(id);
        const detail::Tour::Stop& stop = tour.stops.at(id);
        const int tiles = layout.room(id)->tile_count;
        // A nook that a plan does not number is treated as a hallway.
        CastRoom room{
            .id = id,
            .tiles = tiles,
            .is_hallway = details.hallway || (tiles < 4 && details.name.empty()),
            .is_secret = stop.is_secret,
            .role = detail::lower_case(detail::story::text_of(details.props, detail::role_prop)),
            .depth = 3 * stop.turn / static_cast<int>(tour.order.size())};
        if (const auto& vault = level.details().vault; vault && layout.room_at(vault->gate) == id)
            room.role = "treasure";
        for (const GroundPatch& patch : level.ground().patches(layout.room(id)->box)) {
            if (layout.room_at(patch.tiles.corner()) == id) room.grounds.push_back(patch.kind);
        }
        if (const auto from = stop.entry ? places.find(stop.entry->from) : places.end();
            from != places.end()) {
            room.before =
                rooms[from->second].is_hallway ? rooms[from->second].before : from->second;
        }
        places[id] = static_cast<int>(rooms.size());
        rooms.push_back(std::move(room));
    }
    find_neighbours(layout, rooms, places);
    mark_ends(dungeon, index, rooms);
    return rooms;
}

void cast_rooms(const Level& level, std::span<CastRoom> rooms, const detail::ThemeData& theme,
                std::map<std::string, int>& uses, Rng& rng) {
    Caster(level, rooms, theme, uses, rng).run();
}

}  // namespace edgewise::gen
