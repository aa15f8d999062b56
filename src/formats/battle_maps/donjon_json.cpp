#include <cmath>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/scenery.hpp"
#include "formats/battle_maps/cell_map.hpp"
#include "formats/battle_maps/donjon_text.hpp"

namespace edgewise::formats::battle {
namespace {

namespace donjon_bit {
constexpr std::uint32_t room = 0x2;
constexpr std::uint32_t corridor = 0x4;
constexpr std::uint32_t room_id = 0xFFC0;
constexpr std::uint32_t arch = 0x10000;
constexpr std::uint32_t locked = 0x40000;
constexpr std::uint32_t trapped = 0x80000;
constexpr std::uint32_t secret = 0x100000;
constexpr std::uint32_t portcullis = 0x200000;
constexpr std::uint32_t any_door = 0x3F0000;
constexpr std::uint32_t stair_down = 0x400000;
constexpr std::uint32_t stair_up = 0x800000;
}  // namespace donjon_bit

Mark donjon_door(std::uint32_t bits) {
    if ((bits & donjon_bit::arch) != 0) return MarkKind::opening;
    Mark mark(
        Door{.state = (bits & donjon_bit::locked) != 0 ? DoorState::locked : DoorState::closed,
             .secret = (bits & donjon_bit::secret) != 0,
             .see_through = (bits & donjon_bit::portcullis) != 0});
    if ((bits & donjon_bit::trapped) != 0) mark.props.set("trapped", true);
    return mark;
}

class DonjonFile {
public:
    explicit DonjonFile(const Source& source)
        : file_(JsonNode(source.json)), cells_(extent()), warnings_(source.warnings) {}

    Level read() {
        read_settings();
        read_cells();
        paint_floor();
        for (const Tile tile : cells_.box()) {
            if (cells_.at(tile) != CellMap::rock) read_fixtures(tile);
        }
        for (const JsonNode& node : file_.list("egress")) read_egress(JsonFields(node));
        Level level = cells_.build();
        read_corridor_features(level);
        if (std::string note = describe_donjon_level(file_); !note.empty())
            details_.props.set("note", std::move(note));
        scenery_.scale = {10, "ft"};
        or_refuse(level.set_details(std::move(details_)));
        or_refuse(level.set_scenery(std::move(scenery_)));
        return level;
    }

private:
    Rect extent() {
        const JsonNode cells = file_.required("cells");
        const std::vector<JsonNode> rows = cells.list();
        const Rect box{0, 0, rows.empty() ? 0 : static_cast<int>(rows[0].list().size()),
                       static_cast<int>(rows.size())};
        cells.require(limits::check_area(box));
        return box;
    }

    void read_settings() {
        const std::optional<JsonNode> node = file_.optional("settings");
        if (!node) return;
        JsonFields settings(*node);
        if (detail::lower_case(settings.text("grid")).find("hex") != std::string::npos) {
            settings.required("grid").refuse(
                "this is a hex map, and only square grids can be read");
        }
        if (const auto bleed = settings.optional("bleed"))
            bleed_ = bleed->whole(0, limits::level_side);
        details_.name = settings.text("name");
    }

    void read_cells() {
        for (const JsonNode& row : file_.list("cells")) {
            for (const JsonNode& cell :
                 row.list(cells_.box().w, "as many cells as the first row has")) {
                const double bits = cell.number();
                if (bits < 0 || bits > 0xFFFFFFFFU || bits != std::floor(bits)) {
                    cell.refuse("expected a whole number of 32 bits");
                }
                bits_.push_back(static_cast<std::uint32_t>(bits));
            }
        }
    }

    std::uint32_t bits_at(Tile tile) const { return bits_[cells_.box().index_of(tile)]; }

    static Tile place(JsonFields& fields) {
        return {fields.required("col").whole(0, limits::level_side),
                fields.required("row").whole(0, limits::level_side)};
    }

