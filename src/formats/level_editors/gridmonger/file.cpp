// Versions 1 to 4 differ only in the codes that they use, and in how regions are listed.
#include "formats/level_editors/gridmonger/file.hpp"

#include "edgewise/grid/limits.hpp"
#include "formats/level_editors/gridmonger/riff.hpp"
#include "formats/thing_count.hpp"

namespace edgewise::formats::gridmonger {
namespace {

constexpr int newest_version = 4;

/// Calls `visit(value, count)` for each run of equal cells. A byte below 128 is a cell; one from
/// 128 up repeats the next byte 1 to 128 times.
template <class Visit>
void for_each_run(const Plane& plane, Visit visit) {
    const bool has_runs = plane.packing == Plane::Packing::runs;
    for (std::size_t i = 0; i < plane.bytes.size(); ++i) {
        const auto byte = static_cast<unsigned char>(plane.bytes[i]);
        if (!has_runs || byte < 128) {
            visit(plane.bytes[i], 1);
        } else if (++i < plane.bytes.size()) {
            visit(plane.bytes[i], byte - 127);
        }
    }
}

/// How many cells hold at least that value.
std::int64_t count_from(const Plane& plane, int least) {
    std::int64_t cells = 0;
    for_each_run(plane, [&](char value, int count) {
        if (static_cast<unsigned char>(value) >= least) cells += count;
    });
    return cells;
}

Plane take_plane(Chunk& cells, Rect grid) {
    const int packing = cells.u8();
    if (packing > 2) cells.refuse(fmt::format("cells are packed in the unknown way {}", packing));
    Plane plane{static_cast<Plane::Packing>(packing)};
    if (plane.packing == Plane::Packing::zeroes) return plane;
    plane.bytes = cells.take(plane.packing == Plane::Packing::runs ? cells.u32() : grid.area());
    if (count_from(plane, 0) < grid.area()) {
        cells.refuse("the file is damaged: a level has too few cells for its size");
    }
    return plane;
}

void keep_text(Props& props, const char* name, std::string text) {
    if (!text.empty()) props.set(name, std::move(text));
}

/// How the editor numbers rows and columns. Tiles always count from the top left.
Props take_numbering(Chunk coordinates) {
    Props props;
    props.set("from_bottom", coordinates.u8() == 1);
    props.set("row_letters", coordinates.u8() == 1);
    props.set("column_letters", coordinates.u8() == 1);
    props.set("first_row", coordinates.i16());
    props.set("first_column", coordinates.i16());
    return props;
}

Annotation take_annotation(Chunk& chunk) {
    Annotation annotation;
    annotation.tile.y = chunk.u16();
    annotation.tile.x = chunk.u16();
    Props& props = annotation.props;
    switch (const int kind = chunk.u8()) {
        case 0: break;
        case 1:
            props.set("label", std::to_string(chunk.u16()));
            props.set("note_color", chunk.u8());
            break;
        case 2: props.set("label", chunk.short_text()); break;
        case 3: props.set("note_icon", chunk.u8()); break;
        case 4: props.set("caption_color", chunk.u8()); break;
        default: chunk.refuse(fmt::format("a note is of the unknown kind {}", kind));
    }
    annotation.text = chunk.long_text();
    return annotation;
}

class FileParser {
public:
    explicit FileParser(Remarks& remarks) : remarks_(remarks) {}

    File parse(const Chunk& root) {
        read_heading(root.child("map "));
        const Chunk levels = root.child("lvls");
        for (const Chunk& level : levels.children()) file_.charts.push_back(read_level(level));
        if (file_.charts.empty()) levels.refuse("the map has no levels", Error::Kind::invalid);
        if (const std::optional<Chunk> links = root.find("lnks")) read_links(*links);
        return std::move(file_);
    }

private:
    void read_heading(const Chunk& map) {
        Chunk heading = map.child("prop");
        version_ = heading.u16();
        if (version_ > newest_version) {
            heading.refuse(fmt::format("this is version {} of Gridmonger's format, and the newest "
                                       "that can be read is {}",
                                       version_, newest_version),
                           Error::Kind::newer_version);
        }
        file_.title = heading.long_text();
        keep_text(file_.props, "game", heading.long_text());
        keep_text(file_.props, "author", heading.long_text());
        keep_text(file_.props, "created", heading.short_text());
        keep_text(file_.props, "note", heading.long_text());
        numbering_ = take_numbering(map.child("coor"));
    }

