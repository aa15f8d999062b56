#include "gen/graph/build.hpp"

#include "gen/stages/passage.hpp"
#include "gen/style.hpp"

namespace edgewise::gen {
namespace {

/// The level beneath another, where its crossings run.
class Underpasses {
public:
    Underpasses(Rect above, int gauge)
        : gauge_(gauge), spare_{above.x, above.bottom() + 1}, right_(above.right()) {}

    /// Digs a hallway from right under one stair to right under the other, and returns its ends.
    /// Where another is in the way, it digs a short one off to the side.
    Result<std::array<Tile, 2>> dig(Tile from, Tile to) {
        for (const Tile bend : {Tile{to.x, from.y}, Tile{from.x, to.y}}) {
            const std::array legs{leg(from, bend), leg(bend, to)};
            if (level_.layout().any_floor(legs[0]) || level_.layout().any_floor(legs[1])) continue;
            return add(legs).map([&] { return std::array{from, to}; });
        }
        const int length = gauge_ + 3;
        if (spare_.x > 0 && spare_.x + length + gauge_ > right_)
            spare_ = {0, spare_.y + gauge_ + 1};
        const std::array ends{spare_, spare_ + Tile{length, 0}};
        spare_.x += length + gauge_ + 1;
        return add(std::array{leg(ends[0], ends[1])}).map([&] { return ends; });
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
    Tile spare_;
    int right_;
    Level level_;
};

Status add_jumps(Dungeon& dungeon, const Embedding& embedding) {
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
        Underpasses under(dungeon.levels[above].layout().bounds(), embedding.drafts[above].gauge);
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
    return add_jumps(dungeon, embedding).map([&] { return std::move(dungeon.levels); });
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
