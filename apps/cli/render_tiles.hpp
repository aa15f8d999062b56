#pragma once

#include "command.hpp"
#include "edgewise/media/plan.hpp"

namespace edgewise::cli {

/// What `render --style tiles` adds to the command.
class TileStyle {
public:
    std::vector<Option> options();

    /// Whether one of these options was given. They mean nothing to a plan.
    bool wanted() const { return !biome_.empty() || minimap_; }

    /// Takes the cell, view, fog and overlays from the options that both styles share.
    /// The level's number tells stairs up from stairs down.
    [[nodiscard]] Result<Image> draw(const Level& level, const PlanOptions& shared,
                                     std::optional<int> level_index = {}) const;

private:
    std::string biome_;
    bool minimap_ = false;
};

}  // namespace edgewise::cli