    Chart read_level(const Chunk& level) {
        Chart chart{static_cast<int>(file_.charts.size())};
        Chunk heading = level.child("prop");
        chart.name = heading.long_text();
        if (const std::string part = heading.long_text(); !part.empty()) chart.name += ", " + part;
        chart.props.set("elevation", heading.i16());
        chart.size.h = heading.u16();
        chart.size.w = heading.u16();
        require_within_limits(Rect::at({}, chart.size), heading);
        const Props numbering =
            heading.u8() == 1 ? take_numbering(level.child("coor")) : numbering_;
        keep_text(chart.props, "note", heading.long_text());
        chart.props.set("numbering", numbering);

        read_cells(level.child("cell"), chart);
        if (std::optional<Chunk> notes = level.find("anno")) {
            const int count = notes->u16();
            things_.add(count);
            for (int i = 0; i < count; ++i) chart.annotations.push_back(take_annotation(*notes));
        }
        read_regions(level.child("regn"), *numbering.find("from_bottom") == Value(true), chart);
        return chart;
    }

    void require_within_limits(Rect box, const Chunk& heading) {
        if (const Status ok = limits::check_area(box); !ok) {
            heading.refuse(ok.error().message, ok.error().kind);
        }
        tiles_ += box.area();
        if (tiles_ <= limits::file_tiles) return;
        heading.refuse(
            fmt::format("the levels together span more than the limit of {0} x {0} tiles",
                        limits::level_side),
            Error::Kind::limit);
    }

    void read_cells(Chunk cells, Chart& chart) {
        for (Plane* plane :
             {&chart.floors, &chart.facings, &chart.colors, &chart.top_walls, &chart.left_walls}) {
            *plane = take_plane(cells, chart.grid());
        }
        chart.has_trail = count_from(take_plane(cells, chart.grid()), 1) > 0;
        things_.add(count_from(chart.floors, 2) + count_from(chart.colors, 1) +
                    count_from(chart.top_walls, 1) + count_from(chart.left_walls, 1));
    }

    /// Regions cut a level into equal blocks, counted from the corner where its numbering starts.
    void read_regions(Chunk chunk, bool from_bottom, Chart& chart) {
        if (chunk.u8() == 0) return;
        Size size;
        size.h = chunk.u16();
        size.w = chunk.u16();
        if (size.w == 0 || size.h == 0 || size.w > limits::level_side ||
            size.h > limits::level_side) {
            chunk.refuse(fmt::format("regions cannot be {} tiles", to_string(size)));
        }
        chunk.u8();  // Whether each has its own numbering.
        const int count = chunk.u16();
        things_.add(count);
        const int columns = (chart.size.w + size.w - 1) / size.w;
        Value::List regions;
        for (int i = 0; i < count; ++i) {
            const int row = version_ < 4 ? chunk.u16() : i / columns;
            const int column = version_ < 4 ? chunk.u16() : i % columns;
            const int top = from_bottom ? chart.size.h - (row + 1) * size.h : row * size.h;
            const Rect box =
                Rect::at({column * size.w, top}, size).clipped(Rect::at({}, chart.size));
            Props region{{"box", Value::List{box.x, box.y, box.w, box.h}}};
            keep_text(region, "name", chunk.long_text());
            keep_text(region, "note", chunk.long_text());
            regions.emplace_back(std::move(region));
        }
        chart.props.set("regions", std::move(regions));
        remarks_.add("regions were kept in props.regions", fmt::format("level {}", chart.index));
    }

    void read_links(Chunk chunk) {
        const auto take_place = [&] {
            Place place;
            place.level = chunk.u16();
            place.tile.y = chunk.u16();
            place.tile.x = chunk.u16();
            return place;
        };
        for (int count = chunk.u16(); count > 0; --count) {
            const Place from = take_place();
            file_.links.emplace_back(from, take_place());
        }
    }

    Remarks& remarks_;
    File file_;
    int version_ = 0;
    Props numbering_;
    std::int64_t tiles_ = 0;
    ThingCount things_;
};

}  // namespace

std::string Plane::unpack(std::size_t cells) const {
    std::string all;
    for_each_run(*this, [&](char value, int count) {
        if (all.size() < cells) all.append(count, value);
    });
    all.resize(cells);
    return all;
}

File parse_file(std::string_view bytes, Remarks& remarks) {
    return FileParser(remarks).parse(Chunk::of_file(bytes));
}

}  // namespace edgewise::formats::gridmonger
