#include "gen/stock/filling.hpp"

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/story.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "gen/stock/stamps.hpp"

namespace edgewise::gen {
namespace {

namespace story = detail::story;
using Where = Furnisher::Where;

/// One of the three strongest that are no stronger than `danger`, or else the weakest. Null if
/// there are none.
template <class Entry>
const Entry* suited_to(std::vector<const Entry*> entries, int danger, Rng& rng) {
    if (entries.empty()) return nullptr;
    rng.shuffle(entries);
    std::ranges::stable_sort(entries, {}, &Entry::rank);
    const auto suited = static_cast<int>(
        std::ranges::count_if(entries, [&](const Entry* each) { return each->rank <= danger; }));
    return entries[std::max(0, suited - 1 - rng.below(std::clamp(suited, 1, 3)))];
}

template <class Entry>
std::vector<const Entry*> all_of(const std::vector<Entry>& entries) {
    std::vector<const Entry*> all;
    all.reserve(entries.size());
    for (const Entry& each : entries) all.push_back(&each);
    return all;
}

class RoomStocker {
public:
    RoomStocker(Building& building, int area, const CastRoom& room, int danger,
                const Premise& premise)
        : level_(building.level),
          shape_(building.draft.areas[area].shape),
          room_(room),
          danger_(danger),
          premise_(premise),
          theme_(premise.theme),
          rng_(premise.rng),
          furnisher_(building, area, rng_) {
        for (const Landing& landing : building.draft.areas[area].landings)
            furnisher_.reserve(*landing.tile, landing.is_forced);
        // A door to the outside is no joint of the draft.
        for (const Edge edge : level_.layout().doors_of(room.id)) furnisher_.take(edge.box());
        std::vector<Tile> ends = level_.details().exits();
        if (level_.details().start) ends.push_back(*level_.details().start);
        for (const Tile end : ends) {
            if (shape_.has(end)) furnisher_.reserve(end);
        }
    }

    Status furnish() {
        // A painted map shows its own furniture.
        if (room_.purpose != nullptr && room_.role != "empty" && !level_.scenery().backdrop &&
            !holds(is_furniture))
            add_furniture();
        return furnisher_.status();
    }

    Status people() {
        const bool is_empty = room_.role == "empty";
        const bool has_own_foes = holds(detail::is_non_player);
        if (room_.is_goal && !is_empty) add_leader();
        if (room_.has_foes && !has_own_foes) add_foes();
        const int trap_percent = room_.has_foes || room_.is_entrance || is_empty
                                     ? 0
                                     : 10 + 4 * room_.depth + std::min(danger_, 10);
        if (rng_.percent(trap_percent) && !holds(detail::is_trap)) add_trap();
        if (room_.is_goal) add_prize();
        const int treasure_percent = room_.is_secret                ? 100
                                     : room_.neighbours.size() == 1 ? 70
                                     : room_.has_foes               ? 50
                                                                    : 12;
        int finds = room_.role == "treasure" ? 3
                                             : int{!room_.is_hallway && !room_.is_entrance &&
                                                   !is_empty && rng_.percent(treasure_percent)};
        for (; finds > 0; --finds) add_treasure();
        return furnisher_.status();
    }

private:
    static bool is_furniture(const Entity& entity) {
        return !entity.is_creature() && !detail::is_trap(entity);
    }

    bool holds(bool (*is_wanted)(const Entity&)) const {
        return std::ranges::any_of(level_.entities().in(shape_.box()), [&](EntityId id) {
            const Entity& entity = *level_.entities().find(id);
            return shape_.has(entity.at) && is_wanted(entity);
        });
    }

    void say(Props& props, const char* field, const detail::Lines& lines) const {
        if (!lines.empty()) props.set(field, premise_.writer.write(lines));
    }

    /// Not a pillar: there is no floor of this room further that way.
    bool has_wall_behind(Rect area, Dir back) const {
        for (const Tile tile : area) {
            if (!area.contains(tile + back) &&
                (shape_.has(tile + back) || shape_.has(tile + back + back)))
                return false;
        }
        return true;
    }

