#include "edgewise/map/detail/extent.hpp"

#include "edgewise/grid/limits.hpp"

namespace edgewise::detail {
namespace {

// Puts every row after every column, so that one sorted list serves both.
constexpr int row_base = 4 * limits::coordinate;

}  // namespace

void Extent::change(Rect tiles, int sign) {
    const int before = count_;
    count_ += sign * static_cast<int>(tiles.area());
    if (count_ == 0 || (sign > 0 && count_ == box_.united(tiles).area())) {
        box_ = count_ == 0 ? Rect{} : box_.united(tiles);
        steps_ = std::vector<Step>();
        return;
    }
    if (steps_.empty() && before > 0) add_steps(box_, 1);
    add_steps(tiles, sign);

    const auto rows = std::ranges::lower_bound(steps_, row_base / 2, {}, &Step::position);
    box_ = {steps_.front().position, rows->position - row_base,
            (rows - 1)->position - steps_.front().position,
            steps_.back().position - rows->position};
}

void Extent::add_steps(Rect tiles, int sign) {
    for (const Step step : {Step{tiles.x, sign * tiles.h}, Step{tiles.right(), -sign * tiles.h},
                            Step{row_base + tiles.y, sign * tiles.w},
                            Step{row_base + tiles.bottom(), -sign * tiles.w}}) {
        const auto at = std::ranges::lower_bound(steps_, step.position, {}, &Step::position);
        if (at == steps_.end() || at->position != step.position) {
            steps_.insert(at, step);
            continue;
        }
        at->change += step.change;
        if (at->change == 0) steps_.erase(at);
    }
}

}  // namespace edgewise::detail
