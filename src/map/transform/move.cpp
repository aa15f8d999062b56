// Moving a Piece. Each field of a record is moved as its type says, so only what the type does not
// tell is spelled out here: that a light's range is a length, or that a creature does not grow.
#include <fmt/core.h>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/transform.hpp"

namespace edgewise::detail {
namespace {

/// Swaps and mirrors a Tile or a Point about the origin.
template <class Vector>
Vector oriented(Vector vector, const Transform& how) {
    if (how.swap_xy) std::swap(vector.x, vector.y);
    return {how.mirror_x ? -vector.x : vector.x, how.mirror_y ? -vector.y : vector.y};
}

class FieldMover {
public:
    explicit FieldMover(const Transform& how) : how_(how) {}

    template <class T>
    void operator()(T& value) const {
        if constexpr (std::same_as<T, Tile> || std::same_as<T, Rect>) {
            if (how_.within.contains(value)) value = how_(value);
        } else if constexpr (std::same_as<T, Point> || std::same_as<T, Dir>) {
            value = how_(value);
        } else if constexpr (is_a<T, std::optional>) {
            if (value) (*this)(*value);
        } else if constexpr (is_a<T, std::vector>) {
            for (auto& each : value) (*this)(each);
        } else if constexpr (Record<T>) {
            each_field(value);
        }
    }

    void operator()(Edge& edge) const { edge = how_(edge).first; }

    void operator()(std::vector<Edge>& edges) const {
        for (const Edge edge : std::exchange(edges, {})) {
            const EdgeRun run = how_(edge);
            for (int part = 0; part < run.length; ++part) edges.push_back(run[part]);
        }
    }

    void operator()(TileMask& tiles) const {
        std::vector<Rect> rects = tiles.rects();
        (*this)(rects);
        tiles.reset();
        tiles.insert(rects);
    }

    void operator()(Link& link) const {
        if (how_.far_ends) each_field(link);
    }

    void operator()(Button& button) const {
        if (how_.far_ends) each_field(button);
    }

    void operator()(Entity& entity) const {
        const Size old = entity.size;
        const Rect ground = how_(entity.footprint());
        move_patrol(entity, [&](Tile stop) {
            return how_.within.contains(stop) ? how_(Rect::at(stop, old)).corner() : stop;
        });
        each_field(entity);
        entity.at = ground.corner();
        entity.darkvision = std::min(entity.darkvision * how_.parts, limits::level_side);
        if (how_.swap_xy) entity.size = {old.h, old.w};
        // Sprites cannot turn, so a picture stays upright unless its shape has to change.
        if (entity.size != old && !entity.sprites.empty()) {
            const std::vector<int> upright = entity.sprites;
            const Rect grid = Rect::at({}, entity.size);
            for (const Tile part : grid) {
                entity.sprites[grid.index_of(part)] = upright[part.x * old.w + part.y];
            }
        }
        // A grid of sprites has one for each tile, and cannot be stretched.
        if (!entity.is_creature() && entity.sprites.empty()) entity.size = ground.size();
    }

    void operator()(Stance& stance) const {
        const auto reflect = [&](int turn_of_upright) {
            stance.turn = (turn_of_upright + 360 - stance.turn) % 360;
            stance.flipped = !stance.flipped;
        };
        if (how_.swap_xy) reflect(270);
        if (how_.mirror_x) reflect(0);
        if (how_.mirror_y) reflect(180);
        // Adding nothing turns a mirrored -0 into 0.
        const Point offset = oriented(stance.offset, how_) * how_.parts + Point{};
        stance.offset = {std::clamp(offset.x, -1.0, 1.0), std::clamp(offset.y, -1.0, 1.0)};
    }

    /// All of it goes with its room, also where only a part of that is taken.
    void operator()(RoomShape& shape) const {
        shape.box = how_(shape.box);
        (*this)(shape.corners);
    }

    /// It keeps its own turn, so that it can still be read.
    void operator()(MapLabel& label) const {
        each_field(label);
        label.size = std::min(label.size * how_.parts, MapLabel::max_size);
    }

    void operator()(Memory& memory) const {
        for (auto& [edge, mark] : std::exchange(memory.marks, {})) {
            (*this)(mark);
            const EdgeRun run = how_(edge);
            for (int part = 0; part < run.length; ++part) memory.marks[run[part]] = mark;
        }
        for (auto& [tile, contents] : std::exchange(memory.contents, {})) {
            (*this)(contents);
            memory.contents[how_(tile)] = std::move(contents);
        }
        for (auto& [id, prop] : memory.gone) (*this)(prop);
    }

    /// Its ring stays one tile thick.
    void operator()(Vault& vault) const {
        if (!how_.within.contains(vault.box)) return;
        const Rect gate = how_(Rect::at(vault.gate));
        each_field(vault);
        vault.box = vault.box.grown(1 - how_.parts);
        vault.gate = gate.clipped(vault.box).corner();
    }

    template <class Lamp>
        requires std::same_as<Lamp, Light> || std::same_as<Lamp, CarriedLight>
    void operator()(Lamp& light) const {
        each_field(light);
        light.range *= how_.parts;
        if (light.bright) *light.bright *= how_.parts;
    }

