#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/level.hpp"

namespace edgewise::art {

/// What whoever looks at the picture may know. The scene and the minimap both ask here.
class Knowledge {
public:
    Knowledge(const Level& level, const std::optional<std::string>& faction, bool secrets)
        : layout_(level.layout()),
          fog_(faction ? &level.fog(*faction) : nullptr),
          faction_(faction.value_or("")),
          secrets_(secrets && !faction) {}

    /// Null if everything is in sight.
    const Fog* fog() const { return fog_; }

    Visibility of(Tile tile) const {
        return fog_ != nullptr ? fog_->at(tile) : Visibility::visible;
    }
    Visibility of(Edge edge) const { return std::max(of(edge.first()), of(edge.second())); }

    /// A secret door that passes for a wall.
    bool hides(Edge edge) const { return !secrets_ && detail::is_secret_door(layout_, edge); }
    bool is_wall(Edge edge) const { return layout_.is_wall(edge) || hides(edge); }

    /// Large things are seen whole through any of their tiles.
    Visibility of(const Entity& entity) const {
        if (!secrets_ && is_hidden_trap(entity)) return Visibility::unseen;
        if (fog_ == nullptr) return Visibility::visible;
        if (!fog_->shows(entity, faction_)) return Visibility::unseen;
        const bool now = entity.is_creature() || fog_->visible.overlaps(entity.footprint());
        return now ? Visibility::visible : Visibility::remembered;
    }

private:
    const Layout& layout_;
    const Fog* fog_;
    std::string faction_;
    bool secrets_;
};

}  // namespace edgewise::art