    void paint_floor() {
        const std::vector<JsonNode> rooms = file_.list("rooms");
        std::map<std::size_t, CellMap::Area> areas;
        int shaped = 0;
        const auto area_of = [&](std::size_t id) {
            if (areas.contains(id)) return areas[id];
            RoomDetails details;
            if (id < rooms.size() && rooms[id].value() != Value()) {
                JsonFields room(rooms[id]);
                details = describe_donjon_room(room);
                shaped += int{room.text("shape") == "circle" || room.text("shape") == "polygon"};
            }
            if (id > 0) details.props.set("label", std::to_string(id));
            return areas[id] = cells_.add_area(std::move(details));
        };
        for (const Tile tile : cells_.box()) {
            const std::uint32_t bits = bits_at(tile);
            if ((bits & donjon_bit::room) != 0) {
                cells_.paint(Rect::at(tile), area_of((bits & donjon_bit::room_id) >> 6));
            } else if ((bits & donjon_bit::corridor) != 0) {
                cells_.paint(Rect::at(tile), CellMap::passage);
            }
        }
        report(warnings_, shaped, "round and many-sided rooms, which now fill their rectangles");
    }

    /// The way to a neighbour that is floor.
    Dir way_in(Tile tile) const {
        for (const Dir dir : all_dirs) {
            if (cells_.at(tile + dir) != CellMap::rock) return dir;
        }
        return Dir::up;
    }

    void read_fixtures(Tile tile) {
        const std::uint32_t bits = bits_at(tile);
        if ((bits & donjon_bit::any_door) != 0) {
            cells_.set_door_cell(tile, cells_.side_for_door(tile, way_in(tile)), donjon_door(bits));
        }
        if ((bits & donjon_bit::stair_up) != 0) {
            scenery_.steps.push_back({Rect::at(tile), way_in(tile)});
            details_.start = details_.start.value_or(tile);
        }
        if ((bits & donjon_bit::stair_down) != 0) {
            scenery_.steps.push_back({Rect::at(tile), opposite(way_in(tile))});
            details_.add_exit(tile);
        }
    }

    /// A corridor that runs off the map is open at its end, and is the way in if no stairs are.
    void read_egress(JsonFields fields) {
        constexpr std::array<std::string_view, 4> compass{"north", "east", "south", "west"};
        const Dir out = fields.required("dir").choice<Dir>(compass);
        // Unlike the corridors' features, it counts from inside the bleed.
        Tile tile = place(fields) + Tile{bleed_, bleed_};
        if (cells_.at(tile) == CellMap::rock) return;
        while (cells_.at(tile + out) != CellMap::rock) tile = tile + out;
        if (cells_.box().contains(tile + out)) return;
        cells_.set_mark(Edge::of(tile, out), MarkKind::opening);
        details_.start = details_.start.value_or(tile);
    }

    void read_corridor_features(Level& level) {
        const std::optional<JsonNode> features = file_.optional("corridor_features");
        if (!features) return;
        for (const auto& [label, value] : features->object()) {
            JsonFields feature(features->at(value));
            const Contents note{.note = donjon_paragraph(feature.required("detail")),
                                .props = {{"label", label}}};
            for (const JsonNode& node : feature.list("marks")) {
                JsonFields mark(node);
                node.require(level.set_contents(place(mark), note));
            }
        }
    }

    JsonFields file_;
    CellMap cells_;
    Warnings& warnings_;
    std::vector<std::uint32_t> bits_;
    int bleed_ = 0;
    LevelDetails details_;
    Scenery scenery_;
};

}  // namespace

const Format donjon_json{
    "donjon", "donjon dungeon (JSON)", ".json",
    [](const Source& source) {
        return source.has_key("cells") &&
               (source.has_key("cell_bit") || source.has_key("settings"));
    },
    [](const Source& source) -> Result<Dungeon> { return Dungeon::of(DonjonFile(source).read()); }};

}  // namespace edgewise::formats::battle
