#include "nav/enclosures.hpp"

#include "nav/step_grid.hpp"

namespace edgewise::nav {
namespace {

using detail::Word;

/// The seeds and all that they lead to within one word, in six doublings each way.
Word spread_along_row(Word seeds, Word steps_right, Word steps_left) {
    for (int span = 1; span < 64; span *= 2) {
        seeds |= (seeds & steps_right) << span | (seeds & steps_left) >> span;
        steps_right &= steps_right >> span;
        steps_left &= steps_left << span;
    }
    return seeds;
}

/// The tiles of a word that a step enters from a tile that is not `inside`.
Word entered_from_outside(const StepGrid& grid, const ZeroedArray<Word>& inside, std::size_t word) {
    const std::size_t row = grid.frame().w / 64;
    const auto leaving = [&](std::size_t from, Dir dir) {
        return grid.steps_in_word(from, dir) & ~inside[from];
    };
    return leaving(word - row, Dir::down) | leaving(word + row, Dir::up) |
           leaving(word, Dir::right) << 1 | leaving(word - 1, Dir::right) >> 63 |
           leaving(word, Dir::left) >> 1 | leaving(word + 1, Dir::left) << 63;
}

}  // namespace

bool Enclosures::rule_out(const StepGrid& grid, Tile from, std::span<const Tile> goals) const {
    return std::ranges::any_of(known_, [&](const Enclosure& enclosure) {
        const auto holds = [&](Tile tile) {
            return (enclosure.bits[grid.cell_of(tile) / 64] & detail::bit_of(tile.x)) != 0;
        };
        if (enclosure.box.empty()) return false;
        return holds(from) ? std::ranges::none_of(goals, holds)
                           : enclosure.sealed && std::ranges::all_of(goals, holds);
    });
}

void Enclosures::remember(const StepGrid& grid, Tile from) {
    constexpr std::size_t most_known = 16;
    auto slot =
        std::ranges::find_if(known_, [](const Enclosure& each) { return each.box.empty(); });
    if (slot == known_.end() && known_.size() < most_known) {
        slot = known_.insert(slot, {ZeroedArray<Word>(grid.frame().area() / 64)});
    } else if (slot == known_.end()) {
        slot = known_.begin() + static_cast<std::ptrdiff_t>(oldest_++ % most_known);
    }
    for (const std::size_t word : slot->words) slot->bits[word] = 0;
    slot->words.clear();
    fill(grid, from, *slot);

    const Rect frame = grid.frame();
    const std::size_t row = frame.w / 64;
    slot->box = {};
    slot->sealed = true;
    for (const std::size_t word : slot->words) {
        slot->box = slot->box.united({frame.x + static_cast<int>(word % row) * 64,
                                      frame.y + static_cast<int>(word / row), 64, 1});
        if ((entered_from_outside(grid, slot->bits, word) & slot->bits[word]) != 0) {
            slot->sealed = false;
        }
    }
}

/// Floods a word at a time, by straight steps alone: a diagonal joins nothing that they do not.
void Enclosures::fill(const StepGrid& grid, Tile from, Enclosure& enclosure) {
    const std::size_t row = grid.frame().w / 64;
    seeds_.assign(1, {grid.cell_of(from) / 64, detail::bit_of(from.x)});
    const auto add_seeds = [&](std::size_t word, Word bits) {
        if ((bits & ~enclosure.bits[word]) != 0) seeds_.emplace_back(word, bits);
    };
    while (!seeds_.empty()) {
        const auto [word, seeds] = seeds_.back();
        seeds_.pop_back();
        const Word right = grid.steps_in_word(word, Dir::right);
        const Word left = grid.steps_in_word(word, Dir::left);
        const Word gained = spread_along_row(seeds, right, left) & ~enclosure.bits[word];
        if (enclosure.bits[word] == 0) enclosure.words.push_back(word);
        enclosure.bits[word] |= gained;
        add_seeds(word + 1, (gained & right) >> 63);
        add_seeds(word - 1, (gained & left) << 63);
        add_seeds(word - row, gained & grid.steps_in_word(word, Dir::up));
        add_seeds(word + row, gained & grid.steps_in_word(word, Dir::down));
    }
}

void Enclosures::forget(Rect area) {
    for (Enclosure& enclosure : known_) {
        if (enclosure.box.overlaps(area)) enclosure.box = {};
    }
}

}  // namespace edgewise::nav
