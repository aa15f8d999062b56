#include "window/cards.hpp"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QPushButton>

#include "window/convert.hpp"
#include "window/icons.hpp"

namespace edgewise::editor {
namespace {

constexpr int card_margin = 20;
constexpr int recent_files_on_card = 4;

}  // namespace

Toast::Toast(QWidget& parent) : QLabel(&parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    gone_.setSingleShot(true);
    connect(&gone_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& text, bool is_refusal) {
    setStyleSheet(QString("background: %1; color: white; border-radius: 6px; padding: 7px 12px")
                      .arg(is_refusal ? "#B3362A" : "#2B303A"));
    setText(text.left(1).toUpper() + text.mid(1));
    const QSize room = parentWidget()->size() - QSize(2 * card_margin, card_margin);
    setWordWrap(false);
    const int wide = std::min(sizeHint().width(), room.width());
    setWordWrap(wide == room.width());
    resize(wide, wordWrap() ? heightForWidth(wide) : sizeHint().height());
    move((parentWidget()->width() - wide) / 2, room.height() - height());
    show();
    gone_.start(is_refusal ? 6000 : 3500);
}

Welcome::Welcome(QWidget& parent, const QStringList& recent, const Choices& choices)
    : QFrame(&parent) {
    setObjectName("welcome");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    setStyleSheet(
        "#welcome { background: palette(base); border: 1px solid palette(mid); border-radius: 10px "
        "}");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 18, 24, 18);
    column->setSpacing(10);
    column->addWidget(
        new QLabel("<h2>Drag on the grid to draw a room</h2>"
                   "<p>Each rectangle is a room, and its walls come by themselves.<br>"
                   "Then press <b>D</b> and click a wall for a door.</p>"
                   "<p>The right button erases. The wheel zooms. Hold <b>Space</b> to pan.</p>"));
    const auto add_button = [&](QBoxLayout* row, std::string_view icon, const QString& text,
                                const std::function<void()>& press) {
        auto* push = new QPushButton(icon_named(icon), literal(text));
        push->setObjectName(text);
        push->setFocusPolicy(Qt::NoFocus);
        connect(push, &QPushButton::clicked, this, press);
        row->addWidget(push);
        return push;
    };
    auto* starts = new QHBoxLayout;
    add_button(starts, "generate", "Generate a dungeon…", choices.generate);
    add_button(starts, "open", "Open a map…", choices.browse);
    column->addLayout(starts);

    auto* files = new QVBoxLayout;
    files->setSpacing(0);
    for (const QString& path : recent) {
        if (files->count() == recent_files_on_card || !QFileInfo::exists(path)) continue;
        QPushButton* push = add_button(files, "new", QFileInfo(path).fileName(),
                                       [path, open = choices.open] { open(path); });
        push->setToolTip(path.toHtmlEscaped().prepend("<nobr>"));
        push->setStyleSheet("text-align: left; border: none; padding: 3px; color: palette(link)");
        push->setCursor(Qt::PointingHandCursor);
    }
    column->addLayout(files);
    parent.installEventFilter(this);
    place();
}

void Welcome::place() {
    adjustSize();
    move((parentWidget()->width() - width()) / 2,
         parentWidget()->height() - height() - card_margin);
}

bool Welcome::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    if (event->type() == QEvent::MouseButtonPress) hide();
    return false;
}

}  // namespace edgewise::editor
