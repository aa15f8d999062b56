#include <fmt/core.h>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/sketch.hpp"
#include "map/sketch_symbols.hpp"

namespace edgewise {
namespace {

class SketchReader {
public:
    SketchReader(std::string_view text, bool label_tiles)
        : lines_(detail::split_lines(text)), label_tiles_(label_tiles) {
        std::size_t width = 0;
        for (const detail::Line& line : lines_) {
            indent_ = std::min(indent_, line.text.find_first_not_of(" \t"));
            width = std::max(width, line.text.size());
        }
        if (lines_.empty()) return;
        tiles_ = {0, 0, static_cast<int>((width - indent_) / 2),
                  static_cast<int>(lines_.size() / 2)};
    }

    Result<Sketch> read() {
        if (tiles_.empty()) return fail(Error::Kind::syntax, "the sketch has no tiles");
        if (Status ok = limits::check_area(tiles_); !ok) return fail(ok.error());
        const detail::Regions rooms = find_rooms();
        for (int room = 0; room < rooms.count(); ++room) {
            if (auto added = level().add_room(rooms.rows(room)); !added) return fail(added.error());
        }
        // Edges before tiles, so that what stands on a tile is checked against them.
        for (const bool edges : {true, false}) {
            for (const Tile spot : Rect{0, 0, 2 * tiles_.w + 1, 2 * tiles_.h + 1}) {
                if (symbol(spot) == ' ' || edges != ((spot.x + spot.y) % 2 == 1)) continue;
                if (Status ok = edges ? read_edge(spot) : read_tile_or_corner(spot); !ok) {
                    return fail(ok.error().kind, ok.error().message,
                                lines_[spot.y].place(indent_ + spot.x));
                }
            }
        }
        return level().set_details(details_).map([&] { return std::move(sketch_); });
    }

private:
    Level& level() { return sketch_.level; }

    char symbol(Tile spot) const {
        if (spot.y >= std::ssize(lines_)) return ' ';
        const std::string_view line = lines_[spot.y].text;
        return indent_ + spot.x < line.size() ? line[indent_ + spot.x] : ' ';
    }

    static Tile spot_of(Tile tile) { return tile * 2 + Tile{1, 1}; }

    detail::Regions find_rooms() const {
        TileMask floor;
        floor.reset(tiles_);
        for (const Tile tile : tiles_) {
            if (symbol(spot_of(tile)) != ' ' && symbol(spot_of(tile)) != '#') floor.insert(tile);
        }
        return {floor,
                [&](Edge edge) { return symbol(spot_of(edge.first()) + edge.across()) == ' '; }};
    }

    tl::unexpected<Error> unknown(Tile spot, std::string_view what) const {
        const char drawn = symbol(spot);
        std::string_view hint;
        if (drawn == '+' || drawn == '|' || drawn == '.')
            hint = "; is the line out of step with the others?";
        if (drawn == '\t') hint = "; use spaces, not tabs";
        if ((drawn & 0x80) != 0) hint = "; a sketch is plain ASCII";
        return fail(Error::Kind::syntax, fmt::format("{} is not a symbol for {}{}",
                                                     detail::quote_symbol(drawn), what, hint));
    }

    Status read_edge(Tile spot) {
        const Edge edge{{spot.x / 2, spot.y / 2}, spot.y % 2 == 0 ? Side::top : Side::left};
        const Layout& layout = level().layout();
        if (symbol(spot) == '-' || symbol(spot) == '|') {
            const bool derived = layout.is_wall(edge) || !layout.any_floor(edge.box());
            return derived ? Status{} : level().set_mark(edge, MarkKind::wall);
        }
        const std::optional<Mark> mark = detail::mark_of_symbol(symbol(spot));
        return mark ? level().set_mark(edge, *mark) : unknown(spot, "an edge");
    }

    Status read_tile_or_corner(Tile spot) {
        const char drawn = symbol(spot);
        if (spot.x % 2 == 0) {
            const bool known = drawn == '+' || drawn == '-' || drawn == '|';
            return known ? Status{} : unknown(spot, "a corner");
        }
        const Tile tile{spot.x / 2, spot.y / 2};
        if (drawn >= '1' && drawn <= '9') return level().set_terrain(Rect::at(tile), drawn - '0');
        if (drawn >= 'a' && drawn <= 'z') {
            sketch_.labels[drawn] = tile;
            if (!label_tiles_) return {};
            return level().set_contents(tile, {.props = {{"label", std::string(1, drawn)}}});
        }
        const auto add = [&](Entity entity) {
            return level().add_entity(std::move(entity)).map([](EntityId) {});
        };
        switch (drawn) {
            case 'M': return add(detail::make_monster({}, tile));
            case '&': return add({.at = tile, .kind = "prop"});
            case '"': return add({.at = tile, .kind = "prop", .blocking = false});
            case '$': return level().set_contents(tile, {.items = {{"treasure"}}});
            case '<':
                if (details_.start) return fail(Error::Kind::invalid, "a second start");
                details_.start = tile;
                return {};
            case '>': details_.add_exit(tile); return {};
            case '%':  // A drawing cannot say where a link leads or what a button opens.
            case '!':
            case '.':
            case '#': return {};
            default: return unknown(spot, "a tile");
        }
    }

    std::vector<detail::Line> lines_;
    bool label_tiles_;
    std::size_t indent_ = std::string_view::npos;
    Rect tiles_;
    LevelDetails details_;
    Sketch sketch_;
};

}  // namespace

Result<Sketch> parse_sketch(std::string_view text) {
    return SketchReader(text, false).read();
}

Result<Level> detail::parse_labelled_sketch(std::string_view text) {
    return SketchReader(text, true).read().map([](Sketch&& drawn) {
        return std::move(drawn.level);
    });
}

}  // namespace edgewise
