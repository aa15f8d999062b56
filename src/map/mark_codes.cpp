#include "map/mark_codes.hpp"

namespace edgewise::detail {
namespace {

const std::array<Mark, 9>& usual_marks() {
    static const std::array<Mark, 9> marks{
        Door{},
        Door{.state = DoorState::open},
        Door{.state = DoorState::locked},
        Door{.secret = true},
        Mark{MarkKind::opening},
        Mark{MarkKind::wall},
        Mark{MarkKind::window},
        Mark{MarkKind::low_wall},
        Mark{MarkKind::curtain},
    };
    return marks;
}

}  // namespace

int code_of(const Mark& mark) {
    const auto& marks = usual_marks();
    const auto index = static_cast<std::size_t>(std::ranges::find(marks, mark) - marks.begin());
    return index == marks.size() ? unusual_mark : static_cast<int>(index) + 1;
}

const Mark& usual_mark(int code) {
    return usual_marks()[code - 1];
}

}  // namespace edgewise::detail
