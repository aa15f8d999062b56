// The skin of a union of solids, one face at a time. A side is a rectangle, of which each neighbour
// hides a rectangle; a top is a convex polygon, of which each neighbour hides its own base. So no
// kind of corner or junction needs a rule of its own.
#include "mesh/solids.hpp"

#include <cmath>
#include <optional>

namespace edgewise::mesh {
namespace {

/// Part of a solid's side: `from` and `to` are in tiles along it.
struct Patch {
    double from = 0;
    double to = 0;
    Heights heights{};
};

void cut_patch_out(std::vector<Patch>& patches, const Patch& hole) {
    for (std::size_t i = patches.size(); i-- > 0;) {
        const Patch old = patches[i];
        const double from = std::max(old.from, hole.from);
        const double to = std::min(old.to, hole.to);
        const double low = std::max(old.heights.low, hole.heights.low);
        const double high = std::min(old.heights.high, hole.heights.high);
        if (to - from < hair || high <= low) continue;
        patches.erase(patches.begin() + static_cast<std::ptrdiff_t>(i));
        for (const Patch& rest :
             {Patch{old.from, from, old.heights}, Patch{to, old.to, old.heights},
              Patch{from, to, {old.heights.low, low}}, Patch{from, to, {high, old.heights.high}}}) {
            if (rest.to - rest.from >= hair && rest.heights.high > rest.heights.low)
                patches.push_back(rest);
        }
    }
}

class Skinner {
public:
    Skinner(std::span<const Solid> solids, Rect area,
            const std::function<std::string_view(Point)>& theme_at, Faces& faces)
        : solids_(solids), near_(area.grown(2)), theme_at_(theme_at), faces_(faces) {
        ways_.reserve(solids.size());
        last_in_tile_.assign(static_cast<std::size_t>(near_.area()), none);
        for (std::size_t i = 0; i < solids.size(); ++i) {
            const Quad& base = solids[i].base;
            ways_.push_back({unit(base[1] - base[0]), unit(base[2] - base[1]),
                             unit(base[3] - base[2]), unit(base[0] - base[3])});
            for (const Tile tile : tiles_under(base).clipped(near_)) {
                std::size_t& last = last_in_tile_[near_.index_of(tile)];
                entries_.push_back({i, last});
                last = entries_.size() - 1;
            }
        }
    }

    void add(std::size_t own) {
        find_neighbours(own);
        for (std::size_t side = 0; side < 4; ++side) add_side(own, side);
        add_end(own, Facing::up);
        if (solids_[own].heights.low != 0) add_end(own, Facing::down);
    }

private:
    static constexpr std::size_t none = SIZE_MAX;
    /// Each tile has a linked list of the solids that touch it.
    struct Entry {
        std::size_t solid;
        std::size_t previous;
    };

    /// Whether a side of one has all of the other beyond it.
    bool keeps_off(std::size_t one, std::size_t other, double gap) const {
        for (std::size_t side = 0; side < 4; ++side) {
            const auto is_beyond = [&](Point point) {
                return cross(ways_[one][side], point - solids_[one].base[side]) < -gap;
            };
            if (std::ranges::all_of(solids_[other].base, is_beyond)) return true;
        }
        return false;
    }

    void find_neighbours(std::size_t own) {
        neighbours_.clear();
        for (const Tile tile : tiles_under(solids_[own].base).clipped(near_)) {
            for (std::size_t at = last_in_tile_[near_.index_of(tile)]; at != none;
                 at = entries_[at].previous) {
                neighbours_.push_back(entries_[at].solid);
            }
        }
        std::ranges::sort(neighbours_);
        neighbours_.erase(std::ranges::unique(neighbours_).begin(), neighbours_.end());
        std::erase_if(neighbours_, [&](std::size_t other) {
            return other == own || keeps_off(own, other, hair);
        });
    }

    /// What another solid hides of the side that starts along `axes`.
    std::optional<Patch> hidden_by(std::size_t other, bool is_earlier, const Axes& axes,
                                   double length) const {
        Patch hidden{0, length, solids_[other].heights};
        for (std::size_t side = 0; side < 4; ++side) {
            const Point way = ways_[other][side];
            const double start = cross(way, axes.origin - solids_[other].base[side]);
            const double end = start + cross(way, axes.along) * length;
            // Asked both ways, so that two sides always agree on whether they are in one plane.
            const auto is_in_line = [&](std::size_t corner) {
                return std::abs(cross(axes.along, solids_[other].base[corner] - axes.origin)) <
                       hair;
            };
            if ((std::abs(start) < hair && std::abs(end) < hair) ||
                (is_in_line(side) && is_in_line((side + 1) % 4))) {
                const bool faces_same_way = dot(way, axes.along) > 0;
                if (faces_same_way && !is_earlier) return std::nullopt;
            } else if (start <= 0 && end <= 0) {
                return std::nullopt;
            } else if (start < 0) {
                hidden.from = std::max(hidden.from, length * start / (start - end));
            } else if (end < 0) {
                hidden.to = std::min(hidden.to, length * start / (start - end));
            }
        }
        return hidden;
    }

    void add_side(std::size_t own, std::size_t side) {
        const Solid& solid = solids_[own];
        const Axes axes{solid.base[side], ways_[own][side]};
        const double length = length_of(solid.base[(side + 1) % 4] - axes.origin);
        patches_ = {{0, length, solid.heights}};
        for (const std::size_t other : neighbours_) {
            if (const std::optional<Patch> hidden = hidden_by(other, other < own, axes, length))
                cut_patch_out(patches_, *hidden);
        }
        for (const Patch& patch : patches_) {
            constexpr double in_front = -0.25;
            const Look look{solid.kind, theme_at_(axes.at((patch.from + patch.to) / 2, in_front))};
            faces_.add_upright(look, axes.at(patch.from, 0), axes.at(patch.to, 0), patch.heights);
        }
    }

    void add_end(std::size_t own, Facing facing) {
        const Solid& solid = solids_[own];
        const auto outer = [&](Heights each) {
            return facing == Facing::up ? each.high : each.low;
        };
        const double height = outer(solid.heights);
        std::vector<Polygon> parts{{solid.base.begin(), solid.base.end()}};
        for (const std::size_t other : neighbours_) {
            const Heights others = solids_[other].heights;
            if (height < others.low || height > others.high) continue;
            if (outer(others) == height && other > own) continue;
            if (!keeps_off(own, other, -hair)) cut_out(parts, solids_[other].base);
        }
        const bool is_top = solid.kind == SurfaceKind::wall && facing == Facing::up;
        const Look look{is_top ? SurfaceKind::wall_top : solid.kind,
                        theme_at_(middle_of(solid.base))};
        for (const Polygon& part : parts) faces_.add_level(look, part, height, facing);
    }

    std::span<const Solid> solids_;
    Rect near_;
    const std::function<std::string_view(Point)>& theme_at_;
    Faces& faces_;
    std::vector<Quad> ways_;  ///< The direction of each side of each solid.
    std::vector<std::size_t> last_in_tile_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> neighbours_;
    std::vector<Patch> patches_;
};

}  // namespace

void add_skin(std::span<const Solid> solids, Rect area,
              const std::function<std::string_view(Point)>& theme_at, Faces& faces) {
    Skinner skinner(solids, area, theme_at, faces);
    for (std::size_t i = 0; i < solids.size(); ++i) {
        if (area.contains(tile_under(middle_of(solids[i].base)))) skinner.add(i);
    }
}

}  // namespace edgewise::mesh
