#include "edgewise/map/subdivide.hpp"

#include <fmt/core.h>

#include "edgewise/map/detail/transform.hpp"
#include "map/shapes/refit.hpp"

namespace edgewise {
namespace {

Status check_subdivision(const Dungeon& dungeon, int parts) {
    if (parts < 1 || parts > max_subdivision) {
        return fail(Error::Kind::limit,
                    fmt::format("a tile can be cut into 1 to {} parts a side, not {}",
                                max_subdivision, parts));
    }
    std::int64_t tiles = 0;
    for (const Level& level : dungeon.levels) {
        const Rect fine = detail::Transform{.parts = parts}(level.layout().bounds());
        if (Status ok = limits::check_area(fine); !ok && !fine.empty()) return ok;
        tiles += fine.area();
    }
    if (tiles <= limits::file_tiles) return {};
    return fail(Error::Kind::limit,
                fmt::format("{} tiles in all are past the limit of {}", tiles, limits::file_tiles));
}

}  // namespace

Result<Dungeon> subdivide(const Dungeon& dungeon, int parts) {
    if (Status ok = check_subdivision(dungeon, parts); !ok) return fail(ok.error());
    Dungeon fine = dungeon;
    for (Level& level : fine.levels) {
        detail::Piece piece = detail::whole(level);
        Result<Level> finer =
            transform(piece, {.parts = parts}).and_then([&] { return level_of(std::move(piece)); });
        if (!finer) return fail(finer.error());
        detail::refit_shapes(level, parts, *finer);
        level = std::move(*finer);
    }
    return fine;
}

}  // namespace edgewise
