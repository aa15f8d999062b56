#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edgewise/map/level.hpp"

namespace edgewise::detail {

/// A level as whoever looks at a picture of it knows it: for a faction, what it sees now and what
/// it remembers. Plans, draw lists and the minimap all ask here. Costs follow the area asked for.
class Knowledge {
public:
    struct Known {
        EntityId id;
        const Entity* entity;
        Visibility sight;
    };

    /// Without `secrets`, and for any faction, secret doors are walls, and unfound traps and what
    /// is marked hidden are absent.
    Knowledge(const Level& level, const std::optional<std::string>& faction, bool secrets);

    /// Null if everything is in sight.
    const Fog* fog() const { return fog_; }

    Visibility of(Tile tile) const {
        return fog_ != nullptr ? fog_->at(tile) : Visibility::visible;
    }
    Visibility of(Edge edge) const { return std::max(of(edge.first()), of(edge.second())); }
    /// Of an entity that is on the level now. Large ones are seen whole through any tile.
    Visibility of(EntityId id) const;

    // These answer for unseen places too, with the truth.

    const Mark* mark_at(Edge edge) const {
        return memory_.marks.empty() ? level_.layout().mark_at(edge) : remembered_mark_at(edge);
    }
    /// A secret door that passes for a wall.
    bool hides(Edge edge) const;
    /// For an edge with floor beside it. Hidden secret doors count.
    bool is_wall(Edge edge) const;
    std::vector<Edge> walls(Rect area) const;
    std::vector<Edge> marked_edges(Rect area) const;
    const Contents& contents_at(Tile tile) const;
    std::vector<Tile> tiles_with_contents(Rect area) const;

    /// Those that are seen or remembered in the area, in order of id.
    std::vector<Known> entities_in(Rect area) const;

private:
    const Mark* remembered_mark_at(Edge edge) const;
    template <class Keep>
    std::vector<Edge> with_remembered(std::vector<Edge> edges, Rect area, Keep keep) const;

    const Level& level_;
    const Fog* fog_;
    const Memory& memory_;
    std::string faction_;
    bool secrets_;
};

/// Puts back all that has changed behind a faction's back.
void make_as_remembered(Level& level, std::string_view faction);

}  // namespace edgewise::detail
