#pragma once

#include <QMainWindow>
#include <QSettings>

#include "window/files.hpp"
#include "workspace/generating.hpp"
#include "workspace/panels.hpp"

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
    /// An entry of a menu. Its QAction is named by its text, less the ampersand.
    struct Command {
        QString text;
        std::function<Status()> run;
        QString keys{};  ///< Apart by spaces.
        std::string_view icon{};
        std::function<bool()> enabled{};
        std::function<bool()> checked{};
    };

    // layout.cpp
    void build_centre();
    void build_docks();
    void build_status_bar();
    void show_welcome();

    // window.cpp
    Report reporter();
    void refresh_tabs();
    void refresh_position();
    void follow_dungeon();
    void go_to(Place place);
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    // menus.cpp
    QAction* add(QMenu* menu, const Command& command);
    void build_file_menu(QToolBar& bar);
    void build_edit_menu(QToolBar& bar);
    void build_view_menu(QToolBar& bar);
    void build_level_menu(QToolBar& bar);
    void build_tools();
    void build_help_menu();

    // commands.cpp
    Status to_clipboard(const Result<edit::Clip>& clip);
    Status paste();
    Status generate(bool anew);
    void show_generate_dialog();
    Status choose_backdrop();
    Status choose_fit();
    Status choose_subdivision();
    Fields biome_fields();
    Status play() const;
    void show_help();

    Workspace work_;
    Generating generating_;
    QSettings settings_;
    Files files_;
    Requests requests_;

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
    std::pair<int, int> shown_{-1, 0};  ///< Which file, and which of its levels.
};

}  // namespace edgewise::editor
