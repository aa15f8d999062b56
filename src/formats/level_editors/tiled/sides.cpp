#include "formats/level_editors/tiled/sides.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "formats/level_editors/tiled/element.hpp"

namespace edgewise::formats::tiled {

std::optional<Dir> side_named(std::string_view word) {
    constexpr std::array<std::string_view, 8> words{"up",  "right", "down",   "left",
                                                    "top", "right", "bottom", "left"};
    const std::optional<std::size_t> index = detail::find_name(words, word);
    return index ? std::optional{all_dirs[*index % 4]} : std::nullopt;
}

void BarredSides::add(Tile tile, Barred barred) {
    constexpr std::size_t most = 250'000;
    Barred& held = tiles_[tile];
    const Sides walls = held.walls | barred.walls;
    if (barred.has_lists) held = barred;
    held.walls = walls;
    if (tiles_.size() <= most) return;
    refuse_with({Error::Kind::limit,
                 fmt::format("more than the limit of {} tiles collide on only some sides", most)});
}

TileMask BarredSides::closed_tiles() const {
    std::vector<Rect> closed;
    for (const auto& [tile, barred] : tiles_) {
        if ((barred.walls | barred.in).all()) closed.push_back(Rect::at(tile));
    }
    TileMask mask;
    mask.insert(closed);
    return mask;
}

bool BarredSides::lets_through(Tile from, Dir dir) const {
    const auto bars = [&](Tile tile, Sides Barred::* way, Dir side) {
        const auto found = tiles_.find(tile);
        return found != tiles_.end() &&
               (found->second.walls | found->second.*way).test(static_cast<int>(side));
    };
    return !bars(from, &Barred::out, dir) && !bars(from + dir, &Barred::in, opposite(dir));
}

void BarredSides::mark(const TileMask& floor, std::map<Edge, Mark>& marks) const {
    for (const auto& [tile, barred] : tiles_) {
        for (const Dir dir : all_dirs) {
            if (!floor.contains(tile) || !floor.contains(tile + dir)) continue;
            const bool outward = lets_through(tile, dir);
            const bool inward = lets_through(tile + dir, opposite(dir));
            if (outward && inward) continue;
            Mark mark(MarkKind::wall);
            if (outward || inward) {
                mark = {Door{.state = DoorState::open}, outward ? dir : opposite(dir)};
                mark.props.set("painted", "open");
            }
            marks.try_emplace(Edge::of(tile, dir), std::move(mark));
        }
    }
}

}  // namespace edgewise::formats::tiled
