#include "window/canvas.hpp"

#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QPainter>
#include <QPointingDevice>
#include <cmath>

#include "window/shapes.hpp"

namespace edgewise::editor {
namespace {

constexpr int wheel_notch = 120;
constexpr double pinch_step = 0.12;

Tile arrow_of(int key) {
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

}  // namespace

Canvas::Canvas(Workspace& work, Report report) : work_(work), report_(std::move(report)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(320, 240);
    edge_scroll_.setInterval(30);
    connect(&edge_scroll_, &QTimer::timeout, this, [this] { scroll_after_pointer(); });
}

Point Canvas::pixel_of(QPointF position) const {
    return {position.x() * devicePixelRatioF(), position.y() * devicePixelRatioF()};
}

QPointF Canvas::position_of(Point place) const {
    const Point pixel = work_.viewport.pixel_of(place);
    return QPointF(pixel.x, pixel.y) / devicePixelRatioF();
}

/// The scale changes without a resize when the window goes to another screen.
void Canvas::match_frame() {
    const Point far = pixel_of(QPointF(width(), height()));
    const Size frame{static_cast<int>(std::ceil(far.x)), static_cast<int>(std::ceil(far.y))};
    work_.viewport.resize(frame, devicePixelRatioF());
}

void Canvas::moved() {
    work_.editor.point_at(pointer_ ? std::optional{place_of(*pointer_)} : std::nullopt);
    choose_cursor();
    update();
    on_move();
}

void Canvas::choose_cursor() {
    const edit::Editor& editor = work_.editor;
    Qt::CursorShape shape = editor.tool() == edit::Tool::select ? Qt::ArrowCursor : Qt::CrossCursor;
    if (editor.pointer() && editor.selection().contains(edit::tile_under(*editor.pointer()))) {
        shape = Qt::SizeAllCursor;
    }
    if (space_held_) shape = Qt::OpenHandCursor;
    if (panning_ != Qt::NoButton) shape = Qt::ClosedHandCursor;
    if (cursor().shape() != shape) setCursor(shape);
}

void Canvas::scroll_after_pointer() {
    if (drawing_ == Qt::NoButton || !pointer_ || !work_.editor.busy()) {
        edge_scroll_.stop();
        return;
    }
    const auto past = [](double at, int size) {
        return std::clamp((at - std::clamp<double>(at, 0, size)) / 3, -40.0, 40.0);
    };
    const QPointF by(past(pointer_->x(), width()), past(pointer_->y(), height()));
    if (by.isNull()) return;
    work_.viewport.pan(pixel_of(by));
    moved();
}

void Canvas::paintEvent(QPaintEvent*) {
    match_frame();
    fits_when_sized_ = false;
    QPainter painter(this);
    paint_frame(painter, frames_, work_);
}

void Canvas::resizeEvent(QResizeEvent*) {
    match_frame();
    if (fits_when_sized_) work_.fit();
    moved();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    const Qt::MouseButton button = event->button();
    if (button == Qt::MiddleButton || (space_held_ && button == Qt::LeftButton)) {
        panning_ = button;
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        drawing_ = button;
        work_.editor.press(place_of(*pointer_),
                           button == Qt::LeftButton ? edit::Press::put : edit::Press::erase);
        edge_scroll_.start();
    }
    moved();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panning_ != Qt::NoButton && pointer_)
        work_.viewport.pan(pixel_of(*pointer_ - event->position()));
    pointer_ = event->position();
    moved();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panning_) panning_ = Qt::NoButton;
    if (event->button() == drawing_) {
        drawing_ = Qt::NoButton;
        report_(work_.release(place_of(event->position())));
    }
    choose_cursor();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    pointer_ = event->position();
    const bool touchpad = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    if (touchpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        work_.viewport.pan(pixel_of(-event->pixelDelta()));
        moved();
        return;
    }
    wheel_rest_ += event->angleDelta().y();
    work_.viewport.pan(pixel_of(QPointF(-event->angleDelta().x() / 2.0, 0)));
    work_.viewport.zoom(wheel_rest_ / wheel_notch, place_of(*pointer_));
    wheel_rest_ %= wheel_notch;
    moved();
}

bool Canvas::event(QEvent* event) {
    if (event->type() != QEvent::NativeGesture) return QWidget::event(event);
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() != Qt::ZoomNativeGesture) return false;
    pinch_rest_ += gesture->value();
    work_.zoom(static_cast<int>(pinch_rest_ / pinch_step));
    moved();
    pinch_rest_ = std::fmod(pinch_rest_, pinch_step);
    return true;
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const Tile arrow = arrow_of(event->key());
    if (event->key() == Qt::Key_Escape) {
        work_.editor.cancel();
        report_({});
    } else if (event->key() == Qt::Key_Space) {
        space_held_ = true;
        choose_cursor();
    } else if (arrow == Tile{}) {
        QWidget::keyPressEvent(event);
    } else {
        report_(work_.nudge(arrow));
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) space_held_ = false;
    choose_cursor();
}

void Canvas::focusOutEvent(QFocusEvent*) {
    space_held_ = false;
    // A dialog that opens in the middle of a drag takes the release for itself.
    if (std::exchange(drawing_, Qt::NoButton) != Qt::NoButton && work_.editor.busy())
        work_.editor.cancel();
    panning_ = Qt::NoButton;
    moved();
}

void Canvas::leaveEvent(QEvent*) {
    if (drawing_ == Qt::NoButton && panning_ == Qt::NoButton) pointer_.reset();
    moved();
}

}  // namespace edgewise::editor
