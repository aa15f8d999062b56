// What stands beside the map or the fight: minimap, party and log.
#include <algorithm>

#include <fmt/core.h>

#include "edgewise/art/minimap.hpp"
#include "screens/screen.hpp"

namespace edgewise::play {
namespace {

Color colour_of(const game::Event& event) {
    using enum game::EventKind;
    switch (event.kind) {
        case noticed:
        case trap:
        case fight_began:
        case defeat: return ink::red;
        case acted: return event.who->team == game::Team::foes ? Color::rgb(0xE8A79C) : ink::text;
        case item:
        case reward:
        case found:
        case victory: return ink::gold;
        case promoted:
        case fight_ended: return ink::green;
        case entered:
        case note: return ink::parchment;
        case hint:
        case field:
        case travelled: return ink::blue;
        default: return ink::text;
    }
}

}  // namespace

void Screen::paint_sidebar(Rect area) {
    const game::State& state = session_.game().state();
    const game::Exploration& exploration = session_.exploration();
    const Dungeon& dungeon = exploration.dungeon;
    fill(area, ink::panel);
    const int x = area.x + 12;
    const int width = area.w - 24;
    const std::string& name =
        dungeon.name.empty() ? exploration.level().details().name : dungeon.name;
    write({x, 8, width, 24}, name.empty() ? "The dungeon" : name, {16, ink::text, true});
    write({x, 30, width, 20},
          fmt::format("Level {} of {}", exploration.level_index + 1, dungeon.levels.size()),
          {13, ink::faint});
    write({x, 30, width, 20}, fmt::format("{} gold", state.progress.gold),
          {13, ink::gold, true, Align::right});

    const int heroes = static_cast<int>(state.heroes.size());
    const int map_height = std::clamp(area.h - 200 - heroes * 64, 60, 240);
    paint_minimap({x, 56, width, map_height});
    int y = 66 + map_height;
    const int rank = state.heroes.front().rank;
    const int from = game::experience_for(rank);
    write({x, y, 70, 16}, fmt::format("Rank {}", rank), {13, ink::faint});
    gauge({x + 64, y + 5, width - 64, 6}, state.progress.experience - from,
          game::experience_for(rank + 1) - from, ink::gold);
    y += 24;
    for (int index = 0; index < heroes; ++index, y += 64) paint_hero({x, y, width, 58}, index);

    Rect slot{x, y + 2, 32, 32};
    for (const auto& [id, count] : state.inventory) {
        if (slot.right() > x + width) slot = {x, slot.y + 38, 32, 32};
        if (slot.bottom() > area.h - 48) break;
        const game::ItemKind& item = *session_.game().catalogue().item(id);
        icon(biome().figure_of_item(item.icon.empty() ? id : item.icon,
                                    item.type == game::ItemType::key),
             slot);
        if (count > 1)
            tag({slot.right() - 2, slot.bottom() - 6}, std::to_string(count),
                {10, ink::text, true});
        if (pointing_at(slot)) tip_ = item.name;
        slot.x += 44;
    }
    button_flow({x, area.h - 42, width + 6, 0},
                {{"Esc", "Menu", [this] { session_.turn_to(Page::menu); }},
                 {"F1", "How to play", [this] { session_.turn_to(Page::help); }}},
                true);
}

void Screen::paint_minimap(Rect area) {
    const game::Exploration& exploration = session_.exploration();
    // In the frame's shape, and wide enough that the first room alone does not fill it.
    const Rect known = exploration.fog().explored.bounds();
    const int side = std::max({known.w + 2, (known.h + 2) * area.w / area.h, 26});
    const Size shown{side, std::max(side * area.h / area.w, known.h + 2)};
    const Rect view = Rect::at(known.centre() - Tile{shown.w / 2, shown.h / 2}, shown);
    const Result<Minimap> minimap =
        draw_minimap(exploration.level(), {.max_size = area.grown(-4).size(),
                                           .view = view,
                                           .fog = std::string(game::party_faction),
                                           .secrets = false});
    if (!minimap) return;
    fill(area, minimap->image.at({0, 0}), ink::rim, 6);  // The corner is always background.
    const Size size = minimap->image.size();
    const Rect picture = Rect::at(area.centre() - Tile{size.w / 2, size.h / 2}, size);
    canvas_->image(minimap->image, picture);
    if (session_.page() != Page::map) return;
    hotspots_.push_back({picture, "minimap", [this, picture, camera = minimap->camera] {
                             session_.set_out(camera.tile_at(*pointer_ - picture.corner()));
                         }});
}

void Screen::paint_hero(Rect area, int index) {
    const game::Game& game = session_.game();
    const game::Who who{game::Team::party, index};
    const Stage* stage = session_.stage();
    const game::Fighter& hero = game.state().fighter(who);
    const int health = stage != nullptr ? stage->fighter(who).health : hero.health;
    const game::Stats stats = game.stats(who);
    const int full = game::stat(stats, "health");
    const bool acting =
        game.state().combat && !stage->playing() && game.state().combat->order.front() == who;
    fill(area, ink::card, acting ? ink::gold : transparent, 6);
    icon(biome().figure_of({.kind = "hero", .name = hero.kind}), {area.x + 5, area.y + 5, 48, 48});

    const Rect line{area.x + 60, area.y + 4, area.w - 68, 20};
    write({line.x, line.y, line.w - 64, line.h}, hero.name,
          {14, health > 0 ? ink::text : ink::red, true});
    if (!game.state().in_battle()) {
        write(line, hero.row == game::Row::front ? "front" : "back",
              {12, ink::faint, false, Align::right});
    } else if (acting) {
        const int moves = game.state().combat->battle->moves_left;
        write(line, fmt::format("{} {}", moves, moves == 1 ? "move" : "moves"),
              {12, ink::gold, true, Align::right});
    }
    const auto meter = [&](int y, int now, int most, Color color) {
        gauge({line.x, y + 3, line.w - 54, 8}, now, most, color);
        write({line.x, y, line.w, 14}, fmt::format("{}/{}", now, most),
              {12, color, false, Align::right});
    };
    meter(area.y + 24, health, full, health * 3 <= full ? ink::red : ink::green);
    meter(area.y + 39, hero.focus, game::stat(stats, "focus"), ink::blue);
    if (session_.page() != Page::map) return;
    if (pointing_at(area)) tip_ = "Health in green, focus in blue. Click to change row.";
    hotspots_.push_back({area, hero.name, [this, index] {
                             session_.play({.verb = game::Verb::change_row, .hero = index});
                         }});
}

void Screen::paint_log(Rect area) {
    constexpr int line_height = 19;
    log_area_ = area;
    fill(area, ink::night, transparent, 6);
    const std::deque<game::Event>& log = session_.log();
    int bottom = area.bottom() - 4;
    auto alpha = std::uint8_t{255};
    for (auto index = std::ssize(log) - 1 - session_.selection.log_scroll; index >= 0; --index) {
        const TextStyle style{14, colour_of(log[index]).with_alpha(alpha), false, Align::left,
                              true};
        const int height = std::max(
            std::min(canvas_->measure(log[index].text, style, area.w - 20).h + 2, area.h - 8),
            line_height);
        if (bottom - height < area.y) break;
        bottom -= height;
        write({area.x + 10, bottom, area.w - 20, height}, log[index].text, style);
        alpha = static_cast<std::uint8_t>(alpha * 7 / 8);
    }
}

}  // namespace edgewise::play
