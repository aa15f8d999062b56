// Roguelikes give the same symbols different jobs. '#' is rock in one game and a corridor in the
// next, a blank is rock or floor, and '+' is a door or a corner. Each is told by its neighbours.
#include "formats/blocks/meanings.hpp"

#include "edgewise/map/detail/regions.hpp"

namespace edgewise::formats::blocks {
namespace {

/// Tiles of one meaning that hang together, and what lies round them.
struct Stretch {
    Tile first{};
    std::int64_t size = 0;
    std::int64_t sides_on_rim = 0;  ///< Of the page's box.
    bool in_corner = false;
    bool by_floor = false;
    bool by_blank = false;
    bool by_other = false;

    void add(Tile tile, const Meanings& meanings, Rect box) {
        ++size;
        int outside = 0;
        for (const Dir dir : all_dirs) {
            const Meaning next = meanings.at(tile + dir);
            outside += int{!box.contains(tile + dir)};
            by_blank = by_blank || next == Meaning::blank;
            by_other = by_other || next == Meaning::other;
            by_floor = by_floor || (next > Meaning::rock && next < Meaning::blank);
        }
        sides_on_rim += outside;
        in_corner = in_corner || outside > 1;
    }
};

}  // namespace

Meanings::Meanings(const Page& page, const Legend& legend) : page_(page), box_(page.box()) {
    std::vector<Meaning> of_symbol;
    for (const std::string_view symbol : page.symbols()) of_symbol.push_back(legend[symbol]);
    cells_.reserve(box_.area());
    for (const Tile tile : box_) cells_.push_back(of_symbol[page.at(tile)]);
}

bool Meanings::is_open(Tile tile) const {
    const Meaning meaning = at(tile);
    return meaning == Meaning::other ||
           (meaning > Meaning::rock && meaning < Meaning::blank && !is_door(meaning));
}

bool Meanings::touches(Tile tile, Meaning meaning) const {
    return std::ranges::any_of(all_dirs, [&](Dir dir) { return at(tile + dir) == meaning; });
}

void Meanings::settle(Remarks& remarks) {
    const bool corridors = has_corridors();
    std::ranges::replace(cells_, Meaning::hash, corridors ? Meaning::corridor : Meaning::rock);
    if (!corridors) settle_blanks();
    settle_others(remarks);
    if (corridors) find_secret_doors();
    const bool plus_is_corner = has_plus_corner();

    std::vector<Meaning> settled = cells_;
    for (const Tile tile : box_) {
        if (at(tile) == Meaning::wall) {
            settled[box_.index_of(tile)] = meaning_in_wall(tile, corridors);
        } else if (at(tile) == Meaning::plus) {
            settled[box_.index_of(tile)] = meaning_of_plus(tile, corridors, plus_is_corner);
        }
    }
    cells_ = std::move(settled);
}

/// `decide(Stretch)` gives all of its tiles their new meaning.
template <class Decide>
void Meanings::for_each_stretch(Meaning meaning, Decide decide) {
    TileMask tiles;
    tiles.reset(box_);
    for (const Tile tile : box_) {
        if (at(tile) != meaning) continue;
        tiles.word_in_frame(detail::column_of(tile.x), tile.y) |= detail::bit_of(tile.x);
    }
    const detail::Regions regions(tiles, [](Edge) { return true; });
    for (int region = 0; region < regions.count(); ++region) {
        Stretch stretch{regions.first(region)};
        for (const Rect row : regions.rows(region)) {
            for (const Tile tile : row) stretch.add(tile, *this, box_);
        }
        const Meaning decided = decide(stretch);
        for (const Rect row : regions.rows(region))
            std::fill_n(&cell(row.corner()), row.w, decided);
    }
}

/// '#' is a corridor where something else does the job of bounding the floor.
bool Meanings::has_corridors() const {
    std::int64_t by_hash = 0;
    std::int64_t by_wall = 0;
    std::int64_t by_blank = 0;
    for (const Tile tile : box_) {
        if (at(tile) != Meaning::floor) continue;
        for (const Dir dir : all_dirs) {
            const Meaning next = at(tile + dir);
            by_hash += int{next == Meaning::hash};
            by_wall += int{next == Meaning::wall};
            by_blank += int{next == Meaning::blank && box_.contains(tile + dir)};
        }
    }
    // A few dots among blanks are things on the floor, such as the goals of Sokoban.
    const bool dots_are_rooms = 2 * count(Meaning::floor) > count(Meaning::hash);
    return by_wall > by_hash || (dots_are_rooms && by_blank > 2 * by_hash);
}

void Meanings::settle_blanks() {
    const bool has_floor = count(Meaning::floor) > 0;
    for_each_stretch(Meaning::blank, [&](const Stretch& blanks) {
        // A maze has a few gaps in its rim, while the margin round a map is mostly rim.
        const bool is_floor = has_floor
                                  ? blanks.sides_on_rim == 0 && (blanks.by_floor || blanks.by_other)
                                  : !blanks.in_corner && blanks.size > 3 * blanks.sides_on_rim;
        return is_floor ? Meaning::floor : Meaning::blank;
    });
}

void Meanings::settle_others(Remarks& remarks) {
    for_each_stretch(Meaning::other, [&](const Stretch& others) {
        if (others.by_floor || !others.by_blank) return Meaning::other;
        remarks.add("text outside the map was left out", page_.place(others.first));
        return Meaning::blank;
    });
}

/// NetHack's level files draw one as an 'S' in a straight wall.
void Meanings::find_secret_doors() {
    for (const Tile tile : box_) {
        if (at(tile) != Meaning::other || page_.symbol_at(tile) != "S") continue;
        const auto is_between_walls = [&](Dir dir) {
            return at(tile + dir) == Meaning::wall && at(tile + opposite(dir)) == Meaning::wall;
        };
        if (is_between_walls(Dir::right) != is_between_walls(Dir::down)) {
            cell(tile) = Meaning::secret_door;
        }
    }
}

bool Meanings::has_plus_corner() const {
    for (const Tile tile : box_) {
        if (at(tile) == Meaning::plus && at(tile + Dir::right) == Meaning::wall &&
            at(tile + Dir::down) == Meaning::wall) {
            return true;
        }
    }
    return false;
}

/// NetHack draws an open door as a piece of wall that lies across the rest.
Meaning Meanings::meaning_in_wall(Tile tile, bool corridors) const {
    const std::string_view own = page_.symbol_at(tile);
    if (!corridors || (own != "|" && own != "-")) return Meaning::rock;
    const Dir through = own == "|" ? Dir::up : Dir::left;
    const auto fits = [&](Dir way) {
        return is_open(tile + way) &&
               page_.symbol_at(tile + clockwise(way)) == (own == "|" ? "-" : "|");
    };
    return fits(through) && fits(opposite(through)) ? Meaning::open_door : Meaning::rock;
}

Meaning Meanings::meaning_of_plus(Tile tile, bool corridors, bool plus_is_corner) const {
    const auto open_sides =
        std::ranges::count_if(all_dirs, [&](Dir dir) { return is_open(tile + dir); });
    if (open_sides == 0) return Meaning::rock;
    if (open_sides == 4) return Meaning::other;
    // Where walls are joined with '+', one that leads nowhere is just another joint.
    const auto leads_through = [&](Dir dir) {
        return is_open(tile + dir) && is_open(tile + opposite(dir));
    };
    if (plus_is_corner && !leads_through(Dir::right) && !leads_through(Dir::down)) {
        return Meaning::rock;
    }
    if (!corridors && !touches(tile, Meaning::wall)) return Meaning::door;
    const auto walls_along = [&](Dir dir) {
        const auto is_wall = [&](Tile next) {
            return at(next) == Meaning::wall || at(next) == Meaning::plus ||
                   at(next) == Meaning::secret_door;
        };
        return int{is_wall(tile + dir)} + int{is_wall(tile + opposite(dir))};
    };
    // A wall runs straight through a door, but turns or ends at a corner.
    const int down = walls_along(Dir::down);
    const int across = walls_along(Dir::right);
    const bool is_straight = std::min(down, across) == 0 && std::max(down, across) != 1;
    return is_straight ? Meaning::door : Meaning::rock;
}

}  // namespace edgewise::formats::blocks
