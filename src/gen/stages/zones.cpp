// A zone is a box, and rooms are not, so of several boxes round a group of neighbours the one that
// cuts through the least of other rooms wins.
#include <map>
#include <numeric>

#include "gen/stages/stages.hpp"

namespace edgewise::gen {
namespace {

constexpr std::array<std::string_view, 3> themes{"overgrown", "flooded", "scorched"};

/// Tiles of the areas that lie wholly in the box, less a fine for each area that it cuts.
int zone_worth(const Draft& draft, Rect box) {
    std::map<int, int> tiles_inside;
    for (const Tile tile : box) ++tiles_inside[draft.owner(tile)];
    tiles_inside.erase(Draft::nobody);
    int worth = 0;
    for (const auto& [index, tiles] : tiles_inside) {
        const Area& area = draft.areas[index];
        if (box.contains(area.shape.box())) {
            worth += tiles;
        } else if (!area.is(Shape::Kind::hallway)) {
            worth -= 30 + 4 * tiles;
        }
    }
    return worth;
}

std::optional<Rect> best_zone_round(const Draft& draft, int room, const TileMask& taken, Rng& rng) {
    std::optional<Rect> best;
    int best_worth = 0;
    for (int tries = 0; tries < 4; ++tries) {
        Rect box;
        int area = room;
        for (int steps = 0; steps < 4; ++steps) {
            box = box.united(draft.areas[area].shape.box());
            if (taken.overlaps(box)) break;
            if (const int worth = zone_worth(draft, box); worth > best_worth) {
                best = box;
                best_worth = worth;
            }
            area = draft.joints[rng.pick(draft.areas[area].joints)].other(area);
        }
    }
    return best;
}

}  // namespace

Status add_zones(Building& building, Rng& rng) {
    const Draft& draft = building.draft;
    TileMask taken;
    taken.reset(draft.bounds());
    if (draft.vault) taken.insert(draft.areas[*draft.vault].shape.box());
    std::vector<int> rooms(draft.areas.size());
    std::iota(rooms.begin(), rooms.end(), 0);
    std::erase_if(rooms, [&](int area) { return !draft.areas[area].is_ordinary(); });
    rng.shuffle(rooms);

    LevelDetails details = building.level.details();
    constexpr std::size_t rooms_per_zone = 6;
    const std::size_t wanted = rooms.size() / rooms_per_zone + 1;
    const int first_theme = rng.below(static_cast<int>(themes.size()));
    for (const int room : rooms) {
        if (details.zones.size() == wanted) break;
        const std::optional<Rect> box = best_zone_round(draft, room, taken, rng);
        if (!box) continue;
        taken.insert(*box);
        const std::string_view theme = themes[(first_theme + details.zones.size()) % themes.size()];
        details.zones.push_back({std::string(theme), box->moved(building.shift())});
    }
    if (details.zones.empty()) return building.bad_luck("no zone is clear of the vault");
    return building.level.set_details(std::move(details));
}

}  // namespace edgewise::gen
