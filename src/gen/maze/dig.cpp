// The maze is a grid of cells, each as wide as the gauge, and all of them floor. Rooms take some.
// The rest are cut into stretches, each a small maze of its own, with thin walls between the cells
// that it does not join. From then on a stretch is a hallway like any other.
#include <set>

#include "edgewise/grid/tile_grid.hpp"
#include "gen/maze/maze.hpp"

namespace edgewise::gen {
namespace {

class MazeDigger {
public:
    MazeDigger(Draft& draft, Size cells, Rng& rng)
        : draft_(draft),
          gauge_(draft.gauge),
          rng_(rng),
          owners_(Rect::at({}, cells), Draft::nobody) {}

    bool add_room(int longest_side) {
        const Rect all = owners_.area();
        for (int tries = 0; tries < 200; ++tries) {
            const int most = tries < 100 ? longest_side : 2;
            const Size size{rng_.between(std::min(most, 3), most), rng_.between(2, most)};
            const Size turned = rng_.percent(50) ? size : Size{size.h, size.w};
            if (turned.w > all.w || turned.h > all.h) continue;
            const Rect room = Rect::at(
                {rng_.between(0, all.w - turned.w), rng_.between(0, all.h - turned.h)}, turned);
            // Most have corridor all round them.
            if (!is_free(tries < 40 ? room.grown(1).clipped(all) : room)) continue;
            std::vector<Tile> cells;
            for (const Tile cell : room) cells.push_back(cell);
            add_area(room.area() < 9 ? Shape::Kind::cell : Shape::Kind::chamber, cells, nullptr);
            return true;
        }
        return false;
    }

    void add_stretches() {
        for (const Tile cell : owners_.area()) {
            if (owners_[cell] == Draft::nobody) add_stretch(cell);
        }
    }

private:
    bool is_free(Rect cells) const {
        for (const Tile cell : cells) {
            if (owners_[cell] != Draft::nobody) return false;
        }
        return true;
    }

    /// A walk that backs up when it is stuck, and likes to go straight on.
    void add_stretch(Tile first) {
        const int area = static_cast<int>(draft_.areas.size());
        const int wanted = rng_.between(16, 40);
        std::vector<Tile> cells{first};
        std::set<Edge> open;
        owners_[first] = area;
        Dir heading = Dir::none;
        for (std::vector<Tile> path{first}; !path.empty() && std::ssize(cells) < wanted;) {
            std::vector<Dir> ways;
            for (const Dir dir : all_dirs) {
                if (owners_.at(path.back() + dir, area) == Draft::nobody)
                    ways.insert(ways.end(), dir == heading ? 3 : 1, dir);
            }
            if (ways.empty()) {
                path.pop_back();
                continue;
            }
            heading = rng_.pick(ways);
            open.insert(Edge::of(path.back(), heading));
            cells.push_back(path.back() + heading);
            owners_[cells.back()] = area;
            // Now and then it forks from further back.
            path.insert(rng_.percent(12) ? path.begin() : path.end(), cells.back());
        }
        add_area(Shape::Kind::hallway, cells, &open);
    }

    /// Without `open`, it has no inner walls.
    void add_area(Shape::Kind kind, std::span<const Tile> cells, const std::set<Edge>* open) {
        const int area = static_cast<int>(draft_.areas.size());
        Rect box;
        for (const Tile cell : cells) {
            owners_[cell] = area;
            box = box.united(square(cell * gauge_, gauge_));
        }
        Shape shape(kind, box);
        for (const Tile cell : cells) shape.fill(square(cell * gauge_, gauge_));
        std::vector<Site> sites;
        for (const Tile cell : cells) {
            for (const Dir dir : all_dirs) {
                const Site site{cell * gauge_, dir};
                if (owners_.at(cell + dir, Draft::nobody) != area) {
                    sites.push_back(site);
                } else if (open != nullptr && cell < cell + dir &&
                           !open->contains(Edge::of(cell, dir))) {
                    for (const Edge edge : site.edges(gauge_)) shape.add_mark(edge, MarkKind::wall);
                }
            }
        }
        shape.survey(gauge_);
        std::ranges::sort(sites);
        shape.sites = std::move(sites);
        draft_.add_area(std::move(shape));
    }

    Draft& draft_;
    int gauge_;
    Rng& rng_;
    TileGrid<int> owners_;  ///< By cell.
};

/// As square as the space lets it be.
Size maze_cells(const GenerateOptions& options, int cells_per_room) {
    const int gauge = gauge_of(options);
    const Size most{space_for(options).w / gauge, space_for(options).h / gauge};
    const int wanted = options.size ? most.w * most.h : (options.rooms + 2) * cells_per_room;
    Size cells{std::min(1, most.w), std::min(1, most.h)};
    while (cells.w * cells.h < wanted && cells != most) {
        cells = {std::min(cells.w + 1, most.w), std::min(cells.h + 1, most.h)};
    }
    return cells;
}

}  // namespace

Status dig_maze(Building& building, Rng& rng) {
    const GenerateOptions& options = building.options;
    Draft& draft = building.draft;
    draft.gauge = gauge_of(options);
    draft.loops = {.rooms_per_loop = 2, .one_way_percent = 35, .digs_passages = false};
    const Size cells = maze_cells(options, draft.gauge == 1 ? 34 : 20);
    const int cells_per_room =
        cells.w * cells.h / options.rooms / (1 + building.attempts.cramped / 4);
    const int longest_side = std::clamp(cells_per_room / 6, 2, draft.gauge == 1 ? 5 : 3);
    MazeDigger digger(draft, cells, rng);
    for (int room = 0; room < options.rooms; ++room) {
        if (!digger.add_room(longest_side)) return building.too_cramped(space_for(options));
    }
    digger.add_stretches();
    // Any contact is as good as another, so the way on often leads through a room.
    if (join_by_tree(draft, [](const Contact&) { return 0; }, rng)) return {};
    return building.too_cramped(space_for(options));
}

}  // namespace edgewise::gen
