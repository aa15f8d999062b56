// What goes into each room. The names are those that the built-in biomes and catalogue know.
#include "edgewise/map/detail/conventions.hpp"
#include "gen/stages/furnisher.hpp"

namespace edgewise::gen {
namespace {

using Where = Furnisher::Where;

struct Species {
    std::string_view name;
    Size size{};
};

/// From the weakest to the strongest.
constexpr std::array<Species, 6> small_monsters{
    {{"rat"}, {"bat"}, {"slime"}, {"goblin"}, {"skeleton"}, {"cultist"}}};
constexpr std::array<Species, 3> large_monsters{
    {{"ogre", {2, 2}}, {"beast", {2, 2}}, {"serpent", {3, 1}}}};

constexpr std::array<std::string_view, 7> common_finds{"gold",   "gold", "gold",      "potion",
                                                       "potion", "bomb", "map_scroll"};
constexpr std::array<std::string_view, 8> rare_finds{"gem",    "sword", "bow",  "staff",
                                                     "shield", "armor", "ring", "escape_scroll"};

Entity monster_of(Species species) {
    return detail::make_monster(std::string(species.name), {}, species.size);
}

Entity clutter_of(std::string_view name, Size size = {}) {
    return {.size = size,
            .kind = "clutter",
            .name = std::string(name),
            .blocking = name != "bush" && name != "bones"};
}

/// A vast room gets no more than one of this size.
constexpr int most_tiles_counted = 1000;

class RoomFiller {
public:
    RoomFiller(Building& building, int index, Rng& rng)
        : building_(building),
          area_(building.draft.areas[index]),
          index_(index),
          tiles_(std::min(static_cast<int>(area_.shape.tiles().size()), most_tiles_counted)),
          rng_(rng),
          furnisher_(building, index, rng) {}

    Furnisher& furnisher() { return furnisher_; }

    void add_treasure() {
        int common = rng_.percent(area_.joints.size() == 1 ? 90 : 35) ? 1 : 0;
        int rare = area_.secret || (area_.joints.size() == 1 && rng_.percent(30)) ? 1 : 0;
        if (area_.is(Shape::Kind::vault) || area_.filling == Area::Filling::treasure)
            common = rare = 2;
        for (; common > 0; --common) furnisher_.add_item({std::string(rng_.pick(common_finds))});
        for (; rare > 0; --rare) furnisher_.add_item({std::string(rng_.pick(rare_finds))});
    }

    /// Monsters grow stronger with the distance from the start, and a large one guards the exit.
    void add_monsters() {
        const Draft& draft = building_.draft;
        // In percent of the way to the exit. Each third of it moves the choice one species on.
        const int depth = std::min(100, area_.distance * 100 / (draft.full_depth + 1));
        if (index_ == draft.exit || area_.filling == Area::Filling::boss ||
            (tiles_ >= 40 && depth > 40 && rng_.percent(20))) {
            Entity large = monster_of(rng_.pick(large_monsters));
            if (rng_.percent(50)) std::swap(large.size.w, large.size.h);
            if (furnisher_.add_entity(large, Where::in_the_open) ||
                furnisher_.add_entity(large, Where::anywhere)) {
                return;
            }
        }
        if (area_.secret || !rng_.percent(60)) return;
        Entity monster = monster_of(small_monsters[depth * 3 / 100 + rng_.below(3)]);
        for (int count = rng_.between(1, std::clamp(tiles_ / 20, 1, 3)); count > 0; --count) {
            if (count == 1 && area_.joints.size() > 1 && rng_.percent(40)) {
                detail::set_patrol(monster, doorway_tiles());
            }
            furnisher_.add_entity(monster, Where::anywhere);
        }
    }

    void add_clutter(bool overgrown) {
        const bool is_cave = area_.is(Shape::Kind::cave);
        if (is_cave) {
            // A chamber of a whole cave is far larger than one in a raid.
            scatter(clutter_of("rubble"),
                    tiles_ / (area_.shape.walls == Shape::Walls::smooth ? 30 : 14),
                    Where::anywhere);
        } else if (is_grand()) {
            scatter(clutter_of(rng_.percent(50) ? "statue" : "brazier"), 2, Where::by_a_wall);
            scatter(clutter_of("rubble"), rng_.below(2), Where::anywhere);
        } else {
            const Size table = rng_.percent(50) ? Size{2, 1} : Size{1, 2};
            scatter(clutter_of("table", table), rng_.below(2), Where::in_the_open);
            for (const std::string_view name : {"crate", "barrel"}) {
                scatter(clutter_of(name), rng_.below(tiles_ / 16 + 2), Where::by_a_wall);
            }
        }
        const int bushes = overgrown ? tiles_ / 6 : rng_.below(is_cave ? 4 : 2);
        scatter(clutter_of("bush"), bushes, Where::by_a_wall);
        scatter(clutter_of("bones"), rng_.percent(30) ? 1 : 0, Where::anywhere);
    }

