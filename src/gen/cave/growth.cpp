// Each new chamber is set down a little way off one that stands, and a passage is found between
// them through rock of uneven hardness, which makes it wind. Chambers and passages keep clear of
// all that they do not lead to, so a cave has no thin walls.
#include <set>

#include "gen/cave/cave.hpp"
#include "gen/stages/passage.hpp"

namespace edgewise::gen {
namespace {

class Digger {
public:
    Digger(Draft& draft, Rng& rng)
        : draft_(draft), gauge_(draft.gauge), rng_(rng), grain_(rng.bits()) {}

    /// Whether an area holds only rock, and perhaps the floor of the chambers named.
    bool is_rock(Rect area, int but = Draft::nobody, int or_this = Draft::nobody) const {
        for (const Tile tile : area) {
            const int owner = draft_.owner(tile);
            if (owner != Draft::nobody && owner != but && owner != or_this) return false;
        }
        return true;
    }

    /// A passage from a chamber to another, which may not be in the draft yet.
    std::optional<Passage> find(int from, const Shape& shape, int to) {
        const auto cost = [&](Tile pose) {
            const Rect here = square(pose, gauge_);
            if (!draft_.frame->contains(here) || !is_rock(here) ||
                !is_rock(here.grown(1), from, to))
                return 0;
            bool hugs = !is_rock(here.grown(1));
            for (const Tile tile : here.grown(1)) {
                if (shape.has(tile) && here.contains(tile)) return 0;
                hugs = hugs || shape.has(tile);
            }
            return PassageWanted::step + hardness(pose) + (hugs ? 40 : 0);
        };
        const Shape& near = draft_.areas[from].shape;
        return finder_.find({.gauge = gauge_,
                             .from = mouths(near, shape.box().centre()),
                             .to = mouths(shape, near.box().centre()),
                             .longest = 60 + 60 * gauge_,
                             .cost = cost});
    }

    /// Stretches of the passage are wider, where they come near nothing else.
    void dig(int from, int to, const Passage& passage) {
        std::vector<Tile> poses = passage.poses;
        const Tile side{rng_.percent(50) ? 1 : -1, rng_.percent(50) ? 1 : -1};
        bool is_wide = rng_.percent(70);
        for (const Tile pose : passage.poses) {
            if (rng_.percent(is_wide ? 12 : 30)) is_wide = !is_wide;
            for (const Tile off : {Tile{side.x, 0}, Tile{0, side.y}}) {
                const Rect bulge = square(pose + off, gauge_);
                if (is_wide && draft_.frame->contains(bulge) && is_rock(bulge.grown(1)))
                    poses.push_back(pose + off);
            }
        }
        join_along(draft_, from, to, {passage.from, passage.to, std::move(poses)});
    }

private:
    int hardness(Tile tile) const {
        const auto at = [&](int shift) {
            const auto x = static_cast<std::uint64_t>(tile.x >> shift);
            const auto y = static_cast<std::uint64_t>(tile.y >> shift);
            return scramble(grain_ + scramble(x) + y);
        };
        return static_cast<int>(at(1) % 2 * 14 + at(0) % 5);
    }

    /// A few sites on the side that faces the other chamber, so that no passage runs dead straight.
    std::vector<Site> mouths(const Shape& shape, Tile towards) {
        std::vector<Site> sites = shape.sites;
        rng_.shuffle(sites);
        sites.resize(std::min<std::size_t>(sites.size(), 8 * gauge_));
        std::ranges::stable_sort(
            sites, {}, [&](Site site) { return manhattan(site.beyond(gauge_, 2), towards); });
        sites.resize(std::min<std::size_t>(sites.size(), 3 * gauge_));
        std::ranges::sort(sites);
        return sites;
    }

