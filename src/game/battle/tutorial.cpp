// A dungeon for learning to fight on the map. The guardroom has a low wall, mud and a pit, and the
// den is dark, with an ogre that cannot get through its door and bats beyond a chasm.
#include "edgewise/map/scenery.hpp"
#include "edgewise/map/sketch.hpp"
#include "game/battle/rules.hpp"

namespace edgewise::game {
namespace {

constexpr std::string_view school_drawing = R"(
    +-+-+-+-+-+-+-+-+-+-+-+-+-+-+ + + + + + + +
    |e . . .|. . . . . . . . . c|# # # # # # #
    + + + + + + + + + + + + + + + + + + + + + +
    |. . . .|. . m . . . . .=. .|# # # # # # #
    + + + + + + + + + + + + + + + + + + + + + +
    |. < . .D. . . . . g . .=a .|# # # # # # #
    + + + + + + + + + + + + + + + + + + + + + +
    |s . . .|. . . . . . . .=. k|# # # # # # #
    +-+-+-+-+ + + + + + + + + + + + + + + + + +
     # # # #|. . . . . h p . . .|# # # # # # #
    + + + + + + + + + + + + + + + + + + + + + +
     # # # #|f . . . . . . . . .|# # # # # # #
    + + + + +-+-+-+-+-+-+L+-+-+-+-+-+-+-+-+-+-+
     # # # # # # # #|. . . . .|. . . . . z . .|
    + + + + + + + + + + + + + + + + + + + + + +
     # # # # # # # #|. . . . .|. . . . . . b .|
    + + + + + + + + + + + + + + + + + + + + + +
     # # # # # # # #|. . . . .D. . . o . . . .|
    + + + + + + + + + + + + + + + + + + + + + +
     # # # # # # # #|n . . . q|. . . . . . d .|
    + + + + + + + + +-+-+-+-+-+ + + + + + + + +
     # # # # # # # # # # # # #|. . . . . . . w|
    + + + + + + + + + + + + + + + + + + + + + +
     # # # # # # # # # # # # #|r . . . . . . >|
    + + + + + + + + + + + + + +-+-+-+-+-+-+-+-+
)";

struct SchoolRoom {
    char label;  ///< Of a tile in the room.
    std::string_view name;
    std::string_view note;
    bool lit;
};

constexpr std::array<SchoolRoom, 4> school_rooms{{
    {'e', "Entrance", "Walls and doors lie between tiles. Walk into the door to open it.", true},
    {'g', "Guardroom", "The south door is locked. The archer was guarding its key.", true},
    {'n', "Landing",
     "Something big is breathing in the dark to the east. Heal first: I opens the pack.", true},
    {'o', "Den", "The exit lies past the end of the chasm.", false},
}};

Status furnish_school(Level& level, const std::map<char, Tile>& at) {
    Status ok;
    const auto then = [&](const auto& result) {
        if (ok && !result) ok = fail(result.error());
    };
    Scenery scenery{.ambient = Color::rgb(0x000000)};
    for (const SchoolRoom& lesson : school_rooms) {
        const Room room = *level.layout().room(*level.layout().room_at(at.at(lesson.label)));
        then(level.set_room_details(room.id, {std::string(lesson.name), std::string(lesson.note)}));
        const Tile middle = room.box.centre();
        if (lesson.lit) scenery.lights.push_back({{middle.x + 0.5, middle.y + 0.5}, 7, 7});
    }
    then(level.set_scenery(std::move(scenery)));
    then(level.set_mark(Edge::of({10, 5}, Dir::down),
                        Door{.state = DoorState::locked, .key = "iron_key"}));
    then(level.set_ground("mud", Rect::at(at.at('m'), {2, 1})));
    then(level.set_ground("mud", Rect::at(at.at('m') + Tile{0, -1}, {3, 1})));
    then(level.set_ground("chasm", Rect::at(at.at('z'), {1, 5})));
    then(level.set_contents(at.at('p'), {.link = Link{LinkKind::pit, at.at('e') + Tile{1, 1}}}));
    for (const auto& [label, item] :
         {std::pair{'k', "iron_key"}, {'q', "potion"}, {'s', "potion"}, {'w', "gem"}})
        then(level.set_contents(at.at(label), {.items = {{item}}}));
    for (const auto& [label, name] : {std::pair{'e', "brazier"},
                                      {'f', "brazier"},
                                      {'n', "brazier"},
                                      {'c', "crate"},
                                      {'r', "barrel"}})
        then(level.add_entity({.at = at.at(label), .kind = "clutter", .name = name}));
    for (const auto& [label, name] : {std::pair{'g', "goblin"},
                                      {'h', "rat"},
                                      {'a', "goblin_archer"},
                                      {'o', "ogre"},
                                      {'b', "bat"},
                                      {'d', "bat"}}) {
        Entity monster = edgewise::detail::make_monster(name, at.at(label));
        // A patrol of one stop keeps it awake, and at its post.
        edgewise::detail::set_patrol(monster, std::array{monster.at});
        if (label == 'o') {
            monster.size = {2, 2};
            monster.health = Health{2, 5};  // A whole one is too much for a first game.
        }
        then(level.add_entity(std::move(monster)));
    }
    return ok;
}

}  // namespace

Dungeon map_tutorial() {
    Sketch drawn = parse_sketch(school_drawing).value();
    assert_ok(furnish_school(drawn.level, drawn.labels));
    Dungeon dungeon = Dungeon::of(std::move(drawn.level));
    dungeon.name = "Learning to fight";
    return dungeon;
}

}  // namespace edgewise::game
