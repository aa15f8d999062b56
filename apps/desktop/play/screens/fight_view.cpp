#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "edgewise/game/battle.hpp"
#include "screens/screen.hpp"

namespace edgewise::play {
namespace {

using game::EventKind;
using game::Row;
using game::Team;
using game::Who;

constexpr int label_height = 34;

struct Standing {
    Who who;
    Tile feet;  ///< The pixel under the middle of the figure.
};

/// Top to bottom: the foes' back and front rows, then the party's front and back.
std::vector<Standing> line_up(const Stage& stage, Rect area) {
    std::vector<Standing> places;
    const int pitch = (area.h - heading_height - 16) / 4;
    int y = area.y + heading_height - label_height;
    for (const auto& [team, row] : {std::pair{Team::foes, Row::back},
                                    {Team::foes, Row::front},
                                    {Team::party, Row::front},
                                    {Team::party, Row::back}}) {
        y += pitch + (team == Team::party && row == Row::front ? 12 : 0);
        std::vector<Who> members;
        for (int index = 0; index < std::ssize(team == Team::party ? stage.heroes : stage.foes);
             ++index) {
            if (stage.fighter({team, index}).row == row) members.push_back({team, index});
        }
        const int count = static_cast<int>(members.size());
        const int spacing = std::min(row == Row::back ? 300 : 190, area.w / (count + 1) + 14);
        for (int at = 0; at < count; ++at) {
            places.push_back({members[at], {area.w / 2 + (2 * at - count + 1) * spacing / 2, y}});
        }
    }
    return places;
}

/// A bare room in the look of the place where the party stands.
Level arena_of(const game::Exploration& exploration, Rect floor) {
    Level arena;
    LevelDetails details;
    for (const Zone& zone : exploration.level().details().zones) {
        if (zone.box.contains(exploration.position()))
            details.zones = {{zone.theme, floor.grown(2)}};
    }
    const Status made = arena.paint(0, floor).and_then([&] { return arena.set_details(details); });
    return made ? arena : Level();
}

/// One who acts lunges, one who is hurt reels, and the fallen fade.
Pose pose_of(const Stage& stage, Who who) {
    const double time = stage.progress();
    Pose pose;
    if (stage.in_beat(EventKind::acted, who) != nullptr) {
        pose.offset.y = std::sin(std::min(time * 2, 1.0) * std::numbers::pi) *
                        (who.team == Team::party ? -0.4 : 0.4);
    }
    if (stage.in_beat(EventKind::hurt, who) != nullptr && time < 0.7) {
        pose.offset.x = std::sin(time * 30) * 0.08;
        pose.tint = Color::rgb(0xFF7060);
    } else if (!stage.fighter(who).standing()) {
        pose.tint = Color::rgb(0x606070, who.team == Team::party ? 170 : 50);
    }
    return pose;
}

}  // namespace

void Screen::paint_fight(Rect area) {
    const Stage& stage = *session_.stage();
    const int cell = area.h > 560 ? 80 : 64;
    // The back wall shows under the heading.
    const Camera room{{0.25, -0.9 - static_cast<double>(heading_height) / cell},
                      static_cast<double>(cell),
                      area.size()};
    const SceneOptions options = scene_options();
    list_scene(arena_of(session_.exploration(), {-1, 0, room.tiles().w + 2, room.tiles().h}),
               biome(), room, {}, list_);
    list_.fill(area, ink::night.with_alpha(120));

    const std::vector<Standing> places = line_up(stage, area);
    for (const auto& [who, feet] : places) {
        const Entity body = who.team == Team::foes
                                ? stage.bodies[who.index]
                                : Entity{.kind = "hero", .name = stage.fighter(who).kind};
        // Large ones are shrunk to two rows' height, or to their share of a row's width.
        const double zoom = std::min({1.0, 2.0 / body.size.h, 2.4 / body.size.w}) * cell;
        const Camera camera{
            {body.size.w / 2.0 - feet.x / zoom, body.size.h - feet.y / zoom}, zoom, area.size()};
        list_entity(body, biome(), camera, options, pose_of(stage, who), list_);
    }
    show_list(area);
    for (const auto& [who, feet] : places) paint_fighter_label(who, feet);
    paint_fight_heading(area);
    paint_fields(area);
    paint_threshold(area);
}

/// The words with which a fight starts or ends.
void Screen::paint_threshold(Rect area) {
    const Stage& stage = *session_.stage();
    if (stage.beat.empty()) return;
    const game::Event& first = stage.beat.front();
    if (first.kind == EventKind::fight_began) {
        tag({area.w / 2, stage.on_map ? 110 : (area.h + heading_height) / 2},
            first.text.substr(0, first.text.find(':')), {28, ink::gold, true});
    } else if (first.kind == EventKind::fight_ended) {
        int y = tag({area.w / 2, 110}, first.text, {28, ink::gold, true}).bottom();
        for (const game::Event& event : std::span(stage.beat).subspan(1)) {
            if (event.kind == EventKind::note || event.kind == EventKind::entered) continue;
            const Color color = event.kind == EventKind::promoted ? ink::green : ink::text;
            y = tag({area.w / 2, y + 18}, event.text, {17, color}).bottom();
        }
    }
}

void Screen::paint_fighter_label(Who who, Tile feet) {
    const Stage& stage = *session_.stage();
    const game::Game& game = session_.game();
    const game::Fighter& fighter = stage.fighter(who);
    const bool is_foe = who.team == Team::foes;
    for (const auto& [kind, color] :
         {std::pair{EventKind::hurt, ink::red}, std::pair{EventKind::healed, ink::green}}) {
        if (const game::Event* event = stage.in_beat(kind, who)) {
            const int rise = static_cast<int>(stage.progress() * 22);
            tag(feet + Tile{52, -44 - rise},
                fmt::format("{}{}", kind == EventKind::hurt ? "−" : "+", event->amount),
                {22, color, true});
        }
    }
    if (is_foe && !fighter.standing()) return;

    const bool waiting = !stage.playing() && game.state().combat;
    const std::optional<game::Command>& aiming = session_.selection.aiming;
    const bool marked = waiting && (is_foe ? !aiming && session_.selection.foe == who.index
                                           : game.state().combat->order.front() == who);
    const game::Stats stats =
        game.state().combat ? game.stats(who) : game::stats_of(game.catalogue(), fighter);
    const Rect plate{feet.x - 62, feet.y + 2, 124, label_height - 2};
    const Color mark = is_foe ? ink::red : ink::gold;
    fill(plate, ink::night.with_alpha(215), marked ? mark : transparent, 6);
    write({plate.x + 6, plate.y + 2, 88, 18}, fighter.name,
          {13, marked ? mark : ink::text, marked});
    write({plate.x, plate.y + 2, plate.w - 6, 18}, std::to_string(fighter.health),
          {13, ink::faint, false, Align::right});
    gauge({plate.x + 6, plate.y + 22, plate.w - 12, 6}, fighter.health, game::stat(stats, "health"),
          is_foe ? ink::red : ink::green);
    if (marked) write({plate.x - 26, plate.y, 24, plate.h}, "▶", {20, mark, true, Align::right});
    if (fighter.defending) tag(feet - Tile{0, 12}, "defending", {11, ink::blue, true});

    const Rect spot{plate.x, feet.y - 76, plate.w, 76 + label_height};
    if (pointing_at(spot)) {
        tip_ = fmt::format("{}: attack {}, defence {}, speed {}{}", fighter.name,
                           game::stat(stats, "attack"), game::stat(stats, "defence"),
                           game::stat(stats, "speed"),
                           game::stat(stats, "range") > 0 ? ", ranged" : "");
    }
    if (is_foe == aiming.has_value()) return;
    game::Command command = aiming.value_or(game::Command{game::Verb::attack});
    command.target = who.index;
    hotspots_.push_back({spot, fighter.name, [this, command, is_foe] {
                             if (is_foe) session_.selection.foe = command.target;
                             session_.play(command);
                         }});
}

void Screen::paint_fight_heading(Rect view) {
    const Rect area{0, 0, view.w, heading_height};
    const game::Game& game = session_.game();
    const Stage& stage = *session_.stage();
    fill(area, ink::night.with_alpha(225));
    if (!game.state().combat) return;
    const game::Combat& combat = *game.state().combat;
    write({14, 0, 90, area.h}, fmt::format("Round {}", combat.round), {15, ink::text, true});
    const std::vector<int> in_sight = game::foes_in_sight(game);
    int x = 110;
    const auto add_chips = [&](const std::vector<Who>& order, bool is_this_round) {
        for (const Who who : order) {
            const bool is_foe = who.team == Team::foes;
            if (stage.on_map && is_foe && std::ranges::count(in_sight, who.index) == 0) continue;
            const std::string& name = game.state().fighter(who).name;
            const bool now = is_this_round && who == order.front() && !stage.playing();
            const Rect chip{x, 9, std::min(canvas_->measure(name, {13}, 0).w + 18, 130), 26};
            if (chip.right() > area.right()) return;
            const Color color = now ? ink::gold : is_foe ? ink::red : ink::text;
            fill(chip, is_this_round ? ink::card : ink::panel, now ? ink::gold : transparent, 13);
            write(chip, name,
                  {13, color.with_alpha(is_this_round ? 255 : 150), false, Align::centre});
            x = chip.right() + 5;
        }
    };
    add_chips(combat.order, true);
    if (!stage.on_map || x + 100 > area.right()) return;
    write({x, 0, 50, area.h}, "then", {13, ink::faint, false, Align::centre});
    x += 55;
    add_chips(game::initiative(game), false);
}

void Screen::paint_fields(Rect view) {
    const game::Game& game = session_.game();
    if (!game.state().combat) return;
    std::array<int, 2> next_y{view.h / 2 + 40, heading_height + 10};
    for (const game::Field& field : game.state().combat->fields) {
        const game::FieldKind& kind = game.catalogue().fields.at(field.kind);
        int& y = next_y[static_cast<std::size_t>(field.team)];
        fill({10, y, 160, 40}, ink::night.with_alpha(215), ink::blue, 6);
        write({18, y + 3, 146, 18}, fmt::format("{}: {} left", kind.name, field.rounds),
              {13, ink::blue, true});
        write({18, y + 20, 146, 16}, describe(kind), {12, ink::faint});
        y += 46;
    }
}

}  // namespace edgewise::play
