#include "edgewise/map/subdivide.hpp"

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise {
namespace {

class FinerLevel {
public:
    FinerLevel(const Level& source, int parts) : source_(source), parts_(parts) {}

    Result<Level> build() {
        copy_layout();
        copy_things();
        copy_details();
        apply(level_.set_assets(source_.assets()));
        apply(level_.set_scenery(finer_scenery()));
        copy_art();
        level_.reserve_ids(source_.next_ids());
        return status_.map([&] { return std::move(level_); });
    }

private:
    void apply(Status status) {
        if (status_) status_ = std::move(status);
    }

    Rect finer(Rect box) const {
        return Rect::at(box.corner() * parts_, {box.w * parts_, box.h * parts_});
    }

    TileMask finer(const TileMask& tiles) const {
        TileMask fine;
        for (const Rect box : tiles.rects()) fine.insert(finer(box));
        return fine;
    }

    std::vector<Edge> finer(const std::vector<Edge>& edges) const {
        std::vector<Edge> fine;
        for (const Edge edge : edges) {
            const EdgeRun run{{edge.tile * parts_, edge.side}, parts_};
            for (int part = 0; part < parts_; ++part) fine.push_back(run[part]);
        }
        return fine;
    }

    /// A list of [x, y] tiles; anything else stays as it is.
    Value finer_patrol(const Value& patrol) const {
        if (const auto* number = patrol.get<std::int64_t>()) {
            return *number >= -limits::coordinate && *number <= limits::coordinate
                       ? *number * parts_
                       : *number;
        }
        const auto* list = patrol.get<Value::List>();
        if (list == nullptr) return patrol;
        Value::List fine;
        for (const Value& each : *list) fine.push_back(finer_patrol(each));
        return fine;
    }

    void copy_layout() {
        const Layout& layout = source_.layout();
        std::map<RoomId, std::vector<Rect>> rooms;
        for (const FloorSpan& span : layout.spans(layout.bounds())) {
            if (span.room) rooms[*span.room].push_back(finer(span.tiles));
        }
        for (const auto& [id, tiles] : rooms) {
            apply(level_.paint(id, tiles));
            apply(level_.set_room_details(id, source_.room_details(id)));
        }
        for (const Edge edge : layout.marked_edges()) {
            for (const Edge part : finer(std::vector{edge})) {
                apply(level_.set_mark(part, *layout.mark_at(edge)));
            }
        }
        for (const TerrainPatch patch : source_.terrain().patches(layout.bounds())) {
            apply(level_.set_terrain(finer(patch.tiles), patch.cost));
        }
    }

    void copy_things() {
        for (const EntityId id : source_.entities().ids()) {
            Entity entity = *source_.entities().find(id);
            const Rect ground = finer(entity.footprint());
            entity.at = ground.corner();
            // A grid of sprites has one for each tile, and cannot be stretched.
            if (!entity.is_creature() && entity.sprites.empty()) entity.size = ground.size();
            if (const Value* patrol = entity.props.find("patrol")) {
                entity.props.set("patrol", finer_patrol(*patrol));
            }
            apply(level_.put_entity(id, std::move(entity)));
        }
        for (auto [tile, contents] : source_.contents()) {
            if (contents.link) contents.link->to = contents.link->to * parts_;
            if (contents.button) contents.button->opens = finer(contents.button->opens);
            apply(level_.set_contents(tile * parts_, std::move(contents)));
        }
        for (const auto& [faction, fog] : source_.fogs()) {
            level_.set_fog(faction, {finer(fog.explored), finer(fog.visible), fog.unknown_keys});
        }
    }

    void copy_details() {
        LevelDetails details = source_.details();
        if (details.start) details.start = *details.start * parts_;
        if (details.exit) details.exit = *details.exit * parts_;
        for (Tile& exit : details.other_exits) exit = exit * parts_;
        for (Zone& zone : details.zones) zone.box = finer(zone.box);
        if (auto& vault = details.vault) {
            // The ring stays one tile thick.
            vault->box = finer(vault->box).grown(1 - parts_);
            vault->gate = finer(Rect::at(vault->gate)).clipped(vault->box).corner();
        }
        apply(level_.set_details(std::move(details)));
    }

    Scenery finer_scenery() const {
        Scenery scenery = source_.scenery();
        const auto stretch = [&](Point& point) { point = point * parts_; };
        if (scenery.backdrop) {
            stretch(scenery.backdrop->from);
            stretch(scenery.backdrop->to);
        }
        if (scenery.frame) scenery.frame = finer(*scenery.frame);
        if (scenery.cell && *scenery.cell % parts_ == 0) *scenery.cell /= parts_;
        if (scenery.scale) scenery.scale->distance /= parts_;
        for (FreeWall& wall : scenery.walls) {
            stretch(wall.from);
            stretch(wall.to);
            wall.edges = finer(wall.edges);
        }
        for (Light& light : scenery.lights) {
            stretch(light.at);
            light.range *= parts_;
            if (light.bright) *light.bright *= parts_;
        }
        for (Rect& box : scenery.round_rooms) box = finer(box);
        for (Rect& box : scenery.water) box = finer(box);
        for (Point& column : scenery.columns) stretch(column);
        for (Steps& steps : scenery.steps) steps.tiles = finer(steps.tiles);
        return scenery;
    }

    /// Each sprite keeps its pixels, and stands on the bottom left of its tile's parts.
    void copy_art() {
        ArtLayers art = source_.art_layers();
        if (art.layers.empty()) return;
        if (art.cell.w % parts_ != 0 || art.cell.h % parts_ != 0) {
            apply(fail(Error::Kind::invalid,
                       fmt::format("tile art of {} pixels cannot be cut into {} parts a side",
                                   to_string(art.cell), parts_)));
        }
        art.cell = {art.cell.w / parts_, art.cell.h / parts_};
        for (ArtSheet& sheet : art.sheets) sheet.offset = sheet.offset * parts_;
        for (ArtLayer& layer : art.layers) {
            layer.offset = layer.offset * parts_;
            for (ArtStamp& stamp : layer.stamps) {
                stamp = {stamp.cell, stamp.from * parts_, stamp.to * parts_};
            }
            for (ArtPatch& patch : layer.patches) {
                ArtPatch fine{finer(patch.box)};
                apply(limits::check_area(fine.box));
                if (!status_) return;
                fine.cells.resize(fine.box.area());
                for (const Tile tile : patch.box) {
                    fine.cells[fine.box.index_of(tile * parts_ + Tile{0, parts_ - 1})] =
                        patch.cells[patch.box.index_of(tile)];
                }
                patch = std::move(fine);
            }
        }
        apply(level_.set_art_layers(std::move(art)));
    }

    const Level& source_;
    int parts_;
    Level level_;
    Status status_;
};

Status check_subdivision(const Dungeon& dungeon, int parts) {
    if (parts < 1 || parts > max_subdivision) {
        return fail(Error::Kind::limit,
                    fmt::format("a tile can be cut into 1 to {} parts a side, not {}",
                                max_subdivision, parts));
    }
    std::int64_t tiles = 0;
    for (const Level& level : dungeon.levels) {
        const Rect box = level.layout().bounds();
        const Rect fine = Rect::at(box.corner() * parts, {box.w * parts, box.h * parts});
        if (Status ok = limits::check_area(fine); !ok && !box.empty()) return ok;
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
        Result<Level> finer = FinerLevel(level, parts).build();
        if (!finer) return fail(finer.error());
        level = std::move(*finer);
    }
    return fine;
}

}  // namespace edgewise