    bool place(Entity piece, const detail::ThemeFurniture& kind) {
        using enum detail::Stands;
        // Along the room, unless it has its back to a wall.
        const bool is_across = (shape_.box().w < shape_.box().h) == (kind.size.w > kind.size.h);
        Dir back = kind.stands == wall ? random_dir(rng_) : is_across ? Dir::right : Dir::up;
        for (int turns = 0; turns < 4; ++turns, back = clockwise(back)) {
            piece.size = offset(back).x == 0 ? kind.size : Size{kind.size.h, kind.size.w};
            piece.stance = back == Dir::up
                               ? std::nullopt
                               : std::optional{Stance{.turn = 90 * static_cast<int>(back)}};
            const auto suits = [&](Rect area) {
                if (kind.stands == anywhere) return true;
                if (kind.stands == wall) return has_wall_behind(area, back);
                const int slack = kind.stands == middle ? turns : limits::level_side;
                return shape_.fits(area.grown(1)) &&
                       manhattan(area.centre(), shape_.box().centre()) <= slack;
            };
            if (furnisher_.add_entity_where(piece, suits)) return true;
        }
        return false;
    }

    void add_furniture() {
        int described = 0;
        for (const std::string& text : room_.purpose->furniture) {
            const detail::FurnitureCount wanted = *detail::parse_furniture_count(text);
            const detail::ThemeFurniture& kind = *entry_named(theme_.furniture, wanted.name);
            // A larger room gets more, and a small one stays easy to cross.
            const int count =
                std::min(wanted.most, rng_.between(wanted.least, wanted.most) + room_.tiles / 50);
            for (int placed = 0; placed < count && covered_ * 3 < room_.tiles; ++placed) {
                Entity piece{.kind = "clutter", .name = kind.name, .blocking = kind.blocking};
                if (kind.light > 0)
                    piece.light = CarriedLight{.range = static_cast<double>(kind.light),
                                               .color = Color::rgb(0xFFB866)};
                if (placed == 0 && described++ < 2) say(piece.props, story::read_aloud, kind.looks);
                stamp_thing(piece.name, piece.props);
                if (!place(std::move(piece), kind)) break;
                covered_ += kind.size.w * kind.size.h;
            }
        }
    }

    bool can_leave(Rect footprint) {
        const MoveRules rules{.footprint = footprint.size(),
                              .moves = Moves::four,
                              .doors = DoorPolicy::unlocked,
                              .use_terrain = false,
                              .avoid_entities = true};
        Reach reach;
        pathfinder_.reach(level_, footprint.corner(), shape_.box().w + shape_.box().h + 8, reach,
                          rules);
        return std::ranges::any_of(reach.stops(), [&](const Reach::Stop& stop) {
            return !shape_.has(stop.tile) &&
                   !shape_.has(stop.tile + Tile{footprint.w - 1, footprint.h - 1});
        });
    }

    /// A theme's ranks are for a party of the first few levels. Past those, they grow with it.
    int rank_of(const auto& kind) const { return std::max(kind.rank, kind.rank * danger_ / 5); }

    Entity creature_of(const detail::ThemeCreature& kind, bool with_note) const {
        Entity creature = detail::make_monster(kind.name, {}, kind.size);
        creature.props.set(story::rank, rank_of(kind));
        if (with_note) say(creature.props, story::note, kind.notes);
        stamp_thing(creature.name, creature.props);
        return creature;
    }

    /// The story names the leader, so in a crowded room any tile will do.
    void add_leader() {
        const detail::ThemeCreature& kind = *entry_named(theme_.creatures, premise_.holder.leader);
        const auto is_leader = [&](EntityId id) {
            return level_.entities().find(id)->name == kind.name;
        };
        if (std::ranges::any_of(level_.entities().in(shape_.box()), is_leader) ||
            add_creature(kind, true))
            return;
        Entity leader = creature_of(kind, true);
        for (const Tile tile : shape_.tiles()) {
            leader.at = tile;
            if (level_.ground().at(tile) != "chasm" && !level_.contents().contains(tile) &&
                level_.add_entity(leader))
                return furnisher_.take(leader.footprint());
        }
    }

    /// False if it finds no place that it could leave the room from.
    bool add_creature(const detail::ThemeCreature& kind, bool is_first) {
        int tries = 4;
        return furnisher_.add_entity_where(creature_of(kind, is_first), [&](Rect area) {
            return kind.size == Size{} || (tries-- > 0 && can_leave(area));
        });
    }

