#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "edgewise/grid/rect.hpp"
#include "edgewise/nav/move_rules.hpp"
#include "edgewise/nav/path.hpp"

namespace edgewise {

/// The cost from every tile to its nearest goal, from Pathfinder::distances.
/// It does not follow later edits.
class DistanceField {
public:
    /// Why no tile has a cost, if none has.
    Outcome outcome() const { return outcome_; }
    /// Nothing where no goal can be reached.
    std::optional<double> at(Tile tile) const;
    /// The first step of a cheapest way from here. Nothing at a goal, or where there is no way.
    std::optional<Tile> next(Tile tile) const;

private:
    friend class Pathfinder;

    std::uint64_t label(Tile tile) const;

    Rect frame_;
    std::vector<std::uint64_t> labels_;
    Diagonal diagonal_ = Diagonal::euclidean;
    int multiplier_ = 1;
    Outcome outcome_ = Outcome::no_route;
};

}  // namespace edgewise
