// The menus and tool bars.
#include <QDockWidget>
#include <QLayout>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

#include "edgewise/map/scenery.hpp"
#include "window/canvas.hpp"
#include "window/dialogs.hpp"
#include "window/form.hpp"
#include "window/icons.hpp"
#include "window/window.hpp"
#include "workspace/level_commands.hpp"
#include "workspace/tool_list.hpp"

namespace edgewise::editor {
namespace {

/// For a command that cannot be refused, or that gives its own messages.
template <class Job>
std::function<Status()> just(Job job) {
    return [job] {
        job();
        return Status{};
    };
}

void add_with_text(QToolBar& bar, QAction* action) {
    bar.addAction(action);
    static_cast<QToolButton*>(bar.widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

}  // namespace

QAction* Window::add(QMenu* menu, const Command& command) {
    QAction* action = menu->addAction(icon_named(command.icon), command.text);
    action->setObjectName(QString(command.text).remove('&'));
    QList<QKeySequence> keys;
    for (const QString& key : command.keys.split(' ', Qt::SkipEmptyParts))
        keys << QKeySequence(key);
    action->setShortcuts(keys);
    const QString name = action->objectName().remove(QChar(u'…'));
    action->setIconText(name);
    action->setToolTip(keys.empty() ? name
                                    : QString("%1 (%2)").arg(
                                          name, keys.front().toString(QKeySequence::NativeText)));
    action->setCheckable(static_cast<bool>(command.checked));
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        // Text that is still being typed is taken first.
        canvas_->setFocus();
        report(run());
    });
    updates_.emplace_back([action, command] {
        if (command.enabled) action->setEnabled(command.enabled());
        if (command.checked) action->setChecked(command.checked());
    });
    return action;
}

void Window::build_file_menu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu("&File");
    bar.addAction(add(menu, {"&New", just([this] { files_.start_anew(); }), "Ctrl+N", "new"}));
    bar.addAction(add(menu, {"&Open…", just([this] { files_.ask_and_open(); }), "Ctrl+O", "open"}));
    add(menu, {"Open &with Options…", just([this] { files_.ask_and_import(); }), "Ctrl+Shift+O"});
    QMenu* recent = menu->addMenu("Open &Recent");
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : files_.recent()) {
            recent->addAction(literal(path), this, [this, path] {
                canvas_->setFocus();
                files_.open(path_of(path));
                report();
            });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    bar.addAction(add(menu, {"&Save", just([this] { files_.save(); }), "Ctrl+S", "save"}));
    add(menu, {"Save &As…", just([this] { files_.save_as(); }), "Ctrl+Shift+S"});
    bar.addAction(
        add(menu, {"&Export…", just([this] { files_.export_as(); }), "Ctrl+E", "export"}));
    menu->addSeparator();
    menu->addAction("&Quit", QKeySequence("Ctrl+Q"), this, [this] { close(); });
    bar.addSeparator();
}

void Window::build_edit_menu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu("&Edit");
    edit::Editor& editor = work_.editor;
    const edit::Document& document = editor.document();
    QAction* undo = add(menu, {"&Undo", just([&] { editor.undo(); }), "Ctrl+Z", "undo",
                               [&] { return document.undo_count() > 0; }});
    QAction* redo = add(menu, {"&Redo", just([&] { editor.redo(); }), "Ctrl+Shift+Z Ctrl+Y", "redo",
                               [&] { return document.redo_count() > 0; }});
    connect(menu, &QMenu::aboutToShow, this, [=, &document] {
        undo->setText(QString("&Undo %1").arg(qt(document.undo_label()).toLower()));
        redo->setText(QString("&Redo %1").arg(qt(document.redo_label()).toLower()));
    });
    bar.addActions({undo, redo});
    menu->addSeparator();
    bar.addSeparator();

    const auto selected = [&] { return !editor.selection().empty(); };
    bar.addAction(
        add(menu, {"Cu&t", [&] { return to_clipboard(editor.cut()); }, "Ctrl+X", "cut", selected}));
    bar.addAction(add(
        menu, {"&Copy", [&] { return to_clipboard(editor.copy()); }, "Ctrl+C", "copy", selected}));
    bar.addAction(add(menu, {"&Paste", [this] { return paste(); }, "Ctrl+V", "paste"}));
    add(menu, {"&Delete", [&] { return editor.erase_selection(); }, "Del Backspace"});
    add(menu, {"Select &All", just([&] {
                   editor.use(edit::Tool::select);
                   editor.select(edit::box_round(editor.level()));
               }),
               "Ctrl+A"});
    menu->addSeparator();

    const auto turn = [&](const QString& text, edit::Turn how, const QString& keys,
                          std::string_view icon) {
        return add(menu, {text, [&editor, how] { return editor.turn(how); }, keys, icon,
                          [&editor] { return !editor.selection().empty() || editor.pasting(); }});
    };
    bar.addAction(turn("R&otate Right", edit::Turn::clockwise, "R", "rotate"));
    turn("Rotate &Left", edit::Turn::anticlockwise, "Shift+R", {});
    bar.addAction(turn("&Mirror Left to Right", edit::Turn::mirror_x, "H", "mirror"));
    bar.addAction(turn("Mirror Top to &Bottom", edit::Turn::mirror_y, "Shift+H", "flip"));
    bar.addSeparator();
}

