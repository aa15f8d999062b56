#include "sight/spoilers.hpp"

#include <cstdlib>

namespace edgewise::sight {
namespace {

/// Whether an edge touches a line from the centre of `from` to some tile of `target`, aimed
/// `eighths` from that tile's centre.
bool shades(Edge edge, Tile from, Rect target, Tile eighths) {
    // In eighths from the attacker's centre, and mirrored if need be so that the edge runs along x.
    const auto mirrored = [&](Tile at) { return edge.side == Side::top ? at : Tile{at.y, at.x}; };
    const Tile start = mirrored((edge.tile - from) * 8 - Tile{4, 4});
    const Tile first = mirrored((target.corner() - from) * 8 + eighths);
    const Tile last = first + mirrored({target.w - 1, target.h - 1}) * 8;

    // At or beyond the edge the wedge is a tile wide or more, so where it overlaps a row of aimed
    // points it holds one of them.
    const std::int64_t edge_depth = std::abs(start.y);
    for (int y = first.y; y <= last.y; y += 8) {
        const std::int64_t depth = start.y < 0 ? -y : y;
        if (depth >= edge_depth && start.x * depth <= last.x * edge_depth &&
            (start.x + 8) * depth >= first.x * edge_depth) {
            return true;
        }
    }
    return false;
}

bool stops_shots(const Layout& layout, Edge edge) {
    const Mark* mark = layout.mark_at(edge);
    if (mark == nullptr) return false;
    return mark->is_barrier() || (mark->is_door() && !mark->door.yields_to(DoorPolicy::as_is));
}

/// A box that turns from `a` into `b` as `part` goes from 0 to `whole`, to within a tile.
Rect between(Rect a, Rect b, int part, int whole) {
    const auto mix = [&](int from, int to) { return from + (to - from) * part / whole; };
    return Rect::spanning({mix(a.x, b.x), mix(a.y, b.y)},
                          {mix(a.right(), b.right()), mix(a.bottom(), b.bottom())})
        .grown(1);
}

}  // namespace

bool shelters(const Layout& layout, Edge edge, Tile from, Rect target) {
    const Rect sides = edge.box();
    const Tile beyond = from == edge.tile ? sides.corner() : edge.tile;
    const bool leans_over = sides.contains(from) && !target.contains(beyond);
    return !leans_over && stops_shots(layout, edge);
}

Spoilers::Spoilers(const Layout& layout, Rect attacker, Rect target)
    : layout_(layout), target_(target) {
    // A chain of boxes follows the lines of fire, where one box round a long diagonal would be
    // vast.
    const Rect both = attacker.united(target);
    const int boxes = 1 + std::max(both.w, both.h) / 128;
    for (int i = 0; i < boxes; ++i) {
        const Rect box =
            between(attacker, target, i, boxes).united(between(attacker, target, i + 1, boxes));
        for (const std::vector<Edge>& listed : {layout.walls(box), layout.marked_edges(box)}) {
            for (const Edge edge : listed) {
                if (both.contains(edge.box()) &&
                    (layout.blocks_sight(edge) || stops_shots(layout, edge))) {
                    edges_.push_back(edge);
                }
            }
        }
    }
    std::ranges::sort(edges_);
    edges_.erase(std::ranges::unique(edges_).begin(), edges_.end());
}

bool Spoilers::spoil_any_shot(Tile from) {
    const auto found = std::ranges::find_if(edges_, [&](Edge edge) { return spoils(edge, from); });
    if (found == edges_.end()) return false;
    std::rotate(edges_.begin(), found, found + 1);
    return true;
}

bool Spoilers::spoils(Edge edge, Tile from) const {
    if (!layout_.blocks_sight(edge) || layout_.is_limited(edge)) {
        return shades(edge, from, target_, {}) && shelters(layout_, edge, from, target_);
    }
    return shades(edge, from, target_, {}) || std::ranges::any_of(aimed_corners, [&](Tile corner) {
               return shades(edge, from, target_, corner);
           });
}

}  // namespace edgewise::sight
