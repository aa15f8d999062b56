// Watabou's One Page Dungeon.
#include <cmath>

#include "edgewise/grid/limits.hpp"
#include "edgewise/map/scenery.hpp"
#include "formats/battle_maps/battle_maps.hpp"
#include "formats/battle_maps/cell_map.hpp"

namespace edgewise::formats::battle {
namespace {

enum class OnePageDoor : std::uint8_t {
    open,
    door,
    archway,
    entrance,
    portcullis,
    locked,
    secret,
    barred,
    exit,
    steps,
};

Rect one_page_rect(const JsonNode& node) {
    JsonFields fields(node);
    const Rect box =
        Rect::at(tile_in(node), {fields.required("w").whole(), fields.required("h").whole()});
    node.require(limits::check_area(box));
    return box;
}

std::optional<Mark> one_page_mark(OnePageDoor type) {
    switch (type) {
        case OnePageDoor::door: return Door{};
        case OnePageDoor::archway: return MarkKind::opening;
        case OnePageDoor::portcullis: return Door{.see_through = true};
        case OnePageDoor::locked: return Door{.state = DoorState::locked};
        case OnePageDoor::secret: return Door{.secret = true};
        case OnePageDoor::barred: {
            Mark barred(Door{.state = DoorState::locked});
            barred.props.set("note", "Barred.");
            return barred;
        }
        default: return std::nullopt;
    }
}

class OnePage {
public:
    explicit OnePage(const Source& source)
        : file_(JsonNode(source.json)), cells_(extent()), warnings_(source.warnings) {}

    Level read() {
        for (const JsonNode& node : file_.list("rects")) read_rect(node);
        for (const JsonNode& node : file_.list("doors")) read_door(node);
        Level level = cells_.build();
        for (const JsonNode& node : file_.list("notes")) read_note(JsonFields(node), level);
        for (const JsonNode& node : file_.list("columns"))
            scenery_.columns.push_back(point_in(node));
        TileMask water;
        for (const JsonNode& node : file_.list("water")) {
            if (const Tile tile = tile_in(node); cells_.at(tile) != CellMap::rock)
                water.insert(tile);
        }
        scenery_.water = water.rects();
        for (const Rect box : scenery_.water) or_refuse(level.set_ground("water", box));
        details_.name = file_.text("title");
        if (std::string story = file_.text("story"); !story.empty())
            details_.props.set("note", std::move(story));
        report(warnings_, std::ssize(scenery_.round_rooms),
               "round rooms, which are drawn round but played square");
        report(warnings_, barred_, "barred doors, now locked");
        or_refuse(level.set_details(std::move(details_)));
        or_refuse(level.set_scenery(std::move(scenery_)));
        return level;
    }

private:
    Rect extent() {
        Rect all;
        std::int64_t covered = 0;
        for (const JsonNode& node : file_.required("rects").list()) {
            const Rect box = one_page_rect(node);
            all = all.united(box);
            node.require(limits::check_area(all));
            covered += box.area();
            if (covered > limits::file_tiles) {
                node.refuse(fmt::format("the rects cover more than {} tiles", limits::file_tiles),
                            Error::Kind::limit);
            }
        }
        if (all.empty()) file_.required("rects").refuse("there are no rooms");
        return all;
    }

    void read_rect(const JsonNode& node) {
        JsonFields fields(node);
        const Rect box = one_page_rect(node);
        RoomDetails room;
        if (fields.flag("ending")) room.props.set("ending", true);
        const bool narrow = (box.w == 1 || box.h == 1) && room.props.empty();
        cells_.paint(box, narrow ? CellMap::passage : cells_.add_area(std::move(room)));
        if (fields.flag("rotunda")) scenery_.round_rooms.push_back(box);
    }

    void read_door(const JsonNode& node) {
        JsonFields fields(node);
        const Tile cell = tile_in(node);
        if (cells_.at(cell) == CellMap::rock)
            node.refuse(fmt::format("the door at {} is in no rect", to_string(cell)));
        const Dir dir = direction({}, tile_in(fields.required("dir")));
        if (dir == Dir::none)
            fields.required("dir").refuse("expected one step up, down, left or right");
        const auto type = static_cast<OnePageDoor>(fields.required("type").whole(0, 9));
        barred_ += int{type == OnePageDoor::barred};

        if (const std::optional<Mark> mark = one_page_mark(type)) {
            // A secret door is flush with the wall that one comes to first.
            const bool flush =
                mark->door.secret && cells_.at(cell + opposite(dir)) != CellMap::rock;
            cells_.set_door_cell(cell, flush ? opposite(dir) : cells_.side_for_door(cell, dir),
                                 *mark);
        } else if (type != OnePageDoor::open) {
            scenery_.steps.push_back({Rect::at(cell), dir});
        }
        if (type == OnePageDoor::entrance) {
            cells_.set_mark(Edge::of(cell, opposite(dir)), MarkKind::opening);
            if (!details_.start || cell == Tile{}) details_.start = cell;
        }
        if (type == OnePageDoor::exit) details_.add_exit(cell);
    }

    /// A note numbers its room. One in a passage, or a room's second, lies on its tile.
    static void read_note(JsonFields fields, Level& level) {
        const Point at = point_in(fields.required("pos"));
        const Tile tile{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
        const std::optional<RoomId> id = level.layout().room_at(tile);
        const auto annotated = [&](auto holder) {
            if (!holder.note.empty()) holder.note += '\n';
            holder.note += fields.text("text");
            if (std::string label = fields.text("ref"); !label.empty())
                holder.props.set("label", std::move(label));
            return holder;
        };
        if (id && !level.room_details(*id).hallway && level.room_details(*id).note.empty()) {
            or_refuse(level.set_room_details(*id, annotated(level.room_details(*id))));
        } else {
            fields.node().require(level.set_contents(tile, annotated(level.contents_at(tile))));
        }
    }

    JsonFields file_;
    CellMap cells_;
    Warnings& warnings_;
    LevelDetails details_;
    Scenery scenery_;
    int barred_ = 0;
};

}  // namespace

const Format watabou{
    "watabou", "Watabou One Page Dungeon", ".json",
    [](const Source& source) { return source.has_key("rects"); },
    [](const Source& source) -> Result<Dungeon> { return Dungeon::of(OnePage(source).read()); }};

}  // namespace edgewise::formats::battle
