// A short way for the calls that a game makes by the thousand, in their plainest form: numbers in,
// and no Datum. Each answers null or -1 to anything unusual, and src/quick.ts then goes by the
// table, which also has the words for what is wrong.
#include <bit>

#include "bridge.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/sight/sight.hpp"
#include "script/given_files.hpp"
#include "script/records.hpp"

namespace edgewise::js {
namespace {

using script::HeldDungeon;

const Level* level_at(int slot, int index, std::initializer_list<Tile> tiles) {
    for (const Tile tile : tiles) {
        if (!Rect::at({}).grown(limits::coordinate).contains(tile)) return nullptr;
    }
    const auto* held = static_cast<HeldDungeon*>(object_at(slot));
    const bool is_there = held != nullptr && held->dungeon().has_level(index);
    return is_there ? &held->dungeon().levels[index] : nullptr;
}

SightOptions within(int radius) {
    return {radius < 0 ? Radius() : radius};
}

MoveRules path_rules;
Path found_path;
Viewer viewer;
TileMask seen;
std::vector<std::uint64_t> view_words;

/// The box round the view, the x of the first bit of each row, the 32-bit words of a row, and then
/// the rows of that box.
const std::uint64_t* packed_view() {
    constexpr int head = 3;
    const Rect frame = seen.frame();
    const int columns = frame.w / 64;
    if (std::ssize(view_words) < head + columns * frame.h)
        view_words.resize(head + columns * frame.h);
    std::uint64_t* const rows = view_words.data() + head;
    std::uint64_t* next = rows;
    Tile low{frame.right(), frame.bottom()};
    Tile high = frame.corner() - Tile{1, 1};
    for (int y = frame.y; y < frame.bottom(); ++y) {
        for (int x = frame.x; x < frame.right(); x += 64) {
            const std::uint64_t bits = *next++ = seen.word_in_frame(x / 64, y);
            if (bits == 0) continue;
            low = {std::min(low.x, x + std::countr_zero(bits)), std::min(low.y, y)};
            high = {std::max(high.x, x + 63 - std::countl_zero(bits)), y};
        }
        if (low.y > y) next = rows;
    }
    const Rect box = low.y <= high.y ? Rect::spanning(low, high) : Rect{};
    const auto pair = [](int first, int second) {
        return std::bit_cast<std::uint64_t>(std::array{first, second});
    };
    view_words[0] = pair(box.x, box.y);
    view_words[1] = pair(box.w, box.h);
    view_words[2] = pair(frame.x, 2 * columns);
    return view_words.data();
}

}  // namespace

struct PathAnswer {
    double cost = 0;
    const Tile* tiles = nullptr;
    std::size_t count = 0;
};

/// Takes the rules for later paths from the inbox. They must hold no layer.
EDGEWISE_EXPORT(quick_rules) bool quick_rules() try {
    MoveRules rules;
    script::read_any(read_inbox(), rules, {script::GivenFiles()});
    path_rules = std::move(rules);
    return true;
} catch (...) {
    return false;
}

/// Only for a path that is found, or has no route.
EDGEWISE_EXPORT(quick_path)
const PathAnswer* quick_path(int slot, int index, int x, int y, int to_x, int to_y) try {
    static PathAnswer answer;
    const Level* level = level_at(slot, index, {{x, y}, {to_x, to_y}});
    if (level == nullptr) return nullptr;
    Pathfinder& finder = static_cast<HeldDungeon*>(object_at(slot))->finders[index];
    std::ignore = finder.find(*level, {x, y}, {to_x, to_y}, found_path, path_rules);
    if (found_path.outcome != Outcome::found && found_path.outcome != Outcome::no_route)
        return nullptr;
    answer = {found_path.cost, found_path.tiles.data(), found_path.tiles.size()};
    return &answer;
} catch (...) {
    return nullptr;
}

/// A radius of -1 is no limit.
EDGEWISE_EXPORT(quick_fov)
const std::uint64_t* quick_fov(int slot, int index, int x, int y, int radius) try {
    const Level* level = level_at(slot, index, {{x, y}});
    if (level == nullptr) return nullptr;
    viewer.look(*level, Tile{x, y}, seen, within(radius));
    return packed_view();
} catch (...) {
    return nullptr;
}

EDGEWISE_EXPORT(quick_sees)
int quick_sees(int slot, int index, int x, int y, int to_x, int to_y, int radius) {
    const Level* level = level_at(slot, index, {{x, y}, {to_x, to_y}});
    if (level == nullptr) return -1;
    return int{has_line_of_sight(*level, Tile{x, y}, Tile{to_x, to_y}, within(radius))};
}

EDGEWISE_EXPORT(quick_is_passable)
int quick_is_passable(int slot, int index, int x, int y, int to_x, int to_y) {
    const Level* level = level_at(slot, index, {{x, y}, {to_x, to_y}});
    return level != nullptr ? int{level->layout().is_passable({x, y}, Tile{to_x, to_y})} : -1;
}

EDGEWISE_EXPORT(quick_is_floor) int quick_is_floor(int slot, int index, int x, int y) {
    const Level* level = level_at(slot, index, {{x, y}});
    return level != nullptr ? int{level->layout().is_tile_valid({x, y})} : -1;
}

}  // namespace edgewise::js
