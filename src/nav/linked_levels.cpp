#include "nav/linked_levels.hpp"

#include <deque>

#include "nav/word_fill.hpp"

namespace edgewise::nav {

LinkedLevel::LinkedLevel(const Mover& here, int index, std::span<const Tile> wanted,
                         StepGrids& grids)
    : mover(here),
      grid(grids.up_to_date(here).shared_from_this()),
      goals(grid->frame().area()),
      exits(grid->frame().area()) {
    const auto can_stop = [&](Tile tile) { return grid->fits(tile) && !mover.is_crowded_at(tile); };
    for (const Tile goal : wanted) {
        if (!can_stop(goal)) continue;
        goals.set(grid->cell_of(goal));
        exits.set(grid->cell_of(goal));
    }
    links_.reserve(mover.level->contents().size());
    for (const auto& [tile, contents] : mover.level->contents()) {
        if (!contents.link || !can_stop(tile)) continue;
        const Cell cell = grid->cell_of(tile);
        exits.set(cell);
        first_in_word_.resize(cell / 64 + 1, static_cast<std::uint32_t>(links_.size()));
        links_.emplace_back(cell, destination(*contents.link, index));
    }
}

Place LinkedLevel::far_end(Cell cell) const {
    std::size_t link = first_in_word_[cell / 64];
    while (links_[link].first != cell) ++link;
    return links_[link].second;
}

const LinkedLevel* LinkedLevels::enter(Place place) {
    if (!dungeon_.has_level(place.level)) return nullptr;
    std::unique_ptr<LinkedLevel>& level = levels_[place.level];
    if (!level) {
        const auto wanted = goals_.find(place.level);
        level = std::make_unique<LinkedLevel>(
            mover_.visiting(dungeon_.levels[place.level]), place.level,
            wanted != goals_.end() ? wanted->second : std::span<const Tile>{}, grids_);
    }
    return level->grid->fits(place.tile) ? level.get() : nullptr;
}

bool LinkedLevels::lead_to_goal(Place from) {
    std::vector<ZeroedArray<detail::Word>> filled(size());
    Seeds seeds;
    bool found = false;
    for (std::deque<Place> arrivals{from}; !arrivals.empty() && !found; arrivals.pop_front()) {
        const Place place = arrivals.front();
        const LinkedLevel* level = enter(place);
        if (level == nullptr) continue;
        const StepGrid& grid = *level->grid;
        ZeroedArray<detail::Word>& bits = filled[place.level];
        if (bits.size() == 0) bits = ZeroedArray<detail::Word>(grid.frame().area() / 64);

        seeds.assign(1, {grid.cell_of(place.tile) / 64, detail::bit_of(place.tile.x)});
        fill_words(grid, seeds, bits, [&](std::size_t word, detail::Word gained) {
            found = found || (gained & level->goals.word(word)) != 0;
            if (found) return;
            detail::for_each_bit(gained & level->exits.word(word), [&](int bit) {
                arrivals.push_back(level->far_end(word * 64 + bit));
            });
        });
    }
    return found;
}

}  // namespace edgewise::nav
