#include <fmt/core.h>

#include "edgewise/map/detail/transform.hpp"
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
                if (std::abs(2 * (tile.x - house.x) + 1 - house.w) <= draft_.gauge + 1)
                    mark(Edge::of(tile, Dir::down), Door{});
            }
            for (const Tile tile : footprint_.courtyard.grown(-1)) {
                const auto is_near = [&](Rect tower) { return tower.grown(1).contains(tile); };
                if (!ok_ || std::ranges::any_of(footprint_.towers, is_near)) continue;
                ok_ = building_.level.set_ground("grass", Rect::at(tile + building_.shift()));
            }
        }
        for (const Area& area : draft_.areas) {
            for (const Dir dir : all_dirs) open_side(area, dir);
        }
        LevelDetails details = building_.level.details();
        details.name = floor_name(building_.index);
        return ok_.and_then([&] { return building_.level.set_details(std::move(details)); });
    }

private:
    bool is_bare(Edge edge) const {
        return building_.level.layout().mark_at(building_.shifted(edge)) == nullptr;
    }
    void mark(Edge edge, Mark mark) {
        if (ok_) ok_ = building_.level.set_mark(building_.shifted(edge), std::move(mark));
    }
    bool is_courtyard(const Area& area) const { return area.shape.box() == footprint_.courtyard; }
    bool is_open_air(Tile tile) const {
        const int owner = draft_.owner(tile);
        return owner == Draft::nobody || is_courtyard(draft_.areas[owner]);
    }

    /// Windows are evenly spaced along each stretch of the wall that has open air before it.
    void open_side(const Area& area, Dir dir) {
        const Rect box = area.shape.box();
        if (is_courtyard(area) || area.secret) return;
        const bool is_gallery = box.contains(footprint_.courtyard);
        std::vector<Edge> edges;
        for (const Tile tile : area.shape.tiles()) {
            const Tile out = tile + dir;
            const bool is_rim =
                is_gallery ? footprint_.courtyard.contains(out)
                           : !box.contains(out) && is_open_air(out) && is_open_air(out + dir);
            if (is_rim && is_bare(Edge::of(tile, dir))) edges.push_back(Edge::of(tile, dir));
        }
        if (is_gallery) {
            // Unless the way in is locked or hidden, there is one in the middle of each side.
            const bool is_open = std::ranges::any_of(area.joints, [&](int index) {
                const Joint& joint = draft_.joints[index];
                return joint.use == Joint::Use::plain && (is_courtyard(draft_.areas[joint.from]) ||
                                                          is_courtyard(draft_.areas[joint.to]));
            });
            for (std::size_t i = 0; i < edges.size(); ++i) {
                const bool is_middle =
                    std::abs(static_cast<int>(2 * i + 1) - static_cast<int>(edges.size())) <= 2;
                mark(edges[i], is_open && is_middle ? MarkKind::opening : MarkKind::low_wall);
            }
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

Status turn_keep(Building& building, Rng& /*rng*/) {
    const Dir front = footprint_of(building.options)->front;
    detail::Transform turn{.swap_xy = offset(front).x != 0,
                           .mirror_x = front == Dir::left,
                           .mirror_y = front == Dir::up};
    turn.shift = Tile{} - turn(building.level.layout().bounds()).corner();
    detail::Piece piece = detail::whole(building.level);
    const auto make_level = [&] {
        // A large creature stands with its top left tile on these, whichever way the keep faces.
        for (const auto end : {&LevelDetails::start, &LevelDetails::exit}) {
            piece.details.*end =
                turn(square(*(building.level.details().*end), building.draft.gauge)).corner();
        }
        return level_of(std::move(piece));
    };
    return transform(piece, turn).and_then(make_level).map([&](Level&& level) {
        building.level = std::move(level);
    });
}

}  // namespace edgewise::gen
