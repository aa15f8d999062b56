#include "map/sketch_symbols.hpp"

namespace edgewise::detail {
namespace {

constexpr std::string_view arrows = "^>v<";  // In the order of Dir.
constexpr std::string_view kinds = "o?w=~";  // In the order of MarkKind; walls have their own.
constexpr std::string_view states = "/DL";   // In the order of DoorState.

}  // namespace

std::optional<Mark> mark_of_symbol(char symbol) {
    if (const auto at = arrows.find(symbol); at != std::string_view::npos) {
        return Mark(Door{.state = DoorState::open}, static_cast<Dir>(at));
    }
    if (const auto at = states.find(symbol); at != std::string_view::npos) {
        return Door{.state = static_cast<DoorState>(at)};
    }
    if (const auto at = kinds.find(symbol); at != std::string_view::npos && symbol != '?') {
        return Mark{static_cast<MarkKind>(at)};
    }
    if (symbol == 'S') return Door{.secret = true};
    if (symbol == 'B') return Door{.see_through = true};
    if (symbol == 'x') return Door{.state = DoorState::open, .integrity = 0};
    return std::nullopt;
}

char symbol_of_mark(const Mark& mark) {
    if (mark.one_way != Dir::none) return arrows[static_cast<std::size_t>(mark.one_way)];
    if (!mark.is_door()) return kinds[static_cast<std::size_t>(mark.kind)];
    const Door& door = mark.door;
    if (door.broken()) return 'x';
    if (door.secret) return 'S';
    if (door.see_through && door.state == DoorState::closed) return 'B';
    return states[static_cast<std::size_t>(door.state)];
}

}  // namespace edgewise::detail
