// Joints are made as wide as the gauge. Between large rooms some gain a second leaf, and two caves
// lose all of the wall that they share. A wider way never blocks anything, so this comes last.
#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

std::vector<Edge> shared_wall(const Shape& one, const Shape& other) {
    std::vector<Edge> edges;
    for (const Tile tile : one.tiles()) {
        for (const Dir dir : all_dirs) {
            if (other.has(tile + dir)) edges.push_back(Edge::of(tile, dir));
        }
    }
    return edges;
}

void add_second_leaf(const Draft& draft, Joint& joint) {
    const Edge leaf = joint.edges.front();
    for (const Dir side : {leaf.along(), opposite(leaf.along())}) {
        const Edge other{leaf.tile + side, leaf.side};
        const int first = draft.owner(other.first());
        const int second = draft.owner(other.second());
        if (std::minmax(first, second) != std::minmax(joint.from, joint.to)) continue;
        joint.edges.push_back(other);
        return;
    }
}

}  // namespace

void widen_joints(Draft& draft, Rng& rng) {
    using enum Shape::Kind;
    for (Joint& joint : draft.joints) {
        const Area& from = draft.areas[joint.from];
        const Area& to = draft.areas[joint.to];
        if (joint.use != Joint::Use::plain && joint.use != Joint::Use::locked) continue;
        if (from.is(drawn) || to.is(drawn) || from.is(vault) || to.is(vault)) continue;
        const bool roomy = std::min(from.shape.box().area(), to.shape.box().area()) > 15;
        if (joint.use == Joint::Use::plain && from.is(cave) && to.is(cave)) {
            joint.edges = shared_wall(from.shape, to.shape);
        } else if (draft.gauge == 1 && rng.percent(50) && roomy) {
            add_second_leaf(draft, joint);
        }
    }
}

}  // namespace edgewise::gen
