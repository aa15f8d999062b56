#include "gen/stages/shape.hpp"

namespace edgewise::gen {

std::vector<Edge> Site::edges(int gauge) const {
    std::vector<Edge> found;
    const Rect inside = square(pose, gauge);
    for (const Tile tile : inside) {
        if (!inside.contains(tile + dir)) found.push_back(Edge::of(tile, dir));
    }
    return found;
}

std::vector<Tile> Shape::tiles() const {
    std::vector<Tile> found;
    found.reserve(cells_.size());
    for_each_tile([&](Tile tile) { found.push_back(tile); });
    return found;
}

std::optional<RoomShape> Shape::room_shape(Tile shift) const {
    switch (walls) {
        case Walls::smooth: return RoomShape::smooth();
        case Walls::round: return RoomShape::round(box_.moved(shift));
        case Walls::octagonal: return RoomShape::octagon(box_.moved(shift));
        case Walls::square: break;
    }
    return std::nullopt;
}

void Shape::set(Rect area, Flag flag, bool on) {
    for (const Tile tile : area.clipped(box_)) {
        std::uint8_t& cell = cells_[box_.index_of(tile)];
        cell = static_cast<std::uint8_t>(on ? cell | flag : cell & ~flag);
    }
}

void Shape::add_mark(Edge edge, Mark mark) {
    set(Rect::at(edge.tile), edge.side == Side::top ? barred_top : barred_left, mark.is_barrier());
    marks_.emplace_back(edge, std::move(mark));
}

bool Shape::is_barred(Edge edge) const {
    return (flags(edge.tile) & (edge.side == Side::top ? barred_top : barred_left)) != 0;
}

void Shape::move(Tile by) {
    box_ = box_.moved(by);
    for (auto& [edge, mark] : marks_) edge.tile = edge.tile + by;
    for (Tile& pose : core) pose = pose + by;
    for (Site& site : sites) site.pose = site.pose + by;
}

Shape Shape::turned(bool mirror, bool swap) const {
    const auto turn = [&](Tile tile) {
        if (mirror) tile.x = box_.x + box_.right() - 1 - tile.x;
        return swap ? Tile{tile.y, tile.x} : tile;
    };
    Shape result(kind, swap ? Rect{box_.y, box_.x, box_.h, box_.w} : box_);
    for (const Tile tile : tiles()) result.fill(Rect::at(turn(tile)));
    for (const auto& [edge, mark] : marks_) {
        result.add_mark(*Edge::between(turn(edge.first()), turn(edge.second())), mark);
    }
    return result;
}

bool Shape::fits(Rect area) const {
    for (const Tile tile : area) {
        if (!is_clear(tile) || (tile.x > area.x && is_barred({tile, Side::left})) ||
            (tile.y > area.y && is_barred({tile, Side::top}))) {
            return false;
        }
    }
    return true;
}

std::vector<Tile> Shape::flood(Tile from) const {
    std::vector<std::uint8_t> left = cells_;  // A tile that has been reached turns solid.
    std::vector<Tile> reached(cells_.size());
    std::size_t count = 0;
    const auto enter = [&](Tile tile, std::size_t index, int barred) {
        if ((left[index] & (floor | solid | barred)) != floor) return;
        left[index] |= solid;
        reached[count++] = tile;
    };
    enter(from, box_.index_of(from), 0);
    for (std::size_t next = 0; next < count; ++next) {
        const auto [x, y] = reached[next];
        const std::size_t at = box_.index_of({x, y});
        if (y > box_.y && (left[at] & barred_top) == 0) enter({x, y - 1}, at - box_.w, 0);
        if (x + 1 < box_.right()) enter({x + 1, y}, at + 1, barred_left);
        if (y + 1 < box_.bottom()) enter({x, y + 1}, at + box_.w, barred_top);
        if (x > box_.x && (left[at] & barred_left) == 0) enter({x - 1, y}, at - 1, 0);
    }
    reached.resize(count);
    return reached;
}

std::vector<Tile> Shape::walk(Tile from, int gauge) const {
    if (!fits(square(from, gauge))) return {};
    if (gauge == 1) return flood(from);
    std::vector<bool> seen(cells_.size());
    seen[box_.index_of(from)] = true;
    std::vector<Tile> poses{from};
    for (std::size_t next = 0; next < poses.size(); ++next) {
        const Tile pose = poses[next];
        for (const Dir dir : all_dirs) {
            const Tile to = pose + dir;
            if (!box_.contains(to) || seen[box_.index_of(to)]) continue;
            // For a larger square, every edge crossed lies inside it before or after the step.
            if (is_barred(Edge::of(pose, dir)) || !fits(square(to, gauge))) continue;
            seen[box_.index_of(to)] = true;
            poses.push_back(to);
        }
    }
    return poses;
}

bool Shape::is_connected() const {
    const auto first = std::ranges::find_if(cells_, is_clear_cell);
    if (first == cells_.end()) return false;
    const int index = static_cast<int>(first - cells_.begin());
    return std::ssize(flood(box_.corner() + Tile{index % box_.w, index / box_.w})) ==
           std::ranges::count_if(cells_, is_clear_cell);
}

bool Shape::faces_outside(Site site, int gauge) const {
    for (Rect ahead = square(site.beyond(gauge), gauge); ahead.overlaps(box_);
         ahead = ahead.moved(offset(site.dir) * gauge)) {
        for (const Tile tile : ahead) {
            if (has(tile)) return false;
        }
    }
    return true;
}

void Shape::survey(int gauge) {
    core.clear();
    sites.clear();
    std::vector<bool> seen(cells_.size());
    for (const Tile tile : box_) {
        if (seen[box_.index_of(tile)] || !is_clear(tile)) continue;
        std::vector<Tile> poses = walk(tile, gauge);
        for (const Tile pose : poses) seen[box_.index_of(pose)] = true;
        if (poses.size() > core.size()) core = std::move(poses);
    }
    std::ranges::sort(core);
    for (const Tile pose : core) {
        for (const Dir dir : all_dirs) {
            const Site site{pose, dir};
            if (!has(site.beyond(gauge)) && faces_outside(site, gauge)) sites.push_back(site);
        }
    }
}

}  // namespace edgewise::gen
