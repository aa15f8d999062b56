// Each area of the draft becomes the room of the same number. Two rooms that touch have a wall
// between them without being told, so only the joints and a few windows need marks.
#include "edgewise/grid/detail/rect_merger.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/transform.hpp"
#include "gen/stages/stages.hpp"
#include "gen/stock/stamps.hpp"

namespace edgewise::gen {
namespace {

using Kind = Shape::Kind;

/// For the kinds from cell to cave.
constexpr std::array<std::array<std::string_view, 4>, 11> room_names{{
    {"Cell", "Store", "Larder", "Closet"},
    {"Guardroom", "Armoury", "Barracks", "Kitchen"},
    {"Great hall", "Throne room", "Court", "Feast hall"},
    {"Library", "Workshop", "Cellar", "Dormitory"},
    {"Ossuary", "Forge", "Archive", "Gatehouse"},
    {"Crossing", "Sanctum", "Tomb", "Reliquary"},
    {"Pillared hall", "Undercroft", "Cistern", "Colonnade"},
    {"Rotunda", "Well room", "Arena", "Tower base"},
    {"Chapel", "Shrine", "Oratory", "Baths"},
    {"Quarters", "Study", "Vestry", "Infirmary"},
    {"Cave", "Grotto", "Hollow", "Den"},
}};

RoomDetails details_of(const Shape& shape, Rng& rng) {
    if (shape.kind == Kind::hallway) return {.hallway = true};
    if (shape.kind == Kind::vault) return {.name = "Vault"};
    if (shape.kind != Kind::drawn) {
        return {.name = std::string(rng.pick(room_names[static_cast<int>(shape.kind)]))};
    }
    RoomDetails details = shape.drawing->room_details(shape.drawing->layout().rooms().front().id);
    details.hallway = false;
    if (details.name.empty()) details.name = shape.drawing->details().name;
    return details;
}

/// All that stands in a template. Its floor and marks are in its Shape, and the generator alone
/// places the start, exit, vault and zones.
Status copy_drawing(const Level& drawing, Tile shift, Level& level) {
    const Layout& layout = drawing.layout();
    detail::Piece piece = detail::filter(drawing, {layout, layout.floor_in(layout.bounds())});
    piece.rooms.clear();
    piece.marks.clear();
    piece.details = {};
    return transform(piece, {.shift = shift}).and_then([&] {
        return put(std::move(piece), level, detail::Ids::fresh);
    });
}

/// The shape of a template that is one room, moved along with it.
std::optional<RoomShape> drawn_shape(const Shape& shape, Tile shift) {
    const Level& drawing = *shape.drawing;
    if (drawing.layout().room_count() > 1) return std::nullopt;
    detail::Piece piece;
    piece.rooms[0].details = drawing.room_details(drawing.layout().rooms().front().id);
    const Tile moved = shape.box().corner() - drawing.layout().bounds().corner() + shift;
    return transform(piece, {.shift = moved}) ? piece.rooms[0].details.shape : std::nullopt;
}

Status carve_area(Building& building, RoomId id, Rng& rng) {
    const Shape& shape = building.draft.areas[id].shape;
    Level& level = building.level;
    detail::RectMerger floor;
    for (const Tile tile : shape.tiles()) floor.add(tile + building.shift(), 1);
    Status ok = level.paint(id, floor.finish());
    RoomDetails details = details_of(shape, rng);
    if (building.options.theme && shape.drawing == nullptr) details.name.clear();
    if (const std::optional<RoomDetails>& given = building.draft.areas[id].details) {
        if (!given->name.empty()) details.name = given->name;
        // A theme may rename what a style has named, but not what a designer has.
        if (building.options.theme && given->props.find(detail::node_prop) == nullptr &&
            !given->name.empty()) {
            write_if_ours(details.props, "name", details.name = {}, given->name);
        }
        if (!given->note.empty()) details.note = given->note;
        details.hallway = details.hallway || given->hallway;
        for (const Property& each : given->props) details.props.set(each.name, each.value);
    }
    details.shape = shape.drawing != nullptr ? drawn_shape(shape, building.shift())
                                             : shape.room_shape(building.shift());
    if (ok) ok = level.set_room_details(id, std::move(details));
    for (const auto& [edge, mark] : shape.marks()) {
        if (ok) ok = level.set_mark(building.shifted(edge), mark);
    }
    if (!ok || shape.drawing == nullptr) return ok;
    const Tile moved = shape.box().corner() - shape.drawing->layout().bounds().corner();
    return copy_drawing(*shape.drawing, moved + building.shift(), level);
}

Mark plain_mark(const Area& from, const Area& to, Rng& rng) {
    const auto either_is = [&](Kind kind) { return from.is(kind) || to.is(kind); };
    if (either_is(Kind::vault)) return Door{};
    const auto is_rough = [](const Area& area) {
        return area.is(Kind::cave) || area.is(Kind::hallway);
    };
    if (is_rough(from) && is_rough(to)) return MarkKind::opening;
    // Two doors a step or two apart would be tiresome.
    if (to.is(Kind::hallway) && (to.shape.box().area() < 4 || rng.percent(50))) {
        return MarkKind::opening;
    }
    const int roll = rng.below(100);
    if (roll < 10) return MarkKind::opening;
    if (roll < 16) return MarkKind::curtain;
    return Door{.state = roll < 24 ? DoorState::open : DoorState::closed};
}

Mark mark_of(const Building& building, const Joint& joint, Rng& rng) {
    if (joint.mark) return *joint.mark;
    if (std::optional<Mark> mark = hindering_mark(building, joint)) return std::move(*mark);
    return plain_mark(building.draft.areas[joint.from], building.draft.areas[joint.to], rng);
}

/// In walls that two built rooms share, also across a lock, to show what is yet to be reached.
Status add_windows(Building& building, Rng& rng) {
    const auto can_have_one = [&](int index) {
        const Area& area = building.draft.areas[index];
        return !area.secret && !area.is(Kind::cave) && !area.is(Kind::drawn);
    };
    std::size_t wanted = building.draft.areas.size() / 6 + 1;
    for (const Contact& contact : building.draft.contacts) {
        if (wanted == 0) break;
        if (contact.gap > 0 || !can_have_one(contact.from) || !can_have_one(contact.to)) continue;
        const Edge edge = building.shifted(rng.pick(contact.site.edges(building.draft.gauge)));
        if (Status ok = building.level.set_mark(edge, MarkKind::window); !ok) return ok;
        --wanted;
    }
    return {};
}

}  // namespace

std::string Building::key_name(int lock) const {
    return detail::key_name(first_key + lock);
}

std::optional<Mark> hindering_mark(const Building& building, const Joint& joint) {
    switch (joint.use) {
        case Joint::Use::locked:
            return Door{.state = DoorState::locked, .key = building.key_name(joint.lock)};
        case Joint::Use::secret: return Door{.secret = true};
        case Joint::Use::one_way: return Mark{Door{}, joint.site.dir};
        case Joint::Use::shortcut: return Door{.state = DoorState::locked, .see_through = true};
        case Joint::Use::plain: break;
    }
    return std::nullopt;
}

Status carve(Building& building, Rng& rng) {
    const Draft& draft = building.draft;
    Status ok;
    for (RoomId id = 0; ok && id < std::ssize(draft.areas); ++id)
        ok = carve_area(building, id, rng);
    for (const Joint& joint : draft.joints) {
        const Mark mark = mark_of(building, joint, rng);
        for (const Edge edge : joint.edges) {
            if (ok) ok = building.level.set_mark(building.shifted(edge), mark);
        }
    }
    if (ok) ok = add_windows(building, rng);
    if (!ok || !draft.vault) return ok;

    const Shape& vault = draft.areas[*draft.vault].shape;
    LevelDetails details = building.level.details();
    details.vault = {vault.box().moved(building.shift()),
                     vault.sites.front().pose + building.shift()};
    return building.level.set_details(std::move(details));
}

}  // namespace edgewise::gen
