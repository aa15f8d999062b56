#pragma once

#include "input.hpp"

namespace edgewise::cli {

/// The options that change a map between reading it and drawing or writing it.
class Edition {
public:
    std::vector<Option> options();

    bool for_players() const { return player_; }
    void apply(Input& input) const;

private:
    bool player_ = false;
    std::optional<Tile> start_;
    std::optional<int> parts_;
};

}  // namespace edgewise::cli
