#include "edit/decorations.hpp"

#include "edgewise/map/scenery.hpp"

namespace edgewise::edit {
namespace {

/// Calls `visit` with a pointer to each list of decorations in a Scenery.
template <class Visit>
void for_each_decoration_list(Visit visit) {
    visit(&Scenery::lights);
    visit(&Scenery::columns);
    visit(&Scenery::water);
    visit(&Scenery::round_rooms);
    visit(&Scenery::steps);
}

struct Inside {
    Rect area;

    bool operator()(Rect box) const { return area.contains(box); }
    bool operator()(Point at) const {
        return at.x > area.x && at.x < area.right() && at.y > area.y && at.y < area.bottom();
    }
    bool operator()(const Light& light) const { return (*this)(light.at); }
    bool operator()(const Steps& steps) const { return (*this)(steps.tiles); }
};

struct Placed {
    const Placement& placement;

    Rect operator()(Rect box) const { return placement(box); }
    Point operator()(Point at) const {
        const Tile corner = placement.area.corner();
        const Tile origin = placement(corner);
        const Tile across = offset(placement(Dir::right));
        const Tile down = offset(placement(Dir::down));
        // From the middle of the corner tile, which is what turning keeps in its place.
        const Point from{at.x - corner.x - 0.5, at.y - corner.y - 0.5};
        return {origin.x + 0.5 + from.x * across.x + from.y * down.x,
                origin.y + 0.5 + from.x * across.y + from.y * down.y};
    }
    Light operator()(Light light) const {
        light.at = (*this)(light.at);
        return light;
    }
    Steps operator()(Steps steps) const {
        steps.tiles = placement(steps.tiles);
        steps.down = placement(steps.down);
        return steps;
    }
};

bool has_decorations(const Scenery& scenery, Rect area) {
    bool any = false;
    for_each_decoration_list(
        [&](auto list) { any = any || std::ranges::any_of(scenery.*list, Inside{area}); });
    return any;
}

}  // namespace

Status remove_decorations(Level& level, Rect area) {
    if (!has_decorations(level.scenery(), area)) return {};
    Scenery scenery = level.scenery();
    for_each_decoration_list([&](auto list) { std::erase_if(scenery.*list, Inside{area}); });
    return level.set_scenery(std::move(scenery));
}

Status copy_decorations(const Level& from, Level& to, const Placement& placement) {
    if (!has_decorations(from.scenery(), placement.area)) return {};
    Scenery scenery = to.scenery();
    for_each_decoration_list([&](auto list) {
        for (const auto& each : from.scenery().*list) {
            if (Inside{placement.area}(each)) (scenery.*list).push_back(Placed{placement}(each));
        }
    });
    return to.set_scenery(std::move(scenery));
}

}  // namespace edgewise::edit
