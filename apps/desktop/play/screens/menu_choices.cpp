#include "screens/choices.hpp"

namespace edgewise::play {
namespace {

void offer_load(Session& session, Choices& choices, const char* key, const char* label,
                const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return;
    choices.push_back({key, label, [&session, path] { session.open(path); }});
}

void offer_restart(Session& session, Choices& choices) {
    const game::Record& record = session.game().record();
    const auto again = [&session, &record](bool stock) {
        return [&session, &record, stock] { session.begin(record.dungeon, stock); };
    };
    choices.push_back({"A", "Start this dungeon again", again(record.options.stock)});
    if (session.is_lifeless())
        choices.push_back({"M", "Start it with monsters and loot", again(true)});
}

Choice raid_choice(Session& session) {
    return {"N", "New raid", [&session] { session.begin(Style::raid); }};
}

}  // namespace

Choices menu_choices(Session& session) {
    const Settings& settings = session.settings();
    Choices choices;
    if (session.in_dungeon()) {
        choices.push_back(
            {"Esc", "Back to the game", [&session] { session.turn_to(std::nullopt); }});
        choices.push_back({"F5", "Quick save", [&session] { session.quick_save(); }});
        choices.push_back({"S", "Save as…", [&session, &settings] {
                               if (const std::string name = settings.ask_to_save(); !name.empty())
                                   session.save(name);
                           }});
        offer_restart(session, choices);
    } else {
        offer_load(session, choices, "C", "Continue", session.autosave_path());
    }
    const bool on_map = settings.fights == game::Fights::map;
    choices.push_back({"T", "Tutorial", [&session] { session.begin(Style::tutorial); }});
    choices.push_back(raid_choice(session));
    choices.push_back(
        {"B", "New board, which grows as you play", [&session] { session.begin(Style::board); }});
    choices.push_back(
        {"F", on_map ? "Fights:  ○ in rows   ● on the map" : "Fights:  ● in rows   ○ on the map",
         [&session, on_map] {
             session.set_fights(on_map ? game::Fights::rows : game::Fights::map);
         },
         "For new games. In rows they are quick. On the map, walls, doors and light decide them."});
    offer_load(session, choices, "F9", "Load the quick save", session.quick_save_path());
    choices.push_back({"O", "Open a map or a saved game…", [&session, &settings] {
                           if (const std::string name = settings.ask_to_open(); !name.empty())
                               session.open(name);
                       }});
    choices.push_back({"F1", "How to play", [&session] { session.turn_to(Page::help); }});
    choices.push_back({"Q", "Quit", settings.close});
    return choices;
}

Choices ending_choices(Session& session) {
    Choices choices{raid_choice(session)};
    offer_restart(session, choices);
    offer_load(session, choices, "F9", "Load the quick save", session.quick_save_path());
    choices.push_back({"Esc", "Menu", [&session] { session.turn_to(Page::menu); }});
    return choices;
}

}  // namespace edgewise::play
