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
    // The same buffers play the same parts in every run, so a repeated one never grows them.
    std::array turns{waves_.data(), &waves_[1], &waves_[2]};
    for (Wave& wave : waves_) wave.size = 0;
    waves_[0].reserve(sources.size());
    for (const Tile source : sources) {
        labels[grid.cell_of(source)] = 0;
        waves_[0].cells[waves_[0].size++] = static_cast<std::uint32_t>(grid.cell_of(source));
    }

    for (Cost steps = 0; turns[0]->size + turns[1]->size > 0; ++steps) {
        Wave& now = *turns[0];
        Wave& near = *turns[1];
        Wave& far = *turns[2];
        const Label far_from = make_label((steps + 2) * unit, 0);
        std::uint32_t* near_end = near.reserve(8 * now.size);
        std::uint32_t* far_end = far.reserve(8 * now.size);
        for (const Cell cell : std::span{now.cells}.first(now.size)) {
            const Heading arrival = arrival_of(labels[cell]);
            const Label here = labels[cell] - arrival;
            // Whether an offer wins cannot be predicted, so nothing here branches on it.
            const auto offer = [&](Heading heading, bool legal) {
                const Cell beside = cell + strides[heading];
                const Label label = here + prices[heading];
                const Label held = labels[beside];
                const auto wins =
                    static_cast<Label>(legal) & static_cast<Label>((label | 7) < held);
                const auto is_far = static_cast<Label>(label >= far_from);
                labels[beside] = held ^ ((held ^ label) & (0 - wins));
                *near_end = *far_end = static_cast<std::uint32_t>(beside);
                near_end += wins & ~is_far;
                far_end += wins & is_far;
            };
            Headings open = headings[cell];
            if (four) {
                open &= straight_headings;
            } else if (steps > 0) {
                open &= worth_trying[arrival][headings[cell - strides[arrival]] >> 4];
            }
            // Most cells lead only straight on.
            offer(arrival, (open & only(arrival)) != 0);
            detail::for_each_bit(open & ~only(arrival), [&](Heading turn) { offer(turn, true); });
        }
        near.size = near_end - near.cells.data();
        far.size = far_end - far.cells.data();
        now.size = 0;
        turns = {&near, &far, &now};
    }
}

std::uint32_t* Flood::Wave::reserve(std::size_t more) {
    if (cells.size() <= size + more) cells.resize(2 * (size + more) + 1);
    return cells.data() + size;
}

}  // namespace edgewise::nav