    void operator()(FreeWall& wall) const {
        each_field(wall);
        // Its open side is on its right hand, which a mirror makes the left.
        const bool mirrored = how_.swap_xy != (how_.mirror_x != how_.mirror_y);
        if (mirrored) std::swap(wall.from, wall.to);
    }

    void operator()(Scenery& scenery) const {
        each_field(scenery);
        if (scenery.cell && *scenery.cell % how_.parts == 0) *scenery.cell /= how_.parts;
        if (scenery.scale) scenery.scale->distance /= how_.parts;
    }

    void operator()(ArtCell& cell) const {
        if (cell == ArtCell{}) return;
        const Tile signs = oriented(Tile{cell.mirror_x ? -1 : 1, cell.mirror_y ? -1 : 1}, how_);
        cell.swap_xy = cell.swap_xy != how_.swap_xy;
        cell.mirror_x = signs.x < 0;
        cell.mirror_y = signs.y < 0;
    }

    void operator()(ArtStamp& stamp) const {
        each_field(stamp);
        if (how_.mirror_x) std::swap(stamp.from.x, stamp.to.x);
        if (how_.mirror_y) std::swap(stamp.from.y, stamp.to.y);
    }

    /// Each sprite keeps its pixels, and stands on the bottom left of its tile's parts.
    void operator()(ArtPatch& patch) const {
        ArtPatch moved{how_(patch.box)};
        moved.cells.resize(moved.box.area());
        (*this)(patch.cells);
        for (const Tile tile : patch.box) {
            moved.cells[moved.box.index_of(how_(tile) + Tile{0, how_.parts - 1})] =
                patch.cells[patch.box.index_of(tile)];
        }
        patch = std::move(moved);
    }

    /// An offset is a distance and not a place, so it is not shifted.
    template <class Shifted>
        requires requires(Shifted shifted) { shifted.offset; }
    void operator()(Shifted& sheet_or_layer) const {
        const Point offset = oriented(sheet_or_layer.offset, how_) * how_.parts;
        each_field(sheet_or_layer);
        sheet_or_layer.offset = offset;
    }

private:
    void each_field(auto& record) const {
        for_each_field(record, [this](const About&, auto& field) { (*this)(field); });
    }

    const Transform& how_;
};

Status transform_art(ArtLayers& art, const Transform& how) {
    if (art.layers.empty()) return {};
    if (art.cell.w % how.parts != 0 || art.cell.h % how.parts != 0) {
        return fail(Error::Kind::invalid,
                    fmt::format("tile art of {} pixels cannot be cut into {} parts a side",
                                to_string(art.cell), how.parts));
    }
    const Rect box = how(art.bounds());
    if (Status ok = limits::check_area(box); !ok && !box.empty()) return ok;
    art.cell = {art.cell.w / how.parts, art.cell.h / how.parts};
    if (how.swap_xy) std::swap(art.cell.w, art.cell.h);
    FieldMover{how}(art);
    return {};
}

}  // namespace

Tile Transform::operator()(Tile tile) const {
    return (oriented(tile, *this) + shift) * parts;
}

Rect Transform::operator()(Rect rect) const {
    if (rect.empty()) return {};
    const Rect corners =
        Rect::spanning((*this)(rect.corner()), (*this)(Tile{rect.right() - 1, rect.bottom() - 1}));
    return {corners.x, corners.y, corners.w + parts - 1, corners.h + parts - 1};
}

Point Transform::operator()(Point point) const {
    // A mirror stands in the middle of tile 0, and not on its side.
    const Point by{shift.x + (mirror_x ? 1.0 : 0.0), shift.y + (mirror_y ? 1.0 : 0.0)};
    return (oriented(point, *this) + by) * parts;
}

Dir Transform::operator()(Dir dir) const {
    return direction({}, oriented(offset(dir), *this));
}

EdgeRun Transform::operator()(Edge edge) const {
    const Tile owner = std::max((*this)(edge.first()), (*this)(edge.second()));
    return {{owner, Edge::of({}, (*this)(edge.across())).side}, parts};
}

Status transform(Piece& piece, const Transform& how) {
    if (piece.scenery.backdrop && (how.swap_xy || how.mirror_x || how.mirror_y)) {
        return fail(Error::Kind::invalid, "a backdrop cannot be turned or mirrored");
    }
    const FieldMover move(how);
    const auto move_all = [&](auto&... values) { (move(values), ...); };
    for (auto& [id, floor] : piece.rooms) move_all(floor.tiles, floor.details);
    for (TerrainPatch& patch : piece.terrain) move(patch.tiles);
    for (GroundPatch& patch : piece.ground) move(patch.tiles);
    for (auto& [edges, mark] : piece.marks) move_all(edges, mark);
    for (auto& [id, entity] : piece.entities) move(entity);
    for (auto& [tile, contents] : piece.contents) move_all(tile, contents);
    for (auto& [faction, fog] : piece.fogs) move(fog);
    move_all(piece.details, piece.scenery);
    return transform_art(piece.art, how);
}

}  // namespace edgewise::detail
