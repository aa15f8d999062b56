#include "formats/level_editors/divided_floor.hpp"

namespace edgewise::formats {
namespace {

/// Runs of floor in reading order, joined into sets that are led by their first run.
class FloorRuns {
public:
    FloorRuns(const TileMask& floor, const std::map<Edge, Mark>& marks) {
        const Rect box = floor.bounds();
        TileMask tops;
        TileMask lefts;
        tops.reset(box.grown(1));
        lefts.reset(box.grown(1));
        for (const auto& [edge, mark] : marks) {
            (edge.side == Side::top ? tops : lefts).insert(edge.tile);
        }
        std::vector<int> run_in_column(box.w);
        floor.for_each([&](Tile tile) {
            if (!floor.contains(tile + Dir::left) || lefts.contains(tile)) {
                parents_.push_back(count());
                runs_.push_back(Rect::at(tile, {0, 1}));
            }
            ++runs_.back().w;
            const int above = std::exchange(run_in_column[tile.x - box.x], count() - 1);
            if (floor.contains(tile + Dir::up) && !tops.contains(tile)) join(above, count() - 1);
        });
    }

    int count() const { return static_cast<int>(runs_.size()); }
    Rect tiles(int run) const { return runs_[run]; }
    int leader(int run) {
        while (parents_[run] != run) run = parents_[run] = parents_[parents_[run]];
        return run;
    }

private:
    void join(int a, int b) {
        a = leader(a);
        b = leader(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    std::vector<Rect> runs_;
    std::vector<int> parents_;
};

}  // namespace

Result<Layout> divide_floor(const TileMask& floor, const std::map<Edge, Mark>& marks) {
    FloorRuns runs(floor, marks);
    Layout layout;
    for (int run = 0; run < runs.count(); ++run) {
        const RoomId room =
            layout.room_at(runs.tiles(runs.leader(run)).corner()).value_or(layout.room_count());
        if (Status ok = layout.paint(room, runs.tiles(run)); !ok) return fail(ok.error());
    }
    for (const auto& [edge, mark] : marks) {
        if (Status ok = layout.set_mark(edge, mark); !ok) return fail(ok.error());
    }
    return layout;
}

}  // namespace edgewise::formats
