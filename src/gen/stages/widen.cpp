// Joints are made as wide as the gauge. Between large rooms some gain a second leaf, and two caves
// lose all of the wall that they share. A wider way never blocks anything, so this comes last.
#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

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
            joint.edges = draft.shared_wall(joint.from, joint.to);
        } else if (draft.gauge == 1 && rng.percent(50) && roomy) {
            add_second_leaf(draft, joint);
        }
    }
}

}  // namespace edgewise::gen
