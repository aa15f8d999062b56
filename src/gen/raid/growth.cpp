// A raid gets its room graph and its embedding at once: each new room is built against a wall of
// one that stands, or at the end of a hallway from it, so the rooms form a tree and never overlap.
// Of several tries, the one that shares the most wall wins, which packs rooms as a builder would.
#include <fmt/core.h>

#include "gen/raid/raid.hpp"

namespace edgewise::gen {
namespace {

using Kind = Shape::Kind;

/// What makes one level unlike the next.
struct LevelTraits {
    explicit LevelTraits(Rng& rng)
        : hallway_percent(rng.between(25, 50)), sprawl_percent(rng.between(5, 55)) {
        for (const Kind kind : {Kind::cell, Kind::cell, Kind::chamber, Kind::chamber, Kind::chamber,
                                Kind::hall, Kind::ell, Kind::tee, Kind::pillared, Kind::cave}) {
            kinds.push_back(kind);
        }
        for (int favourites = 0; favourites < 4; ++favourites) {
            const int favourite = rng.between(0, static_cast<int>(Kind::cave));
            kinds.insert(kinds.end(), 2, static_cast<Kind>(favourite));
        }
    }

    int hallway_percent;
    int sprawl_percent;  ///< The chance to grow from the newest rooms rather than from any.
    std::vector<Kind> kinds;
};

/// One way to attach a room: straight to its parent, or at the end of a hallway.
struct Attachment {
    Site from{};
    std::optional<Shape> hallway{};
    Site into{};  ///< The site that the room is built against.
    Tile shift{};
    int score = 0;
};

Shape make_vault(Dir entered_going, int squeeze, Rng& rng) {
    const Size inside =
        rng.percent(squeeze) ? Size{2, 2} : Size{rng.between(3, 5), rng.between(3, 5)};
    Shape shape(Kind::vault, Rect::at({}, inside).grown(1));
    shape.fill(Rect::at({}, inside));
    Tile gate{inside.w / 2, inside.h / 2};
    while (shape.has(gate)) gate = gate + opposite(entered_going);
    shape.fill(Rect::at(gate));
    shape.sites = {{gate, opposite(entered_going)}};
    return shape;
}

class Grower {
public:
    Grower(const GrowthOptions& options, Rng& rng)
        : options_(options), gauge_(options.gauge), rng_(rng), traits_(rng) {
        draft_.gauge = gauge_;
    }

    Result<Draft> run() {
        // With space short, a late vault would find none.
        const int vault_turn = options_.squeeze > 0 ? 2
                                                    : rng_.between(std::max(2, options_.rooms / 2),
                                                                   options_.rooms - 1);
        if (Shape first = generated_shape(std::nullopt); has_space(first, {}, {}))
            add(std::move(first));
        while (rooms_ < options_.rooms && !frontier_.empty()) {
            const std::size_t slot = choose_parent();
            Parent& candidate = frontier_[slot];
            const int parent = candidate.area;
            const int failures = candidate.failures++;
            if (rooms_ == vault_turn ? attach_vault(parent) : attach_room(parent, failures)) {
                --frontier_[slot].failures;
            } else if (failures >= failures_allowed()) {
                frontier_[slot] = frontier_.back();
                frontier_.pop_back();
            }
        }
        if (rooms_ == options_.rooms) return std::move(draft_);
        return fail(Error::Kind::invalid, fmt::format("{} rooms do not fit in {} tiles",
                                                      options_.rooms, to_string(options_.space)));
    }

private:
    struct Parent {
        int area;
        int failures = 0;
    };

    int failures_allowed() const { return options_.squeeze > 0 ? 8 : 3; }

    std::size_t choose_parent() {
        const int count = static_cast<int>(frontier_.size());
        const int among = rng_.percent(traits_.sprawl_percent) ? std::min(count, 3) : count;
        return count - 1 - rng_.below(among);
    }

    Shape generated_shape(std::optional<int> parent) {
        if (rng_.percent(options_.squeeze)) {
            return rng_.percent(options_.squeeze) ? make_closet(gauge_, rng_)
                                                  : make_shape(Kind::cell, gauge_, rng_);
        }
        const bool in_caves = parent && draft_.areas[*parent].is(Kind::cave) && rng_.percent(45);
        const Kind kind = in_caves ? Kind::cave : rng_.pick(traits_.kinds);
        return make_shape(kind, gauge_, rng_);
    }

    /// Each template comes once before any comes again. The start and the exit need two rooms that
    /// are no templates.
    std::optional<Shape> template_shape(int failures) {
        const int count = static_cast<int>(options_.templates.size());
        if (count == 0 || rooms_ < 2) return std::nullopt;
        if (templates_used_ < count) return options_.templates[templates_used_];
        if (failures > 0 || !rng_.percent(20)) return std::nullopt;
        return rng_.pick(options_.templates);
    }

    bool has_space(const Shape& shape, Tile shift, Rect also) const {
        const Rect all = draft_.bounds().united(shape.box().moved(shift)).united(also);
        if (all.w > options_.space.w || all.h > options_.space.h) return false;
        for (const Tile tile : shape.box()) {
            const bool claims = shape.has(tile) || shape.kind == Kind::vault;
            if (claims && draft_.owner(tile + shift) != Draft::nobody) return false;
        }
        return true;
    }

