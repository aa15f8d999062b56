// Which floor a map for players may show.
#include <numeric>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/player_version.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise {
namespace {

using detail::is_secret_door;

/// Whether one who knows a tile learns of the next, by walking there or by looking.
bool gives_onto(const Layout& layout, Tile tile, Dir dir) {
    const Edge edge = Edge::of(tile, dir);
    return layout.is_tile_valid(tile + dir) && !layout.is_wall(edge) &&
           !is_secret_door(layout, edge);
}

/// The floor of a dungeon, cut into parts at walls and secret doors.
class SecretParts {
public:
    explicit SecretParts(const Dungeon& dungeon) : dungeon_(dungeon) {
        for (int level = 0; dungeon.has_level(level); ++level) cut_level(level);
        for (int level = 0; dungeon.has_level(level); ++level) join_parts(level);
        for (int level = 0; dungeon.has_level(level); ++level) {
            // A later level's start may itself lie behind a secret door of an earlier one.
            const auto start = dungeon.levels[level].details().start;
            if (start && !parts_[at({level, *start})].settled) reveal(at({level, *start}));
        }
        reveal_largest_of_the_rest();
    }

    TileMask known_floor(int level) const {
        TileMask known;
        known.reset(dungeon_.levels[level].layout().bounds());
        for (int i = 0; i < regions_[level].count(); ++i) {
            if (parts_[first_part_[level] + i].known) known.insert(regions_[level].rows(i));
        }
        return known;
    }

    /// An imported battle map is floor all over, so its rock would outline a hidden room.
    void hide_rock_round_secrets(int level) {
        const Layout& layout = dungeon_.levels[level].layout();
        std::vector<int> rock;
        for (const Edge edge : layout.walls()) {
            if (!layout.is_tile_valid(edge.first()) || !layout.is_tile_valid(edge.second()))
                continue;
            const int one = at({level, edge.first()});
            const int other = at({level, edge.second()});
            if (!parts_[one].known && is_sealed(other)) rock.push_back(other);
            if (!parts_[other].known && is_sealed(one)) rock.push_back(one);
        }
        for (const int part : rock) parts_[part].known = false;
    }

private:
    struct Part {
        std::int64_t tiles = 0;
        std::vector<int> leads_to{};    ///< By a link.
        std::vector<int> neighbours{};  ///< By a link or a secret door, either way.
        bool known = false;
        bool settled = false;
        bool has_doors = false;
    };

    int at(Place place) const {
        return first_part_[place.level] + *regions_[place.level].at(place.tile);
    }
    bool is_sealed(int part) const {
        return parts_[part].neighbours.empty() && !parts_[part].has_doors;
    }

    void cut_level(int level) {
        const Layout& layout = dungeon_.levels[level].layout();
        const detail::Regions& regions = regions_.emplace_back(
            layout.floor_in(layout.bounds()),
            [&](Edge edge) { return gives_onto(layout, edge.first(), edge.across()); });
        first_part_.push_back(static_cast<int>(parts_.size()));
        for (int i = 0; i < regions.count(); ++i) parts_.push_back({regions.tile_count(i)});
    }

    void join_parts(int level) {
        const Level& floor = dungeon_.levels[level];
        const auto join = [&](Place one, Place other) {
            parts_[at(one)].neighbours.push_back(at(other));
            parts_[at(other)].neighbours.push_back(at(one));
        };
        for (const Edge edge : floor.layout().doors()) {
            const Place one{level, edge.first()};
            const Place other{level, edge.second()};
            if (!dungeon_.is_floor(one) || !dungeon_.is_floor(other)) continue;
            parts_[at(one)].has_doors = true;
            if (is_secret_door(floor.layout(), edge)) join(one, other);
        }
        for (const auto& [tile, contents] : floor.contents()) {
            if (!contents.link) continue;
            const Place to = destination(*contents.link, level);
            if (!dungeon_.is_floor(to)) continue;
            join({level, tile}, to);
            // A pit is a trap, and players do not know where it leads.
            if (contents.link->kind != LinkKind::pit)
                parts_[at({level, tile})].leads_to.push_back(at(to));
        }
    }

    void spread(int first, std::vector<int> Part::* ways, bool Part::* flag) {
        for (std::vector open{first}; !open.empty();) {
            Part& part = parts_[open.back()];
            open.pop_back();
            if (std::exchange(part.*flag, true)) continue;
            open.insert(open.end(), (part.*ways).begin(), (part.*ways).end());
        }
    }

    void reveal(int part) {
        spread(part, &Part::leads_to, &Part::known);
        spread(part, &Part::neighbours, &Part::settled);
    }

    void reveal_largest_of_the_rest() {
        std::vector<int> order(parts_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{},
                                 [&](int part) { return parts_[part].tiles; });
        for (const int part : order) {
            if (!parts_[part].settled) reveal(part);
        }
    }

    const Dungeon& dungeon_;
    std::vector<detail::Regions> regions_;  ///< By level.
    std::vector<int> first_part_;           ///< By level: the part that its region 0 is.
    std::vector<Part> parts_;
};

std::vector<Dir> ways_out_of(const Layout& layout, Tile tile) {
    std::vector<Dir> ways;
    for (const Dir dir : all_dirs) {
        if (gives_onto(layout, tile, dir)) ways.push_back(dir);
    }
    return ways;
}

/// The dead end that leads to a secret door, if it is a mere niche. A longer passage is a place in
/// itself, and stays, but for the tile that the door says is only the thickness of the wall.
std::vector<Tile> alcove_before(const Level& level, Edge door, Tile tile) {
    constexpr std::size_t deepest = 2;
    const Layout& layout = level.layout();
    std::vector<Tile> alcove;
    for (Dir back = Dir::none; alcove.size() <= deepest;) {
        std::vector<Dir> ways = ways_out_of(layout, tile);
        std::erase(ways, back);
        if (ways.size() > 1) return alcove;
        const bool in_use = level.details().start == tile || level.contents_at(tile).link;
        if (ways.empty() || in_use) break;
        const Mark* mouth = layout.mark_at(Edge::of(tile, ways[0]));
        if (mouth != nullptr && mouth->kind != MarkKind::opening) break;
        alcove.push_back(tile);
        tile = tile + ways[0];
        back = opposite(ways[0]);
        if (mouth != nullptr && alcove.size() <= deepest) return alcove;
    }
    const bool thick = layout.mark_at(door)->props.find("alcove") != nullptr;
    alcove.resize(thick && !alcove.empty() ? 1 : 0);
    return alcove;
}

}  // namespace

std::vector<TileMask> public_floor(const Dungeon& dungeon) {
    SecretParts parts(dungeon);
    std::vector<TileMask> floors(dungeon.levels.size());
    for (int index = 0; dungeon.has_level(index); ++index) {
        const Level& level = dungeon.levels[index];
        const Layout& layout = level.layout();
        if (level.scenery().frame) parts.hide_rock_round_secrets(index);
        TileMask& known = floors[index] = parts.known_floor(index);
        TileMask alcoves;
        for (const Edge door : layout.doors()) {
            if (!is_secret_door(layout, door)) continue;
            for (const Tile beside : {door.first(), door.second()}) {
                if (!known.contains(beside)) continue;
                for (const Tile tile : alcove_before(level, door, beside)) alcoves.insert(tile);
            }
        }
        known.remove(alcoves);
    }
    return floors;
}

}  // namespace edgewise
