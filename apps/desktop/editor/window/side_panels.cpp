#include "window/side_panels.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <fmt/core.h>

#include "window/icons.hpp"
#include "workspace/panels.hpp"

namespace edgewise::editor {
namespace {

/// Nobody reads more, and a list of thousands would stall the window.
constexpr std::size_t most_problems_listed = 200;

}  // namespace

MinimapPanel::MinimapPanel(Canvas& canvas) : canvas_(canvas) {
    setMinimumHeight(80);
    setCursor(Qt::PointingHandCursor);
}

void MinimapPanel::follow(Snapshot dungeon, int level) {
    const QSize most = size() * devicePixelRatioF();
    chore_.start([this, dungeon = std::move(dungeon), level, most] {
        const Level& shown = dungeon->levels[level];
        auto drawn = std::make_shared<Minimap>();
        if (shown.layout().floor_count() > 0) {
            *drawn = draw_minimap(shown, {.max_size = {most.width(), most.height()}})
                         .value_or(Minimap{});
        }
        return [this, drawn] {
            map_ = std::move(*drawn);
            update();
        };
    });
}

QTransform MinimapPanel::placement() const {
    const QSizeF picture(map_.image.size().w, map_.image.size().h);
    const double scale =
        std::min({width() / picture.width(), height() / picture.height(), 1 / devicePixelRatioF()});
    const QSizeF spare = (size() - picture * scale) / 2;
    return {scale, 0, 0, scale, std::floor(spare.width()), std::floor(spare.height())};
}

void MinimapPanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x12101A));
    if (map_.image.box().empty()) return;
    painter.setTransform(placement());
    painter.drawImage(0, 0, view_of(map_.image));
    const QRect shown =
        painter.transform().mapRect(qt(map_.camera.pixels_of(canvas_.viewport().camera().tiles())));
    painter.resetTransform();
    painter.setPen(QColor(0xF08C00));
    painter.drawRect(shown.intersected(rect()).adjusted(0, 0, -1, -1));
}

void MinimapPanel::mouseMoveEvent(QMouseEvent* event) {
    if (map_.image.box().empty()) return;
    const QPoint pixel = placement().inverted().map(event->position()).toPoint();
    canvas_.centre_on(map_.camera.place_at({pixel.x(), pixel.y()}));
}

ProblemsPanel::ProblemsPanel() {
    setWordWrap(true);
    setSpacing(3);
    setIconSize({16, 16});
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    const auto choose = [this](const QListWidgetItem* item) {
        if (row(item) < std::ssize(places_)) on_choice(places_[row(item)]);
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void ProblemsPanel::follow(Snapshot dungeon, const CheckOptions& options,
                           const Warnings& warnings) {
    chore_.start([this, dungeon = std::move(dungeon), options, warnings] {
        return [this, dungeon, warnings, found = check(*dungeon, options)] {
            list(*dungeon, found, warnings);
        };
    });
}

void ProblemsPanel::list(const Dungeon& dungeon, const Result<std::vector<Problem>>& found,
                         const Warnings& warnings) {
    clear();
    places_.clear();
    count_found_ = found ? found->size() : 0;
    const QIcon warning = icon_named("problem");
    const auto add = [&](const QIcon& icon, std::string text) {
        if (!text.empty()) text.replace(0, 1, caption_of(text.substr(0, 1)));
        addItem(new QListWidgetItem(icon, qt(text)));
    };
    const auto has_floor = [](const Level& level) { return level.layout().floor_count() > 0; };
    if (std::ranges::none_of(dungeon.levels, has_floor)) {
        add({}, "Nothing to check yet");
    } else if (!found) {
        add(warning, found.error().message);
    } else if (found->empty()) {
        add(icon_named("sound"), "No problems");
    } else {
        for (const Problem& problem :
             std::span(*found).first(std::min(found->size(), most_problems_listed))) {
            const bool several = dungeon.levels.size() > 1;
            add(warning, several ? fmt::format("{}: {}", level_title(dungeon, problem.at.level),
                                               problem.message)
                                 : problem.message);
            places_.push_back(problem.at);
        }
        if (found->size() > places_.size())
            add({}, fmt::format("And {} more", found->size() - places_.size()));
    }
    for (const std::string& each : warnings) add(icon_named("note"), each);
    on_result();
}

}  // namespace edgewise::editor
