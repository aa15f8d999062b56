#include "formats/level_editors/grid_cartographer/floor.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/numbers.hpp"
#include "edgewise/grid/limits.hpp"
#include "formats/level_editors/divided_floor.hpp"
#include "formats/level_editors/grid_cartographer/codes.hpp"

namespace edgewise::formats::cartographer {
namespace {

using detail::JsonFields;
using detail::JsonNode;

/// The fields of a cell that get a plainer name in `props`. Others keep their own.
constexpr std::array<std::pair<std::string_view, const char*>, 7> cell_fields{
    {{"t", "terrain"},
     {"tc", "terrain_color"},
     {"m", "marker"},
     {"mc", "marker_color"},
     {"d", "dark"},
     {"el", "elevation"},
     {"c", "ceiling"}}};

/// Some numbers are exported in quotes.
int whole_of(const JsonNode& node) {
    const auto* text = node.value().get<std::string>();
    const auto spelled = text == nullptr ? std::nullopt : detail::parse_number<int>(*text);
    if (spelled && std::abs(std::int64_t{*spelled}) <= limits::coordinate) return *spelled;
    return node.whole(-limits::coordinate, limits::coordinate);
}

int code_of(JsonFields& fields, std::string_view name) {
    const auto node = fields.optional(name);
    return node ? whole_of(*node) : 0;
}

/// Calls `visit(first tile, cells)` for each row of a floor, and returns the box round them all.
template <class Visit>
Rect for_each_row(JsonFields& floor, int y_sign, Visit visit) {
    const std::optional<JsonNode> given = floor.optional("tiles");
    if (!given) return {};
    JsonFields tiles(*given);
    Rect box;
    for (const JsonNode& node : tiles.list("rows")) {
        JsonFields row(node);
        const int left = whole_of(JsonFields(tiles.required("bounds")).required("x0"));
        const std::vector<JsonNode> cells = row.list("tdata");
        if (cells.empty()) continue;
        const Tile first{left + code_of(row, "start"), y_sign * whole_of(row.required("y"))};
        box = box.united(Rect::at(first, {static_cast<int>(cells.size()), 1}));
        node.require(limits::check_area(box));
        visit(first, cells);
    }
    return box;
}

class FloorReader {
public:
    FloorReader(const JsonNode& node, bool y_up, Remarks& remarks)
        : fields_(node), y_sign_(y_up ? -1 : 1), remarks_(remarks) {}

    Floor read() {
        floor_.index = whole_of(fields_.required("index"));
        box_ = for_each_row(fields_, y_sign_, [&](Tile tile, const std::vector<JsonNode>& cells) {
            for (const JsonNode& cell : cells) {
                read_cell(tile, JsonFields(cell));
                ++tile.x;
            }
        });
        if (!any_terrain_ && !marks_.empty()) fill_enclosures();
        set_aside_loose_edges();
        Result<Layout> layout = divide_floor(tiles_, marks_);
        if (!layout) fields_.node().require(fail(layout.error()));
        floor_.level = Level(std::move(*layout));

        for (const JsonNode& node : fields_.list("notes")) read_note(JsonFields(node));
        for (const auto& [tile, code] : markers_) place_marker(tile, meaning_of_marker(code));
        for (auto& [tile, contents] : contents_) {
            fields_.node().require(floor_.level.set_contents(tile, std::move(contents)));
        }
        details_.props = fields_.rest();
        details_.props.set("floor", floor_.index);
        fields_.node().require(floor_.level.set_details(std::move(details_)));
        return std::move(floor_);
    }

private:
    void read_cell(Tile tile, JsonFields cell) {
        read_edge(Edge::of(tile, Dir::right), code_of(cell, "r"), cell.optional("rc"));
        read_edge(Edge::of(tile, Dir::down), code_of(cell, "b"), cell.optional("bc"));
        Props props;
        for (const Property& field : cell.rest()) {
            const auto renamed = std::ranges::find_if(
                cell_fields, [&](const auto& each) { return each.first == field.name; });
            props.set(renamed == cell_fields.end() ? field.name : renamed->second, field.value);
        }
        const bool has_terrain =
            code_of(cell, "t") != 0 || cell.optional("tcm") || cell.optional("tcc");
        const int marker = code_of(cell, "m");
        any_terrain_ = any_terrain_ || has_terrain;
        if (has_terrain || meaning_of_marker(marker).marker != Marker::other) tiles_.insert(tile);
        if (marker != 0) markers_[tile] = marker;
        if (cell.optional("ibe")) {
            remarks_.add("edges inside a tile block nothing, and were kept in props",
                         floor_.place(tile));
        }
        if (!props.empty()) contents_[tile].props = std::move(props);
    }