void Window::build_view_menu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu("&View");
    ViewOptions& view = work_.view;
    add_with_text(bar, add(menu, {"&Plan", just([&] { view.tiles = false; }), "1", "plan", {}, [&] {
                                      return !view.tiles;
                                  }}));
    add_with_text(bar,
                  add(menu, {"&Tiles", just([&] { view.tiles = true; }), "2", "tiles", {}, [&] {
                                 return view.tiles;
                             }}));
    auto* biome = new Form(Qt::Horizontal, [this](const Status& status) {
        canvas_->setFocus();
        report(status);
    });
    biome->setContentsMargins(8, 0, 0, 0);
    biome->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    bar.addWidget(biome);
    updates_.emplace_back([this, biome] { biome->present(biome_fields()); });
    menu->addSeparator();

    const auto toggle = [&](const QString& text, bool& shown, const QString& keys) {
        add(menu,
            {text, just([&shown] { shown = !shown; }), keys, {}, {}, [&shown] { return shown; }});
    };
    toggle("&Grid", view.grid, "G");
    toggle("Room &Names", view.labels, {});
    toggle("The Level's Own P&icture", view.picture, {});
    menu->addSeparator();
    add(menu, {"Zoom &In", just([this] { canvas_->zoom(1); }), "Ctrl++ Ctrl+= + ="});
    add(menu, {"Zoom &Out", just([this] { canvas_->zoom(-1); }), "Ctrl+- -"});
    add(menu, {"&Actual Size", just([this] { canvas_->reset_zoom(); }), "Ctrl+1"});
    bar.addAction(
        add(menu, {"&Fit the Level", just([this] { canvas_->fit(); }), "Ctrl+0 Home", "fit"}));
    menu->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        menu->addAction(dock->toggleViewAction());
    bar.addSeparator();
}

void Window::build_tools() {
    QMenu* menu = menuBar()->addMenu("&Tools");
    auto* bar = new QToolBar("Tools");
    bar->setObjectName("tools");
    bar->toggleViewAction()->setVisible(false);
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(Qt::LeftToolBarArea, bar);
    for (const ToolInfo& tool : tool_list()) {
        if (tool.starts_group) bar->addAction(menu->addSeparator());
        QAction* action = add(menu, {qt(tool.name),
                                     just([this, &tool] { tool.use_in(work_); }),
                                     QChar(tool.key),
                                     tool.name,
                                     {},
                                     [this, &tool] { return tool.is_used_in(work_); }});
        action->setToolTip(action->toolTip() + '\n' + qt(tool.hint));
        bar->addAction(action);
        bar->widgetForAction(action)->setMinimumWidth(11 * fontMetrics().averageCharWidth() + 20);
    }
}

void Window::build_level_menu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu("&Level");
    menu->setObjectName("level");
    edit::Editor& editor = work_.editor;
    const auto has_level = [&](int by) {
        return [&editor, by] { return editor.dungeon().has_level(editor.level_index() + by); };
    };
    add_with_text(bar, add(menu, {"&Generate…", just([this] { show_generate_dialog(); }), "Ctrl+G",
                                  "generate"}));
    add(menu, {"R&e-roll", [this] { return generate(true); }, "Ctrl+R"});
    add_with_text(bar, add(menu, {"&Play", [this] { return play(); }, "F5", "play"}));
    add(menu, {"Check for a &Creature Size…", [this] { return choose_fit(); }});
    menu->addSeparator();
    add(menu, {"&Add Level", [&] { return add_levels(editor, "Add level", Dungeon::of({})); },
               "Ctrl+Shift+N", "add"});
    add(menu, {"&Duplicate Level", [&] { return duplicate_level(editor); }});
    add(menu, {"&Remove Level",
               [&] { return remove_level(editor); },
               {},
               {},
               [&] { return editor.dungeon().levels.size() > 1; }});
    add(menu, {"Move Level &Up", [&] { return shift_level(editor, -1); }, {}, {}, has_level(-1)});
    add(menu, {"Move Level Do&wn", [&] { return shift_level(editor, 1); }, {}, {}, has_level(1)});
    add(menu, {"Pre&vious Level",
               just([&] { editor.show_level(editor.level_index() - 1); }),
               "PgUp",
               {},
               has_level(-1)});
    add(menu, {"&Next Level",
               just([&] { editor.show_level(editor.level_index() + 1); }),
               "PgDown",
               {},
               has_level(1)});
    menu->addSeparator();
    add(menu, {"&Subdivide Tiles…", [this] { return choose_subdivision(); }});
    add(menu, {"Lay a Picture &Beneath…", [this] { return choose_backdrop(); }});
    add(menu, {"Remove the P&icture",
               [&] { return remove_backdrop(editor); },
               {},
               {},
               [&] { return editor.level().scenery().backdrop.has_value(); }});
    add(menu, {"Name and Proper&ties", just([&] {
                   editor.select({});
                   editor.pick({});
               })});
}

void Window::build_help_menu() {
    QMenu* menu = menuBar()->addMenu("&Help");
    add(menu, {"&Mouse and Keys", just([this] { show_help(); }), "F1"});
}

}  // namespace edgewise::editor
