#pragma once

#include "command.hpp"
#include "edgewise/media/plan.hpp"

namespace edgewise::cli {

/// What `render --style tiles` adds to the command.
class TileStyle {
public:
    std::vector<Option> options();

    /// Takes the cell, view, fog and overlays from the options that both styles share.
    [[nodiscard]] Result<Image> draw(const Level& level, const PlanOptions& shared) const;
};

}  // namespace edgewise::cli
