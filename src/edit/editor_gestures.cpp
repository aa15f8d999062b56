// The pointer's part in an Editor.
#include <cmath>

#include "edit/stroke.hpp"

namespace edgewise::edit {
namespace {

/// In tiles. A hand that slips less than this has only clicked.
constexpr double least_drag = 0.5;

}  // namespace

Intent Editor::intent_at(Point point) const {
    Stroke stroke{*this, point, point, level_, held_ && held_->button == Press::erase, false};
    if (pasting_) return paste_intent(stroke, *pasting_);
    if (first_end_) {
        stroke.from = first_end_->at;
        stroke.from_level = first_end_->level;
        stroke.dragged = true;
    } else if (held_) {
        stroke.from = held_->from;
        stroke.dragged = held_->dragged;
        if (!held_->dragged) stroke.to = held_->from;
    }
    return intent_of(tool_, stroke);
}

void Editor::point_at(std::optional<Point> point) {
    if (point || !held_) pointer_ = point;
    if (!point || !held_) return;
    const double distance = std::hypot(point->x - held_->from.x, point->y - held_->from.y);
    held_->dragged = held_->dragged || distance >= least_drag;
}

void Editor::press(Point point, Press button) {
    pointer_ = point;
    if (held_ || (busy() && button == Press::erase)) {
        cancel();
    } else {
        held_ = {point, button};
    }
}

Status Editor::release(Point point) {
    if (!held_) return {};
    point_at(point);
    const Intent intent = intent_at(point);
    const Point from = held_->from;
    held_.reset();
    first_end_.reset();
    if (intent.awaits_second_end) first_end_ = {level_, from};
    if (intent.change) {
        if (Status ok = document_.change(intent.step, level_, intent.change); !ok) return ok;
    }
    corners_ = intent.corners;
    if (pasting_) {
        pasting_.reset();
        tool_ = Tool::select;
    }
    if (intent.selection) select(*intent.selection);
    if (intent.pick) pick(intent.pick);
    return {};
}

void Editor::cancel() {
    if (!busy()) {
        selection_ = {};
        picked_.reset();
    }
    drop_gesture();
}

void Editor::drop_gesture() {
    held_.reset();
    first_end_.reset();
    pasting_.reset();
    corners_.clear();
}

Preview Editor::preview() const {
    return pointer_ ? intent_at(*pointer_).preview : Preview{.outline = corners_};
}

}  // namespace edgewise::edit