    void add_foes() {
        const detail::ThemeHolder& holder = premise_.holder;
        const int strength = danger_ * (room_.is_goal ? 2 : rng_.between(2, 3));
        std::vector<const detail::ThemeCreature*> kinds;
        const bool are_vermin =
            !room_.is_goal && !theme_.vermin.empty() && rng_.percent(room_.is_secret ? 100 : 25);
        for (const std::string& name : are_vermin ? theme_.vermin : holder.creatures)
            kinds.push_back(entry_named(theme_.creatures, name));
        while (const detail::ThemeCreature* kind = suited_to(kinds, danger_, rng_)) {
            // A large one is alone, so that no other stands in its way out.
            const int most = kind->size != Size{} ? 1 : std::clamp(room_.tiles / 6, 1, 10);
            const int count = std::clamp(strength / rank_of(*kind), 1, most);
            int placed = 0;
            while (placed < count && add_creature(*kind, placed == 0)) ++placed;
            if (placed > 0) return;
            std::erase(kinds, kind);
        }
    }

    void add_trap() {
        const detail::ThemeTrap* kind = suited_to(all_of(theme_.traps), danger_, rng_);
        if (kind == nullptr) return;
        Entity trap{.kind = "trap",
                    .name = kind->name,
                    .blocking = false,
                    .props = {{story::rank, rank_of(*kind)}}};
        say(trap.props, story::trap_clue, kind->clues);
        say(trap.props, story::note, kind->effects);
        stamp_thing(trap.name, trap.props);
        furnisher_.add_entity(std::move(trap), Where::anywhere);
    }

    void add_item(Item item) {
        stamp_thing(item.id, item.props);
        furnisher_.add_item(std::move(item));
    }

    void add_treasure() {
        const detail::ThemeTreasure* kind =
            suited_to(all_of(theme_.treasure), rng_.between(1, danger_ + 1), rng_);
        if (kind == nullptr) return;
        premise_.writer.set_worth(5 * danger_ * rng_.between(2, 6) * (1 + kind->rank / 2));
        Item item{kind->name};
        say(item.props, story::note, kind->notes);
        add_item(std::move(item));
    }

    void add_prize() {
        const std::string prize = story::text_of(premise_.writer.fixed(), "prize");
        const auto holds_it = [](const auto& tile) {
            return std::ranges::count(tile.second.items, "prize", &Item::id) > 0;
        };
        if (!prize.empty() && std::ranges::none_of(level_.contents(), holds_it))
            add_item({"prize", {{story::name, prize}}});
    }

    Level& level_;
    const Shape& shape_;
    const CastRoom& room_;
    int danger_;
    const Premise& premise_;
    const detail::ThemeData& theme_;
    Rng& rng_;
    Furnisher furnisher_;
    Pathfinder pathfinder_;
    int covered_ = 0;
};

}  // namespace

Status furnish_room(Building& building, int area, const CastRoom& room, const Premise& premise) {
    return RoomStocker(building, area, room, 0, premise).furnish();
}

Status people_room(Building& building, int area, const CastRoom& room, int danger,
                   const Premise& premise) {
    return RoomStocker(building, area, room, danger, premise).people();
}

Status add_clues(Level& level, RoomId room, const Premise& premise) {
    const detail::ThemeClues& clues = premise.theme.clues;
    std::map<Edge, std::pair<Mark, Mark>> changed;
    for (const Edge edge : level.layout().doors_of(room)) {
        const Mark was = *level.layout().mark_at(edge);
        Mark mark = was;
        const auto need = [&](bool is_needed, const char* field, const detail::Lines& lines) {
            if (is_needed) write_prop_if_ours(mark.props, field, premise.writer.write(lines));
        };
        const bool is_locked = mark.door.state == DoorState::locked;
        need(mark.door.secret, story::secret_clue, clues.secret);
        need(is_locked && !mark.door.key.empty(), story::key_clue, clues.key);
        need(is_locked && mark.door.key.empty(), story::button_clue, clues.button);
        need(is_locked && mark.door.key.empty(), story::lock_clue, clues.lock);
        // The leaves of a wide door stay alike.
        const auto leaf = changed.find({edge.tile + opposite(edge.along()), edge.side});
        if (leaf != changed.end() && leaf->second.first == was) mark = leaf->second.second;
        if (mark == was) continue;
        changed[edge] = {was, mark};
        if (Status ok = level.set_mark(edge, std::move(mark)); !ok) return ok;
    }
    return {};
}

}  // namespace edgewise::gen
