#include "gen/graph/site_plan.hpp"

namespace edgewise::gen {

int rough_distance(Tile one, Tile other) {
    const auto [least, most] = std::minmax({std::abs(one.x - other.x), std::abs(one.y - other.y)});
    return most + least * 2 / 5;
}

int reach_of(const ArrangementWanted& wanted) {
    std::int64_t floor = 0;
    int longest = 0;
    for (const auto& choices : wanted.choices) {
        floor += choices.front()->box().grown(wanted.gauge).area();
        for (const Shape* shape : choices)
            longest = std::max({longest, shape->box().w, shape->box().h});
    }
    int reach = 0;
    while (std::int64_t{reach} * reach < floor) ++reach;
    return reach + 2 * longest;
}

SitePlan::SitePlan(const ArrangementWanted& wanted, Rect area)
    : graph_(wanted.graph),
      gauge_(wanted.gauge),
      made_{std::vector<Spot>(graph_.rooms()), std::vector<Passage>(graph_.ways())},
      joined_(graph_.ways()),
      owners_(area, nobody) {}

void SitePlan::paint(Spot where, int owner) {
    where.shape->for_each_tile([&](Tile tile) { owners_[tile + where.shift] = owner; });
}

void SitePlan::paint(const Passage& passage, int owner) {
    for (const Tile pose : passage.poses) {
        for (const Tile tile : square(pose, gauge_)) owners_[tile] = owner;
    }
}

void SitePlan::put(int room, Spot where) {
    made_.rooms[room] = where;
    paint(where, room);
}

void SitePlan::put(int room, int way, Passage passage) {
    paint(passage, room);
    made_.passages[way] =
        owner(passage.from.pose) == graph_.ends[way][0] ? std::move(passage) : passage.reversed();
    joined_[way] = true;
}

void SitePlan::take_up(int room) {
    paint(std::exchange(made_.rooms[room], {}), nobody);
    for (const int way : graph_.ways_of[room]) {
        if (joined_[way]) paint(made_.passages[way], nobody);
        joined_[way] = false;
    }
}

std::vector<int> SitePlan::covered_by(Spot where) const {
    std::vector<int> rooms;
    all_covered(where, [&](int room) {
        if (std::ranges::count(rooms, room) == 0) rooms.push_back(room);
        return true;
    });
    return rooms;
}

bool SitePlan::is_free(Spot where) const {
    return area().contains(where.box()) && all_covered(where, [](int /*room*/) { return false; });
}

Spot SitePlan::spot_near(int room, const Shape& shape, int gap, Rng& rng) const {
    const Site from = rng.pick(spot(room).shape->sites);
    Site into = rng.pick(shape.sites);
    for (int tries = 0; tries < 16 && into.dir != opposite(from.dir); ++tries) {
        into = rng.pick(shape.sites);
    }
    const int aside = gap == 0 || rng.percent(50) ? 0 : rng.between(-gap, gap);
    const Tile pose = from.beyond(gauge_, gap) + offset(clockwise(from.dir)) * aside;
    return {&shape, spot(room).shift + pose - into.pose};
}

int SitePlan::likely_length(Spot where, int other) const {
    const int gap = gap_between(where.box(), spot(other).box());
    if (gap >= gauge_) return gap;
    return shared_sites(where, other) > 0 ? 0 : gap + 3 * gauge_;
}

int SitePlan::shared_sites(Spot where, int other, std::vector<Site>* found) const {
    const Spot& there = spot(other);
    const Rect box = there.box();
    if (gap_between(where.box(), box) > 0) return 0;
    int count = 0;
    for (const Site site : where.shape->sites) {
        const Tile beyond = site.beyond(gauge_) + where.shift;
        if (!box.contains(beyond)) continue;
        const Site facing{beyond - there.shift, opposite(site.dir)};
        if (owners_[beyond] != other || !std::ranges::binary_search(there.shape->sites, facing)) {
            continue;
        }
        ++count;
        if (found != nullptr) found->push_back({site.pose + where.shift, site.dir});
    }
    return count;
}

std::vector<Site> SitePlan::sites_of(int room) const {
    std::vector<Site> sites = spot(room).shape->sites;
    for (Site& site : sites) site.pose = site.pose + spot(room).shift;
    return sites;
}

bool SitePlan::join_by_doorway(int room, int way) {
    const int other = graph_.other(way, room);
    std::vector<Site> sites;
    shared_sites(spot(room), other, &sites);
    // A second door between the same rooms keeps clear of the first.
    for (const int twin : graph_.ways_of[room]) {
        if (!joined_[twin] || graph_.other(twin, room) != other) continue;
        const Passage& first = made_.passages[twin];
        const Tile taken = (graph_.ends[twin][0] == room ? first.from : first.to).pose;
        std::erase_if(sites, [&](Site site) { return manhattan(site.pose, taken) <= gauge_; });
    }
    if (sites.empty()) return false;
    const Site site = sites[sites.size() / 2];
    put(room, way, {site, {site.beyond(gauge_), opposite(site.dir)}});
    return true;
}

std::optional<int> SitePlan::join(int room, int way, int longest) {
    if (join_by_doorway(room, way)) return 0;
    if (longest == 0) return std::nullopt;
    const auto cost = [&](Tile pose) {
        ++work_;
        for (const Tile tile : square(pose, gauge_)) {
            if (owner(tile) != nobody) return 0;
        }
        return PassageWanted::step;
    };
    std::optional<Passage> passage = finder_.find({.gauge = gauge_,
                                                   .from = sites_of(room),
                                                   .to = sites_of(graph_.other(way, room)),
                                                   .longest = longest,
                                                   .bend_cost = 2 * PassageWanted::step,
                                                   .cost = cost});
    if (!passage) return std::nullopt;
    const int length = passage->length(gauge_);
    put(room, way, std::move(*passage));
    return length;
}

}  // namespace edgewise::gen
