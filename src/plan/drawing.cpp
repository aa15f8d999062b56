#include "edgewise/plan/detail/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace edgewise::plan {

Shape& Shape::add(Verb verb, std::initializer_list<Point> at) {
    verbs.push_back(verb);
    points.insert(points.end(), at);
    return *this;
}

Shape& Shape::polygon(std::initializer_list<Point> corners) {
    for (const Point& corner : corners)
        add(&corner == corners.begin() ? Verb::move : Verb::line, {corner});
    return close();
}

Shape& Shape::polyline(std::span<const Point> corners) {
    for (const Point& corner : corners)
        add(&corner == corners.data() ? Verb::move : Verb::line, {corner});
    return *this;
}

Shape& Shape::box(Point low, Point high) {
    return polygon({low, {high.x, low.y}, high, {low.x, high.y}});
}

Shape& Shape::boxes(const std::vector<Rect>& all) {
    for (const Rect each : all) box(each);
    return *this;
}

Shape& Shape::bend(Point corner, Point to) {
    constexpr double pull = 0.5523;  // Makes a cubic curve nearly circular.
    const Point from = points.back();
    return curve(from + (corner - from) * pull, to + (corner - to) * pull, to);
}

Shape& Shape::rounded_box(Point low, Point high, double radius) {
    move({low.x + radius, low.y}).line({high.x - radius, low.y});
    bend({high.x, low.y}, {high.x, low.y + radius}).line({high.x, high.y - radius});
    bend(high, {high.x - radius, high.y}).line({low.x + radius, high.y});
    bend({low.x, high.y}, {low.x, high.y - radius}).line({low.x, low.y + radius});
    return bend(low, {low.x + radius, low.y}).close();
}

Shape& Shape::circle(Point centre, double radius) {
    return rounded_box(centre - Point{radius, radius}, centre + Point{radius, radius}, radius);
}

Shape& Shape::oval(Point centre, Point half) {
    const auto by = [&](double x, double y) { return centre + Point{x * half.x, y * half.y}; };
    move(by(0, -1)).bend(by(1, -1), by(1, 0)).bend(by(1, 1), by(0, 1));
    return bend(by(-1, 1), by(-1, 0)).bend(by(-1, -1), by(0, -1)).close();
}

Shape& Shape::arc(Point centre, Point to) {
    const Point start = points.back() - centre;
    const Point end = to - centre;
    const double turn =
        std::atan2(start.x * end.y - start.y * end.x, start.x * end.x + start.y * end.y);
    const double pull = 4.0 / 3 * std::tan(turn / 4);
    return curve(centre + start + Point{-start.y, start.x} * pull, to - Point{-end.y, end.x} * pull,
                 to);
}

void drop_outside(Drawing& drawing, Point low, Point high) {
    for (auto& part : drawing.parts) {
        Figure* figure = std::get_if<Figure>(&part);
        if (figure == nullptr) continue;
        const Shape all = std::exchange(figure->shape, {});
        const double margin =
            figure->paint.width * (figure->paint.ends == Paint::Ends::round ? 0.5 : 5);
        auto point = all.points.begin();
        for (auto verb = all.verbs.begin(); verb != all.verbs.end();) {
            const auto next = std::find(verb + 1, all.verbs.end(), Shape::Verb::move);
            auto end = point;
            for (auto each = verb; each != next; ++each) end += Shape::points_of(*each);
            const auto [left, right] = std::ranges::minmax_element(point, end, {}, &Point::x);
            const auto [top, foot] = std::ranges::minmax_element(point, end, {}, &Point::y);
            if (right->x > low.x - margin && left->x < high.x + margin &&
                foot->y > low.y - margin && top->y < high.y + margin) {
                figure->shape.verbs.insert(figure->shape.verbs.end(), verb, next);
                figure->shape.points.insert(figure->shape.points.end(), point, end);
            }
            verb = next;
            point = end;
        }
    }
}

std::vector<std::string> families_of(std::string_view font) {
    std::vector<std::string> families;
    while (!font.empty()) {
        const std::string_view name = font.substr(0, font.find(','));
        font.remove_prefix(std::min(name.size() + 1, font.size()));
        constexpr const char* padding = " '\"";
        if (const std::size_t first = name.find_first_not_of(padding); first != name.npos)
            families.emplace_back(name.substr(first, name.find_last_not_of(padding) + 1 - first));
    }
    return families;
}

std::string Typesetter::printable(const std::string& text) const {
    std::string line = as_utf8(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    for (const char* not_in_xml : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (auto at = line.find(not_in_xml); at != std::string::npos;
             at = line.find(not_in_xml, at)) {
            line[at + 2] = '\xBD';  // The replacement character.
        }
    }
    return line;
}

void Pen::animate(std::vector<Point> shifts, const std::function<void()>& draw_it) const {
    for (Point& shift : shifts) shift = turned(shift);
    const std::size_t first = drawing_->parts.size();
    draw_it();
    if (shifts.size() > 1 && drawing_->parts.size() > first) {
        drawing_->motions.push_back({first, drawing_->parts.size(), std::move(shifts)});
    }
}

void Pen::clip(Shape shape, const std::function<void()>& draw_it) const {
    for (Point& point : shape.points) point = origin_ + turned(point);
    const std::size_t start = drawing_->parts.size();
    drawing_->parts.emplace_back(Clip{std::move(shape)});
    draw_it();
    drawing_->parts.emplace_back(EndClip{start});
}

Pen Pen::dropped(double by) const {
    Pen lower = *this;
    lower.origin_ = origin_ + Point{by, by} * scale_;
    return lower;
}

Pen Pen::scaled(double times) const {
    Pen larger = at({}, {times, 0}, {0, times});
    larger.scale_ *= times;
    return larger;
}

void Pen::paste(Picture picture) const {
    picture.low = origin_ + turned(picture.low);
    picture.high = origin_ + turned(picture.high);
    drawing_->parts.emplace_back(std::move(picture));
}

Pen Pen::at(Point origin, Point x_axis, Point y_axis) const {
    Pen moved = *this;
    moved.origin_ = origin_ + turned(origin);
    moved.x_axis_ = turned(x_axis);
    moved.y_axis_ = turned(y_axis);
    return moved;
}

Color Pen::color_of(Ink ink) const {
    if (ink.role == Role::own) return ink.color;
    const Color color = drawing_->style[ink.role];
    return color.with_alpha(static_cast<std::uint8_t>(color.a * ink.color.a / 255));
}

void Pen::draw(Shape shape, Paint paint) const {
    if (shape.verbs.empty()) return;
    for (Point& point : shape.points) point = origin_ + turned(point);
    if (paint.line.role == Role::ink || paint.line.role == Role::soft_ink)
        paint.width *= style().line_weight;
    // Thinner than this, a line fades away on a small-scale plan.
    paint.width = std::max(paint.width * scale_, 0.7);
    paint.dash *= scale_;
    paint.fill.color = color_of(paint.fill);
    paint.line.color = color_of(paint.line);
    drawing_->parts.emplace_back(Figure{std::move(shape), paint});
}

void Pen::write(Label label) const {
    label.at = origin_ + turned(label.at);
    label.size *= scale_;
    label.text = type().printable(label.text);
    label.ink.color = color_of(label.ink);
    label.halo.color = color_of(label.halo);
    if (label.size >= 4 && !label.text.empty()) drawing_->parts.emplace_back(std::move(label));
}

}  // namespace edgewise::plan
