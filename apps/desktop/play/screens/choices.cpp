// From keys to choices.
#include "screens/choices.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace edgewise::play {
namespace {

using game::Verb;

Dir dir_of(std::string_view key, bool letters) {
    constexpr std::array<std::string_view, 4> arrows{"Up", "Right", "Down", "Left"};
    constexpr std::array<std::string_view, 4> wasd{"W", "D", "S", "A"};
    for (const Dir dir : all_dirs) {
        const auto index = static_cast<std::size_t>(dir);
        if (key == arrows[index] || (letters && key == wasd[index])) return dir;
    }
    return Dir::none;
}

void cycle(int& index, Dir dir, std::size_t count) {
    const int size = std::max(static_cast<int>(count), 1);
    index = (index + (dir == Dir::down || dir == Dir::right ? 1 : size - 1)) % size;
}

void steer(Session& session, Dir dir) {
    Selection& selection = session.selection;
    switch (session.page()) {
        case Page::map: session.play({Verb::move, dir}); break;
        case Page::battle: session.steer_cursor(selection.cursor + dir); break;
        case Page::pack: cycle(selection.entry, dir, pack_entries(session.game()).size()); break;
        case Page::fight: do { cycle(selection.foe, dir, session.stage()->foes.size());
            } while (!session.stage()->foes[selection.foe].standing());
            break;
        default: cycle(selection.entry, dir, choices_of(session).size());
    }
}

/// True if it was a key that works on every page.
bool press_anywhere(Session& session, std::string_view key) {
    if (key == "F5") {
        session.quick_save();
    } else if (key == "F9") {
        session.open(session.quick_save_path());
    } else if (key == "F1") {
        session.turn_to(Page::help);
    } else if (key == "+" || key == "-") {
        session.zoom_by(key == "+" ? 16 : -16);
    } else {
        return false;
    }
    return true;
}

}  // namespace

Choices choices_of(Session& session) {
    switch (session.page()) {
        case Page::map: return map_choices(session);
        case Page::fight: return fight_choices(session);
        case Page::battle: return battle_choices(session);
        case Page::pack: return pack_choices(session);
        case Page::menu: return menu_choices(session);
        case Page::ending: return ending_choices(session);
        case Page::help: break;
    }
    return {{"Esc", "Back", [&session] { session.turn_to(std::nullopt); }}};
}

Choice command_choice(Session& session, std::string key, std::string label,
                      const game::Command& command, const std::string& about) {
    const Status legal = session.game().check(command);
    return {std::move(key), std::move(label), [&session, command] { session.play(command); },
            legal ? about : legal.error().message, legal.has_value()};
}

std::string describe(const game::Stats& stats) {
    std::string text;
    for (const auto& [name, value] : stats) {
        text += fmt::format("{}{:+} {}", text.empty() ? "" : ", ", value, name);
    }
    return text;
}

std::string describe(const game::FieldKind& kind) {
    std::string does = describe(kind.stats);
    if (kind.damage > 0)
        does += fmt::format("{}{} damage a round", does.empty() ? "" : ", ", kind.damage);
    if (kind.heal > 0)
        does += fmt::format("{}heals {} a round", does.empty() ? "" : ", ", kind.heal);
    return does;
}

std::string digit(std::size_t number) {
    return number <= 9 ? std::to_string(number) : "";
}

void press(Session& session, const std::string& key, bool held) {
    // A key still held from walking must not play the first turn of a fight.
    const bool steers_cursor = session.page() == Page::battle && !session.stage()->playing() &&
                               dir_of(key, false) != Dir::none;
    const bool in_fight = session.page() == Page::fight || session.page() == Page::battle;
    if (key.empty() || (held && !steers_cursor && (in_fight || session.page() == Page::ending)))
        return;
    session.halt();
    const bool skipping = session.input_only_skips();
    session.skip_ahead();
    if (press_anywhere(session, key) || skipping) return;

    const Page page = session.page();
    if (const Dir dir = dir_of(key, page == Page::map); dir != Dir::none) {
        steer(session, dir);
        return;
    }
    const Choices choices = choices_of(session);
    const bool confirms = key == "Enter" || key == "Space";
    const bool is_list = page == Page::menu || page == Page::ending || page == Page::help;
    auto chosen = std::ranges::find(choices, confirms ? "Space" : key, &Choice::key);
    // Space is still being tapped from the last fight when the ending comes up.
    if (key == "Space" && page == Page::ending) return;
    if (confirms && is_list && session.selection.entry < std::ssize(choices)) {
        chosen = choices.begin() + session.selection.entry;
    }
    if (chosen != choices.end()) {
        chosen->act();
    } else if (key == "Esc" && session.selection.aiming) {
        session.selection.aiming.reset();
    } else if (key == "Esc" || (key == "I" && page == Page::pack)) {
        session.turn_to(page == Page::pack ? std::nullopt : std::optional{Page::menu});
    }
}

}  // namespace edgewise::play
