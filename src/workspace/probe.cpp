#include "edgewise/workspace/detail/probe.hpp"

#include <cmath>

#include <fmt/core.h>

namespace edgewise::workspace {

bool ProbeOptions::measures_as(const ProbeOptions& other) const {
    bool same = kind == other.kind && budget == other.budget && radius == other.radius &&
                origin == other.origin;
    detail::for_each_field(rules, other.rules, [&](const detail::About&, auto& ours, auto& theirs) {
        same = same && ours == theirs;
    });
    return same;
}

const Reading& Probe::read(const Level& level, std::optional<Tile> pointer) {
    const Journal& journal = level.journal();
    if (journal.owns(level_) && revision_ == journal.revision() && pointer == pointer_ &&
        options.measures_as(asked_)) {
        return reading_;
    }
    level_ = journal.bookmark();
    revision_ = journal.revision();
    pointer_ = pointer;
    asked_ = options;
    reading_ = {};
    if (options.kind == ProbeOptions::Kind::path) read_path(level, pointer);
    if (options.kind == ProbeOptions::Kind::sight && pointer) read_sight(level, *pointer);
    return reading_;
}

void Probe::read_path(const Level& level, std::optional<Tile> pointer) {
    const std::optional<Tile> from = options.origin ? options.origin : pointer;
    if (!from) return;
    MoveRules rules = options.rules;
    // A click on an entity measures for that entity, which is not in its own way.
    const std::optional<EntityId> id = level.entities().at(*from);
    if (id && level.entities().find(*id)->footprint() == Rect::at(*from, options.rules.footprint)) {
        rules.mover = id;
    }
    Reach reach;
    finder_.reach(level, *from, options.budget, reach, rules);
    reading_.tiles = reach.covered();
    reading_.body = Rect::at(*from, options.rules.footprint);
    if (!pointer) return;

    Path path;
    if (!finder_.find(level, *from, *pointer, path, rules)) {
        reading_.label = describe(path.outcome);
    } else if (path.tiles.size() > 1) {
        reading_.label = fmt::format("cost {}{}", std::round(path.cost * 100) / 100,
                                     reach.cost_to(*pointer) ? "" : ", out of reach");
        reading_.path = std::move(path.tiles);
    }
}

void Probe::read_sight(const Level& level, Tile pointer) {
    if (!level.layout().is_tile_valid(pointer)) return;
    reading_.body = Rect::at(pointer, options.rules.footprint);
    viewer_.look(level.layout(), reading_.body,
                 options.radius > 0 ? Radius{options.radius} : Radius{}, reading_.tiles);
    reading_.label = fmt::format("sees {} tiles", reading_.tiles.size());
}

}  // namespace edgewise::workspace
