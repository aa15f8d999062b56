// The card that says what the cursor is on, and what would come of a click there.
#include <fmt/core.h>

#include "screens/intent.hpp"
#include "screens/screen.hpp"

namespace edgewise::play {
namespace {

using game::Team;

struct Line {
    std::string text;
    Color color = ink::text;
    bool bold = false;
    std::string figure{};  ///< At the right.
};
using Lines = std::vector<Line>;

constexpr int card_width = 290;
/// With more blows than this, their reasons are left out.
constexpr std::size_t few_blows = 2;
constexpr std::size_t most_lines = 14;

void add_blow(const game::State& state, const game::Blow& blow, std::size_t among, Lines& lines) {
    const bool is_harm = blow.target.team == Team::party;
    const std::string& name =
        state.fighter(blow.attacker.team == Team::foes ? blow.attacker : blow.target).name;
    const bool is_sole_target = among == 1 && blow.chance < 100;
    std::string figure = fmt::format("{}%", blow.chance);
    if (blow.most > 0) figure += " for " + wounds_of(blow);
    lines.push_back({blow.attacker.team == Team::foes ? name + " strikes"
                     : is_sole_target                 ? "To hit"
                                                      : name,
                     is_harm ? ink::red : ink::gold, true, figure});
    if (among > few_blows || blow.reasons.empty()) return;
    lines.push_back(
        {"   usual chance", ink::faint, false, std::to_string(game::Blow::usual_chance)});
    for (const game::Reason& reason : blow.reasons) {
        lines.push_back(
            {"   " + reason.text, (reason.change > 0) != is_harm ? ink::green : ink::red, false,
             fmt::format("{}{}", reason.change > 0 ? "+" : "−", std::abs(reason.change))});
    }
}

void add_fighter(const game::Game& game, game::Who who, Lines& lines) {
    const game::Fighter& fighter = game.state().fighter(who);
    const game::Stats stats = game.stats(who);
    lines.push_back({fighter.name, ink::faint, true,
                     fmt::format("{}/{} health", fighter.health, game::stat(stats, "health"))});
    const game::Measures measures = game::measures_of(game, who);
    lines.push_back(
        {fmt::format("attack {}  defence {}  move {}  reach {}{}", game::stat(stats, "attack"),
                     game::stat(stats, "defence"), measures.move, measures.reach,
                     game.catalogue().creature(fighter.kind)->flies ? "  flies" : ""),
         ink::faint});
    if (fighter.defending) lines.push_back({"Defending: it takes half damage.", ink::blue});
    for (const game::Field& field : game.state().combat->fields) {
        if (!field.lies_on(who)) continue;
        const game::FieldKind& kind = game.catalogue().fields.at(field.kind);
        lines.push_back(
            {fmt::format("{}: {}. {} left.", kind.name, describe(kind), field.rounds), ink::blue});
    }
}

}  // namespace

void Screen::paint_forecast(Rect area, const Intent& intent) {
    const game::Game& game = session_.game();
    const Tile cursor = session_.selection.cursor;
    Lines lines;
    if (!intent.label.empty()) {
        const int cost = intent.ahead.cost;
        const bool only_moves = intent.commands.size() == 1 && cost > 0;
        lines.push_back({intent.label, intent.commands.empty() ? ink::faint : ink::text, true,
                         only_moves ? fmt::format("{} of {} moves", cost,
                                                  game.state().combat->battle->moves_left)
                                    : ""});
    }
    if (!intent.refusal.empty()) lines.push_back({intent.refusal, ink::red});
    for (const game::Blow& blow : intent.ahead.blows)
        add_blow(game.state(), blow, intent.ahead.blows.size(), lines);
    for (const std::string& note : intent.ahead.notes) lines.push_back({note, ink::parchment});
    if (const std::optional<game::Who> who = fighter_at(session_, cursor)) {
        add_fighter(game, *who, lines);
    } else if (session_.exploration().fog().explored.contains(cursor)) {
        if (std::string there = describe_tile(cursor); !there.empty())
            lines.push_back({there, ink::faint});
    }
    if (lines.empty()) return;
    lines.resize(std::min(lines.size(), most_lines));

    const auto style_of = [](const Line& line) {
        return TextStyle{13, line.color, line.bold, Align::left, line.figure.empty()};
    };
    const auto height_of = [&](const Line& line) {
        return canvas_
                   ->measure(line.figure.empty() ? line.text : "", style_of(line), card_width - 20)
                   .h +
               3;
    };
    Rect card{area.right() - card_width - 10, area.y + 10, card_width, 14};
    for (const Line& line : lines) card.h += height_of(line);
    // It keeps out of the cursor's way.
    if (card.overlaps(camera_.pixels_of(Rect::at(cursor).grown(1))))
        card.y = area.bottom() - card.h - 10;
    fill(card, ink::night.with_alpha(228), ink::rim, 8);
    int y = card.y + 8;
    for (const Line& line : lines) {
        const Rect row{card.x + 10, y, card.w - 20, height_of(line)};
        const TextStyle figure{13, line.color, line.bold, Align::right};
        const int taken = line.figure.empty() ? 0 : canvas_->measure(line.figure, figure, 0).w + 6;
        write({row.x, row.y, row.w - taken, row.h}, line.text, style_of(line));
        if (!line.figure.empty()) write(row, line.figure, figure);
        y += row.h;
    }
}

}  // namespace edgewise::play
