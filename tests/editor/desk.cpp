#include "desk.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>
#include <QWheelEvent>

#include "edgewise/store/native.hpp"

namespace edgewise::editor {
namespace {

class Application : public testing::Environment {
    void SetUp() override {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // File dialogs keep settings of their own.
        qputenv("XDG_CONFIG_HOME", settings_.path().c_str());
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        application_.emplace(count_, arguments_.data());
    }
    void TearDown() override { application_.reset(); }

    ScratchFolder settings_;
    std::string name_ = "editor_tests";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int count_ = 1;
    std::optional<QApplication> application_;
};

const testing::Environment* const application = testing::AddGlobalTestEnvironment(new Application);

}  // namespace

void Desk::SetUp() {
    QObject::connect(&watch_, &QTimer::timeout, [this] { answer_dialog(); });
    watch_.start(1);
    restart();
}

void Desk::TearDown() {
    EXPECT_TRUE(answers_.empty()) << "a dialog that was expected never came";
    window.reset();
}

void Desk::restart() {
    window.reset();
    window = std::make_unique<Window>(folder / "state");
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void Desk::open(Level level) {
    must(save_dungeon(Dungeon::of(std::move(level)), folder / "level.json"));
    window->files().open(folder / "level.json");
    window->report();
    key("Ctrl+1");
}

std::string Desk::bytes() const {
    return must(write_dungeon(editor().dungeon()));
}

/// As a window manager would, once a dialog has closed.
void Desk::activate() {
    QApplication::processEvents();
    if (QApplication::activeWindow() == window.get()) return;
    window->activateWindow();
    ASSERT_TRUE(eventually([&] { return QApplication::activeWindow() == window.get(); }));
}

QPoint Desk::in_window(Point place) const {
    return window->canvas().mapTo(window.get(), window->canvas().position_of(place).toPoint());
}

void Desk::hover(Point place) {
    QTest::mouseMove(window->windowHandle(), in_window(place));
}

void Desk::press(Point place, Qt::MouseButton button) {
    activate();
    hover(place);
    QTest::mousePress(window->windowHandle(), button, {}, in_window(place));
}

void Desk::release(Point place, Qt::MouseButton button) {
    const QPoint at = in_window(place);
    QTest::mouseMove(window->windowHandle(), at);
    QTest::mouseRelease(window->windowHandle(), button, {}, at);
}

void Desk::drag(Point from, Point to, Qt::MouseButton button) {
    press(from, button);
    release(to, button);
}

void Desk::wheel(Point place, int notches) {
    const QPointF at = window->canvas().position_of(place);
    QWheelEvent event(at, window->canvas().mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&window->canvas(), &event);
}

void Desk::key(const char* keys) {
    activate();
    QTest::keySequence(window->windowHandle(), QKeySequence(keys));
}

void Desk::command(const char* name) {
    auto* action = window->findChild<QAction*>(name);
    ASSERT_TRUE(action != nullptr && action->isEnabled()) << name;
    action->trigger();
}

QWidget& Desk::control(const QWidget& within, const char* label) {
    for (QWidget* each : within.findChildren<QWidget*>(label)) {
        if (each->isVisible()) return *each;
    }
    throw std::runtime_error(std::string("nothing is labelled ") + label);
}

void Desk::type(const char* form, const char* label, const char* text) {
    activate();
    QWidget& target = control(control(*window, form), label);
    target.setFocus();
    QTest::keyClick(&target, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&target, Qt::Key_Delete);
    QTest::keyClicks(&target, text);
    QTest::keyClick(
        &target, qobject_cast<QPlainTextEdit*>(&target) != nullptr ? Qt::Key_Tab : Qt::Key_Return);
    window->canvas().setFocus();
}

void Desk::choose(const char* form, const char* label, const char* choice) {
    choose_in(control(control(*window, form), label), choice);
}

void Desk::choose_in(QWidget& control, const char* choice) {
    if (auto* push = qobject_cast<QAbstractButton*>(&control)) {
        push->click();
        return;
    }
    auto& list = dynamic_cast<QComboBox&>(control);
    const int index = list.findText(choice);
    ASSERT_GE(index, 0) << choice;
    list.setCurrentIndex(index);
    Q_EMIT list.activated(index);
}

std::string Desk::text_of(const char* form, const char* label) const {
    return control(control(*window, form), label).property("text").toString().toStdString();
}

std::string Desk::toast() const {
    const auto* label = window->findChild<QLabel*>("toast");
    return label->isVisible() ? label->text().toStdString() : "";
}

void Desk::answer_dialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) return;
    if (answers_.empty()) {
        ADD_FAILURE() << "an unexpected dialog: " << dialog->windowTitle().toStdString() << ' '
                      << dialog->property("text").toString().toStdString();
        dialog->done(QMessageBox::Cancel);
        return;
    }
    const auto answer = std::move(answers_.front());
    answers_.pop_front();
    answer(*dialog);
}

void Desk::on_message(const std::string& part, QMessageBox::StandardButton button) {
    on_dialog([=](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        EXPECT_TRUE(contains(box.text().toStdString(), part));
        box.button(button)->click();
    });
}

void Desk::on_file_dialog(const std::filesystem::path& path) {
    on_dialog([=](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(qt_path(path));
        // Queued, since accepting may ask a question of its own.
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
    });
}

QImage Desk::picture() const {
    return window->canvas().grab().toImage();
}

QRgb Desk::color_at(Point place) const {
    return picture().pixel(window->canvas().position_of(place).toPoint());
}

bool Desk::eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 30'000);
}

}  // namespace edgewise::editor
