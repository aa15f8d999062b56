#pragma once

#include <span>

#include "edgewise/nav/move_rules.hpp"
#include "support/model.hpp"

namespace edgewise {

/// Movement by plain Dijkstra on a Model.
class WalkOracle {
public:
    WalkOracle(const Model& model, const MoveRules& rules);

    /// The cost to every place where the mover can stop.
    std::map<Tile, double> costs_from(Tile start) const;
    /// Nothing if a step is illegal.
    std::optional<double> cost_of(std::span<const Tile> path) const;

private:
    bool can_stand(Tile at, bool stopping) const;
    bool can_step(Tile from, Tile to) const;
    std::vector<Model::Pair> doors_opened(Tile from, Tile to) const;
    std::optional<double> price(Tile from, Tile to, bool odd, std::size_t doors) const;

    const Model& model_;
    MoveRules rules_;
    std::string faction_;
};

/// Sight by intersecting the segment between two centres with every blocking edge of a Model.
class SightOracle {
public:
    explicit SightOracle(const Model& model);

    bool sees(Tile from, Tile to) const;
    /// In reading order.
    std::vector<Tile> view(Rect from, std::optional<int> radius) const;

private:
    const Model& model_;
    std::vector<std::pair<Tile, Tile>> blockers_;  ///< End points, in half tiles.
};

}  // namespace edgewise
