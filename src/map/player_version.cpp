// The player version is made in two passes. First, whole things that are secret are taken out.
// Then what is left is copied field by field, and only the fields classed `shown` come across, so
// that nothing is left in by oversight.
#include "edgewise/map/player_version.hpp"

#include <cmath>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/transform.hpp"

namespace edgewise {
namespace {

using detail::Piece;

/// Replaces a record with a new one that has only its `shown` fields, at every depth.
template <class T>
void keep_shown_fields(T& value) {
    if constexpr (detail::is_a<T, std::optional>) {
        if (value) keep_shown_fields(*value);
    } else if constexpr (detail::is_a<T, std::vector>) {
        for (auto& each : value) keep_shown_fields(each);
    } else if constexpr (detail::Record<T>) {
        T all = std::exchange(value, {});
        detail::for_each_field(value, all, [](const detail::About& about, auto& field, auto& was) {
            if (about.secrecy != detail::Secrecy::shown) return;
            field = std::move(was);
            keep_shown_fields(field);
        });
    }
}

void keep_shown_fields(Mark& mark) {
    const bool broken = mark.door.broken();
    keep_shown_fields<Mark>(mark);
    if (broken) mark.door.integrity = 0;
}

DoorState unlocked(DoorState state) {
    return state == DoorState::locked ? DoorState::closed : state;
}

/// Lengthens a wall by another that carries straight on from one of its ends.
bool take_in(FreeWall& wall, const FreeWall& other) {
    const Point along = wall.to - wall.from;
    for (const auto& [near, far] :
         {std::pair{other.from, other.to}, std::pair{other.to, other.from}}) {
        const Point onward = far - near;
        if (std::abs(along.x * onward.y - along.y * onward.x) > 1e-6) continue;
        const bool same_way = along.x * onward.x + along.y * onward.y > 0;
        Point& end = same_way ? wall.to : wall.from;
        if (end != near) continue;
        end = far;
        wall.edges.insert(wall.edges.end(), other.edges.begin(), other.edges.end());
        std::ranges::sort(wall.edges);
        return true;
    }
    return false;
}

/// A short piece of wall by itself would show just where the door is.
void wall_up_secret_doors(std::vector<FreeWall>& walls) {
    std::vector<FreeWall> doors;
    std::ranges::copy_if(walls, std::back_inserter(doors), &FreeWall::secret);
    std::erase_if(walls, [](const FreeWall& wall) { return wall.secret; });
    for (const FreeWall& door : doors) {
        FreeWall joined{.from = door.from, .to = door.to, .edges = door.edges};
        std::size_t place = walls.size();
        for (std::size_t i = walls.size(); i-- > 0;) {
            const bool plain =
                walls[i].role == FreeWall::Role::wall && walls[i].kind == MarkKind::wall;
            if (!plain || !take_in(joined, walls[i])) continue;
            walls.erase(walls.begin() + static_cast<std::ptrdiff_t>(i));
            place = i;
        }
        walls.insert(walls.begin() + static_cast<std::ptrdiff_t>(place), std::move(joined));
    }
}

void hide_doors(Piece& piece, const Layout& layout) {
    for (auto& [edges, mark] : piece.marks) {
        mark.door.state = unlocked(mark.door.state);
        if (mark.door.secret) mark = MarkKind::wall;
        if (mark.kind != MarkKind::wall) continue;
        // A needless mark would show where a door was.
        std::erase_if(edges, [&](Edge edge) {
            return layout.room_at(edge.first()) != layout.room_at(edge.second());
        });
    }
    wall_up_secret_doors(piece.scenery.walls);
    for (FreeWall& wall : piece.scenery.walls) wall.state = unlocked(wall.state);
}

void hide_things(Piece& piece, const std::vector<TileMask>& floors, int index) {
    std::erase_if(piece.entities, [](const auto& each) {
        return detail::is_non_player(each.second) || detail::is_trap(each.second);
    });
    for (auto& [tile, contents] : piece.contents) {
        if (!contents.link) continue;
        const Place to = destination(*contents.link, index);
        const bool known =
            to.level >= 0 && to.level < std::ssize(floors) && floors[to.level].contains(to.tile);
        if (!known || contents.link->kind == LinkKind::pit) contents.link.reset();
    }
    std::erase_if(piece.scenery.lights,
                  [](const Light& light) { return detail::is_marked_hidden(light.source); });
    std::erase_if(piece.art.layers, [](const ArtLayer& layer) { return !layer.visible; });
}

/// A part of a Piece that is not named here does not reach players.
Piece shown_part(Piece all) {
    Piece piece{.rooms = std::move(all.rooms),
                .terrain = std::move(all.terrain),
                .marks = std::move(all.marks),
                .entities = std::move(all.entities),
                .contents = std::move(all.contents),
                .details = std::move(all.details),
                .scenery = std::move(all.scenery),
                .art = std::move(all.art),
                .assets = std::move(all.assets)};
    for (auto& [id, floor] : piece.rooms) keep_shown_fields(floor.details);
    for (auto& [edges, mark] : piece.marks) keep_shown_fields(mark);
    for (auto& [id, entity] : piece.entities) keep_shown_fields(entity);
    for (auto& [tile, contents] : piece.contents) keep_shown_fields(contents);
    for (auto& [name, asset] : piece.assets.by_name) keep_shown_fields(asset);
    keep_shown_fields(piece.details);
    keep_shown_fields(piece.scenery);
    keep_shown_fields(piece.art);
    return piece;
}

Result<Level> player_level(const Level& level, const std::vector<TileMask>& floors, int index) {
    Piece piece = detail::filter(level, floors[index]);
    if (floors[index].empty()) piece.details.name.clear();
    if (floors[index].size() < level.layout().floor_count()) piece.scenery.backdrop.reset();
    hide_doors(piece, level.layout());
    hide_things(piece, floors, index);
    drop_unused_assets(piece);
    return level_of(shown_part(std::move(piece)), detail::Ids::fresh);
}

}  // namespace

Result<Dungeon> player_version(const Dungeon& dungeon) {
    const std::vector<TileMask> floors = public_floor(dungeon);
    Dungeon shown{.name = dungeon.name};
    for (int index = 0; dungeon.has_level(index); ++index) {
        Result<Level> level = player_level(dungeon.levels[index], floors, index);
        if (!level) return fail(level.error());
        shown.levels.push_back(std::move(*level));
    }
    return shown;
}

}  // namespace edgewise
