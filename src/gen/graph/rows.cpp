// The method that cannot fail. Rooms are laid in rows from the top down, and every way that has
// been begun hangs down from the last row, in the order that the planar graph gives. A room is due
// when all the ways that hang for it are side by side, and since none cross, some room always is.
// The other ways pass straight through its row. Between two rows the ways keep their order, so
// they can always step sideways on tracks of their own.
#include <ranges>

#include "gen/graph/lanes.hpp"

namespace edgewise::gen {
namespace {

constexpr int passing_through = -1;

/// A room in a row, or a way that passes through the row.
struct Stall {
    int room = passing_through;
    std::vector<int> from_above{};  ///< Ways, from left to right.
    std::vector<int> to_below{};
    Harness harness{};
    int x = 0;  ///< What is added to the harness.

    const Harness::Lead& lead(bool at_top, std::size_t index) const {
        return harness.leads[at_top ? index : harness.leads.size() - 1 - index];
    }
    int pin(bool at_top, std::size_t index) const {
        return x + (room == passing_through ? 0 : lead(at_top, index).line.back().x);
    }
};
using Row = std::vector<Stall>;

std::vector<int> pins_of(const Row& row, bool at_top) {
    std::vector<int> pins;
    for (const Stall& stall : row) {
        const std::size_t count = (at_top ? stall.from_above : stall.to_below).size();
        for (std::size_t index = 0; index < count; ++index)
            pins.push_back(stall.pin(at_top, index));
    }
    return pins;
}

class RowSorter {
public:
    explicit RowSorter(const Topology& graph)
        : graph_(graph), heads_(graph.ways(), -1), hanging_for_(graph.rooms()) {}

    std::vector<Row> run(Corner corner) {
        std::vector<Row> rows{{stall_of(corner.room, {}, corner.after)}};
        while (true) {
            std::vector<int> hanging;
            for (const Stall& stall : rows.back()) {
                hanging.insert(hanging.end(), stall.to_below.begin(), stall.to_below.end());
            }
            if (hanging.empty()) return rows;
            rows.push_back(row_under(hanging));
        }
    }

private:
    /// Its other ways follow clockwise from `last`, and so hang from right to left.
    Stall stall_of(int room, std::vector<int> from_above, int last) {
        Stall stall{room, std::move(from_above)};
        const std::vector<int>& round = graph_.ways_of[room];
        const std::size_t after = std::ranges::find(round, last) - round.begin();
        for (std::size_t i = round.size(); i > 0; --i) {
            const int way = round[(after + i) % round.size()];
            if (heads_[way] >= 0) continue;
            heads_[way] = graph_.other(way, room);
            ++hanging_for_[heads_[way]];
            stall.to_below.push_back(way);
        }
        return stall;
    }

    Row row_under(const std::vector<int>& hanging) {
        Row row;
        for (auto first = hanging.begin(); first != hanging.end();) {
            const int room = heads_[*first];
            const auto end =
                std::find_if(first, hanging.end(), [&](int way) { return heads_[way] != room; });
            if (end - first == hanging_for_[room]) {
                row.push_back(stall_of(room, {first, end}, *(end - 1)));
            } else {
                for (auto way = first; way != end; ++way) {
                    row.push_back({passing_through, {*way}, {*way}});
                }
            }
            first = end;
        }
        return row;
    }

