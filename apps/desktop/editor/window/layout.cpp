// Puts the window's parts together.
#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

#include "window/cards.hpp"
#include "window/form.hpp"
#include "window/icons.hpp"
#include "window/side_panels.hpp"
#include "window/window.hpp"

namespace edgewise::editor {

void Window::build_centre() {
    canvas_ = new Canvas(work_, reporter());
    toast_ = new Toast(*canvas_);
    options_ = new Form(Qt::Horizontal, reporter());
    options_->setObjectName("options");
    options_->home = canvas_;
    options_->setContentsMargins(8, 0, 0, 0);
    options_->setFixedHeight(fontMetrics().height() + 20);
    options_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    tabs_ = new QTabBar;
    tabs_->setShape(QTabBar::RoundedSouth);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        canvas_->setFocus();
        work_.editor.show_level(index);
        report();
    });
    connect(tabs_, &QTabBar::tabBarDoubleClicked, this, [this] {
        work_.typing = {"Name", true};
        findChild<QAction*>("Name and Properties")->trigger();
    });
    tabs_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tabs_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (tabs_->tabAt(at) >= 0) tabs_->setCurrentIndex(tabs_->tabAt(at));
        findChild<QMenu*>("level")->popup(tabs_->mapToGlobal(at));
    });
    auto* more = new QToolButton;
    more->setIcon(icon_named("add"));
    more->setToolTip("Add a level");
    more->setAutoRaise(true);
    connect(more, &QToolButton::clicked, this,
            [this] { findChild<QAction*>("Add Level")->trigger(); });
    auto* levels = new QHBoxLayout;
    levels->addWidget(tabs_);
    levels->addWidget(more);
    levels->addStretch();

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(options_);
    column->addWidget(canvas_, 1);
    column->addLayout(levels);
}

void Window::build_docks() {
    inspector_ = new Form(Qt::Vertical, reporter());
    inspector_->setObjectName("inspector");
    inspector_->home = canvas_;
    auto* scroll = new QScrollArea;
    scroll->setWidget(inspector_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumWidth(270);
    minimap_ = new MinimapPanel(work_.viewport, *canvas_);
    problems_ = new ProblemsPanel;
    problems_->on_choice = [this](Place place) {
        work_.go_to(place);
        report();
    };
    problems_->on_result = [this](std::size_t count, std::vector<Place> places) {
        problems_->parentWidget()->setWindowTitle(count > 0 ? QString("Problems (%1)").arg(count)
                                                            : "Problems");
        work_.problems = std::move(places);
        canvas_->update();
    };

    QList<QDockWidget*> docks;
    for (const auto& [title, panel] : {std::pair<QString, QWidget*>{"Minimap", minimap_},
                                       {"Inspector", scroll},
                                       {"Problems", problems_}}) {
        auto* dock = docks.emplace_back(new QDockWidget(title));
        dock->setObjectName(title);
        dock->setWidget(panel);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(Qt::RightDockWidgetArea, dock);
    }
    resizeDocks(docks, {140, 450, 130}, Qt::Vertical);
}

void Window::build_status_bar() {
    hint_ = new QLabel;
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setIndent(6);
    position_ = new QLabel;
    position_->setObjectName("position");
    position_->setTextFormat(Qt::PlainText);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Of one width, so that a moving pointer never lays the window out again.
    position_->setFixedWidth(34 * fontMetrics().averageCharWidth() + 60);
    statusBar()->addWidget(hint_, 1);
    statusBar()->addPermanentWidget(position_);
    canvas_->on_move = [this] {
        position_->setText(qt(position_of(work_)));
        minimap_->update();
    };
}

void Window::show_welcome() {
    const auto command = [this](const char* name) {
        return [this, name] { findChild<QAction*>(name)->trigger(); };
    };
    welcome_ = new Welcome(*canvas_, files_.recent(),
                           {command("Generate…"), command("Open…"), [this](const QString& path) {
                                files_.open(path_of(path));
                                report();
                            }});
}

}  // namespace edgewise::editor
