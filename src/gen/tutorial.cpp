#include "gen/tutorial.hpp"

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/sketch.hpp"

namespace edgewise::gen {
namespace {

constexpr std::string_view tutorial_drawing = R"(
    +-+-+-+-+-+-+-+-+-+-+-+-+ + + + + +
    |. . . b|. . . a|. . . c|# # # # #
    + + + + + + + + + + + + + +-+-+-+ +
    |. < . .D. . . .D. . k .|#|v w x|#
    + + + + + + + + + + + + + + + + + +
    |. . . .|. . . .|. . . d|#|. . .|#
    +-+-+-+-+-+L+-+w+-+-+-+-+ +-+ +-+ +
     # # # #|. . . . . .|# # # #|.|# #
    + + + + + + + + + + +-+-+-+-+D+-+ +
     # # # #|. . . . . .|. . . . . .|#
    + + + + + + + + + + + + + + + + + +
     # # # #|. . . . g .D. . e . . .|#
    + + + + + + + + + + + + + + + + + +
     # # # #|. . . . . .D. . . . > .|#
    + + + + + + + + + + + + + + + + + +
     # # # #|r . . . . p|f . . . . .|#
    + + + + +-+-+-+-+-+-+-+-+-+-+-+-+ +
)";

struct Lesson {
    char label;  ///< Of a tile in the room.
    std::string_view name;
    std::string_view note;
};

constexpr std::array<Lesson, 6> lessons{{
    {'b', "Entrance", "Walls and doors lie between tiles. Walk into the door to open it."},
    {'a', "Hall",
     "The door to the south is locked, and its key cannot be far. Try the other door."},
    {'k', "Store", "There is the iron key. Take it: it opens its lock, and is never used up."},
    {'g', "Guardroom", "A goblin! Close in to fight it. The potion will mend your wounds."},
    {'e', "Garden", "The exit is here. The vault to the north is worth a visit first."},
    {'w', "Vault", "Every raid has one vault, with a single gate and the best of the treasure."},
}};

constexpr std::array<std::pair<char, std::string_view>, 5> tutorial_items{
    {{'k', "iron_key"}, {'p', "potion"}, {'v', "gold"}, {'w', "sword"}, {'x', "gem"}}};

constexpr std::array<std::pair<char, std::string_view>, 7> tutorial_clutter{{{'b', "brazier"},
                                                                             {'a', "statue"},
                                                                             {'c', "crate"},
                                                                             {'d', "barrel"},
                                                                             {'r', "rubble"},
                                                                             {'e', "bush"},
                                                                             {'f', "bush"}}};

Status stock_tutorial(Level& level, const std::map<char, Tile>& at) {
    Status ok = level.set_mark(Edge::of({5, 2}, Dir::down),
                               Door{.state = DoorState::locked, .key = "iron_key"});
    const auto add = [&](Entity entity) {
        if (ok) ok = level.add_entity(std::move(entity)).map([](EntityId) {});
    };
    for (const Lesson& lesson : lessons) {
        if (!ok) return ok;
        ok = level.set_room_details(*level.layout().room_at(at.at(lesson.label)),
                                    {std::string(lesson.name), std::string(lesson.note)});
    }
    for (const auto& [label, item] : tutorial_items) {
        if (ok) ok = level.set_contents(at.at(label), {.items = {{std::string(item)}}});
    }
    for (const auto& [label, name] : tutorial_clutter) {
        add({.at = at.at(label),
             .kind = "clutter",
             .name = std::string(name),
             .blocking = name != "bush"});
    }
    add(detail::make_monster("goblin", at.at('g')));

    LevelDetails details = level.details();
    details.name = "Tutorial";
    details.vault = {{12, 0, 5, 4}, {14, 3}};
    details.zones = {{"overgrown", {10, 4, 6, 4}}};
    return ok ? level.set_details(std::move(details)) : ok;
}

}  // namespace

Status draw_tutorial(Building& building, Rng& /*rng*/) {
    return parse_sketch(tutorial_drawing).and_then([&](Sketch&& drawn) {
        building.level = std::move(drawn.level);
        return stock_tutorial(building.level, drawn.labels);
    });
}

}  // namespace edgewise::gen
