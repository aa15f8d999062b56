// A session's ways into and out of a game.
#include <algorithm>

#include <fmt/core.h>

#include "edgewise/art/biome.hpp"
#include "edgewise/formats/formats.hpp"
#include "edgewise/game/battle.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "edgewise/store/files.hpp"
#include "screens/session.hpp"

namespace edgewise::play {
namespace {

bool is_under_way(const game::Game& game) {
    return game.mode() == game::Mode::exploration || game.mode() == game::Mode::combat;
}

}  // namespace

bool Session::begin(Dungeon dungeon, bool stock) {
    game::Game next(settings_.catalogue);
    Result<game::Events> events = next.start(
        std::move(dungeon), {.seed = next_seed_++, .stock = stock, .fights = settings_.fights});
    if (!events) return report(events.error());
    if (!autosave()) return false;
    events->insert(events->begin(),
                   {game::EventKind::hint,
                    "Find the exit. Walk with the arrow keys, or click where you want to go."});
    take_over(std::move(next), *events);
    if (is_lifeless())
        tell(
            {game::EventKind::hint, "This map has no monsters. The menu can add some, with loot."});
    return true;
}

bool Session::begin(Style style) {
    const bool on_map = settings_.fights == game::Fights::map;
    if (style == Style::tutorial && on_map) return begin(game::map_tutorial());
    GenerateOptions options{.style = style, .seed = next_seed_};
    if (style == Style::raid) {
        options.rooms = 12;
        options.locks = 2;
        options.levels = 2;
        options.biome = Rng(next_seed_).pick(built_in_biome_names());
    }
    Result<Dungeon> dungeon = generate(options);
    if (!dungeon) return report(dungeon.error());
    if (style == Style::raid && on_map) {
        // The way down leads into the dark.
        const Status darkened =
            dungeon->levels.back().set_scenery({.ambient = Color::rgb(0x000000)});
        if (!darkened) return report(darkened.error());
    }
    if (style != Style::tutorial)
        dungeon->name = fmt::format("{} {}", style == Style::raid ? "Raid" : "Board", next_seed_);
    return begin(std::move(*dungeon), style == Style::board);
}

bool Session::open(const std::filesystem::path& path) {
    const Result<std::string> text = read_file(path).map_error(InFile{path});
    if (!text) return report(text.error());
    if (game::is_saved_game(*text)) {
        Result<game::Game> loaded = game::parse_game(*text).map_error(InFile{path});
        if (!loaded) return report(loaded.error());
        if (!autosave()) return false;
        take_over(std::move(*loaded),
                  {{game::EventKind::hint, "You carry on from the saved game."}});
        return true;
    }
    Result<Import> map = import_file(path);
    if (!map) return report(map.error());
    if (map->dungeon.name.empty()) map->dungeon.name = path.stem().string();
    if (!begin(std::move(map->dungeon))) return false;
    for (const std::string& warning : map->warnings)
        tell({game::EventKind::hint, fmt::format("About this file: {}.", warning)});
    return true;
}

bool Session::save(const std::filesystem::path& path) {
    if (const Status ok = game::save_game(game_, path); !ok) return report(ok.error());
    saved_commands_ = game_.record().commands.size();
    notice_ = fmt::format("Saved as {}", path.string());
    return true;
}

bool Session::quick_save() {
    // A lost game must not replace the save that could win it.
    if (!is_under_way(game_)) return report({Error::Kind::invalid, "No game is under way."});
    return make_folder() && save(quick_save_path());
}

bool Session::autosave() {
    if (settings_.playtest || !is_under_way(game_) ||
        saved_commands_ == game_.record().commands.size())
        return true;
    if (make_folder() && save(autosave_path())) return true;
    notice_ =
        fmt::format("The game could not be kept ({}). Do that again to leave it anyway.", notice_);
    saved_commands_ = game_.record().commands.size();
    return false;
}

std::filesystem::path Session::quick_save_path() const {
    return settings_.folder / (settings_.playtest ? "playtest.ewgame" : "quick.ewgame");
}

std::filesystem::path Session::autosave_path() const {
    return settings_.folder / "autosave.ewgame";
}

bool Session::is_lifeless() const {
    return game_.state().progress.monsters_slain == 0 &&
           std::ranges::all_of(exploration().level_states, [](const game::LevelState& level) {
               return level.monsters.empty();
           });
}

bool Session::make_folder() {
    std::error_code problem;
    std::filesystem::create_directories(settings_.folder, problem);
    return !problem || report({Error::Kind::io, problem.message(), {}, settings_.folder.string()});
}

void Session::take_over(game::Game next, const game::Events& events) {
    game_ = std::move(next);
    saved_commands_ = game_.record().commands.size();
    selection = {.zoom = selection.zoom, .view = selection.view};
    settings_.fights = game_.state().fights;
    hero_turn_.reset();
    look_straight_at(exploration().position());
    log_.clear();
    came_from_.clear();
    note.reset();
    stage_.reset();
    turn_to(std::nullopt);
    absorb(events);
    if (game_.mode() != game::Mode::combat) return;
    stage_.emplace();
    next_beat();
}

bool Session::report(const Error& error) {
    notice_ = to_string(error);
    halt();
    return false;
}

}  // namespace edgewise::play
