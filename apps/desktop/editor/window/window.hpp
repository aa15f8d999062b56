#pragma once

#include <QMainWindow>
#include <QSettings>

#include "edgewise/media/host.hpp"
#include "edgewise/workspace/detail/commands.hpp"
#include "window/files.hpp"

class QLabel;
class QTabBar;

namespace edgewise::editor {

class Canvas;
class Form;
class MinimapPanel;
class ProblemsPanel;
class Toast;

/// The editor's window. It keeps nothing of the dungeon itself: after each thing that the user
/// does, report() brings every part up to date from the Workspace.
class Window : public QMainWindow {
public:
    /// Settings and autosaves go in `state_folder`.
    explicit Window(const std::filesystem::path& state_folder);
    ~Window() override;

    Workspace& work() { return work_; }
    Files& files() { return files_; }
    Canvas& canvas() { return *canvas_; }

    /// Says why something was refused, if it was, and brings the window up to date.
    void report(const Status& status = {});

private:
    // layout.cpp
    void build_centre();
    void build_docks();
    void build_status_bar();
    void show_welcome();

    // window.cpp
    Report reporter();
    void refresh_tabs();
    void start_typing(const Typing& typing);
    void follow_dungeon();
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    // menus.cpp
    void build_menus();
    QAction* add(QMenu* menu, const Command& command);
    void add_desktop_entries(QToolBar& bar);

    // front_end.cpp
    FrontEnd make_front_end();
    void show_generate_dialog();

    Workspace work_{native_host()};
    QSettings settings_;
    Files files_;

    Canvas* canvas_ = nullptr;
    Form* options_ = nullptr;
    Form* inspector_ = nullptr;
    MinimapPanel* minimap_ = nullptr;
    ProblemsPanel* problems_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QLabel* hint_ = nullptr;
    QLabel* position_ = nullptr;
    Toast* toast_ = nullptr;
    QWidget* welcome_ = nullptr;
    QDialog* generate_dialog_ = nullptr;
    /// Each brings one control up to date.
    std::vector<std::function<void()>> updates_;

    /// What the panels last followed, and when they next will.
    std::optional<std::tuple<Version, int, std::optional<Size>>> followed_;
    QTimer follow_due_;
    BackgroundWorker numbering_;
};

}  // namespace edgewise::editor