    void add_trap() {
        if (!rng_.percent(area_.is(Shape::Kind::hallway) ? 25 : 8)) return;
        furnisher_.add_entity({.kind = "trap", .name = "spikes", .blocking = false},
                              Where::anywhere);
    }

private:
    bool is_grand() const {
        using enum Shape::Kind;
        return area_.is(hall) || area_.is(cross) || area_.is(pillared) || area_.is(round) ||
               area_.is(apse);
    }

    void scatter(const Entity& entity, int count, Where where) {
        while (count > 0 && furnisher_.add_entity(entity, where)) --count;
    }

    /// One tile inside each doorway.
    std::vector<Tile> doorway_tiles() const {
        std::vector<Tile> stops;
        for (const int joint : area_.joints) {
            const Edge edge = building_.draft.joints[joint].edges.front();
            const Tile inside = area_.shape.has(edge.first()) ? edge.first() : edge.second();
            stops.push_back(inside + building_.shift());
        }
        return stops;
    }

    Building& building_;
    const Area& area_;
    int index_;
    int tiles_;
    Rng& rng_;
    Furnisher furnisher_;
};

void add_button(const Building& building, const Joint& door, Furnisher& furnisher) {
    Button button;
    for (const Edge edge : door.edges) button.opens.push_back(building.shifted(edge));
    furnisher.add_button(std::move(button), door.site.pose);
}

/// The places that one must be able to stand on: the start, the exits and the landings.
void reserve_places(Building& building, int index, Furnisher& furnisher, LevelDetails& details) {
    Draft& draft = building.draft;
    std::vector<Landing>& landings = draft.areas[index].landings;
    for (const Landing& given : landings) {
        if (given.tile) furnisher.reserve(*given.tile - building.shift(), given.is_forced);
    }
    const auto reserve = [&](std::optional<Tile> given) {
        return given ? furnisher.reserve(*given) : furnisher.reserve_far_pose();
    };
    if (index == draft.start) details.start = reserve(draft.start_pose);
    if (index == draft.exit) details.exit = reserve(draft.exit_pose);
    if (std::ranges::count(draft.other_exits, index) > 0)
        details.other_exits.push_back(reserve({}));
    for (Landing& landing : landings) {
        if (!landing.tile) landing.tile = furnisher.reserve_far_pose(landing.is_forced);
    }
}

TileMask overgrown_tiles(const Level& level) {
    std::vector<Rect> boxes;
    for (const Zone& zone : level.details().zones) {
        if (zone.theme == "overgrown") boxes.push_back(zone.box);
    }
    TileMask tiles;
    tiles.insert(boxes);
    return tiles;
}

}  // namespace

Status furnish(Building& building, Rng& rng) {
    const Draft& draft = building.draft;
    std::vector<std::vector<int>> keys(draft.areas.size());
    for (int lock = 0; lock < std::ssize(draft.locks); ++lock) {
        keys[draft.locks[lock].key_room].push_back(lock);
    }
    const TileMask overgrown = overgrown_tiles(building.level);
    LevelDetails details = building.level.details();

    for (int index = 0; index < std::ssize(draft.areas); ++index) {
        const Area& area = draft.areas[index];
        RoomFiller room(building, index, rng);
        Furnisher& furnisher = room.furnisher();
        reserve_places(building, index, furnisher, details);
        furnisher.lay_hazard(area.hazard, area.hazard_tiles);
        for (const int joint : area.buttons) add_button(building, draft.joints[joint], furnisher);
        for (const std::string& item : area.items) furnisher.add_item({item});
        for (const int lock : keys[index]) furnisher.add_item({building.key_name(lock)});

        const bool is_generated = (!area.is(Shape::Kind::drawn) || area.fills_drawing) &&
                                  area.filling != Area::Filling::nothing && !building.options.theme;
        if (is_generated && index != draft.start) {
            if (!area.is(Shape::Kind::hallway) &&
                (area.items.empty() || area.filling == Area::Filling::treasure) &&
                area.items.size() < 4)
                room.add_treasure();
            if (area.is_ordinary()) room.add_monsters();
            if (index != draft.vault) room.add_trap();
        }
        if (is_generated && area.is_ordinary()) {
            room.add_clutter(overgrown.contains(area.shape.box().centre() + building.shift()));
        }
        if (!furnisher.status()) return furnisher.status();
    }
    return building.level.set_details(std::move(details));
}

}  // namespace edgewise::gen
