#include "window/window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QTabBar>

#include "edgewise/workspace/detail/panels.hpp"
#include "window/cards.hpp"
#include "window/form.hpp"
#include "window/icons.hpp"
#include "window/side_panels.hpp"

namespace edgewise::editor {
namespace {

/// The minimap and the checker wait for a pause this long.
constexpr int pause_milliseconds = 200;

QString dropped_file(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

}  // namespace

Window::Window(const std::filesystem::path& state_folder)
    : settings_(qt_path(state_folder / "editor.ini"), QSettings::IniFormat),
      files_(*this, work_, settings_, state_folder / "autosave", reporter()) {
    work_.front_end = make_front_end();
    setWindowIcon(icon_named("edgewise"));
    setAcceptDrops(true);
    build_centre();
    build_docks();
    build_status_bar();
    build_menus();

    files_.announce = [this](const QString& text) { toast_->say(text, false); };
    follow_due_.setSingleShot(true);
    follow_due_.setInterval(pause_milliseconds);
    connect(&follow_due_, &QTimer::timeout, this, [this] { follow_dungeon(); });
    if (!restoreGeometry(settings_.value("geometry").toByteArray())) {
        resize(QSize(1280, 800).boundedTo(screen()->availableSize()));
    }
    restoreState(settings_.value("docks").toByteArray());
    // A style file may have gone since, which leaves the plain style.
    static_cast<void>(work_.use_style(settings_.value("style", "plan").toString().toStdString()));
    work_.view.tiles = settings_.value("tiles").toBool();
    canvas_->setFocus();
    show_welcome();
    report();
}

/// The widgets use the members, which would otherwise go before them.
Window::~Window() {
    for (QWidget* child : findChildren<QWidget*>()) {
        if (auto* form = dynamic_cast<Form*>(child)) form->present({});
    }
    canvas_->on_move = [] {};
    for (QDockWidget* dock : findChildren<QDockWidget*>()) delete dock;
    delete centralWidget();
}

Report Window::reporter() {
    return [this](const Status& status) { report(status); };
}

void Window::report(const Status& status) {
    if (!status) toast_->say(qt(to_string(status.error())), true);
    work_.tidy();
    options_->present(tool_fields(work_));
    inspector_->present(inspector_fields(work_));
    if (const auto typing = std::exchange(work_.typing, {})) start_typing(*typing);
    hint_->setText(qt(hint_of(work_)));
    for (const auto& each : updates_) each();
    refresh_tabs();
    // A doubled placeholder is how Qt spells one that is only text.
    setWindowTitle(qt(files_.file().title()).replace("[*]", "[*][*]") + "[*] – Edgewise");
    setWindowModified(work_.has_unsaved_work());
    if (!work_.is_blank()) welcome_->hide();

    canvas_->moved();
    files_.keep_autosave();
    if (followed_ != std::tuple{work_.version(), work_.editor.level_index(), work_.checking.fit})
        follow_due_.start();
}

void Window::refresh_tabs() {
    const QSignalBlocker quiet(tabs_);
    const Dungeon& dungeon = work_.editor.dungeon();
    while (tabs_->count() > std::ssize(dungeon.levels)) tabs_->removeTab(tabs_->count() - 1);
    for (int index = 0; dungeon.has_level(index); ++index) {
        const QString title =
            literal(fontMetrics().elidedText(qt(level_title(dungeon, index)), Qt::ElideRight, 200));
        if (index == tabs_->count()) tabs_->addTab(title);
        if (tabs_->tabText(index) != title) tabs_->setTabText(index, title);
    }
    tabs_->setUsesScrollButtons(tabs_->count() > 2);
    tabs_->setCurrentIndex(work_.editor.level_index());
}

void Window::start_typing(const Typing& typing) {
    auto* dock = findChild<QDockWidget*>("Inspector");
    dock->show();
    dock->raise();
    if (QWidget* control = inspector_->start_typing(typing)) {
        // Once the new rows have been laid out.
        QTimer::singleShot(0, control, [dock, control] {
            static_cast<QScrollArea*>(dock->widget())->ensureWidgetVisible(control);
        });
    }
}

void Window::follow_dungeon() {
    // Copying a large dungeon takes a moment, which must not fall in the middle of a drag.
    if (work_.editor.busy()) {
        follow_due_.start();
        return;
    }
    followed_ = {work_.version(), work_.editor.level_index(), work_.checking.fit};
    const Snapshot dungeon = work_.snapshot();
    minimap_->follow(dungeon, work_.editor.level_index());
    problems_->follow(dungeon, work_.checking, work_.remarks());
    if (!work_.awaits_room_numbers()) return;
    numbering_.start([this, dungeon, moment = work_.moment()] {
        return [this, moment, numbers = detail::RoomNumbers(dungeon->levels[moment.second])] {
            work_.take_room_numbers(moment, numbers);
            report();
        };
    });
}

void Window::closeEvent(QCloseEvent* event) {
    canvas_->setFocus();
    event->setAccepted(files_.may_leave());
    if (!event->isAccepted()) return;
    files_.discard_autosave();
    settings_.setValue("geometry", saveGeometry());
    settings_.setValue("docks", saveState());
    settings_.setValue("style", qt(work_.view.style_source));
    settings_.setValue("tiles", work_.view.tiles);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    if (!dropped_file(*event).isEmpty()) event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event) {
    // Later, so that the program it was dragged from does not wait for our questions.
    QTimer::singleShot(0, this, [this, path = path_of(dropped_file(*event))] {
        files_.open(path);
        report();
    });
}

}  // namespace edgewise::editor
