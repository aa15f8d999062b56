#include <fmt/core.h>

#include "gen/keep/keep.hpp"

namespace edgewise::gen {
namespace {

std::string floor_name(int index) {
    constexpr std::array names{"Ground floor", "First floor", "Second floor", "Third floor"};
    return index < std::ssize(names) ? names[index] : fmt::format("Floor {}", index);
}

class WallOpener {
public:
    WallOpener(Building& building, Footprint footprint)
        : building_(building), draft_(building.draft), footprint_(std::move(footprint)) {}

    Status run() {
        if (building_.index == 0) {
            const Rect house = footprint_.gatehouse;
            for (const Tile tile : Rect{house.x, house.bottom() - 1, house.w, 1}) {
                // As wide as the gauge and a leaf more, or two if that makes it even.
                if (std::abs(2 * (tile.x - house.x) + 1 - house.w) <= draft_.gauge + 1) mark(Edge::of(tile, Dir::down), Door{});
            }
            if (ok_) ok_ = building_.level.set_ground("grass", footprint_.courtyard.grown(-1).moved(building_.shift()));
        }
        for (const Area& area : draft_.areas) {
            for (const Dir dir : all_dirs) open_side(area, dir);
        }
        LevelDetails details = building_.level.details();
        details.name = floor_name(building_.index);
        return ok_.and_then([&] { return building_.level.set_details(std::move(details)); });
    }

private:
    bool is_bare(Edge edge) const { return building_.level.layout().mark_at(building_.shifted(edge)) == nullptr; }
    void mark(Edge edge, Mark mark) {
        if (ok_) ok_ = building_.level.set_mark(building_.shifted(edge), std::move(mark));
    }
    bool is_open_air(Tile tile) const {
        return footprint_.courtyard.contains(tile) || draft_.owner(tile) == Draft::nobody;
    }

    /// Windows are evenly spaced along each stretch of the wall that has open air before it.
    void open_side(const Area& area, Dir dir) {
        const Rect box = area.shape.box();
        if (box == footprint_.courtyard || area.secret) return;
        const bool is_gallery = box.contains(footprint_.courtyard);
        std::vector<Edge> edges;
        for (const Tile tile : area.shape.tiles()) {
            const Tile out = tile + dir;
            const bool is_rim = is_gallery ? footprint_.courtyard.contains(out) : !box.contains(out) && is_open_air(out) && is_open_air(out + dir);
            if (is_rim && is_bare(Edge::of(tile, dir))) edges.push_back(Edge::of(tile, dir));
        }
        if (is_gallery) {
            for (const Edge edge : edges) mark(edge, MarkKind::low_wall);
            return;
        }
        const bool is_tower = std::ranges::count(footprint_.towers, box) > 0;
        for (const EdgeRun run : Layout::merge_runs(std::move(edges))) {
            constexpr int spacing = 3;
            const int count = is_tower ? std::min(1, run.length / spacing) : run.length / spacing;
            const int first = (run.length - 1 - (count - 1) * spacing) / 2;
            for (int i = 0; i < count; ++i) mark(run[first + i * spacing], MarkKind::window);
        }
    }

    Building& building_;
    const Draft& draft_;
    Footprint footprint_;
    Status ok_;
};

}  // namespace

Status open_keep_walls(Building& building, Rng& /*rng*/) {
    return WallOpener(building, *footprint_of(building.options)).run();
}

}  // namespace edgewise::gen
