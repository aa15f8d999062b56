#include "support/oracles.hpp"

#include <cmath>
#include <numbers>
#include <set>

namespace edgewise {
namespace {

bool is_diagonal(Tile from, Tile to) {
    return from.x != to.x && from.y != to.y;
}

int side_of(Tile a, Tile b, Tile point) {
    const int cross = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
    return int{cross > 0} - int{cross < 0};
}

}  // namespace

WalkOracle::WalkOracle(const Model& model, const MoveRules& rules) : model_(model), rules_(rules) {
    if (!rules.mover) return;
    rules_.footprint = model.entities.at(*rules.mover).size;
    faction_ = model.entities.at(*rules.mover).faction;
}

bool WalkOracle::can_stand(Tile at, bool stopping) const {
    const Rect footprint = Rect::at(at, rules_.footprint);
    return model_.fits(footprint, rules_.doors) &&
           std::ranges::none_of(model_.entities, [&](const auto& entry) {
               const Entity& other = entry.second;
               const bool passing_ally =
                   !stopping && !faction_.empty() && other.faction == faction_;
               const bool avoided =
                   rules_.avoid_entities || (rules_.avoid_props && !other.is_creature());
               return avoided && other.blocking && entry.first != rules_.mover &&
                      other.footprint().overlaps(footprint) && !passing_ally;
           });
}

bool WalkOracle::can_step(Tile from, Tile to) const {
    if (is_diagonal(from, to)) {
        const Tile one{from.x, to.y};
        const Tile other{to.x, from.y};
        return rules_.moves == Moves::eight && can_step(from, one) && can_step(one, to) &&
               can_step(from, other) && can_step(other, to);
    }
    for (const Tile tile : Rect::at(from, rules_.footprint)) {
        if (!model_.passable(tile, tile + (to - from), rules_.doors)) return false;
    }
    return can_stand(to, false);
}

std::vector<Model::Pair> WalkOracle::doors_opened(Tile from, Tile to) const {
    std::vector<Model::Pair> doors;
    if (rules_.door_cost == 0) return doors;
    const Rect before = Rect::at(from, rules_.footprint);
    const Rect swept = before.united(Rect::at(to, rules_.footprint));
    for (const Tile a : swept) {
        for (const Tile b : {Tile{a.x + 1, a.y}, Tile{a.x, a.y + 1}}) {
            if (swept.contains(b) && !(before.contains(a) && before.contains(b)) &&
                model_.is_shut_door(a, b)) {
                doors.emplace_back(a, b);
            }
        }
    }
    return doors;
}

std::optional<double> WalkOracle::price(Tile from, Tile to, bool odd, std::size_t doors) const {
    if (!can_step(from, to) || (doors > 0 && is_diagonal(from, to))) return std::nullopt;
    int terrain = 1;
    for (const Tile tile : Rect::at(to, rules_.footprint)) {
        if (rules_.use_terrain && model_.terrain.contains(tile))
            terrain = std::max(terrain, model_.terrain.at(tile));
    }
    double steps = terrain * rules_.step_cost;
    if (is_diagonal(from, to) && rules_.diagonal == Diagonal::euclidean)
        steps *= std::numbers::sqrt2;
    if (is_diagonal(from, to) && rules_.diagonal == Diagonal::alternating && odd) steps *= 2;
    return steps + static_cast<double>(doors) * rules_.door_cost;
}

std::map<Tile, double> WalkOracle::costs_from(Tile start) const {
    std::map<Tile, double> stops;
    std::set<std::pair<Tile, bool>> settled;
    std::set<std::tuple<double, Tile, bool>> open;
    if (can_stand(start, false)) open.insert({0, start, false});
    while (!open.empty()) {
        const auto [cost, tile, odd] = open.extract(open.begin()).value();
        if (!settled.insert({tile, odd}).second) continue;
        if (can_stand(tile, true)) stops.emplace(tile, cost);
        for (const Tile to : Rect::at(tile).grown(1)) {
            const bool then_odd =
                rules_.diagonal == Diagonal::alternating && odd != is_diagonal(tile, to);
            if (to == tile || settled.contains({to, then_odd})) continue;
            if (const auto step = price(tile, to, odd, doors_opened(tile, to).size())) {
                open.insert({cost + *step, to, then_odd});
            }
        }
    }
    return stops;
}

std::optional<double> WalkOracle::cost_of(std::span<const Tile> path) const {
    if (path.empty() || !can_stand(path.front(), false) || !can_stand(path.back(), true))
        return std::nullopt;
    double total = 0;
    bool odd = false;
    // No door is shut across a creature, so one that the start spans counts as open.
    std::set<Model::Pair> opened;
    const Rect start = Rect::at(path.front(), rules_.footprint);
    for (const auto& [pair, mark] : model_.marks) {
        if (start.contains(pair.first) && start.contains(pair.second)) opened.insert(pair);
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Tile from = path[i - 1];
        if (path[i] == from || !Rect::at(from).grown(1).contains(path[i])) return std::nullopt;
        const std::size_t known = opened.size();
        for (const Model::Pair& door : doors_opened(from, path[i])) opened.insert(door);
        const std::optional<double> step = price(from, path[i], odd, opened.size() - known);
        if (!step) return std::nullopt;
        total += *step;
        odd = odd != is_diagonal(from, path[i]);
    }
    return total;
}

SightOracle::SightOracle(const Model& model) : model_(model) {
    for (const auto& [tile, room] : model.rooms) {
        for (const Tile by : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}}) {
            const Tile middle = tile * 2 + by;
            const Tile along{by.y, by.x};
            if (model.blocks_sight(tile, tile + by))
                blockers_.emplace_back(middle - along, middle + along);
        }
    }
}

bool SightOracle::sees(Tile from, Tile to) const {
    if (!model_.rooms.contains(from) || !model_.rooms.contains(to)) return false;
    // Centres are even and edges lie on odd lines, so the two segments are never in one line.
    return from == to || std::ranges::none_of(blockers_, [&](const auto& edge) {
               const auto [a, b] = edge;
               return side_of(a, b, from * 2) != side_of(a, b, to * 2) &&
                      side_of(from * 2, to * 2, a) * side_of(from * 2, to * 2, b) <= 0;
           });
}

std::vector<Tile> SightOracle::view(Rect from, std::optional<int> radius) const {
    std::vector<Tile> seen;
    for (const auto& [tile, room] : model_.rooms) {
        for (const Tile eye : from) {
            const auto [dx, dy] = tile - eye;
            if ((!radius || dx * dx + dy * dy <= *radius * *radius) && sees(eye, tile)) {
                seen.push_back(tile);
                break;
            }
        }
    }
    return seen;
}

}  // namespace edgewise
