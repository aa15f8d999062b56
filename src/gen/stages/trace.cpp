// The way back from a level to a draft, so that later stages can work on floor that they did not
// carve.
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/regions.hpp"
#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

Shape trace_region(const Level& level, std::span<const Rect> rows, int gauge) {
    const Layout& layout = level.layout();
    Rect box;
    for (const Rect row : rows) box = box.united(row);
    const bool is_hallway = level.room_details(*layout.room_at(rows.front().corner())).hallway;
    Shape shape(is_hallway ? Shape::Kind::hallway : Shape::Kind::chamber, box);
    for (const Rect row : rows) shape.fill(row);
    for (const Edge edge : layout.marked_edges(box)) {
        if (shape.has(edge.first()) && shape.has(edge.second()))
            shape.add_mark(edge, *layout.mark_at(edge));
    }
    for (const EntityId id : level.entities().in(box)) {
        const Entity& entity = *level.entities().find(id);
        if (detail::is_solid_prop(entity)) shape.set_solid(entity.footprint(), true);
    }
    shape.survey(gauge);
    return shape;
}

/// Leaves that lie side by side between the same two areas are one joint.
void trace_joints(const Layout& layout, Draft& draft) {
    std::map<Edge, int> joint_at;
    for (const Edge edge : detail::doorways(layout)) {
        const int from = draft.owner(edge.first());
        const int to = draft.owner(edge.second());
        if (from == to || from == Draft::nobody || to == Draft::nobody) continue;
        const auto before = joint_at.find({edge.tile + opposite(edge.along()), edge.side});
        if (before != joint_at.end() && draft.joints[before->second].from == from &&
            draft.joints[before->second].to == to) {
            joint_at[edge] = before->second;
        } else {
            joint_at[edge] = static_cast<int>(draft.joints.size());
            draft
                .join(from, to,
                      {edge.second() - offset(edge.across()) * draft.gauge, edge.across()})
                .edges.clear();
        }
        draft.joints[joint_at[edge]].edges.push_back(edge);
    }
}

}  // namespace

Draft trace_draft(const Level& level, const TileMask& floor, int gauge) {
    const Layout& layout = level.layout();
    const detail::Regions regions(floor, [&](Edge edge) {
        return layout.room_at(edge.first()) == layout.room_at(edge.second()) &&
               layout.door_at(edge) == nullptr && detail::is_two_way(layout, edge, DoorPolicy::all);
    });
    Draft draft;
    draft.gauge = gauge;
    for (int region = 0; region < regions.count(); ++region) {
        draft.add_area(trace_region(level, regions.rows(region), gauge));
    }
    trace_joints(layout, draft);

    const LevelDetails& details = level.details();
    for (const auto& [tile, contents] : level.contents()) {
        if (!contents.link || draft.owner(tile) == Draft::nobody) continue;
        draft.areas[draft.owner(tile)].landings.push_back(
            {detail::has_forced_link(contents), tile});
    }
    if (details.start && draft.owner(*details.start) != Draft::nobody) {
        draft.start = draft.owner(*(draft.start_pose = details.start));
    }
    if (details.exit && draft.owner(*details.exit) != Draft::nobody) {
        draft.exit = draft.owner(*(draft.exit_pose = details.exit));
    }
    return draft;
}

}  // namespace edgewise::gen
