#pragma once

#include <cstdint>
#include <vector>

#include "edgewise/map/layout.hpp"
#include "sight/segment.hpp"

/// Sight on a level that has limited marks. A line may touch them at one point, and is blocked at
/// a second. All the edges that meet at a corner are touched at the same point.
namespace edgewise::sight {

bool is_blocked_despite_limited(const Layout& layout, Tile from, Tile to, Tile eighths);

/// Whether the segment of any_edge_touched() is blocked, on any level.
inline bool is_line_blocked(const Layout& layout, Tile from, Tile to, Tile eighths) {
    const auto blocks = [&](Edge edge) { return layout.blocks_sight(edge); };
    return any_edge_touched(from, to, eighths, blocks) &&
           (!layout.has_limited_marks() || is_blocked_despite_limited(layout, from, to, eighths));
}

/// Whether one lies on a side of any of these tiles.
bool any_limited(const Layout& layout, Rect area);

/// A field of view at any radius. Slower than BeamScan, since it asks about one edge at a time.
class LimitedScan {
public:
    /// The rays from one slope to another, both included, which have all touched as many points.
    struct Fan {
        std::int64_t low;
        std::int64_t high;
        int touches;
    };

    /// Appends what a floor tile sees to `spans`, each a part of one row or column.
    void look(const Layout& layout, Tile eye, int radius, std::vector<Rect>& spans);
    /// Whether it sees a tile of `target`. Only the rays towards that are followed.
    bool sees_any(const Layout& layout, Tile eye, int radius, Rect target);

private:
    /// May append tiles that lie in front of `target` too.
    void look_towards(const Layout& layout, Tile eye, int radius, Rect target,
                      std::vector<Rect>& spans);

    std::vector<Fan> fans_;
    std::vector<Fan> next_;
    std::vector<Rect> spans_;
};

}  // namespace edgewise::sight
