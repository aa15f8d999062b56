// A secret door must not be told by the wall that replaces it: by a mark where none is needed, by
// a short piece in a long wall, or by its place in a list. So walls are put in one standard form,
// which depends only on where they stand.
#include <cmath>

#include "edgewise/map/detail/conventions.hpp"
#include "map/players/stages.hpp"

namespace edgewise::detail {
namespace {

DoorState unlocked(DoorState state) {
    return state == DoorState::locked ? DoorState::closed : state;
}

std::pair<double, double> order_of(Point point) {
    return {point.x, point.y};
}

bool is_plain_wall(const FreeWall& wall) {
    return wall.role == FreeWall::Role::wall && wall.kind == MarkKind::wall;
}

/// Then the marks on its edges say all that it does.
bool runs_along_edges(const FreeWall& wall) {
    const auto is_corner = [](Point point) {
        return std::abs(point.x - std::round(point.x)) + std::abs(point.y - std::round(point.y)) <
               1e-6;
    };
    const Point along = wall.to - wall.from;
    return is_corner(wall.from) && is_corner(wall.to) && std::abs(along.x * along.y) < 1e-3 &&
           std::lround(std::abs(along.x + along.y)) == std::ssize(wall.edges);
}

bool carries_on(const FreeWall& wall, const FreeWall& next) {
    const Point along = wall.to - wall.from;
    const Point onward = next.to - next.from;
    return wall.limited == next.limited &&
           std::abs(along.x * onward.y - along.y * onward.x) <= 1e-6;
}

/// Sorts walls that all point to the right or straight down, and joins those that run straight on.
std::vector<FreeWall> joined_end_to_end(std::vector<FreeWall> walls) {
    std::multimap<std::pair<double, double>, FreeWall> by_start;
    std::ranges::stable_sort(walls, {}, [](const FreeWall& wall) { return order_of(wall.to); });
    for (FreeWall& wall : std::exchange(walls, {})) {
        by_start.emplace(order_of(wall.from), std::move(wall));
    }
    while (!by_start.empty()) {
        FreeWall& wall = walls.emplace_back(std::move(by_start.extract(by_start.begin()).mapped()));
        for (;;) {
            const auto [first, last] = by_start.equal_range(order_of(wall.to));
            const auto next = std::find_if(
                first, last, [&](const auto& each) { return carries_on(wall, each.second); });
            if (next == last) break;
            wall.to = next->second.to;
            std::ranges::copy(next->second.edges, std::back_inserter(wall.edges));
            by_start.erase(next);
        }
        std::ranges::sort(wall.edges);
    }
    return walls;
}

void wall_up_free_walls(std::vector<FreeWall>& walls, const Level& level) {
    const auto is_secret = [&](Edge edge) { return is_secret_way(level, edge); };
    std::vector<FreeWall> plain;
    for (FreeWall& wall : std::exchange(walls, {})) {
        const bool is_way = wall.kind == MarkKind::door || wall.kind == MarkKind::curtain;
        if (wall.secret ||
            (is_way && (is_hidden(wall) || std::ranges::any_of(wall.edges, is_secret)))) {
            wall = {.from = wall.from, .to = wall.to, .edges = wall.edges, .limited = wall.limited};
        }
        if (is_hidden(wall)) continue;
        wall.state = unlocked(wall.state);
        // Its direction says which way it may be crossed. An outline keeps its own, to stay a loop.
        if (wall.role != FreeWall::Role::object && order_of(wall.to) < order_of(wall.from)) {
            std::swap(wall.from, wall.to);
        }
        std::ranges::sort(wall.edges);
        if (!is_plain_wall(wall)) {
            walls.push_back(std::move(wall));
        } else if (!runs_along_edges(wall)) {
            plain.push_back(std::move(wall));
        }
    }
    std::ranges::move(joined_end_to_end(std::move(plain)), std::back_inserter(walls));
}

}  // namespace

void wall_up_secrets(Piece& piece, const Level& level) {
    const Layout& layout = level.layout();
    const std::optional<Rect> frame = level.scenery().frame;
    const auto is_wall_unmarked = [&](Edge edge) {
        // At the rim of a battle map, only a mark tells a wall from the end of the picture.
        const bool at_rim = frame && !frame->contains(edge.box());
        return !at_rim && layout.room_at(edge.first()) != layout.room_at(edge.second());
    };
    for (auto& [edges, mark] : piece.marks) {
        if (is_hidden(mark) && mark.is_barrier()) edges.clear();
        if (is_hidden(mark) || mark.door.secret) {
            // A secret door in a limited wall must look like the rest of that wall.
            const bool limited = mark.limited;
            mark = MarkKind::wall;
            mark.limited = limited;
        }
        if (mark.kind == MarkKind::wall && !mark.limited) std::erase_if(edges, is_wall_unmarked);
        mark.door.state = unlocked(mark.door.state);
    }
    wall_up_free_walls(piece.scenery.walls, level);
}

}  // namespace edgewise::detail
