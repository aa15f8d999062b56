#include "play_window.hpp"

#include <QCloseEvent>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPainter>
#include <QRandomGenerator>
#include <QStandardPaths>

#include "game_widget.hpp"

namespace edgewise::play {
namespace {

constexpr int frame_ms = 16;

QRect to_qt(Rect box) {
    return {box.x, box.y, box.w, box.h};
}
QColor to_qt(Color color) {
    return {color.r, color.g, color.b, color.a};
}
QString to_qt(std::string_view text) {
    return QString::fromStdString(std::string(text));
}
Tile pixel_of(const QMouseEvent& event) {
    return {event.pos().x(), event.pos().y()};
}

class QtCanvas : public Canvas {
public:
    explicit QtCanvas(QWidget& widget) : painter_(&widget), font_(widget.font()) {
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void box(Rect area, Color fill, Color rim, int radius) override {
        painter_.setPen(rim.a == 0 ? QPen(Qt::NoPen) : QPen(to_qt(rim), 1));
        painter_.setBrush(to_qt(fill));
        const double inset = rim.a == 0 ? 0 : 0.5;
        painter_.drawRoundedRect(QRectF(to_qt(area)).adjusted(inset, inset, -inset, -inset), radius,
                                 radius);
    }

    void image(const Image& picture, Rect area) override {
        painter_.drawImage(to_qt(area),
                           QImage(reinterpret_cast<const uchar*>(picture.data()), picture.size().w,
                                  picture.size().h, QImage::Format_RGBA8888));
    }

    void text(Rect area, std::string_view words, const TextStyle& style) override {
        use(style);
        constexpr std::array alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
        const Qt::Alignment align = alignments[static_cast<std::size_t>(style.align)];
        if (style.wrap) {
            painter_.drawText(to_qt(area), align.toInt() | Qt::TextWordWrap, to_qt(words));
        } else {
            painter_.drawText(to_qt(area), (align | Qt::AlignVCenter).toInt(),
                              painter_.fontMetrics().elidedText(to_qt(words).replace('\n', ' '),
                                                                Qt::ElideRight, area.w));
        }
    }

    Size measure(std::string_view words, const TextStyle& style, int width) override {
        use(style);
        const QRect room = painter_.fontMetrics().boundingRect(
            {0, 0, width, 0}, style.wrap ? Qt::TextWordWrap : 0, to_qt(words));
        return {room.width() + 2, room.height()};
    }

private:
    void use(const TextStyle& style) {
        font_.setPixelSize(style.size);
        font_.setBold(style.bold);
        painter_.setFont(font_);
        painter_.setPen(to_qt(style.color));
    }

    QPainter painter_;
    QFont font_;
};

std::string name_of(const QKeyEvent& event) {
    if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0)
        return {};
    switch (event.key()) {
        case Qt::Key_Enter:
        case Qt::Key_Return: return "Enter";
        case Qt::Key_Equal: return "+";
        default: return QKeySequence(event.key()).toString().toStdString();
    }
}

Settings with_desktop(Settings settings, QWidget* window) {
    if (settings.folder.empty()) {
        settings.folder =
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
        settings.folder /= "edgewise";
    }
    settings.ask_to_open = [window] {
        return QFileDialog::getOpenFileName(window, "Open a map or a saved game").toStdString();
    };
    settings.ask_to_save = [window] {
        QFileDialog dialog(window, "Save the game", {}, "Saved games (*.ewgame)");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("ewgame");
        return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front().toStdString()
                                                  : "";
    };
    settings.close = [window] { window->close(); };
    if (!settings.seed) settings.seed = QRandomGenerator::global()->bounded(1'000'000);
    return settings;
}

}  // namespace

GameWidget::GameWidget(Settings settings) : session_(with_desktop(std::move(settings), this)) {
    setWindowTitle("Edgewise");
    setMinimumSize(1000, 680);
    resize(1200, 780);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void GameWidget::paintEvent(QPaintEvent* /*event*/) {
    QtCanvas canvas(*this);
    screen_.paint(canvas, {width(), height()});
}

void GameWidget::keyPressEvent(QKeyEvent* event) {
    press(session_, name_of(*event), event->isAutoRepeat());
    refresh();
}

void GameWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        session_.selection.aiming.reset();
        update();
    }
    if (event->button() != Qt::LeftButton) return;
    repaint();  // So that the click meets the buttons of the game as it is now.
    screen_.click(pixel_of(*event));
    refresh();
}

void GameWidget::mouseMoveEvent(QMouseEvent* event) {
    screen_.point_at(pixel_of(*event));
    update();
}

void GameWidget::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    wheel_ += event->angleDelta().y();
    screen_.scroll(wheel_ / notch);
    wheel_ %= notch;
    update();
}

void GameWidget::timerEvent(QTimerEvent* /*event*/) {
    session_.advance(static_cast<int>(clock_.restart()));
    refresh();
}

void GameWidget::closeEvent(QCloseEvent* event) {
    // A game that cannot be kept holds the window open once, to say so.
    event->setAccepted(session_.autosave() || std::exchange(warned_, true));
    update();
}

void GameWidget::refresh() {
    if (!session_.in_motion()) {
        frames_.stop();
    } else if (!frames_.isActive()) {
        frames_.start(frame_ms, this);
        clock_.start();
    }
    update();
}

QWidget* open_window(Dungeon dungeon) {
    auto* window = new GameWidget({.playtest = true});
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle("Edgewise: playtest");
    window->session().begin(std::move(dungeon));
    window->show();
    return window;
}

}  // namespace edgewise::play
