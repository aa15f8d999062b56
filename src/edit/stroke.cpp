#include "edit/stroke.hpp"

#include <fmt/core.h>

namespace edgewise::edit {

Intent on_tiles(const Stroke& stroke, Rect tiles, std::string step,
                std::function<Status(Level&)> edits) {
    return {{.tiles = tiles, .erases = stroke.erases, .label = measures_of(tiles)},
            std::move(step),
            [level = stroke.editor.level_index(), edits = std::move(edits)](
                Transaction& transaction) { return transaction.edit(level, edits); },
            Pick{stroke.last()}};
}

Intent refusal(Rect tiles, std::string why) {
    return {.preview = {.tiles = tiles, .refused = true},
            .change = [why = std::move(why)](Transaction&) -> Status {
                return fail(Error::Kind::invalid, why);
            }};
}

std::string measures_of(Rect rect) {
    return rect.area() > 1 ? fmt::format("{} × {}", rect.w, rect.h) : std::string();
}

}  // namespace edgewise::edit