    /// Shared wall counts for a place, and a gap of one tile, which nothing can fill, against it.
    int packing_score(const Shape& shape, Tile shift) const {
        int score = 0;
        for (const Tile tile : shape.box()) {
            if (!shape.has(tile)) continue;
            for (const Dir dir : all_dirs) {
                if (shape.has(tile + dir)) continue;
                const int owner = draft_.owner(tile + shift + dir);
                if (owner != Draft::nobody) {
                    // A thin wall looks wrong against raw rock.
                    score +=
                        draft_.areas[owner].is(Kind::cave) == (shape.kind == Kind::cave) ? 2 : -2;
                } else if (draft_.owner(tile + shift + dir + dir) != Draft::nobody) {
                    --score;
                }
            }
        }
        return score;
    }

    void lay_hallway(Attachment& way) {
        const Tile first = way.from.beyond(gauge_);
        const bool is_gallery = rng_.percent(25);
        const Tile corner =
            first + offset(way.from.dir) * (is_gallery ? rng_.between(5, 9) : rng_.between(1, 4));
        way.into = {corner, way.from.dir};
        Rect leg = square(first, gauge_).united(square(corner, gauge_));
        if (is_gallery) {
            leg = leg.united(leg.moved(offset(clockwise(way.from.dir))));
        } else if (rng_.percent(40)) {
            const Dir turn = clockwise(rng_.percent(50) ? way.from.dir : opposite(way.from.dir));
            way.into = {corner + offset(turn) * rng_.between(1, 3), turn};
        }
        const Rect last_leg = square(corner, gauge_).united(square(way.into.pose, gauge_));
        way.hallway.emplace(Kind::hallway, leg.united(last_leg));
        way.hallway->fill(leg);
        way.hallway->fill(last_leg);
    }

    std::optional<Attachment> try_attachment(int parent, const Shape& shape, bool by_hallway) {
        const Site from = rng_.pick(draft_.areas[parent].shape.sites);
        if (draft_.owner(from.beyond(gauge_)) != Draft::nobody) return std::nullopt;
        Attachment way{.from = from, .into = from};
        if (by_hallway) lay_hallway(way);

        std::vector<Site> facing = shape.sites;
        std::erase_if(facing, [&](Site site) { return site.dir != opposite(way.into.dir); });
        if (facing.empty()) return std::nullopt;
        // Doors look best near the middle of a wall.
        const Tile middle = shape.box().centre();
        const std::array picks{rng_.pick(facing).pose, rng_.pick(facing).pose};
        const Tile pose = picks[manhattan(picks[0], middle) <= manhattan(picks[1], middle) ? 0 : 1];
        way.shift = way.into.beyond(gauge_) - pose;

        if (!has_space(shape, way.shift, way.hallway ? way.hallway->box() : Rect{})) {
            return std::nullopt;
        }
        way.score = packing_score(shape, way.shift);
        if (!way.hallway) return way;
        if (!has_space(*way.hallway, {}, {})) return std::nullopt;
        for (const Tile tile : way.hallway->tiles()) {
            if (shape.has(tile - way.shift)) return std::nullopt;
        }
        return way;
    }

    bool attach_room(int parent, int failures) {
        std::optional<Shape> drawn = template_shape(failures);
        Shape shape = drawn ? std::move(*drawn) : generated_shape(parent);
        const bool by_hallway = !draft_.areas[parent].is(Kind::hallway) &&
                                !rng_.percent(options_.squeeze) &&
                                rng_.percent(traits_.hallway_percent);
        std::optional<Attachment> best;
        for (int tries = 0; tries < 16; ++tries) {
            std::optional<Attachment> way = try_attachment(parent, shape, by_hallway);
            if (way && (!best || way->score > best->score)) best = std::move(way);
        }
        if (!best) return false;

        templates_used_ += shape.kind == Kind::drawn ? 1 : 0;
        if (best->hallway) {
            best->hallway->survey(gauge_);
            const int hallway = add(std::move(*best->hallway));
            draft_.join(std::exchange(parent, hallway), hallway, best->from);
        }
        shape.move(best->shift);
        draft_.join(parent, add(std::move(shape)), best->into);
        return true;
    }

    /// Its gate is one tile wide, whatever the gauge.
    bool attach_vault(int parent) {
        for (int tries = 0; tries < 16; ++tries) {
            const Site from = rng_.pick(draft_.areas[parent].shape.sites);
            const Edge door = from.edges(gauge_).front();
            const Tile gate = door.across() == from.dir ? door.second() : door.first();
            Shape shape = make_vault(from.dir, options_.squeeze, rng_);
            shape.move(gate - shape.sites.front().pose);
            if (!has_space(shape, {}, {})) continue;
            draft_.vault = add(std::move(shape));
            draft_.join(parent, *draft_.vault, from).edges = {door};
            return true;
        }
        return false;
    }

    int add(Shape shape) {
        const Kind kind = shape.kind;
        const int area = draft_.add_area(std::move(shape));
        if (kind != Kind::hallway) ++rooms_;
        if (kind != Kind::vault) frontier_.push_back({area});
        return area;
    }

    const GrowthOptions& options_;
    int gauge_;
    Rng& rng_;
    LevelTraits traits_;
    Draft draft_;
    std::vector<Parent> frontier_;  ///< The areas that may still have space beside them.
    int rooms_ = 0;
    int templates_used_ = 0;
};

}  // namespace

Result<Draft> grow_rooms(const GrowthOptions& options, Rng& rng) {
    return Grower(options, rng).run();
}

}  // namespace edgewise::gen
