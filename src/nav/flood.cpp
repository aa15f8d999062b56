#include "nav/flood.hpp"

namespace edgewise::nav {
namespace {

/// worth_taking for an open tile, by arrival and by the diagonals of the tile behind.
constexpr auto worth_trying = [] {
    std::array<std::array<std::uint8_t, 16>, 8> table{};
    for (Heading arrival = 0; arrival < 8; ++arrival) {
        for (Headings behind = 0; behind < 16; ++behind) {
            table[arrival][behind] =
                static_cast<std::uint8_t>(worth_taking(arrival, all_headings, behind << 4));
        }
    }
    return table;
}();

}  // namespace

void Flood::run(const StepGrid& grid, const MoveRules& rules, std::span<const Tile> sources,
                std::span<Label> labels) {
    const bool four = rules.moves == Moves::four;
    const std::uint8_t* headings = grid.headings();
    std::array<Cell, 8> strides{};
    std::array<Label, 8> prices{};
    for (Heading heading = 0; heading < 8; ++heading) {
        strides[heading] = grid.stride(heading);
        prices[heading] = make_label(is_diagonal(heading) ? flat_diagonal(rules) : unit, heading);
    }
    for (auto& wave : waves_) wave.clear();
    for (const Tile source : sources) {
        labels[grid.cell_of(source)] = 0;
        waves_[0].push_back(static_cast<std::uint32_t>(grid.cell_of(source)));
    }

    for (std::size_t steps = 0; !waves_[steps % 4].empty() || !waves_[(steps + 1) % 4].empty();
         ++steps) {
        const Label two_further = make_label(static_cast<Cost>(steps + 2) * unit, 0);
        for (const Cell cell : waves_[steps % 4]) {
            const Heading arrival = arrival_of(labels[cell]);
            const Label here = labels[cell] - arrival;
            Headings open = headings[cell];
            if (four) {
                open &= straight_headings;
            } else if (steps > 0) {
                open &= worth_trying[arrival][headings[cell - strides[arrival]] >> 4];
            }
            detail::for_each_bit(open, [&](Heading heading) {
                const Cell beside = cell + strides[heading];
                const Label offer = here + prices[heading];
                if ((offer | 7) >= labels[beside]) return;
                labels[beside] = offer;
                waves_[(steps + 1 + int{offer >= two_further}) % 4].push_back(
                    static_cast<std::uint32_t>(beside));
            });
        }
        waves_[steps % 4].clear();
    }
}

}  // namespace edgewise::nav
