// A new level is built from what players may know, so that nothing is left in by oversight.
#include "edgewise/map/player_version.hpp"

#include <cmath>
#include <set>

#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise {
namespace {

Rect tiles_touched(Point from, Point to) {
    const auto tile_of = [](Point point) {
        const auto whole = [](double part) {
            return static_cast<int>(
                std::floor(std::clamp<double>(part, -limits::coordinate, limits::coordinate)));
        };
        return Tile{whole(point.x), whole(point.y)};
    };
    const Point inset{0.01, 0.01};
    return Rect::spanning(tile_of(from + inset), tile_of(to - inset));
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

class PlayerLevel {
public:
    PlayerLevel(const Dungeon& dungeon, const std::vector<TileMask>& floors, int index)
        : source_(dungeon.levels[index]), floors_(floors), index_(index), known_(floors[index]) {
        hidden_ = source_.layout().floor_in(source_.layout().bounds());
        hidden_.remove(known_);
    }

    Result<Level> build() {
        copy_rooms();
        copy_marks();
        copy_things();
        copy_details();
        copy_looks();
        return status_.map([&] { return std::move(level_); });
    }

private:
    void apply(Status status) {
        if (status_) status_ = std::move(status);
    }

    bool knows(Point point) const {
        const Rect near = Rect::spanning({static_cast<int>(std::floor(point.x - 0.01)),
                                          static_cast<int>(std::floor(point.y - 0.01))},
                                         {static_cast<int>(std::floor(point.x + 0.01)),
                                          static_cast<int>(std::floor(point.y + 0.01))});
        return hidden_.overlaps(near) ? known_.overlaps(near) : true;
    }

    /// The known floor of an area.
    TileMask known_in(Rect area) const { return level_.layout().floor_in(area); }

    void copy_rooms() {
        const Layout& layout = source_.layout();
        std::map<RoomId, std::vector<Rect>> rooms;
        for (const Rect box : known_.rects()) {
            for (const FloorSpan& span : layout.spans(box)) rooms[*span.room].push_back(span.tiles);
        }
        for (const auto& [id, tiles] : rooms) {
            apply(level_.add_room(tiles).and_then([&, old = id](RoomId added) {
                return level_.set_room_details(added,
                                               {.hallway = source_.room_details(old).hallway});
            }));
        }
        for (const TerrainPatch patch : source_.terrain().patches(layout.bounds())) {
            apply(level_.set_terrain(patch.tiles, patch.cost));
        }
    }

    void copy_marks() {
        for (const Edge edge : source_.layout().marked_edges()) {
            if (!known_.overlaps(edge.box()) || hidden_.overlaps(edge.box())) continue;
            const Mark& mark = *source_.layout().mark_at(edge);
            if (mark.kind == MarkKind::wall || mark.door.secret) {
                // Only where it is needed: a needless mark would show where the door was.
                if (!level_.layout().is_wall(edge)) apply(level_.set_mark(edge, MarkKind::wall));
                continue;
            }
            Mark plain(mark.kind, mark.one_way);
            if (mark.is_door()) {
                plain.door = {.state = unlocked(mark.door.state),
                              .integrity = mark.door.broken() ? 0 : Door::full_integrity,
                              .see_through = mark.door.see_through};
            }
            apply(level_.set_mark(edge, std::move(plain)));
        }
    }

    static DoorState unlocked(DoorState state) {
        return state == DoorState::locked ? DoorState::closed : state;
    }

    void copy_things() {
        for (const EntityId id : source_.entities().ids()) {
            Entity entity = *source_.entities().find(id);
            const bool foe = entity.is_creature() && entity.kind != "hero";
            if (foe || entity.kind == "trap" || hidden_.overlaps(entity.footprint())) continue;
            entity.props = entity.unknown_keys = {};
            sheets_.insert(entity.sheet);
            apply(level_.add_entity(std::move(entity)).map([](EntityId) {}));
        }
        for (const auto& [tile, contents] : source_.contents()) {
            const std::optional<Link>& link = contents.link;
            if (!link || link->kind == LinkKind::pit || !known_.contains(tile)) continue;
            const Place to = destination(*link, index_);
            const bool listed = to.level >= 0 && to.level < std::ssize(floors_);
            if (!listed || !floors_[to.level].contains(to.tile)) continue;
            apply(level_.set_contents(tile, {.link = Link{link->kind, link->to, link->level}}));
        }
    }

    void copy_details() {
        const LevelDetails& all = source_.details();
        LevelDetails shown;
        if (!known_.empty()) shown.name = all.name;
        shown.biome = all.biome;
        shown.seed = all.seed;
        if (all.start && known_.contains(*all.start)) shown.start = all.start;
        for (const Tile exit : all.exits()) {
            if (known_.contains(exit)) shown.add_exit(exit);
        }
        for (const Zone& zone : all.zones) {
            const Rect box = known_in(zone.box).bounds();
            if (!box.empty()) shown.zones.push_back({zone.theme, box});
        }
        if (all.vault && !hidden_.overlaps(all.vault->box)) {
            shown.vault = Vault{all.vault->box, all.vault->gate};
        }
        apply(level_.set_details(std::move(shown)));
    }

    void copy_looks() {
        Scenery scenery = public_scenery();
        if (scenery.backdrop) sheets_.insert(scenery.backdrop->asset);
        ArtLayers art = public_art();
        for (const ArtSheet& sheet : art.sheets) sheets_.insert(sheet.asset);
        Assets assets = source_.assets();
        std::erase_if(assets.by_name,
                      [&](const auto& entry) { return !sheets_.contains(entry.first); });
        apply(level_.set_assets(std::move(assets)));
        apply(level_.set_art_layers(std::move(art)));
        apply(level_.set_scenery(std::move(scenery)));
    }

    Scenery public_scenery() const {
        Scenery scenery = source_.scenery();
        scenery.unknown_keys = {};
        if (!hidden_.empty()) scenery.backdrop.reset();
        std::erase_if(scenery.lights, [&](const Light& light) {
            const Value* hidden = light.source.find("hidden");
            return !knows(light.at) || (hidden != nullptr && *hidden == Value(true));
        });
        std::erase_if(scenery.columns, [&](Point column) { return !knows(column); });
        std::erase_if(scenery.round_rooms, [&](Rect box) { return hidden_.overlaps(box); });
        std::erase_if(scenery.steps,
                      [&](const Steps& steps) { return hidden_.overlaps(steps.tiles); });
        TileMask water;
        for (const Rect box : scenery.water) water.insert(known_in(box));
        scenery.water = water.rects();

        std::erase_if(scenery.walls, [&](const FreeWall& wall) {
            if (wall.edges.empty()) return !knows((wall.from + wall.to) * 0.5);
            return std::ranges::any_of(wall.edges,
                                       [&](Edge edge) { return !known_.overlaps(edge.box()); });
        });
        wall_up_secret_doors(scenery.walls);
        for (FreeWall& wall : scenery.walls) {
            wall.state = unlocked(wall.state);
            wall.source = wall.unknown_keys = {};
        }
        return scenery;
    }

    /// Wall art stands beside the floor, so what is near hidden floor alone goes with it.
    ArtLayers public_art() const {
        ArtLayers art = source_.art_layers();
        std::erase_if(art.layers, [](const ArtLayer& layer) { return !layer.visible; });
        for (ArtLayer& layer : art.layers) {
            layer.props = layer.unknown_keys = {};
            std::erase_if(layer.stamps, [&](const ArtStamp& stamp) {
                return hidden_.overlaps(
                    tiles_touched(stamp.from + layer.offset, stamp.to + layer.offset));
            });
            for (ArtPatch& patch : layer.patches) {
                for (const Tile tile : patch.box) {
                    const Rect near = Rect::at(tile).grown(1);
                    if (hidden_.contains(tile) ||
                        (hidden_.overlaps(near) && !known_.overlaps(near))) {
                        patch.cells[patch.box.index_of(tile)] = {};
                    }
                }
            }
        }
        return art;
    }

    const Level& source_;
    const std::vector<TileMask>& floors_;
    int index_;
    const TileMask& known_;
    TileMask hidden_;
    std::set<std::string> sheets_;  ///< The pictures that are still in use.
    Level level_;
    Status status_;
};

}  // namespace

Result<Dungeon> player_version(const Dungeon& dungeon) {
    const std::vector<TileMask> floors = public_floor(dungeon);
    Dungeon shown{.name = dungeon.name};
    for (int index = 0; dungeon.has_level(index); ++index) {
        Result<Level> level = PlayerLevel(dungeon, floors, index).build();
        if (!level) return fail(level.error());
        shown.levels.push_back(std::move(*level));
    }
    return shown;
}

}  // namespace edgewise