    Draft& draft_;
    int gauge_;
    Rng& rng_;
    std::uint64_t grain_;
    PassageFinder finder_;
};

int add_cave_loops(Draft& draft, int count, bool allow_short, Rng& rng) {
    std::set<std::pair<int, int>> near;
    for (int one = 0; one < std::ssize(draft.areas); ++one) {
        if (!draft.areas[one].is_ordinary()) continue;
        for (const Tile tile : draft.areas[one].shape.box().grown(8 + 2 * draft.gauge)) {
            const int other = (tile.x & tile.y & 1) != 0 ? draft.owner(tile) : Draft::nobody;
            if (other > one && draft.areas[other].is_ordinary() &&
                draft.areas[other].section == draft.areas[one].section) {
                near.insert({one, other});
            }
        }
    }
    std::vector pairs(near.begin(), near.end());
    rng.shuffle(pairs);
    Digger digger(draft, rng);
    int added = 0;
    // Long loops first. A passage is two joints.
    for (const int least_apart : {8, 6, 4, 4}) {
        if (least_apart == 4 && !allow_short && added > 0) break;
        for (const auto& [one, other] : pairs) {
            if (added == count || draft.joints_apart(one, other, least_apart) < least_apart)
                continue;
            const std::optional<Passage> passage =
                digger.find(one, draft.areas[other].shape, other);
            if (!passage) continue;
            digger.dig(one, other, *passage);
            draft.joints.back().closes_loop = true;
            ++added;
        }
    }
    return added;
}

bool is_clear_of_all(const Draft& draft, const Digger& digger, const Shape& shape, Tile shift) {
    if (!draft.frame->contains(shape.box().moved(shift))) return false;
    for (const Tile tile : shape.box()) {
        if (shape.has(tile) && draft.owner(tile + shift) != Draft::nobody) return false;
    }
    return std::ranges::all_of(
        shape.tiles(), [&](Tile tile) { return digger.is_rock(Rect::at(tile + shift).grown(2)); });
}

/// Of a few free places, the one nearest the middle, which leaves neighbours for loops.
bool attach_chamber(Draft& draft, Digger& digger, int parent, Shape shape, int farthest, Rng& rng) {
    std::optional<Tile> best;
    for (int tries = 0, found = 0; tries < 12 && found < 3; ++tries) {
        const Site from = rng.pick(draft.areas[parent].shape.sites);
        const Site into = rng.pick(shape.sites);
        const int gap = 2 * draft.gauge - 1 + rng.between(1, farthest);
        const Tile aside = offset(clockwise(from.dir)) * rng.between(-gap, gap);
        const Tile shift = from.beyond(draft.gauge, gap) + aside - into.pose;
        if (!is_clear_of_all(draft, digger, shape, shift)) continue;
        ++found;
        if (!best || manhattan(shift, {}) < manhattan(*best, {})) best = shift;
    }
    if (!best) return false;
    shape.move(*best);
    const std::optional<Passage> passage = digger.find(parent, shape, Draft::nobody);
    if (passage) digger.dig(parent, draft.add_area(std::move(shape)), *passage);
    return passage.has_value();
}

}  // namespace

Status grow_cave(Building& building, Rng& rng) {
    const GenerateOptions& options = building.options;
    Draft& draft = building.draft;
    draft.gauge = gauge_of(options);
    draft.loops.add = add_cave_loops;
    const Size space = space_for(options);
    draft.frame = Rect::at({-space.w / 2, -space.h / 2}, space);
    const int squeeze = squeeze_for(building, 12 + 3 * draft.gauge);
    const auto next_chamber = [&] {
        const int radius =
            rng.percent(squeeze) ? 2 : rng.pick(std::array{2, 3, 3, 3, 4, 4, 4, 5, 5, 6});
        return make_chamber(radius, draft.gauge, rng);
    };

    Digger digger(draft, rng);
    struct Parent {
        int area;
        int failures = 0;
    };
    std::vector<Parent> open;
    if (Shape first = next_chamber(); draft.frame->contains(first.box()))
        open.push_back({draft.add_area(std::move(first))});
    for (int rooms = 1; rooms < options.rooms; ++rooms) {
        for (bool attached = false; !attached;) {
            if (open.empty()) return building.too_cramped(space);
            const int count = static_cast<int>(open.size());
            const int slot = rng.percent(55) ? count - 1 : rng.below(count);
            const int area = static_cast<int>(draft.areas.size());
            attached = attach_chamber(draft, digger, open[slot].area, next_chamber(),
                                      squeeze > 30 ? 2 : 6, rng);
            if (attached) {
                open.push_back({area});
            } else if (++open[slot].failures > (squeeze > 0 ? 10 : 3)) {
                open[slot] = open.back();
                open.pop_back();
            }
        }
    }
    return {};
}

}  // namespace edgewise::gen
