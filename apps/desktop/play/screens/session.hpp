#pragma once

#include <filesystem>
#include <functional>

#include "edgewise/gen/generate.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/saves/catalogue_file.hpp"
#include "screens/coach.hpp"
#include "screens/stage.hpp"

namespace edgewise::play {

struct Settings {
    game::Catalogue catalogue = game::built_in_catalogue();
    std::optional<std::uint64_t> seed{};       ///< Of the first new game; each later one adds 1.
    std::filesystem::path folder{};            ///< Of the quick save and the autosave.
    bool playtest = false;                     ///< It leaves the saves of real games alone.
    game::Fights fights = game::Fights::rows;  ///< Of new games.

    /// Each gives a file's name, or nothing if the player thinks better of it.
    std::function<std::string()> ask_to_open{};
    std::function<std::string()> ask_to_save{};
    std::function<void()> close{};
};

/// A `fight` is in rows, and a `battle` on the map.
enum class Page : std::uint8_t { menu, map, fight, battle, pack, help, ending };

/// What the player has picked or set on the screen. No rule depends on it.
struct Selection {
    int entry = 0;  ///< Of a menu, or of the pack.
    int foe = 0;
    Dir heading = Dir::up;                  ///< Last tried, for choosing which door to bash.
    std::optional<game::Command> aiming{};  ///< Waits for a hero, a foe or a tile to be chosen.
    int zoom = 48;
    int log_scroll = 0;

    // For fights on the map.
    Tile cursor{};
    Size view{900, 570};  ///< The pixels of the map that show.
    std::optional<Lesson> lesson{};
    std::set<std::string_view> taught{};  ///< The titles of the tutorial's lessons so far.
};

/// What the view of a fight on the map shows.
struct Gaze {
    Point middle{};
    double zoom = 48;

    friend bool operator==(const Gaze&, const Gaze&) = default;
};

/// The map's own words, on show for a while.
struct Note {
    std::string title{};
    std::string text{};
    int steps_left = 0;
};

/// One sitting at the game: which page is up, what has been said, and what is still moving.
/// It knows no window system and no rules.
class Session {
public:
    static constexpr int step_ms = 85;

    explicit Session(Settings settings);

    const Settings& settings() const { return settings_; }
    const game::Game& game() const { return game_; }
    bool in_dungeon() const { return game_.state().exploration.has_value(); }
    const game::Exploration& exploration() const { return *game_.state().exploration; }
    Page page() const;
    const std::deque<game::Event>& log() const { return log_; }
    /// Why the last thing failed, or that it was saved.
    const std::string& notice() const { return notice_; }
    void set_notice(std::string text) { notice_ = std::move(text); }
    void set_fights(game::Fights fights) { settings_.fights = fights; }
    /// Null unless a fight is on show.
    const Stage* stage() const { return stage_ ? &*stage_ : nullptr; }
    /// How far an entity is drawn from where it stands, while it slides there.
    std::map<EntityId, Point> slides() const;

    // Starting, saving and loading: session_files.cpp. A failure leaves the game as it was.

    bool begin(Dungeon dungeon, bool stock = false);
    bool begin(Style style);
    /// A map or a saved game.
    bool open(const std::filesystem::path& path);
    bool save(const std::filesystem::path& path);
    bool quick_save();
    /// Keeps a game that is about to be left. False only if that was needed and failed.
    bool autosave();
    std::filesystem::path quick_save_path() const;
    std::filesystem::path autosave_path() const;
    /// Whether the dungeon has never held a monster.
    bool is_lifeless() const;

    // Playing: session.cpp.

    /// Shows a page over the game; nothing for the game itself.
    void turn_to(std::optional<Page> page);
    /// Plays a command, or says why not. After a step it picks up what lies there.
    bool play(const game::Command& command);
    /// Plays a hero's commands one after another, for as long as all goes as planned.
    bool play_all(const std::vector<game::Command>& commands);
    /// Walks to a tile, or with none explores, until something happens.
    void set_out(std::optional<Tile> goal);
    void halt() { errand_.reset(); }

    bool in_motion() const;
    void advance(int milliseconds);
    /// Shows the rest of a fight's blows at once.
    void catch_up();
    /// Whether a key or click should do no more than that, as the player cannot know what is next.
    bool input_only_skips() const;
    /// For a key or a click. The end of a fight on the map stays a moment, to be noticed.
    void skip_ahead();

    // Fights on the map: session_battle.cpp.

    Gaze gaze() const { return gaze_; }
    void zoom_by(int pixels);
    /// Moves the cursor, and the view if it must.
    void steer_cursor(Tile tile);

    Selection selection;
    std::optional<Note> note;

private:
    struct Errand {
        std::optional<Tile> goal;
    };

    void take_over(game::Game next, const game::Events& events);
    bool report(const Error& error);
    bool make_folder();
    void absorb(const game::Events& events);
    void tell(const game::Event& event);
    void next_beat();
    void take_step();

    void begin_hero_turn();
    void follow_beat();
    /// How far a tile may be from the middle of the view, and still show well.
    Point view_leeway() const;
    bool is_in_view(Rect box) const;
    void keep_in_view(Tile tile);
    void look_straight_at(Tile tile);
    void pan(int milliseconds);

    Settings settings_;
    game::Game game_;
    std::uint64_t next_seed_;
    std::size_t saved_commands_ = 0;
    std::optional<Page> overlay_;
    std::deque<game::Event> log_;
    std::string notice_;
    std::optional<Stage> stage_;
    std::optional<Errand> errand_;
    std::map<EntityId, Tile> came_from_;
    int slide_left_ = 0;
    Gaze gaze_;
    Gaze gaze_goal_;
    std::optional<std::pair<int, game::Who>> hero_turn_;  ///< Its round, and whose it is.
};

}  // namespace edgewise::play
