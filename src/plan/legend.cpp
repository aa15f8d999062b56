#include "plan/legend.hpp"

namespace edgewise::plan {

void Legend::add(const Symbol& symbol) {
    constexpr std::size_t most = 64;
    if (symbol.name.empty() || symbols_.size() == most) return;
    const auto is_same = [&](const Symbol& other) {
        return other.name == symbol.name && other.is_ground == symbol.is_ground;
    };
    if (std::ranges::none_of(symbols_, is_same)) symbols_.push_back(symbol);
}

double Legend::draw(const Pen& pen, double width) const {
    constexpr double row_height = 1.3;
    constexpr double text_size = 0.48;
    Point at;
    for (const Symbol& symbol : symbols_) {
        const double length = 1.4 + text_size * pen.width_of(symbol.name, false);
        if (at.x > 0 && at.x + length > width) at = {0, at.y + row_height};
        symbol.draw(pen.at(at + Point{0.55, 0.5} - symbol.middle));
        pen.write({symbol.name, at + Point{1.35, 0.5}, text_size, Role::ink, false});
        at.x += length + 0.6;
    }
    return symbols_.empty() ? 0 : at.y + row_height;
}

}  // namespace edgewise::plan
