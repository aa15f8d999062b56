#include <algorithm>

#include <fmt/core.h>

#include "screens/screen.hpp"

namespace edgewise::play {
namespace {

constexpr int pack_line = 40;
constexpr int pack_lines = 11;

std::string about_of(const game::Catalogue& catalogue, const PackEntry& entry) {
    if (entry.verb == game::Verb::skill) {
        const game::Skill& skill = catalogue.skills.at(entry.id);
        return fmt::format("{}, for {} focus. {}", skill.name, skill.cost, skill.about);
    }
    const game::ItemKind& item = *catalogue.item(entry.id);
    if (item.type == game::ItemType::key)
        return fmt::format("{}. Walk into its door to use it. {}", item.name, item.about);
    if (item.type == game::ItemType::equipment) {
        return fmt::format("{} ({}): {}. {}", item.name, item.slot, describe(item.stats),
                           item.about);
    }
    const std::string amount =
        item.effect.heal > 0 ? fmt::format(" ({} health)", item.effect.heal) : "";
    return fmt::format("{}{}. {}", item.name, amount, item.about);
}

}  // namespace

void Screen::paint_pack(Rect area) {
    const Rect box = dialog(area, {880, pack_lines * pack_line}, "Party and pack");
    const std::vector<PackEntry> entries = pack_entries(session_.game());
    const int count = static_cast<int>(entries.size());
    int& chosen = session_.selection.entry;
    chosen = std::clamp(chosen, 0, std::max(count - 1, 0));
    const int first = std::clamp(chosen - pack_lines / 2, 0, std::max(count - pack_lines, 0));
    fill({box.x, box.y, 290, box.h}, ink::night, transparent, 6);
    for (int index = first; index < std::min(count, first + pack_lines); ++index) {
        paint_pack_entry({box.x, box.y + (index - first) * pack_line, 290, pack_line},
                         entries[index], index, index == chosen);
    }

    const Rect right{box.x + 310, box.y, box.w - 310, box.h};
    paint_party_table(right);
    const Choices choices = pack_choices(session_);
    const int top = box.bottom() - std::max(button_flow(right, choices, false), 70);
    write({right.x, top - 46, right.w, 42},
          entries.empty() ? "The pack is empty."
                          : about_of(session_.game().catalogue(), entries[chosen]),
          {15, ink::parchment, false, Align::left, true});
    button_flow({right.x, top, right.w, 0}, choices, true);
}

void Screen::paint_pack_entry(Rect area, const PackEntry& entry, int index, bool selected) {
    const game::Game& game = session_.game();
    const game::Fighter& hero = game.state().heroes[entry.hero];
    if (selected || pointing_at(area)) fill(area, ink::card, selected ? ink::gold : transparent, 6);
    const Rect picture{area.x + 6, area.y + 4, 32, 32};
    const Rect line{area.x + 46, area.y, area.w - 56, area.h};
    std::string name;
    std::string aside = hero.name;
    if (entry.verb == game::Verb::skill) {
        icon(biome().figure_of({.kind = "hero", .name = hero.kind}), picture);
        name = game.catalogue().skills.at(entry.id).name;
        aside = "skill";
    } else {
        const game::ItemKind& item = *game.catalogue().item(entry.id);
        icon(biome().figure_of_item(item.icon.empty() ? entry.id : item.icon,
                                    item.type == game::ItemType::key),
             picture);
        name = item.name;
        if (entry.verb == game::Verb::use)
            aside = fmt::format("×{}", game.state().inventory.at(entry.id));
    }
    write({line.x, line.y, line.w - 70, line.h}, name);
    write({line.right() - 70, line.y, 70, line.h}, aside, {13, ink::faint, false, Align::right});
    hotspots_.push_back({area, name, [this, index] { session_.selection.entry = index; }});
}

void Screen::paint_party_table(Rect area) {
    const game::Game& game = session_.game();
    const int heroes = static_cast<int>(game.state().heroes.size());
    const int width = (area.w + 6) / heroes;
    for (int index = 0; index < heroes; ++index) {
        const game::Fighter& hero = game.state().heroes[index];
        const Rect card{area.x + index * width, area.y, width - 6, 300};
        fill(card, ink::card, transparent, 6);
        icon(biome().figure_of({.kind = "hero", .name = hero.kind}),
             {card.centre().x - 24, card.y + 8, 48, 48});
        write({card.x, card.y + 58, card.w, 22}, hero.name, {15, ink::text, true, Align::centre});

        game::Stats stats = game.stats({game::Team::party, index});
        Rect line{card.x + 10, card.y + 84, card.w - 20, 20};
        const auto row = [&](const std::string& name, std::string value, Color color) {
            if (line.bottom() > card.bottom() - 42) return;
            write(line, name, {13, ink::faint});
            write(line, std::move(value), {13, color, true, Align::right});
            line.y += line.h;
        };
        const auto take = [&](const char* name) {
            const int value = stats[name];
            stats.erase(name);
            return value;
        };
        row("health", fmt::format("{}/{}", hero.health, take("health")), ink::green);
        row("focus", fmt::format("{}/{}", hero.focus, take("focus")), ink::blue);
        for (const char* name : {"attack", "defence", "speed"})
            row(name, std::to_string(take(name)), ink::text);
        for (const auto& [name, value] : stats) row(name, std::to_string(value), ink::text);
        button({card.x + 6, card.bottom() - 36, card.w - 12, 30},
               command_choice(session_, "", hero.row == game::Row::front ? "Front row" : "Back row",
                              {.verb = game::Verb::change_row, .hero = index},
                              "Click to change row."));
    }
}

}  // namespace edgewise::play
