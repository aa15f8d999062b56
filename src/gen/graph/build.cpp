#include "gen/graph/build.hpp"

#include "gen/stages/passage.hpp"
#include "gen/style.hpp"

namespace edgewise::gen {
namespace {

/// The level beneath another, where its crossings run.
class Underpasses {
public:
    Underpasses(Rect above, Size space, int gauge)
        : gauge_(gauge), sides_{0, 0, std::max(above.w, 2 * gauge + 3), space.h} {}

    /// Digs a hallway from right under one stair to right under the other, and returns its ends.
    /// Where another is in the way, it digs a short one wherever there is space.
    Result<std::array<Tile, 2>> dig(Tile from, Tile to) {
        for (const Tile bend : {Tile{to.x, from.y}, Tile{from.x, to.y}}) {
            const std::array legs{leg(from, bend), leg(bend, to)};
            if (level_.layout().any_floor(legs[0]) || level_.layout().any_floor(legs[1])) continue;
            return add(legs).map([&] { return std::array{from, to}; });
        }
        for (; spare_.y + gauge_ <= sides_.h;
             spare_ = spare_.x < sides_.w ? spare_ + Dir::right : Tile{0, spare_.y + 1}) {
            const std::array ends{spare_, spare_ + Tile{gauge_ + 1, 0}};
            const Rect floor = leg(ends[0], ends[1]);
            if (!sides_.contains(floor) || level_.layout().any_floor(floor.grown(1))) continue;
            return add({&floor, 1}).map([&] { return ends; });
        }
        return fail(Error::Kind::invalid,
                    "the size leaves no space for the hallways that pass under others");
    }

    Level finish() { return std::move(level_); }

private:
    Rect leg(Tile from, Tile to) const { return square(from, gauge_).united(square(to, gauge_)); }
    Status add(std::span<const Rect> floor) {
        const RoomId id = level_.next_ids().room;
        return level_.paint(id, floor).and_then(
            [&] { return level_.set_room_details(id, {.hallway = true}); });
    }

    int gauge_;
    Rect sides_;  ///< Within which the short ones lie.
    Tile spare_;  ///< None of them fits before this.
    Level level_;
};

Status add_jumps(Dungeon& dungeon, const Embedding& embedding, Size space) {
    const auto place_of = [&](LandingRef end) {
        return Place{end.level,
                     *embedding.drafts[end.level].areas[end.area].landings[end.landing].tile};
    };
    std::map<int, std::vector<std::array<Place, 2>>> crossings;
    Status ok;
    for (const Jump& jump : embedding.jumps) {
        const std::array ends{place_of(jump.from), place_of(jump.to)};
        if (jump.passes_under) {
            crossings[jump.from.level].push_back(ends);
        } else if (ok) {
            ok = connect(dungeon, jump.kind, ends[0], ends[1]);
        }
    }
    for (const auto& [above, pairs] : crossings) {
        Underpasses under(dungeon.levels[above].layout().bounds(), space,
                          embedding.drafts[above].gauge);
        const int index = static_cast<int>(dungeon.levels.size());
        std::vector<std::array<Place, 2>> stairs;
        for (const auto& [from, to] : pairs) {
            const Result<std::array<Tile, 2>> ends = under.dig(from.tile, to.tile);
            if (!ends) return fail(ends.error());
            stairs.push_back({from, {index, (*ends)[0]}});
            stairs.push_back({to, {index, (*ends)[1]}});
        }
        dungeon.levels.push_back(under.finish());
        for (const auto& [top, bottom] : stairs) {
            if (ok) ok = connect(dungeon, LinkKind::stairs, top, bottom);
        }
    }
    return ok;
}

}  // namespace

Result<std::vector<Level>> carve_embedding(Embedding embedding, const GenerateOptions& options,
                                           Rng& rng) {
    Dungeon dungeon;
    for (Draft& draft : embedding.drafts) {
        Building::Attempts attempts;
        Building building{.options = options, .attempts = attempts, .draft = std::move(draft)};
        const Status ok = carve(building, rng).and_then([&] { return furnish(building, rng); });
        if (!ok) return fail(ok.error());
        draft = std::move(building.draft);
        dungeon.levels.push_back(std::move(building.level));
    }
    return add_jumps(dungeon, embedding, space_for(options)).map([&] {
        return std::move(dungeon.levels);
    });
}

Result<Dungeon> build_from_graph(const RoomGraph& graph, const GenerateOptions& options) {
    Rng rng = Rng(options.seed).fork("graph");
    return embed_graph(graph, options, rng)
        .and_then([&](Embedding&& embedding) {
            return carve_embedding(std::move(embedding), options, rng);
        })
        .and_then(
            [&](std::vector<Level>&& levels) { return dungeon_of(std::move(levels), options); });
}

}  // namespace edgewise::gen