    const Topology& graph_;
    std::vector<int> heads_;  ///< By way: the room that it hangs for.
    std::vector<int> hanging_for_;
};

/// Moves the stalls of a row as near as it can to the ends of their ways in the row above or below.
/// Neighbours that would overlap move as one block.
void line_up(Row& row, bool at_top, std::span<const int> far_pins) {
    struct Block {
        std::size_t stalls;
        std::int64_t sum;  // Of where each of its pins would have the row begin.
        std::int64_t pins;

        int start() const { return static_cast<int>(sum / pins); }
    };
    std::vector<Block> blocks;
    int width = 0;
    for (Stall& stall : row) {
        const int packed = width - stall.harness.box.x;
        width += stall.harness.box.w;
        const std::size_t count = (at_top ? stall.from_above : stall.to_below).size();
        Block block{1, count == 0 ? stall.x - packed : 0, count == 0 ? 1 : 0};
        stall.x = packed;
        for (std::size_t index = 0; index < count; ++index, ++block.pins) {
            block.sum += far_pins[index] - stall.pin(at_top, index);
        }
        far_pins = far_pins.subspan(count);
        for (; !blocks.empty() && blocks.back().start() > block.start(); blocks.pop_back()) {
            const Block& before = blocks.back();
            block = {block.stalls + before.stalls, block.sum + before.sum,
                     block.pins + before.pins};
        }
        blocks.push_back(block);
    }
    auto stall = row.begin();
    for (const Block& block : blocks) {
        for (std::size_t i = 0; i < block.stalls; ++i) (stall++)->x += block.start();
    }
}

void walk_to(Passage& passage, Tile corner) {
    if (passage.poses.empty()) passage.poses.push_back(corner);
    for (Tile pose = passage.poses.back(); pose != corner; passage.poses.push_back(pose)) {
        pose =
            pose + Tile{std::clamp(corner.x - pose.x, -1, 1), std::clamp(corner.y - pose.y, -1, 1)};
    }
}

/// Ends the ways that come down to a room, and begins those that leave it.
void place_stall(const Stall& stall, int top, const Topology& graph, Arrangement& made) {
    const Tile shift{stall.x, top - stall.harness.box.y};
    made.rooms[stall.room].shift = shift;
    for (std::size_t index = 0; index < stall.from_above.size(); ++index) {
        const int way = stall.from_above[index];
        const auto& [site, line] = stall.lead(true, index);
        Passage& passage = made.passages[way];
        for (const Tile corner : std::views::reverse(line)) walk_to(passage, corner + shift);
        passage.to = {site.pose + shift, site.dir};
        if (graph.ends[way][0] == stall.room) passage = passage.reversed();
    }
    for (std::size_t index = 0; index < stall.to_below.size(); ++index) {
        const auto& [site, line] = stall.lead(false, index);
        Passage& passage = made.passages[stall.to_below[index]];
        passage.from = {site.pose + shift, site.dir};
        for (const Tile corner : line) walk_to(passage, corner + shift);
    }
}

/// Leads the ways across to the row below, and returns the height that this takes.
int step_sideways(const Row& above, const Row& below, int top, int gauge, Arrangement& made) {
    const std::vector<int> from = pins_of(above, false);
    const std::vector<int> to = pins_of(below, true);
    const std::vector<int> tracks = *tracks_for(from, to, gauge);
    int height = 0;
    std::size_t index = 0;
    for (const Stall& stall : above) {
        for (const int way : stall.to_below) {
            if (from[index] != to[index]) {
                const int y = top + tracks[index] * gauge;
                walk_to(made.passages[way], {from[index], y});
                walk_to(made.passages[way], {to[index], y});
                height = std::max(height, y - top + gauge);
            }
            ++index;
        }
    }
    return height;
}

}  // namespace

Arrangement arrange_in_rows(const ArrangementWanted& wanted, Rng& rng) {
    Topology graph = *planar_order(wanted.graph);
    Arrangement made{{}, std::vector<Passage>(graph.ways())};
    for (const auto& choices : wanted.choices) made.rooms.push_back({rng.pick(choices)});
    if (graph.ways() == 0) return made;

    const Corner outside = turn_branches_out(graph, rng);
    std::vector<Row> rows = RowSorter(graph).run(outside);
    for (Row& row : rows) {
        for (Stall& stall : row) {
            stall.harness = stall.room == passing_through
                                ? Harness{square({}, wanted.gauge), {}}
                                : harness_of(*made.rooms[stall.room].shape,
                                             static_cast<int>(stall.from_above.size()),
                                             static_cast<int>(stall.to_below.size()), wanted.gauge);
        }
    }
    // Down, up and down again: by then little moves.
    for (const bool downwards : {true, false, true, false, true}) {
        for (std::size_t step = 1; step < rows.size(); ++step) {
            const std::size_t index = downwards ? step : rows.size() - 1 - step;
            const Row& before = rows[downwards ? index - 1 : index + 1];
            line_up(rows[index], downwards, pins_of(before, !downwards));
        }
    }
    int top = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index > 0) top += step_sideways(rows[index - 1], rows[index], top, wanted.gauge, made);
        int height = 0;
        for (const Stall& stall : rows[index]) {
            if (stall.room != passing_through) place_stall(stall, top, graph, made);
            height = std::max(height, stall.harness.box.h);
        }
        top += height;
    }
    return made;
}

}  // namespace edgewise::gen
