// Makes menus and tool bars of the workspace's commands.
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

#include "edgewise/workspace/detail/panels.hpp"
#include "window/canvas.hpp"
#include "window/dialogs.hpp"
#include "window/form.hpp"
#include "window/icons.hpp"
#include "window/window.hpp"

namespace edgewise::editor {
namespace {

QToolBar* make_bar(const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(title.toLower());
    bar->toggleViewAction()->setVisible(false);
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    return bar;
}

void add_button(QToolBar& bar, QAction* action, OnBar how) {
    bar.addAction(action);
    auto* button = static_cast<QToolButton*>(bar.widgetForAction(action));
    if (how != OnBar::icon) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (how == OnBar::among_tools)
        button->setMinimumWidth(12 * bar.fontMetrics().averageCharWidth() + 20);
}

}  // namespace

void Window::build_menus() {
    QToolBar* commands = make_bar("Commands");
    QToolBar* tools = make_bar("Tools");
    tools->setIconSize({16, 16});  // So that all of them fit on a small screen.
    addToolBar(commands);
    addToolBar(Qt::LeftToolBarArea, tools);
    for (const Menu& listed : menus_of(work_)) {
        QMenu* menu = menuBar()->addMenu(qt(listed.title));
        menu->setObjectName(qt(listed.title).remove('&').toLower());
        for (const std::vector<Command>& group : listed.groups) {
            if (!menu->isEmpty()) menu->addSeparator();
            bool on_bar = false;
            for (const Command& command : group) {
                QAction* action = add(menu, command);
                if (command.bar == OnBar::no) continue;
                QToolBar& bar = command.bar == OnBar::among_tools ? *tools : *commands;
                if (!std::exchange(on_bar, true) && !bar.actions().empty()) bar.addSeparator();
                add_button(bar, action, command.bar);
            }
        }
    }
    add_desktop_entries(*commands);
}

/// The action is named as its command is.
QAction* Window::add(QMenu* menu, const Command& command) {
    QAction* action = menu->addAction(icon_named(command.icon), qt(command.text));
    action->setObjectName(qt(command.name()));
    QList<QKeySequence> keys;
    for (const QString& key : qt(command.keys).split(' ', Qt::SkipEmptyParts))
        keys << QKeySequence(key);
    action->setShortcuts(keys);
    QString tip = action->objectName().remove(QChar(u'…'));
    action->setIconText(tip);
    if (!keys.empty()) tip += " (" + keys.front().toString(QKeySequence::NativeText) + ')';
    action->setToolTip(command.hint.empty() ? tip : tip + '\n' + qt(command.hint));
    action->setCheckable(static_cast<bool>(command.checked));
    connect(action, &QAction::triggered, this, [this, command] {
        // Text that is still being typed is taken first.
        canvas_->setFocus();
        report(command.slow ? with_wait_cursor(command.run) : command.run());
    });
    if (command.subject) {
        connect(menu, &QMenu::aboutToShow, this, [action, command] {
            action->setText(qt(command.text) + ' ' + qt(command.subject()).toLower());
        });
    }
    updates_.emplace_back([action, command] {
        if (command.enabled) action->setEnabled(command.enabled());
        if (command.checked) action->setChecked(command.checked());
    });
    return action;
}

/// Recent files, Quit and the docks, which only a desktop has; and the biome list.
void Window::add_desktop_entries(QToolBar& bar) {
    const auto after = [this](const QWidget& holder, const char* name) {
        const QList<QAction*> all = holder.actions();
        return all[all.indexOf(findChild<QAction*>(name)) + 1];
    };
    auto* file = findChild<QMenu*>("file");
    auto* recent = new QMenu("Open &Recent", file);
    recent->setObjectName("recent");
    file->insertMenu(after(*file, "Open with Options…"), recent);
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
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
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), this, [this] { close(); });

    auto* view = findChild<QMenu*>("view");
    view->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        view->addAction(dock->toggleViewAction());

    auto* biome = new Form(Qt::Horizontal, [this](const Status& status) {
        canvas_->setFocus();
        report(status);
    });
    biome->setContentsMargins(8, 0, 0, 0);
    biome->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    bar.insertWidget(after(bar, "Tiles"), biome);
    updates_.emplace_back([this, biome] { biome->present({biome_field(work_)}); });
}

}  // namespace edgewise::editor
