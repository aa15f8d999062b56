// A fight on the map: the floor with what the cursor would do, the fighters, and blows in flight.
#include <algorithm>

#include <fmt/core.h>

#include "screens/battle_poses.hpp"
#include "screens/intent.hpp"
#include "screens/screen.hpp"

namespace edgewise::play {
namespace {

using game::EventKind;
using game::Team;
using game::Verb;

constexpr int lesson_height = 70;
constexpr Color blast = Color::rgb(0xFF9A3C);

Tint tint_of(const std::vector<Tile>& tiles, Color color, std::uint8_t alpha) {
    Tint tint{.color = color, .alpha = alpha};
    for (const Tile tile : tiles) tint.tiles.insert(tile);
    return tint;
}

/// Where the hero can go, or what the skill in hand can be aimed at; and what would come of it.
void show_intent(const Session& session, const Intent& intent, SceneOptions& options) {
    const std::optional<game::Command>& aiming = session.selection.aiming;
    std::vector<Tile> open;
    for (const game::Command& form : forms_of(session, aiming.value_or(game::Command{Verb::move})))
        open.push_back(mark_of(session, form));
    if (aiming) {
        options.areas.push_back(tint_of(open, ink::parchment, 22));
        options.areas.push_back(tint_of(intent.ahead.area, blast, 110));
    } else {
        const TileMask zones = game::zones_of_control(session.game());
        open.push_back(session.exploration().position());
        Tint reach = tint_of(open, Color::rgb(0x3F8CFF), 65);
        Tint halts{reach.tiles, "", ink::red, 80};
        halts.tiles.keep(zones);
        reach.tiles.remove(zones);
        Tint beyond{zones, "", ink::red, 25};
        beyond.tiles.remove(halts.tiles);
        options.areas = {std::move(beyond), std::move(reach), std::move(halts)};
    }
    if (!intent.ahead.path.empty()) options.paths.push_back({intent.ahead.path});
}

/// The level's own bodies are where the rules have got to, which may be ahead of the show.
void hide_fighters(const Session& session, SceneOptions& options) {
    const game::State& state = session.game().state();
    options.poses[session.exploration().party].tint = transparent;
    for (const std::vector<game::Fighter>* team : {&state.heroes, &session.stage()->foes}) {
        for (const game::Fighter& fighter : *team) {
            if (fighter.entity) options.poses[*fighter.entity].tint = transparent;
        }
    }
}

Rect square_round(Tile centre, int radius) {
    return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

}  // namespace

void Screen::paint_battle(Rect area) {
    const Stage& stage = *session_.stage();
    const game::Game& game = session_.game();
    map_area_ = {area.x, area.y + heading_height, area.w, area.h - heading_height};
    // A tutorial keeps a strip for its lessons, so that they hide nobody.
    if (teaches(game)) map_area_.h -= lesson_height;
    session_.selection.view = map_area_.size();
    const Gaze gaze = session_.gaze();
    const Point off_centre{0, (map_area_.centre().y - area.centre().y) / gaze.zoom};
    camera_ = Camera::centred_on(gaze.middle - off_centre, gaze.zoom, area.size());
    hotspots_.push_back({map_area_, "map", [this] {
                             session_.selection.cursor = camera_.tile_at(*pointer_);
                             follow_intent(session_);
                         }});

    const bool waiting = game.state().in_battle() && !stage.playing();
    const Intent intent = waiting ? intent_of(session_) : Intent{};
    SceneOptions options = scene_options();
    options.fog = game::party_faction;
    hide_fighters(session_, options);
    if (waiting) show_intent(session_, intent, options);
    if (!stage.beat.empty() && stage.beat.front().kind == EventKind::acted &&
        stage.beat.front().tiles.size() > 1) {
        const bool harms = std::ranges::count(stage.beat, EventKind::hurt, &game::Event::kind) > 0;
        options.areas.push_back(tint_of(stage.beat.front().tiles, harms ? blast : ink::parchment,
                                        static_cast<std::uint8_t>(170 * (1 - stage.progress()))));
    }
    list_scene(session_.exploration().level(), biome(), camera_, options, list_);
    list_gloom();
    const std::vector<Figurine> figurines =
        figurines_of(stage, game, session_.exploration().position());
    for (const Figurine& each : figurines)
        list_entity(each.body, biome(), camera_, options, each.pose, list_);
    show_list(area);

    paint_smoke();
    paint_missile();
    for (const Figurine& each : figurines) paint_badges(each, intent);
    if (waiting) {
        const Rect cursor = camera_.pixels_of(Rect::at(session_.selection.cursor));
        fill(cursor, transparent, ink::night, 5);
        for (const int inset : {-1, -2})
            fill(cursor.grown(inset), transparent, intent.refusal.empty() ? white : ink::red, 4);
    }
    paint_fight_heading(area);
    paint_threshold(area);
    if (teaches(game)) paint_lesson({area.x, map_area_.bottom(), area.w, lesson_height});
    if (waiting && session_.page() == Page::battle) paint_forecast(map_area_, intent);
}

void Screen::paint_lesson(Rect strip) {
    const std::optional<Lesson>& lesson = session_.selection.lesson;
    if (!lesson) return;
    const Rect card{strip.x + 10, strip.y + 2, strip.w - 20, strip.h - 6};
    fill(card, ink::parchment, ink::sepia, 8);
    write({card.x + 12, card.y + 7, 110, card.h - 10}, std::string(lesson->title),
          {14, ink::sepia, true, Align::left, true});
    write({card.x + 126, card.y + 7, card.w - 136, card.h - 10}, std::string(lesson->text),
          {14, ink::sepia, false, Align::left, true});
}

void Screen::list_gloom() {
    if (session_.game().state().fights != game::Fights::map) return;
    const Lighting lighting = game::lighting(session_.game());
    session_.exploration().fog().visible.for_each([&](Tile tile) {
        const Brightness here = lighting.at(tile);
        if (here == Brightness::bright) return;
        list_.fill(camera_.pixels_of(Rect::at(tile)),
                   ink::night.with_alpha(here == Brightness::dim ? 70 : 110));
    });
}

void Screen::paint_smoke() {
    if (!session_.game().state().in_battle()) return;
    const auto zoom = static_cast<int>(camera_.zoom);
    for (const game::Cloud& cloud : session_.game().state().combat->battle->smoke) {
        for (const Tile tile : cloud.tiles) {
            Rng chance(static_cast<std::uint64_t>(tile.x * 7919LL + tile.y));
            for (int puff = 0; puff < 4; ++puff) {
                const int radius = zoom * chance.between(28, 42) / 100;
                const Tile off{chance.between(-zoom / 4, zoom / 4),
                               chance.between(-zoom / 4, zoom / 4)};
                const Rect ball =
                    square_round(camera_.pixels_of(Rect::at(tile)).centre() + off, radius);
                if (map_area_.contains(ball))
                    fill(ball, Color::rgb(0xC9CCD6, 70), transparent, radius);
            }
        }
    }
}

void Screen::paint_missile() {
    const Stage& stage = *session_.stage();
    if (stage.beat.empty() || stage.progress() >= impact_time) return;
    const game::Event& deed = stage.beat.front();
    if (deed.kind != EventKind::acted || deed.tiles.size() != 1 || !stage.has(*deed.who)) return;
    const Rect from = Rect::at(*stage.fighter(*deed.who).at);
    const Rect to = Rect::at(deed.tiles.front());
    if (steps_between(from, to) < 3) return;
    const Tile start = camera_.pixels_of(from).centre();
    const Tile flight = camera_.pixels_of(to).centre() - start;
    // A head and a fading tail.
    for (int dot = 0; dot < 5; ++dot) {
        const double part = std::max(stage.progress() / impact_time - dot * 0.035, 0.0);
        const Rect ball = square_round(
            start + Tile{static_cast<int>(flight.x * part), static_cast<int>(flight.y * part)},
            5 - dot / 2);
        if (map_area_.contains(ball))
            fill(ball, ink::gold.with_alpha(static_cast<std::uint8_t>(255 - dot * 45)), transparent,
                 5);
    }
}

/// What a fighter has just suffered, rising from its head.
void Screen::paint_outcome(game::Who who, Tile head) {
    const Stage& stage = *session_.stage();
    if (stage.progress() < impact_time) return;
    const Tile risen = head - Tile{0, static_cast<int>(stage.progress() * 18) - 10};
    if (const game::Event* wound = stage.in_beat(EventKind::hurt, who))
        tag(risen, fmt::format("−{}", wound->amount), {18, ink::red, true});
    if (const game::Event* cure = stage.in_beat(EventKind::healed, who))
        tag(risen, fmt::format("+{}", cure->amount), {18, ink::green, true});
    if (stage.in_beat(EventKind::missed, who) != nullptr) tag(risen, "miss", {14, ink::text, true});
    if (stage.in_beat(EventKind::noticed, who) != nullptr)
        tag(risen, "Help!", {14, ink::gold, true});
}

/// A ring for the one who is to act or who defends, and a pip for each effect on it alone.
void Screen::paint_condition(game::Who who, Rect box) {
    const bool acts = session_.game().state().combat->order.front() == who;
    if (acts || session_.stage()->fighter(who).defending) {
        for (const int grow : {0, 1, 2})
            fill(box.grown(grow), transparent, acts ? ink::gold : ink::blue.with_alpha(130),
                 box.w / 2 + grow);
    }
    Rect pip{box.x + 2, box.y + 2, 9, 9};
    for (const game::Field& field : session_.game().state().combat->fields) {
        if (!field.lies_on(who) || field.only.empty()) continue;
        const bool is_ill = session_.game().catalogue().fields.at(field.kind).hostile;
        fill(pip, is_ill ? blast : ink::blue, ink::night, 5);
        pip.y += 10;
    }
}

/// All that is shown on a fighter: its condition, and the odds against it or what it is doing.
void Screen::paint_badges(const Figurine& figurine, const Intent& intent) {
    const game::Who who = figurine.who;
    const game::Fighter& fighter = session_.stage()->fighter(who);
    const Rect box = camera_.pixels_of(figurine.body.footprint());
    if (!map_area_.contains(box)) return;
    const Tile head{box.centre().x, box.y - 6};
    if (session_.stage()->playing()) return paint_outcome(who, head);
    paint_condition(who, box);
    const auto is_in = [&](const game::Blow& blow) {
        return blow.target == who ? blow.attacker.team == Team::party
                                  : blow.attacker == who && who.team == Team::foes;
    };
    if (const auto blow = std::ranges::find_if(intent.ahead.blows, is_in);
        blow != intent.ahead.blows.end()) {
        const bool is_good = blow->target.team == Team::foes;
        const bool is_sure = blow->chance == 100 && blow->most > 0;
        tag(head,
            blow->attacker.team == Team::foes ? "strikes"
            : is_sure                         ? wounds_of(*blow)
                                              : fmt::format("{}%", blow->chance),
            {13, is_good ? ink::gold : ink::red, true});
    } else if (fighter.holding) {
        tag(head, "holds", {11, ink::blue, true});
    } else if (who.team == Team::foes) {
        const game::Mood mood = session_.exploration().monster(*fighter.entity)->mood;
        if (mood != game::Mood::hunting)
            tag(head, mood == game::Mood::asleep ? "z z" : "?", {12, ink::blue, true});
    }
}

}  // namespace edgewise::play
