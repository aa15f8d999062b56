// A session's part in a fight on the map: the cursor, where the view looks, and the lessons.
#include <algorithm>
#include <cmath>

#include "edgewise/game/battle.hpp"
#include "screens/coach.hpp"
#include "screens/session.hpp"

namespace edgewise::play {
namespace {

constexpr double pan_ms = 110;  ///< In which the view goes about two thirds of the way.
constexpr double view_margin = 1.6;

Point middle_of(Rect box) {
    return {box.x + box.w / 2.0, box.y + box.h / 2.0};
}

}  // namespace

void Session::begin_hero_turn() {
    const game::Combat& combat = *game_.state().combat;
    const std::pair turn{combat.round, combat.order.front()};
    if (std::exchange(hero_turn_, turn) == turn) return;

    // The cursor starts on the likeliest target, or else the nearest.
    const Tile hero = exploration().position();
    std::optional<std::pair<int, int>> best;
    selection.cursor = hero;
    Rect fighters = Rect::at(hero);
    for (const int index : game::foes_in_sight(game_)) {
        const Rect foe = Rect::at(*combat.foes[index].at);
        fighters = fighters.united(foe);
        const auto ahead = game::forecast(game_, {.verb = game::Verb::attack, .target = index});
        const std::pair appeal{ahead ? ahead->blows.front().chance : 0,
                               -steps_between(Rect::at(hero), foe)};
        if (best && *best >= appeal) continue;
        best = appeal;
        selection.cursor = foe.corner();
    }
    for (const game::Fighter& other : game_.state().heroes)
        fighters = fighters.united(Rect::at(*other.at));
    // The view stays put for as long as it holds everybody.
    if (!is_in_view(fighters)) gaze_goal_ = middle_of(fighters);
    keep_in_view(hero);

    note.reset();
    if (const auto lesson = next_lesson(game_, selection.taught))
        note = {std::string(lesson->title), std::string(lesson->text)};
}

void Session::steer_cursor(Tile tile) {
    constexpr int farthest = 2 * game::Catalogue::max_tiles;
    if (!Rect::at(exploration().position()).grown(farthest).contains(tile)) return;
    selection.cursor = tile;
    notice_.clear();
    keep_in_view(tile);
}

Point Session::view_leeway() const {
    return {std::max(0.5 * selection.view.w / selection.zoom - view_margin, 0.0),
            std::max(0.5 * selection.view.h / selection.zoom - view_margin, 0.0)};
}

bool Session::is_in_view(Rect box) const {
    const Point middle = middle_of(box);
    return std::abs(middle.x - gaze_goal_.x) + (box.w - 1) / 2.0 <= view_leeway().x &&
           std::abs(middle.y - gaze_goal_.y) + (box.h - 1) / 2.0 <= view_leeway().y;
}

void Session::keep_in_view(Tile tile) {
    const Point middle = middle_of(Rect::at(tile));
    const Point leeway = view_leeway();
    gaze_goal_ = {std::clamp(gaze_goal_.x, middle.x - leeway.x, middle.x + leeway.x),
                  std::clamp(gaze_goal_.y, middle.y - leeway.y, middle.y + leeway.y)};
}

void Session::look_straight_at(Tile tile) {
    gaze_ = gaze_goal_ = middle_of(Rect::at(tile));
}

void Session::follow_beat() {
    if (stage_->beat.empty()) return;
    const game::Event& event = stage_->beat.front();
    if (event.kind == game::EventKind::fight_ended) {
        gaze_goal_ = middle_of(Rect::at(exploration().position()));
        // A lesson goes with its fight, but the note on a room stays.
        if (note && note->steps_left == 0) note.reset();
    }
    if (!event.tiles.empty() && stage_->seen.contains(event.tiles.back()))
        keep_in_view(event.tiles.back());
}

void Session::pan(int milliseconds) {
    const double left = std::exp(-milliseconds / pan_ms);
    gaze_ = {gaze_goal_.x + (gaze_.x - gaze_goal_.x) * left,
             gaze_goal_.y + (gaze_.y - gaze_goal_.y) * left};
    if (std::abs(gaze_.x - gaze_goal_.x) + std::abs(gaze_.y - gaze_goal_.y) < 0.02)
        gaze_ = gaze_goal_;
}

}  // namespace edgewise::play
