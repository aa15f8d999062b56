// Sight, cover and fog.
#include <fmt/core.h>

#include "convert.hpp"
#include "edgewise/sight/cover.hpp"
#include "handles.hpp"

using namespace edgewise;
using namespace edgewise::c;

namespace {

static_assert(static_cast<int>(Cover::full) == EW_COVER_FULL);
static_assert(static_cast<int>(Visibility::visible) == EW_VISIBLE);

Radius radius_from_c(int radius) {
    if (radius < EW_NONE) refuse(EW_INVALID, fmt::format("a radius of {} is negative", radius));
    return unless_none(radius);
}

}  // namespace

ew_status ew_line_of_sight(ew_level level, ew_rect from, ew_rect to, int32_t radius,
                           int32_t* sees) {
    return guarded([&] {
        required(sees, "sees") = has_line_of_sight(read(level)->layout(), footprint_from_c(from),
                                                   footprint_from_c(to), radius_from_c(radius));
    });
}

ew_status ew_look(ew_query query, ew_level level, ew_rect from, int32_t radius, ew_tile* out,
                  int32_t capacity, int32_t* count) {
    return guarded([&] {
        const auto work = use(query);
        work->viewer.look(read(level)->layout(), footprint_from_c(from), radius_from_c(radius),
                          work->seen);
        ew_tile* next = Buffer{out, capacity, count}.claim(work->seen.size());
        work->seen.for_each([&](Tile tile) { *next++ = to_c(tile); });
    });
}

ew_status ew_cover(ew_level level, ew_rect attacker, ew_rect target, int32_t* cover) {
    return guarded([&] {
        required(cover, "cover") = static_cast<int>(edgewise::cover(
            read(level)->layout(), footprint_from_c(attacker), footprint_from_c(target)));
    });
}

ew_status ew_update_fog(ew_query query, ew_level level, const char* faction, int32_t radius) {
    return guarded([&] {
        const auto work = use(query);
        work->viewer.update_fog(*edit(level), required_text(faction, "faction"),
                                radius_from_c(radius));
    });
}

ew_status ew_get_fog(ew_level level, const char* faction, ew_rect area, uint8_t* out,
                     int32_t capacity, int32_t* count) {
    return guarded([&] {
        const auto held = read(level);
        const Fog& fog = held->fog(required_text(faction, "faction"));
        const Rect tiles = area_from_c(area);
        uint8_t* next = Buffer{out, capacity, count}.claim(tiles.area());
        for (const Tile tile : tiles) *next++ = static_cast<uint8_t>(fog.at(tile));
    });
}
