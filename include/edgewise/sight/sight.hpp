#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "edgewise/grid/tile_mask.hpp"
#include "edgewise/map/level.hpp"

/// Tile A sees tile B when the segment between their centres touches no edge that blocks sight,
/// end points included. So sight is symmetric, and never leaks at a corner. A footprint sees, and
/// is seen, through any of its tiles. Void sees nothing, and entities block nothing.
/// Limited edges block only a segment that touches them at two points or more.
namespace edgewise {

/// How far one sees: dx² + dy² <= radius². Nothing for no limit.
using Radius = std::optional<int>;

bool has_line_of_sight(const Layout& layout, Tile from, Tile to, Radius radius = {});
bool has_line_of_sight(const Layout& layout, Rect from, Rect to, Radius radius = {});

/// Finds fields of view. It holds only scratch space: make one for each thread, and keep it.
class Viewer {
public:
    Viewer();
    Viewer(Viewer&& other) noexcept;
    Viewer& operator=(Viewer&& other) noexcept;
    ~Viewer();

    /// Fills `out` with the tiles that `from` has line of sight to. The cost follows the area
    /// seen, not the size of the level.
    void look(const Layout& layout, Tile from, Radius radius, TileMask& out) {
        look(layout, Rect::at(from), radius, out);
    }
    void look(const Layout& layout, Rect from, Radius radius, TileMask& out);

    /// Makes what a faction's entities see between them its visible tiles, and remembers them.
    void update_fog(Level& level, std::string_view faction, Radius radius = {});

private:
    struct Scratch;
    std::unique_ptr<Scratch> scratch_;
};

/// The entities that cover a seen tile, in order of id.
std::vector<EntityId> entities_seen(const Level& level, const TileMask& seen);

/// The walls and marked edges that have a seen tile beside them, in reading order.
std::vector<Edge> edges_seen(const Layout& layout, const TileMask& seen);

}  // namespace edgewise
