#include "screens/session.hpp"

#include <algorithm>

#include "edgewise/game/guide.hpp"

namespace edgewise::play {
namespace {

using game::EventKind;
using game::Mode;
using game::Verb;

constexpr std::size_t log_length = 400;
constexpr int note_steps = 12;
constexpr int sliding_radius = 24;

bool interrupts_walk(const game::Event& event) {
    switch (event.kind) {
        case EventKind::moved:
        case EventKind::door:
        case EventKind::item:
        case EventKind::entered: return false;
        default: return true;
    }
}

}  // namespace

Session::Session(Settings settings)
    : settings_(std::move(settings)),
      game_(settings_.catalogue),
      next_seed_(settings_.seed.value_or(0)) {}

Page Session::page() const {
    if (overlay_) return *overlay_;
    if (stage_) return stage_->on_map ? Page::battle : Page::fight;
    if (game_.mode() == Mode::menu) return Page::menu;
    return game_.mode() == Mode::exploration ? Page::map : Page::ending;
}

void Session::turn_to(std::optional<Page> page) {
    overlay_ = page;
    selection.entry = 0;
    selection.aiming.reset();
    notice_.clear();
    halt();
}

bool Session::play(const game::Command& command) {
    return play_all({command});
}

bool Session::play_all(const std::vector<game::Command>& commands) {
    const game::Command& command = commands.front();
    catch_up();
    selection.aiming.reset();
    if (command.dir != Dir::none) selection.heading = command.dir;
    if (const Status ok = game_.check(command); !ok) return report(ok.error());

    notice_.clear();
    came_from_.clear();
    for (const EntityId id :
         exploration().level().entities().within(exploration().position(), sliding_radius)) {
        came_from_[id] = exploration().level().entities().find(id)->at;
    }
    if (!stage_) look_straight_at(exploration().position());
    const EntityId actor = exploration().party;
    game::Events events = *game_.play(command);
    for (const game::Command& next : std::span(commands).subspan(1)) {
        if (exploration().party != actor || exploration().position() != command.to) break;
        if (const Result<game::Events> more = game_.play(next))
            events.insert(events.end(), more->begin(), more->end());
    }
    slide_left_ = step_ms;
    absorb(events);

    const bool stepped = !events.empty() && events.front().kind == EventKind::moved;
    if (stepped && game_.check({Verb::pick_up})) absorb(*game_.play({Verb::pick_up}));
    return true;
}

void Session::absorb(const game::Events& events) {
    if (std::ranges::any_of(events, interrupts_walk)) halt();
    selection.log_scroll = 0;
    std::string title;
    if (stage_) stage_->take_in(game_, events);
    for (const game::Event& event : events) {
        if (event.kind == EventKind::fight_began && game_.mode() == Mode::combat) {
            stage_ = Stage::of(game_, {&event, events.data() + events.size()});
            overlay_.reset();
            hero_turn_.reset();
            if (stage_->on_map) note.reset();
        }
        if (event.kind == EventKind::moved && !event.who && note && --note->steps_left <= 0)
            note.reset();
        if (event.kind == EventKind::travelled) came_from_.clear();
        if (event.kind == EventKind::entered) title = event.text;
        if (event.kind == EventKind::note) note = {title, event.text, note_steps};
        stage_ ? stage_->to_come.push_back(event) : tell(event);
    }
    if (!stage_) return;
    for (std::size_t index = 0; index < stage_->heroes.size(); ++index) {
        stage_->heroes[index].row = game_.state().heroes[index].row;
        stage_->heroes[index].defending = game_.state().heroes[index].defending;
    }
    next_beat();
}

void Session::tell(const game::Event& event) {
    if (event.text.empty()) return;
    // What came of a blow goes on the line of the blow.
    const bool follows = event.kind == EventKind::hurt || event.kind == EventKind::healed ||
                         event.kind == EventKind::fell || event.kind == EventKind::missed ||
                         event.kind == EventKind::pushed;
    if (follows && !log_.empty()) {
        log_.back().text.append("  ").append(event.text);
        return;
    }
    log_.push_back(event);
    if (event.kind == EventKind::entered) log_.back().text.insert(0, "You enter: ").push_back('.');
    if (log_.size() > log_length) log_.pop_front();
}

void Session::next_beat() {
    stage_->next_beat();
    for (const game::Event& event : stage_->beat) tell(event);
    if (stage_->on_map) follow_beat();
    if (stage_->playing()) return;
    if (game_.mode() != Mode::combat) {
        stage_.reset();
        selection.foe = 0;
        return;
    }
    stage_ = Stage::of(game_);
    if (stage_->on_map) {
        begin_hero_turn();
        return;
    }
    const int foes = static_cast<int>(stage_->foes.size());
    for (int tried = 0;
         tried < foes && !game_.check({.verb = Verb::attack, .target = selection.foe}); ++tried) {
        selection.foe = (selection.foe + 1) % foes;
    }
}

void Session::catch_up() {
    while (stage_ && stage_->playing()) next_beat();
}

void Session::skip_ahead() {
    const auto shows_the_end = [this] {
        return stage_->on_map && !stage_->beat.empty() &&
               stage_->beat.front().kind == EventKind::fight_ended &&
               stage_->beat_age < Stage::beat_ms * 3 / 2;
    };
    while (stage_ && stage_->playing() && !shows_the_end()) next_beat();
}

bool Session::input_only_skips() const {
    return stage_ && (stage_->on_map ? stage_->playing() : stage_->at_a_threshold());
}

void Session::set_out(std::optional<Tile> goal) {
    errand_ = {goal};
    take_step();
}

void Session::take_step() {
    const std::optional<Tile> goal = errand_->goal;
    const std::vector<Dir> route = goal ? game::route_to(game_, *goal) : game::route_onward(game_);
    if (route.empty()) {
        halt();
        if (goal == exploration().position()) return;
        notice_ = goal ? "You know no way there."
                       : "Nothing is left to explore, but for locks, teleporters and secret doors.";
        return;
    }
    const std::vector<EntityId> before = game::monsters_in_sight(game_);
    if (!play({Verb::move, route.front()})) return;
    const Tile here = exploration().position();
    // Left unpressed, a button would draw the exploring party back to it for ever.
    if (!goal && route.size() == 1 && game_.check({Verb::press})) play({Verb::press});
    if (goal == here) halt();
    if (errand_ && !std::ranges::includes(before, game::monsters_in_sight(game_))) {
        halt();
        notice_ = "A monster comes into sight.";
    }
}

bool Session::in_motion() const {
    return slide_left_ > 0 || errand_ || (stage_ && stage_->playing()) || gaze_ != gaze_goal_;
}

void Session::advance(int milliseconds) {
    pan(milliseconds);
    slide_left_ = std::max(slide_left_ - milliseconds, 0);
    if (stage_ && stage_->playing()) {
        stage_->beat_age += milliseconds;
        if (stage_->beat_age >= stage_->beat_length()) next_beat();
    } else if (errand_ && slide_left_ == 0) {
        take_step();
    }
}

std::map<EntityId, Point> Session::slides() const {
    std::map<EntityId, Point> offsets;
    const double left = static_cast<double>(slide_left_) / step_ms;
    for (const auto& [id, from] : came_from_) {
        const Entity* entity = exploration().level().entities().find(id);
        if (entity == nullptr || entity->at == from) continue;
        offsets[id] = {(from.x - entity->at.x) * left, (from.y - entity->at.y) * left};
    }
    return offsets;
}

}  // namespace edgewise::play
