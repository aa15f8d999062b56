// Lines of sight, fields of view, cover and fog.
#include "edgewise/sight/cover.hpp"
#include "edgewise/sight/sight.hpp"
#include "module.hpp"

namespace edgewise::python {
namespace {

using Flags = Cells<std::uint8_t>;

Viewer& own_viewer() {
    thread_local Viewer viewer;
    return viewer;
}

Radius checked(Radius radius) {
    if (radius && *radius < 0) refuse("a radius cannot be negative; None is no limit");
    return radius;
}

Rect checked(Rect footprint) {
    must(limits::check_footprint(footprint.size()));
    return footprint;
}

TileMask seen_from(const Level& level, Rect eye, Radius radius) {
    TileMask seen;
    own_viewer().look(level.layout(), checked(eye), checked(radius), seen);
    return seen;
}

Status fill_lines(const Level& level, const Tiles& eyes, const Tiles& targets, Radius radius,
                  const Flags& out) {
    checked(radius);
    const auto flags = out.exactly(eyes.paired_with(targets));
    CtrlC ctrl_c;
    for (std::int64_t i = 0; i < std::ssize(flags); ++i) {
        ctrl_c.check_now_and_then(i);
        flags[i] = has_line_of_sight(level.layout(), eyes[i], targets[i], radius) ? 1 : 0;
    }
    return {};
}

/// A square for each eye, with the eye in its middle.
Status fill_views(const Level& level, const Tiles& eyes, int radius, const Flags& out) {
    if (radius < 0 || radius > limits::level_side) {
        refuse(fmt::format("the radius is from 0 to {}, not {}", limits::level_side, radius));
    }
    const std::int64_t square = Rect::at({}).grown(radius).area();
    if (eyes.size() > std::numeric_limits<int>::max()) refuse("there are too many eyes");
    const auto flags = out.exactly(eyes.size() * square);
    Viewer& viewer = own_viewer();
    TileMask seen;
    CtrlC ctrl_c;
    for (std::int64_t i = 0; i < eyes.size(); ++i) {
        ctrl_c.check();
        const Tile eye = eyes[i];
        viewer.look(level.layout(), eye, radius, seen);
        mark_members(seen, Rect::at(eye).grown(radius), flags.subspan(i * square, square));
    }
    return {};
}

}  // namespace

void add_sight_calls(Module& module) {
    module.slow("fill_lines", fill_lines);
    module.slow("fill_views", fill_views);
    module.slow("fill_view",
                [](const Level& level, Rect eye, Radius radius, Rect area, const Flags& out) {
                    mark_members(seen_from(level, eye, radius), area, out.exactly(area.area()));
                    return Status{};
                });
    module.quick("sees", [](const Level& level, Rect eye, Rect target, Radius radius) {
        return has_line_of_sight(level.layout(), checked(eye), checked(target), checked(radius));
    });
    module.quick("cover", [](const Level& level, Rect attacker, Rect target) {
        return cover(level.layout(), checked(attacker), checked(target));
    });
    module.slow("entities_seen", [](const Level& level, Rect eye, Radius radius) {
        return entities_seen(level, seen_from(level, eye, radius));
    });
    module.slow("update_fog", [](Level& level, std::string_view faction, Radius radius) {
        own_viewer().update_fog(level, faction, checked(radius));
        return Status{};
    });
    module.quick("clear_fog", [](Level& level, std::string_view faction) {
        level.set_fog(faction, {});
        return Status{};
    });
    module.slow("fill_fog",
                [](const Level& level, std::string_view faction, Rect area, const Flags& out) {
                    const Fog& fog = level.fog(faction);
                    fill(out, area, [&](Tile tile) { return fog.at(tile); });
                    return Status{};
                });
}

}  // namespace edgewise::python
