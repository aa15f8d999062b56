#pragma once

#include "edgewise/art/rasteriser.hpp"
#include "edgewise/media/tiles.hpp"
#include "screens/canvas.hpp"
#include "screens/choices.hpp"

namespace edgewise::play {

struct Figurine;
struct Intent;

/// Of the strip above a fight, with the order of turns.
inline constexpr int heading_height = 44;

/// Paints a Session afresh for each frame, and remembers what a click on each part would do.
class Screen {
public:
    struct Hotspot {
        Rect area;
        std::string label;
        std::function<void()> act;
    };

    explicit Screen(Session& session) : session_(session) {}

    void paint(Canvas& canvas, Size size);
    void point_at(Tile pixel);
    void click(Tile pixel);
    /// Over the log it turns back the lines, and elsewhere it zooms.
    void scroll(int notches);

    // Of the last frame.
    const std::vector<Hotspot>& hotspots() const { return hotspots_; }
    const std::vector<std::string>& words() const { return words_; }
    const Camera& camera() const { return camera_; }

private:
    // screen.cpp: the layout, and the pieces that pages are made of.
    void fill(Rect area, Color color, Color rim = transparent, int radius = 0);
    void write(Rect area, std::string text, const TextStyle& style = {});
    /// A line on a dark plate, centred on a pixel. Returns the plate.
    Rect tag(Tile centre, const std::string& text, const TextStyle& style);
    void gauge(Rect area, int now, int full, Color color);
    void icon(const Figure& figure, Rect area);
    void button(Rect area, const Choice& choice, bool selected = false);
    int button_width(const Choice& choice);
    /// Left to right, and on to the next line when full. Returns the height; draws only if `draw`.
    int button_flow(Rect area, const Choices& choices, bool draw);
    void show_list(Rect area);
    bool pointing_at(Rect area) const { return pointer_ && area.contains(*pointer_); }
    const Biome& biome() const;
    SceneOptions scene_options();

    // map_view.cpp
    void paint_map(Rect area);
    void paint_moods();
    void paint_note(Rect area);
    std::string describe_tile(Tile tile) const;

    // fight_view.cpp
    void paint_fight(Rect area);
    void paint_fight_heading(Rect view);
    void paint_fields(Rect view);
    void paint_threshold(Rect area);
    void paint_fighter_label(game::Who who, Tile feet);

    // battle_view.cpp
    void paint_battle(Rect area);
    /// Shades what is seen, but not brightly lit.
    void list_gloom();
    void paint_lesson(Rect strip);
    void paint_smoke();
    void paint_missile();
    void paint_outcome(game::Who who, Tile head);
    void paint_condition(game::Who who, Rect box);
    void paint_badges(const Figurine& figurine, const Intent& intent);

    // forecast_view.cpp
    void paint_forecast(Rect area, const Intent& intent);

    // panels.cpp
    void paint_sidebar(Rect area);
    void paint_minimap(Rect area);
    void paint_hero(Rect area, int index);
    void paint_log(Rect area);

    // pages.cpp
    void paint_title(Rect area);
    void paint_menu(Rect area);
    void paint_ending(Rect area);
    void paint_help(Rect area);
    Rect dialog(Rect area, Size size, const std::string& title, Color color = ink::gold);
    void button_list(Rect area, const Choices& choices);

    // pack_view.cpp
    void paint_pack(Rect area);
    void paint_pack_entry(Rect area, const PackEntry& entry, int index, bool selected);
    void paint_party_table(Rect area);

    Session& session_;
    Canvas* canvas_ = nullptr;
    std::optional<Tile> pointer_;
    std::vector<Hotspot> hotspots_;
    std::vector<std::string> words_;
    std::string tip_;  ///< About what the pointer is on.
    Rect log_area_;
    Rect map_area_;  ///< In a fight on the map.
    Camera camera_;
    SheetCache sheets_;
    DrawList list_;
    Rasteriser rasteriser_;
    Image frame_;
    std::map<const Figure*, Image> icons_;
    std::optional<Level> showpiece_;
};

}  // namespace edgewise::play
