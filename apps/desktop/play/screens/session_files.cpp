// A session's ways into and out of a game.
#include <fmt/core.h>

#include "edgewise/art/biome.hpp"
#include "edgewise/formats/formats.hpp"
#include "edgewise/saves/saved_game.hpp"
#include "edgewise/store/files.hpp"
#include "screens/session.hpp"

namespace edgewise::play {

bool Session::begin(Dungeon dungeon, bool stock) {
    game::Game next(settings_.catalogue);
    const Result<game::Events> events =
        next.start(std::move(dungeon), {.seed = next_seed_++, .stock = stock});
    if (!events) return report(events.error());
    if (!autosave()) return false;
    take_over(std::move(next), *events);
    return true;
}

bool Session::begin(Style style) {
    GenerateOptions options{.style = style, .seed = next_seed_};
    if (style == Style::raid) {
        options.rooms = 10;
        options.locks = 1;
        options.levels = 2;
        options.biome = Rng(next_seed_).pick(built_in_biome_names());
    }
    Result<Dungeon> dungeon = generate(options);
    return dungeon ? begin(std::move(*dungeon), style == Style::board) : report(dungeon.error());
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
    for (const std::string& warning : map->warnings) tell({game::EventKind::hint, warning});
    return true;
}

bool Session::save(const std::filesystem::path& path) {
    if (const Status ok = game::save_game(game_, path); !ok) return report(ok.error());
    saved_commands_ = game_.record().commands.size();
    notice_ = fmt::format("Saved as {}", path.string());
    return true;
}

bool Session::quick_save() {
    return make_folder() && save(quick_save_path());
}

bool Session::autosave() {
    const bool under_way =
        game_.mode() == game::Mode::exploration || game_.mode() == game::Mode::combat;
    if (settings_.playtest || !under_way || saved_commands_ == game_.record().commands.size())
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

bool Session::make_folder() {
    std::error_code problem;
    std::filesystem::create_directories(settings_.folder, problem);
    return !problem || report({Error::Kind::io, problem.message(), {}, settings_.folder.string()});
}

void Session::take_over(game::Game next, const game::Events& events) {
    game_ = std::move(next);
    saved_commands_ = game_.record().commands.size();
    selection = {.zoom = selection.zoom};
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
