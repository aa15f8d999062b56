#include "edgewise/map/entity.hpp"

#include <cmath>

#include <fmt/core.h>

#include "edgewise/grid/detail/ranges.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/detail/lights.hpp"

namespace edgewise {

std::string to_string(EntityId id) {
    return fmt::format("entity {}", static_cast<int>(id));
}

Status Entity::resize(Size new_size) {
    if (Status ok = limits::check_footprint(new_size); !ok) return ok;
    if (!sprites.empty()) {
        const Rect old_grid = Rect::at({}, size);
        const Rect new_grid = Rect::at({}, new_size);
        std::vector<int> parts(static_cast<std::size_t>(new_grid.area()), no_sprite);
        for (const Tile part : old_grid.clipped(new_grid)) {
            const std::size_t index = old_grid.index_of(part);
            if (index < sprites.size()) parts[new_grid.index_of(part)] = sprites[index];
        }
        sprites = std::move(parts);
    }
    size = new_size;
    return {};
}

Status Entity::validate() const {
    if (Status ok = limits::check_footprint(size); !ok) return ok;
    if (Status ok = detail::check_ranges(*this); !ok) return ok;
    if (!sprites.empty() && std::ssize(sprites) != footprint().area()) {
        return fail(Error::Kind::invalid,
                    fmt::format("a {} entity needs {} sprites, not {}", to_string(size),
                                footprint().area(), sprites.size()));
    }
    const auto is_bad = [](int index) { return index < no_sprite; };
    if (is_bad(sprite) || std::ranges::any_of(sprites, is_bad) ||
        std::ranges::any_of(overlays, is_bad)) {
        return fail(Error::Kind::invalid, "a sprite index is 0 or more, or -1 for none");
    }
    if (health && (health->full < 1 || health->now < 0 || health->now > health->full)) {
        return fail(Error::Kind::invalid, fmt::format("health of {} out of {} makes no sense",
                                                      health->now, health->full));
    }
    if (stance && !(std::abs(stance->offset.x) <= 1 && std::abs(stance->offset.y) <= 1)) {
        return fail(Error::Kind::invalid, "a stance's offset is at most one tile each way");
    }
    if (light) return detail::check_light_amounts({light->range, light->bright.value_or(0)});
    return {};
}

}  // namespace edgewise
