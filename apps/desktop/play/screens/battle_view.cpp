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
        Tint reach = tint_of(open, ink::blue, 60);
        Tint halts{reach.tiles, "", ink::red, 80};
        halts.tiles.keep(zones);
        reach.tiles.remove(zones);
        options.areas = {std::move(reach), std::move(halts)};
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
    session_.selection.view = {area.w, area.h - heading_height};
    const double zoom = session_.selection.zoom;
    camera_ = Camera::centred_on(session_.gaze() - Point{0, heading_height / 2.0 / zoom}, zoom,
                                 area.size());
    map_area_ = {area.x, area.y + heading_height, area.w, area.h - heading_height};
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
        fill(camera_.pixels_of(Rect::at(session_.selection.cursor)).grown(-1), transparent,
             intent.commands.empty() ? ink::faint : white, 4);
    }
    paint_fight_heading(area);
    paint_threshold(area);
    if (!waiting || session_.page() != Page::battle) return;
    paint_forecast(map_area_, intent);
    if (session_.note) paint_note({0, map_area_.y, 360, map_area_.h});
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
    const int zoom = session_.selection.zoom;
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

/// The ring of the one who is to act, its state, the odds against it, and what it has just
/// suffered.
void Screen::paint_badges(const Figurine& figurine, const Intent& intent) {
    const Stage& stage = *session_.stage();
    const game::Who who = figurine.who;
    const game::Fighter& fighter = stage.fighter(who);
    const Rect box = camera_.pixels_of(figurine.body.footprint());
    if (!map_area_.contains(box)) return;
    const Tile head{box.centre().x, box.y - 6};
    if (stage.playing()) {
        if (stage.progress() < impact_time) return;
        const Tile risen = head - Tile{0, static_cast<int>(stage.progress() * 18) - 10};
        if (const game::Event* wound = stage.in_beat(EventKind::hurt, who))
            tag(risen, fmt::format("−{}", wound->amount), {18, ink::red, true});
        if (const game::Event* cure = stage.in_beat(EventKind::healed, who))
            tag(risen, fmt::format("+{}", cure->amount), {18, ink::green, true});
        if (stage.in_beat(EventKind::missed, who) != nullptr)
            tag(risen, "miss", {14, ink::text, true});
        if (stage.in_beat(EventKind::noticed, who) != nullptr)
            tag(risen, "Help!", {14, ink::gold, true});
        return;
    }
    if (session_.game().state().combat->order.front() == who) {
        for (const int grow : {1, 2})
            fill(box.grown(grow), transparent, ink::gold, box.w / 2 + grow);
    }
    const auto is_in = [&](const game::Blow& blow) {
        return blow.target == who ? blow.attacker.team == Team::party
                                  : blow.attacker == who && who.team == Team::foes;
    };
    if (const auto blow = std::ranges::find_if(intent.ahead.blows, is_in);
        blow != intent.ahead.blows.end()) {
        const bool is_good = blow->target.team == Team::foes;
        tag(head, blow->attacker.team == Team::foes ? "strikes" : fmt::format("{}%", blow->chance),
            {13, is_good ? ink::gold : ink::red, true});
    } else if (fighter.holding || fighter.defending) {
        tag(head, fighter.holding ? "holds" : "defends", {11, ink::blue, true});
    } else if (who.team == Team::foes) {
        const game::Mood mood = session_.exploration().monster(*fighter.entity)->mood;
        if (mood != game::Mood::hunting)
            tag(head, mood == game::Mood::asleep ? "z z" : "?", {12, ink::blue, true});
    }
}

}  // namespace edgewise::play
