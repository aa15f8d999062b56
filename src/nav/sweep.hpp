// The two motions of jump point search. A jump runs straight until a turn is forced or the way
// ends. A sweep is a diagonal (with four moves, a vertical) that jumps sideways from every tile.
// Among equal paths there is always one made of sweeps that each end in a jump, so we try only
// those.
#pragma once

#include "nav/step_grid.hpp"

namespace edgewise::nav {

/// Where a scan stands, in each of the forms that it needs.
struct Cursor {
    Tile tile;
    Cell cell;
    std::size_t column_position;
    Cost cost;

    static Cursor on(const StepGrid& grid, Tile tile, Cost cost) {
        return {tile, grid.cell_of(tile), grid.lane_position(tile, Dir::down), cost};
    }

    template <Heading Along>
    Cursor stepped(const StepGrid& grid, Cost diagonal) const {
        constexpr Tile by = heading_offsets[Along];
        return {tile + by, cell + grid.stride(Along),
                column_position + (by.x * std::ptrdiff_t{grid.frame().h} + by.y),
                cost + (is_diagonal(Along) ? diagonal : unit)};
    }
};

/// The directions in which a sweep jumps.
constexpr std::array<Dir, 2> sides_of(Heading sweep) {
    if (!is_diagonal(sweep)) return {Dir::left, Dir::right};
    return {static_cast<Dir>(sweep & 3), clockwise(static_cast<Dir>(sweep & 3))};
}

struct JumpEnd {
    int length;
    bool forced;  ///< If not, the way is blocked just before it.
};

template <Dir Toward>
JumpEnd scan(const StepGrid& grid, const Cursor& at) {
    constexpr bool rising = Toward == Dir::right || Toward == Dir::down;
    constexpr bool in_row = Toward == Dir::right || Toward == Dir::left;
    const StepGrid::Lanes& lanes = grid.lanes(Toward);
    const std::size_t from = in_row ? at.cell : at.column_position;
    const std::size_t end = rising ? lanes.stop.next(from + 1) : lanes.stop.previous(from - 1);
    return {static_cast<int>(rising ? end - from : from - end), lanes.forced.test(end)};
}

/// Calls `search.jump<Dir>(at)` or `search.sweep<Heading>(at)` for each heading worth taking.
template <Moves Allowed, class Search>
void fan_out(const StepGrid& grid, const Cursor& at, Heading arrival, Search& search) {
    Headings open = grid.headings()[at.cell];
    if (arrival != no_heading) {
        open = worth_taking(arrival, open, grid.headings()[at.cell - grid.stride(arrival)]);
    }
    if ((open & only(1)) != 0) search.template jump<Dir::right>(at);
    if ((open & only(3)) != 0) search.template jump<Dir::left>(at);
    if constexpr (Allowed == Moves::four) {
        if ((open & only(0)) != 0) search.template sweep<0>(at);
        if ((open & only(2)) != 0) search.template sweep<2>(at);
    } else {
        if ((open & only(0)) != 0) search.template jump<Dir::up>(at);
        if ((open & only(2)) != 0) search.template jump<Dir::down>(at);
        if ((open & only(4)) != 0) search.template sweep<4>(at);
        if ((open & only(5)) != 0) search.template sweep<5>(at);
        if ((open & only(6)) != 0) search.template sweep<6>(at);
        if ((open & only(7)) != 0) search.template sweep<7>(at);
    }
}

}  // namespace edgewise::nav
