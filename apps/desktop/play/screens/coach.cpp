#include "screens/coach.hpp"

#include <algorithm>

#include "edgewise/game/battle.hpp"

namespace edgewise::play {
namespace {

using game::Verb;
using game::Who;

/// What the player has before them in this turn.
struct Situation {
    const game::Game& game;
    const game::State& state = game.state();
    Who hero = state.combat->order.front();
    std::vector<game::Command> legal = game.commands();

    bool shoots() const { return game::measures_of(game, hero).shoots; }
    bool is_past_the_first_fight() const { return state.progress.fights_won > 0; }
    bool may(Verb verb, std::string_view id = {}) const {
        return std::ranges::any_of(legal,
                                   [&](auto& each) { return each.verb == verb && each.id == id; });
    }
    bool sees_any(auto is_such) const {
        return std::ranges::any_of(game::foes_in_sight(game), [&](int index) {
            return is_such(*game.catalogue().creature(state.combat->foes[index].kind));
        });
    }
};

struct Occasion {
    Lesson lesson;
    bool (*arises)(const Situation&);
};

const std::array<Occasion, 12> occasions{{
    {{"Move, then act",
      "The hero in the gold ring is to act. Click a blue tile to move, or a foe to attack it. "
      "Point "
      "first, and you see what would happen. With keys: arrows or Tab, then Space."},
     [](const Situation&) { return true; }},
    {{"Doors",
      "Beside a door, C shuts it for 1 move. H holds it, so that foes must break it down. The "
      "others can heal, or Defend to get their focus back."},
     [](const Situation& now) { return now.is_past_the_first_fight() && now.may(Verb::hold); }},
    {{"Too big for the door",
      "An ogre hits hard, and from 2 tiles off. But it cannot follow through a narrow door. Fall "
      "back, and make it come to you."},
     [](const Situation& now) { return now.sees_any([](auto& kind) { return kind.size.w > 1; }); }},
    {{"Darkness",
      "You see only what is lit, and hit less often in dim light. Most monsters need no light. The "
      "Knight and the Cleric carry torches, and the Cleric can throw one."},
     [](const Situation& now) { return now.is_past_the_first_fight(); }},
    {{"Bursts and cones",
      "Press 1 for Fireball, and point: all in the orange area burn, friends too. Gust blows a "
      "cone "
      "of foes back, perhaps into the pit. Esc puts a skill away."},
     [](const Situation& now) { return now.may(Verb::skill, "fireball"); }},
    {{"Zones of control",
      "A step onto a red tile ends a move, and leaving one draws a free blow. The Knight and the "
      "Cleric stop foes in the same way, so keep them in front."},
     [](const Situation& now) { return !now.shoots(); }},
    {{"Flank and shove",
      "Two heroes on opposite sides of a foe hit it more often. Or stand with the foe between you "
      "and the pit, and press V to shove it in."},
     [](const Situation& now) { return !now.shoots(); }},
    {{"Cover",
      "Point at the archer: its low wall makes it hard to hit. Go round the wall, or use a burst, "
      "which never misses. Low walls and corners shelter you too."},
     [](const Situation& now) {
         return now.sees_any([](auto& kind) { return game::stat(kind.stats, "reach") > 2; });
     }},
    {{"Mud and water",
      "Each step in them takes 2 moves, and a blow struck from them is less sure."},
     [](const Situation& now) { return !now.is_past_the_first_fight(); }},
    {{"Flyers", "Bats cross chasms and low walls, and no shove sends them over an edge."},
     [](const Situation& now) { return now.sees_any([](auto& kind) { return kind.flies; }); }},
    {{"Smoke",
      "Nobody sees through the Ranger's Smoke pot, and foes act only on what they have seen or "
      "heard. Once none sees any of you, F ends the fight."},
     [](const Situation& now) {
         return now.is_past_the_first_fight() && now.may(Verb::skill, "smoke_pot");
     }},
    {{"The fallen", "Mend gets a fallen hero up again, and so does a potion from the next tile."},
     [](const Situation& now) {
         return !std::ranges::all_of(now.state.heroes, &game::Fighter::standing);
     }},
}};

}  // namespace

bool teaches(const game::Game& game) {
    static const std::string name = game::map_tutorial().name;
    return game.record().dungeon.name == name;
}

std::optional<Lesson> next_lesson(const game::Game& game, std::set<std::string_view>& taught) {
    if (!game.state().in_battle() || !teaches(game)) return std::nullopt;
    const Situation now{game};
    for (const auto& [lesson, arises] : occasions) {
        if (!taught.contains(lesson.title) && arises(now)) {
            taught.insert(lesson.title);
            return lesson;
        }
    }
    return std::nullopt;
}

}  // namespace edgewise::play
