// Fields of view. A small radius is looked up in the shadow table, and a larger one is scanned with
// beams. Both give exactly the tiles that has_line_of_sight would.
#include "edgewise/sight/sight.hpp"
#include "sight/beam_scan.hpp"
#include "sight/limited_sight.hpp"
#include "sight/shadow_table.hpp"

namespace edgewise {
namespace {

/// Further than the diagonal of any level.
constexpr int boundless = limits::level_side * 3 / 2;

}  // namespace

struct Viewer::Scratch {
    sight::BeamScan scan;
    sight::LimitedScan limited_scan;
    std::vector<Rect> spans;
    TileMask one_view;
    TileMask all_views;
};

Viewer::Viewer() : scratch_(std::make_unique<Scratch>()) {}
Viewer::Viewer(Viewer&&) noexcept = default;
Viewer& Viewer::operator=(Viewer&&) noexcept = default;
Viewer::~Viewer() = default;

void Viewer::look(const Layout& layout, Rect from, Radius radius, TileMask& out) {
    from = from.clipped(layout.bounds());
    const int range = std::min(radius.value_or(boundless), boundless);
    if (from.empty() || range < 0) {
        out.reset();
        return;
    }
    if (range <= sight::table_radius && !layout.has_limited_marks()) {
        out.reset(from.grown(range));
        for (const Tile eye : from) {
            if (layout.is_tile_valid(eye)) sight::look_up_view(layout, eye, range, out);
        }
        return;
    }

    out.reset();
    for (const Tile eye : from) {
        if (!layout.is_tile_valid(eye)) continue;
        scratch_->spans.clear();
        if (layout.has_limited_marks()) {
            scratch_->limited_scan.look(layout, eye, range, scratch_->spans);
        } else {
            scratch_->scan.look(layout, eye, range, scratch_->spans);
        }
        out.insert(scratch_->spans);
    }
}

void Viewer::update_fog(Level& level, std::string_view faction, Radius radius) {
    scratch_->all_views.reset();
    for (const EntityId id : level.entities().ids()) {
        const Entity& entity = *level.entities().find(id);
        if (entity.faction != faction) continue;
        look(level.layout(), entity.footprint(), radius, scratch_->one_view);
        scratch_->all_views.insert(scratch_->one_view);
    }
    level.set_visible(faction, scratch_->all_views);
}

std::vector<EntityId> entities_seen(const Level& level, const TileMask& seen) {
    std::vector<EntityId> ids = level.entities().in(seen.frame());
    std::erase_if(
        ids, [&](EntityId id) { return !seen.overlaps(level.entities().find(id)->footprint()); });
    return ids;
}

std::vector<Edge> edges_seen(const Layout& layout, const TileMask& seen) {
    std::vector<Edge> edges;
    seen.for_each([&](Tile tile) {
        for (const Dir dir : all_dirs) {
            const Edge edge = Edge::of(tile, dir);
            if (layout.is_wall(edge) || layout.mark_at(edge) != nullptr) edges.push_back(edge);
        }
    });
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    return edges;
}

}  // namespace edgewise
