#include "formats/level_editors/divided_floor.hpp"

#include "edgewise/map/detail/regions.hpp"

namespace edgewise::formats {

Result<Layout> divide_floor(const TileMask& floor, const std::map<Edge, Mark>& marks) {
    std::array<TileMask, 2> marked;  // By Side. Quicker to ask than the map.
    for (TileMask& side : marked) side.reset(floor.bounds().grown(1));
    for (const auto& [edge, mark] : marks) marked[static_cast<int>(edge.side)].insert(edge.tile);
    const detail::Regions rooms(
        floor, [&](Edge edge) { return !marked[static_cast<int>(edge.side)].contains(edge.tile); });

    Layout layout;
    for (RoomId id = 0; id < rooms.count(); ++id) {
        if (Status ok = layout.paint(id, rooms.rows(id)); !ok) return fail(ok.error());
    }
    for (const auto& [edge, mark] : marks) {
        if (Status ok = layout.set_mark(edge, mark); !ok) return fail(ok.error());
    }
    return layout;
}

}  // namespace edgewise::formats