    void read_edge(Edge edge, int code, const std::optional<JsonNode>& color) {
        if (code == 0) return;
        auto [mark, approximated] = meaning_of_edge(code, edge);
        if (code != 1) mark.props.set("code", code);
        if (color) mark.props.set("color", color->value());
        if (!approximated.empty()) {
            remarks_.add(approximated,
                         fmt::format("{} on floor {}", to_string(edge), floor_.index));
        }
        marks_.insert_or_assign(edge, std::move(mark));
    }

    /// For a floor that was drawn with edges alone: all that cannot be reached from outside.
    void fill_enclosures() {
        const Rect frame = box_.grown(1);
        TileMask outside;
        outside.reset(frame);
        outside.insert(frame.corner());
        for (std::vector<Tile> wave{frame.corner()}; !wave.empty();) {
            for (const Tile tile : std::exchange(wave, {})) {
                for (const Dir dir : all_dirs) {
                    const Tile next = tile + dir;
                    if (!frame.contains(next) || outside.contains(next) ||
                        marks_.contains(Edge::of(tile, dir)))
                        continue;
                    outside.insert(next);
                    wave.push_back(next);
                }
            }
        }
        TileMask inside;
        inside.insert(box_);
        inside.remove(outside);
        tiles_.insert(inside);
        remarks_.add("where no terrain is painted, what the edges enclose became floor",
                     fmt::format("floor {}", floor_.index));
    }

    void set_aside_loose_edges() {
        std::erase_if(marks_, [&](const auto& each) {
            const auto& [edge, mark] = each;
            if (tiles_.overlaps(edge.box())) return false;
            Props kept = mark.props;
            if (kept.find("code") == nullptr) kept.set("code", 1);
            contents_[edge.first()].props.set(
                edge.side == Side::left ? "right_edge" : "bottom_edge", kept);
            remarks_.add("edges with no floor beside them were kept in props",
                         floor_.place(edge.first()));
            return true;
        });
    }

    void read_note(JsonFields note) {
        const Tile tile{whole_of(note.required("x")), y_sign_ * whole_of(note.required("y"))};
        Contents& contents = contents_[tile];
        if (!contents.note.empty()) contents.note += '\n';
        contents.note += note.text("__data");
        for (const auto& [name, value] : note.rest()) {
            if (value != Value(false)) contents.props.set(fmt::format("note_{}", name), value);
        }
    }

    void place_marker(Tile tile, MarkerMeaning meaning) {
        const auto add = [&](const char* kind, const char* faction) {
            Entity entity;
            entity.at = tile;
            entity.kind = kind;
            entity.name = meaning.name;
            entity.faction = faction;
            entity.blocking = meaning.marker != Marker::clutter;
            fields_.node().require(floor_.level.add_entity(std::move(entity)).map([](EntityId) {}));
        };
        const Marker marker = meaning.marker;
        if (marker == Marker::up || marker == Marker::up_and_down) floor_.ups.push_back(tile);
        if (marker == Marker::down || marker == Marker::up_and_down) floor_.downs.push_back(tile);
        if (marker == Marker::pit) floor_.pits.push_back(tile);
        if (marker == Marker::exit) details_.add_exit(tile);
        if (marker == Marker::monster) add("monster", "monsters");
        if (marker == Marker::npc) add("npc", "neutral");
        if (marker == Marker::clutter) add("clutter", "");
        if (marker == Marker::item) contents_[tile].items.emplace_back().id = meaning.name;
        if (marker == Marker::teleporter) {
            remarks_.add("teleporters name no destination, and were kept in props",
                         floor_.place(tile));
        } else if (marker == Marker::start && !details_.start) {
            details_.start = tile;
        } else if (marker == Marker::start || marker == Marker::other) {
            remarks_.add("markers that mean nothing here were kept in props", floor_.place(tile));
        }
    }

    JsonFields fields_;
    int y_sign_;
    Remarks& remarks_;
    Floor floor_;
    Rect box_;
    TileMask tiles_;
    bool any_terrain_ = false;
    std::map<Edge, Mark> marks_;
    std::map<Tile, int> markers_;
    std::map<Tile, Contents> contents_;
    LevelDetails details_;
};

}  // namespace

std::string Floor::place(Tile tile) const {
    return fmt::format("{} on floor {}", to_string(tile), index);
}

Rect measure_floor(const JsonNode& node) {
    JsonFields fields(node);
    return for_each_row(fields, 1, [](Tile, const std::vector<JsonNode>&) {});
}

Floor read_floor(const JsonNode& node, bool y_up, Remarks& remarks) {
    return FloorReader(node, y_up, remarks).read();
}

}  // namespace edgewise::formats::cartographer
