#include "screens/screen.hpp"

#include <algorithm>

namespace edgewise::play {
namespace {

constexpr int sidebar_width = 280;
constexpr int footer_height = 164;  ///< For the buttons, and under them the log.
constexpr int button_height = 32;
constexpr int button_gap = 6;
constexpr TextStyle key_style{12, ink::gold, true, Align::centre};

}  // namespace

void Screen::paint(Canvas& canvas, Size size) {
    canvas_ = &canvas;
    hotspots_.clear();
    words_.clear();
    tip_.clear();
    const Rect whole = Rect::at({}, size);
    const Page page = session_.page();
    Rect view = whole;
    if (session_.in_dungeon()) {
        const int width = size.w - sidebar_width;
        const bool acting = page == Page::map || page == Page::fight || page == Page::battle;
        const Choices choices = acting ? choices_of(session_) : Choices{};
        const Stage* stage = session_.stage();
        // On the map the buttons come and go with each turn, and the log must not jump.
        const int least = stage != nullptr && stage->on_map ? 2 * button_height + button_gap : 0;
        const int bar = std::max(button_flow({10, 0, width - 20, 0}, choices, false), least) + 16;
        view = {0, 0, width, size.h - footer_height};
        stage == nullptr ? paint_map(view) : stage->on_map ? paint_battle(view) : paint_fight(view);
        fill({0, view.h, width, size.h - view.h}, ink::panel);
        button_flow({10, view.h + 8, width - 20, 0}, choices, true);
        if (page == Page::battle && stage->playing())
            write({14, view.h + 8, width - 28, button_height}, "Any key or click skips ahead.",
                  {13, ink::faint});
        paint_log({10, view.h + bar, width - 20, std::max(footer_height - bar - 8, 0)});
        paint_sidebar({width, 0, sidebar_width, size.h});
    } else {
        paint_title(whole);
    }
    if (page == Page::menu) paint_menu(whole);
    if (page == Page::pack) paint_pack(whole);
    if (page == Page::help) paint_help(whole);
    if (page == Page::ending) paint_ending(whole);

    const bool over_all = page != Page::map && page != Page::fight && page != Page::battle;
    const Rect under = over_all ? whole : view;
    const std::string& notice = session_.notice();
    // In a fight the back row stands where they would otherwise lie.
    int y = page == Page::fight ? 66 : (page == Page::battle ? map_area_ : under).bottom() - 20;
    for (const auto& [text, color] : {std::pair{notice, ink::gold}, std::pair{tip_, ink::text}}) {
        if (text.empty()) continue;
        const TextStyle style{14, color, false, Align::centre, true};
        const Size room = canvas.measure(text, style, under.w - 60);
        const Rect plate{(under.w - room.w) / 2, y + 8 - room.h, room.w, room.h};
        fill(plate.grown(6), ink::night.with_alpha(235), ink::rim, 6);
        write(plate, text, style);
        y -= room.h + 16;
    }
    canvas_ = nullptr;
}

void Screen::point_at(Tile pixel) {
    pointer_ = pixel;
    if (session_.page() == Page::battle && map_area_.contains(pixel))
        session_.selection.cursor = camera_.tile_at(pixel);
}

void Screen::click(Tile pixel) {
    pointer_ = pixel;
    session_.halt();
    const bool skipping = session_.input_only_skips();
    session_.skip_ahead();
    // The last painted lies on top. A copy, since a file dialog repaints the window under it.
    std::function<void()> act;
    for (const Hotspot& spot : hotspots_) {
        if (spot.area.contains(pixel)) act = spot.act;
    }
    if (act && !skipping) act();
}

void Screen::scroll(int notches) {
    Selection& selection = session_.selection;
    if (pointing_at(log_area_) && session_.page() != Page::pack) {
        const int last = std::max(static_cast<int>(session_.log().size()) - 1, 0);
        selection.log_scroll = std::clamp(selection.log_scroll + notches, 0, last);
    } else if (notches != 0 && session_.page() == Page::pack) {
        press(session_, notches > 0 ? "Up" : "Down");
    } else if (notches != 0 && (session_.page() == Page::map || session_.page() == Page::battle)) {
        press(session_, notches > 0 ? "+" : "-");
    }
}

void Screen::fill(Rect area, Color color, Color rim, int radius) {
    canvas_->box(area, color, rim, radius);
}

void Screen::write(Rect area, std::string text, const TextStyle& style) {
    canvas_->text(area, text, style);
    words_.push_back(std::move(text));
}

Rect Screen::tag(Tile centre, const std::string& text, const TextStyle& style) {
    const Size room = canvas_->measure(text, style, 0);
    const Rect plate{centre.x - room.w / 2 - 6, centre.y - room.h / 2 - 2, room.w + 12, room.h + 4};
    fill(plate, ink::night.with_alpha(205), transparent, 6);
    write(plate, text, {style.size, style.color, style.bold, Align::centre});
    return plate;
}

void Screen::gauge(Rect area, int now, int full, Color color) {
    fill(area, ink::night, transparent, 3);
    if (now <= 0 || full <= 0) return;
    area.w = std::max(static_cast<int>(std::int64_t{area.w} * std::min(now, full) / full), 3);
    fill(area, color, transparent, 3);
}

void Screen::icon(const Figure& figure, Rect area) {
    const auto [entry, fresh] = icons_.try_emplace(&figure);
    if (fresh) entry->second = draw_figure(figure, 96).value_or(Image());
    canvas_->image(entry->second, area);
}

int Screen::button_width(const Choice& choice) {
    const int key = choice.key.empty() ? 0 : canvas_->measure(choice.key, key_style, 0).w + 16;
    return key + canvas_->measure(choice.label, {}, 0).w + 18;
}

void Screen::button(Rect area, const Choice& choice, bool selected) {
    const bool pointed = pointing_at(area);
    if (pointed) tip_ = choice.about;
    fill(area, (pointed || selected) && choice.enabled ? ink::raised : ink::card,
         selected || choice.urged ? ink::gold : ink::rim, 6);
    Rect rest{area.x + 8, area.y, area.w - 12, area.h};
    if (!choice.key.empty()) {
        const int width =
            std::max(canvas_->measure(choice.key, key_style, 0).w + 8, area.w > 300 ? 36 : 0);
        const Rect cap{rest.x, area.y + (area.h - 20) / 2, width, 20};
        fill(cap, ink::night, transparent, 4);
        write(cap, choice.key, {12, choice.enabled ? ink::gold : ink::rim, true, Align::centre});
        rest = {cap.right() + 7, area.y, rest.right() - cap.right() - 7, area.h};
    }
    write(rest, choice.label, {14, choice.enabled ? ink::text : ink::faint.with_alpha(150)});
    hotspots_.push_back({area, choice.label, choice.act});
}

int Screen::button_flow(Rect area, const Choices& choices, bool draw) {
    Tile next = area.corner();
    for (const Choice& choice : choices) {
        const int width = std::min(button_width(choice), 300);
        if (next.x > area.x && next.x + width > area.right())
            next = {area.x, next.y + button_height + button_gap};
        if (draw) button({next.x, next.y, width, button_height}, choice);
        next.x += width + button_gap;
    }
    return next.y + button_height - area.y;
}

void Screen::show_list(Rect area) {
    if (rasteriser_.draw(list_, frame_)) canvas_->image(frame_, area);
}

const Biome& Screen::biome() const {
    return biome_of(session_.exploration().level());
}

SceneOptions Screen::scene_options() {
    SceneOptions options{.secrets = false};
    Result<Sheets> sheets = sheets_.sheets_of(session_.exploration().level());
    options.own_art = sheets.has_value();
    if (sheets) {
        options.sheets = std::move(*sheets);
    } else {
        tip_ = to_string(sheets.error());
    }
    return options;
}

}  // namespace edgewise::play
