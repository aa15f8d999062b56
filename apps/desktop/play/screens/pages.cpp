// The menu, the help and the ending.
#include <fmt/core.h>

#include "screens/screen.hpp"

namespace edgewise::play {
namespace {

constexpr int entry_pitch = 42;

constexpr std::array<std::pair<const char*, const char*>, 12> help_lines{{
    {"The aim", "Find the exit of each level, and get out with all the gold you can."},
    {"Arrows, WASD", "Walk. Walk into a door to open or unlock it, and into a monster to fight."},
    {"Click, X, G", "Walk to a tile of the map or minimap; explore; go to the exit."},
    {"Space", "Take the stairs or the exit, press a button, or wait."},
    {"F", "Search for traps and secret doors. A draught means that a door is near."},
    {"B, C", "Bash a door, a prop or a trap; close a door."},
    {"I", "Open the pack, to equip what you find and to heal."},
    {"F5, F9, + −", "Quick save, even in a fight; load it; zoom."},
    {"Surprise", "Reach a monster before it sees you, and you strike first, unanswered."},
    {"Large monsters", "They cannot follow you through a narrow gap."},
    {"Rows", "Only ranged attacks reach a back row while its front row stands."},
    {"Focus", "It pays for skills. Defending and winning each give some back."},
}};

constexpr std::array<std::pair<const char*, const char*>, 13> battle_help_lines{{
    {"A turn", "Move as often as the hero's moves allow, then act. Acting ends the turn."},
    {"Click, Space", "Go to the tile at the cursor, or attack the foe there."},
    {"Arrows, Tab", "Move the cursor. The card shows what would happen, and how likely it is."},
    {"1 to 9, V", "Aim a skill, an item or a shove. Esc or a right click puts it away."},
    {"C, H, B", "Shut or open a door for 1 move; hold it shut; bash it."},
    {"D, E, F", "Defend; end the turn; flee, once no foe sees any hero."},
    {"Red tiles", "A foe's zone of control ends a move. Leaving it draws a free blow."},
    {"Better odds", "Flank a foe between two heroes, or catch it unaware."},
    {"Worse odds", "Cover, smoke, poor light, wading, or shooting with a foe beside you."},
    {"Areas", "They never miss. Bursts and cones hit friends too."},
    {"Shoves", "A pit or a chasm ends any walker. A wall hurts."},
    {"Foes", "They know only what they have seen or heard. The hurt run for help."},
    {"Large foes", "They cannot follow you through a narrow gap."},
}};

int list_height(const Choices& choices) {
    return static_cast<int>(choices.size()) * entry_pitch;
}

}  // namespace

void Screen::paint_title(Rect area) {
    if (!showpiece_)
        showpiece_ =
            generate({.style = Style::raid, .seed = 11, .rooms = 20}).value().levels.front();
    // Among the rooms, since the middle of the level's box may well be void.
    Tile middle;
    const std::vector<Room> rooms = showpiece_->layout().rooms();
    for (const Room& room : rooms) middle = middle + room.box.centre();
    middle = {middle.x / static_cast<int>(rooms.size()), middle.y / static_cast<int>(rooms.size())};
    const Camera camera = Camera::centred_on({middle.x + 0.5, middle.y + 0.5}, 32, area.size());
    list_scene(*showpiece_, biome_of(*showpiece_), camera, {.secrets = false}, list_);
    show_list(area);
}

Rect Screen::dialog(Rect area, Size size, const std::string& title, Color color) {
    hotspots_.clear();
    tip_.clear();
    fill(area, ink::night.with_alpha(130));
    const Rect box = Rect::at(area.centre() - Tile{size.w / 2 + 24, size.h / 2 + 48},
                              {size.w + 48, size.h + 88});
    fill(box, ink::panel, ink::rim, 12);
    write({box.x, box.y + 14, box.w, 44}, title, {30, color, true, Align::centre});
    return Rect::at(box.corner() + Tile{24, 70}, size);
}

void Screen::button_list(Rect area, const Choices& choices) {
    for (int index = 0; index < std::ssize(choices); ++index) {
        button({area.x, area.y + index * entry_pitch, area.w, entry_pitch - 6}, choices[index],
               index == session_.selection.entry);
    }
}

void Screen::paint_menu(Rect area) {
    const Choices choices = menu_choices(session_);
    button_list(dialog(area, {360, list_height(choices)}, "Edgewise"), choices);
}

void Screen::paint_ending(Rect area) {
    const game::State& state = session_.game().state();
    const bool won = state.mode == game::Mode::victory;
    const std::array<std::pair<const char*, int>, 6> tally{
        {{"Gold", state.progress.gold},
         {"Rank", state.heroes.front().rank},
         {"Fights won", state.progress.fights_won},
         {"Monsters slain", state.progress.monsters_slain},
         {"Secret doors found", state.progress.secrets_found},
         {"Ticks", state.exploration->tick}}};
    const Choices choices = ending_choices(session_);
    const int tally_height = static_cast<int>(tally.size()) * 26 + 16;
    const Rect box = dialog(area, {360, tally_height + list_height(choices)},
                            won ? "Victory" : "Defeat", won ? ink::gold : ink::red);
    Rect line{box.x + 8, box.y, box.w - 16, 26};
    for (const auto& [name, count] : tally) {
        write(line, name, {15, ink::faint});
        write(line, std::to_string(count), {15, ink::text, true, Align::right});
        line.y += line.h;
    }
    button_list(box.moved({0, tally_height}), choices);
}

void Screen::paint_help(Rect area) {
    constexpr int line_height = 32;
    const bool in_battle = session_.game().state().in_battle();
    std::vector lines(help_lines.begin(), help_lines.end());
    if (in_battle) lines.assign(battle_help_lines.begin(), battle_help_lines.end());
    for (auto& line : lines) {
        if (line.first == std::string_view("Rows") &&
            session_.settings().fights == game::Fights::map)
            line = {"Fights", "T or a click starts one from afar. In a fight, F1 gives its rules."};
    }
    const int height = static_cast<int>(lines.size()) * line_height + 12;
    const Rect box =
        dialog(area, {760, height + entry_pitch}, in_battle ? "How to fight" : "How to play");
    int y = box.y;
    for (const auto& [topic, text] : lines) {
        write({box.x, y, 140, line_height}, topic, {14, ink::gold, true, Align::right});
        write({box.x + 158, y, box.w - 158, line_height}, text, {15});
        y += line_height;
    }
    button_list({box.centre().x - 60, box.y + height, 120, 0}, choices_of(session_));
}

}  // namespace edgewise::play
