#include "window/side_panels.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <map>

#include "window/icons.hpp"

namespace edgewise::editor {

MinimapPanel::MinimapPanel(Viewport& viewport, Canvas& canvas)
    : viewport_(viewport), canvas_(canvas) {
    setMinimumHeight(80);
    setCursor(Qt::PointingHandCursor);
}

void MinimapPanel::follow(Snapshot dungeon, int level) {
    const QSize most = size() * devicePixelRatioF();
    worker_.start([this, dungeon = std::move(dungeon), level, most] {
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
        painter.transform().mapRect(qt(map_.camera.pixels_of(viewport_.camera().tiles())));
    painter.resetTransform();
    painter.setPen(QColor(0xF08C00));
    painter.drawRect(shown.intersected(rect()).adjusted(0, 0, -1, -1));
}

void MinimapPanel::mouseMoveEvent(QMouseEvent* event) {
    if (map_.image.box().empty()) return;
    const QPoint pixel = placement().inverted().map(event->position()).toPoint();
    viewport_.centre_on(map_.camera.place_at({pixel.x(), pixel.y()}));
    canvas_.moved();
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
    worker_.start([this, dungeon = std::move(dungeon), options, warnings] {
        const Result<std::vector<Problem>> found = check(*dungeon, options);
        return [this, rows = problem_rows(*dungeon, found, warnings),
                count = found ? found->size() : 0] { list(rows, count); };
    });
}

void ProblemsPanel::list(const std::vector<ProblemRow>& rows, std::size_t count) {
    clear();
    places_.clear();
    std::map<std::string_view, QIcon> icons;
    for (const ProblemRow& each : rows) {
        if (!icons.contains(each.icon)) icons[each.icon] = icon_named(each.icon);
        addItem(new QListWidgetItem(icons[each.icon], qt(each.text)));
        if (each.at) places_.push_back(*each.at);
    }
    on_result(count, places_);
}

}  // namespace edgewise::editor
