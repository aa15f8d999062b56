#include "nav/mover.hpp"

#include "edgewise/grid/detail/ranges.hpp"

namespace edgewise {

Status MoveRules::validate() const {
    if (Status ok = detail::check_ranges(*this, Error::Kind::limit); !ok) return ok;
    return limits::check_footprint(footprint);
}

namespace nav {

std::optional<Mover> Mover::resolve(const Level& level, const MoveRules& rules) {
    if (!rules.validate()) return std::nullopt;
    const Entity* entity = rules.mover ? level.entities().find(*rules.mover) : nullptr;
    if (rules.mover && entity == nullptr) return std::nullopt;
    return Mover{&level, rules, Passability::of(rules, entity)};
}

Mover Mover::visiting(const Level& other) const {
    Mover visitor = *this;
    visitor.level = &other;
    if (&other != level) visitor.rules.mover.reset();
    return visitor;
}

bool Mover::is_crowded_at(Tile tile) const {
    bool crowded = false;
    if (!passability.avoids_any()) return crowded;
    level->entities().for_each_in(footprint_at(tile), [&](EntityId id, Rect, bool blocking) {
        crowded = crowded || (blocking && is_blocked_by(id, true));
    });
    return crowded;
}

}  // namespace nav
}  // namespace edgewise
