#include "art/scene/stage.hpp"
#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::art {
namespace {

DoorLook look_of(const Mark& mark) {
    if (mark.kind == MarkKind::window) return DoorLook::window;
    if (mark.kind == MarkKind::low_wall) return DoorLook::low_wall;
    if (mark.kind == MarkKind::curtain) return DoorLook::curtain;
    const Door& door = mark.door;
    if (door.broken()) return DoorLook::broken;
    if (door.state == DoorState::open) return DoorLook::open;
    if (door.secret) return DoorLook::secret;
    if (door.see_through) return DoorLook::barred;
    return door.state == DoorState::locked ? DoorLook::locked : DoorLook::closed;
}

/// "gold_key_2" opens a "gold_lock".
const Figure* lock_for(const Biome& biome, const std::string& key) {
    const Figure* own = biome.figure(std::string(detail::key_metal(key).value_or(key)) + "_lock");
    return own != nullptr ? own : biome.figure("lock");
}

/// Turns a figure that points right.
Flip pointing(Dir dir) {
    return {dir == Dir::up || dir == Dir::down, dir == Dir::left, dir == Dir::up};
}

void add_door(const Stage& stage, Edge edge, const Mark& mark) {
    const bool upright = edge.side == Side::left;
    const Rect to =
        stage.brush.pixels(Box{}.moved(upright ? Point{-0.5, 0} : Point{0, -0.5}).at(edge.tile));
    const Color tint = lit(white, stage.sight(edge));
    DrawList& list = stage.brush.list;
    const DoorArt& art = stage.resolver.door(edge, look_of(mark));
    if (upright && !art.side.exists()) {
        list.add(art.front, stage.brush.pixels(Box{-0.25, 0, 0.25, 1}.at(edge.tile)), tint,
                 {.swap_xy = true});
    } else {
        list.add(upright ? art.side : art.front, to, tint);
    }
    if (mark.is_door() && mark.door.state == DoorState::locked) {
        list.add(*lock_for(stage.biome, mark.door.key), to, tint);
    }
    if (mark.one_way != Dir::none) {
        list.add(*stage.biome.figure("one_way"), to, tint, pointing(mark.one_way));
    }
}

}  // namespace

void add_doors(const Stage& stage) {
    const bool own_art = shows_own_art(stage.level, stage.options);
    stage.for_each_near_floor(stage.view.grown(1), [&](Tile tile) {
        for (const Edge edge : {Edge{tile, Side::top}, Edge{tile, Side::left}}) {
            if (!stage.has_fitting(edge)) continue;
            const Mark& mark = *stage.known.mark_at(edge);
            if (!own_art || !detail::is_painted(mark)) add_door(stage, edge, mark);
        }
    });
}

}  // namespace edgewise::art
