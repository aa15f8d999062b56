#include "edgewise/grid/detail/rect_merger.hpp"

namespace edgewise::detail {

void RectMerger::add(Tile first, int length) {
    if (!span_.empty() && first == Tile{span_.right(), span_.y}) {
        span_.w += length;
        return;
    }
    close_span();
    if (first.y != span_.y) {
        above_.swap(level_);
        level_.clear();
        next_above_ = 0;
    }
    span_ = Rect::at(first, {length, 1});
}

std::vector<Rect> RectMerger::finish() {
    close_span();
    return std::move(rects_);
}

void RectMerger::close_span() {
    if (span_.empty()) return;
    while (next_above_ < above_.size() && rects_[above_[next_above_]].x < span_.x) ++next_above_;
    if (next_above_ < above_.size()) {
        Rect& stack = rects_[above_[next_above_]];
        if (stack.x == span_.x && stack.w == span_.w && stack.bottom() == span_.y) {
            ++stack.h;
            level_.push_back(above_[next_above_]);
            return;
        }
    }
    level_.push_back(rects_.size());
    rects_.push_back(span_);
}

}  // namespace edgewise::detail
