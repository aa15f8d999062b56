#include "gen/stages/passage.hpp"

namespace edgewise::gen {
namespace {

Rect box_beyond(std::span<const Site> sites, int gauge) {
    Rect box;
    for (const Site site : sites) box = box.united(Rect::at(site.beyond(gauge)));
    return box;
}

int steps_to(Rect box, Tile tile) {
    return std::max({0, box.x - tile.x, tile.x - box.right() + 1}) +
           std::max({0, box.y - tile.y, tile.y - box.bottom() + 1});
}

}  // namespace

void Passage::move(Tile by) {
    from.pose = from.pose + by;
    to.pose = to.pose + by;
    for (Tile& pose : poses) pose = pose + by;
}

void join_along(Draft& draft, int from, int to, const Passage& passage) {
    const int gauge = draft.gauge;
    if (!passage.poses.empty()) {
        Rect box;
        for (const Tile pose : passage.poses) box = box.united(square(pose, gauge));
        Shape shape(Shape::Kind::hallway, box);
        for (const Tile pose : passage.poses) shape.fill(square(pose, gauge));
        const int hallway = draft.add_area(std::move(shape));
        draft.areas[hallway].section = draft.areas[from].section;
        draft.areas[hallway].distance = draft.areas[from].distance;
        draft.join(std::exchange(from, hallway), hallway, passage.from);
    }
    draft.join(from, to, {passage.to.beyond(gauge), opposite(passage.to.dir)});
}

int gap_between(Rect one, Rect other) {
    return std::max({0, one.x - other.right(), other.x - one.right()}) +
           std::max({0, one.y - other.bottom(), other.y - one.bottom()});
}

void PassageFinder::reach(const PassageWanted& wanted, Tile pose, Label as) {
    if (!window_.contains(pose)) return;
    Label& known = label(pose);
    const bool is_known = known.search == search_;
    if (is_known && (known.is_closed || known.cost <= as.cost + PassageWanted::step)) return;
    const int price = wanted.cost(pose);
    const int to_come = steps_to(goal_, pose) * PassageWanted::step;
    as.cost += price;
    if (price == 0 || as.cost + to_come > wanted.longest * PassageWanted::step) return;
    if (is_known && known.cost <= as.cost) return;
    known = as;
    const std::size_t priority = (as.cost + to_come * 3 / 2) / 2;
    open_.push_back({pose, std::exchange(tops_[priority], static_cast<int>(open_.size()))});
    lowest_ = std::min(lowest_, priority);
}

std::optional<Tile> PassageFinder::take_next() {
    while (lowest_ < tops_.size() && tops_[lowest_] < 0) ++lowest_;
    if (lowest_ == tops_.size()) return std::nullopt;
    const Open next = open_[tops_[lowest_]];
    tops_[lowest_] = next.below;
    return next.pose;
}

Passage PassageFinder::trace_back(Tile pose, Site to, int gauge) {
    Passage back{.from = to, .poses = {pose}};
    while (!label(pose).is_first) {
        pose = pose + opposite(label(pose).came);
        back.poses.push_back(pose);
    }
    back.to = {pose - offset(label(pose).came) * gauge, label(pose).came};
    return back.reversed();
}

// A* with one label for each pose, and leaning towards the goal. So it may miss the very best way.
std::optional<Passage> PassageFinder::find(const PassageWanted& wanted) {
    const int gauge = wanted.gauge;
    const Rect start = box_beyond(wanted.from, gauge);
    goal_ = box_beyond(wanted.to, gauge);
    window_ = start.united(goal_).grown(std::min(12 + 4 * gauge, wanted.longest / 2));
    labels_.resize(std::max<std::size_t>(labels_.size(), window_.area()));
    open_.clear();
    tops_.assign(wanted.longest * PassageWanted::step * 3 / 4 + 1, -1);
    lowest_ = tops_.size();
    ++search_;

    for (const Site site : wanted.from) {
        // Doors look best near the middle of a wall.
        const Tile off = site.beyond(gauge) - start.centre();
        const int off_centre = std::abs(offset(site.dir).x == 0 ? off.x : off.y);
        reach(wanted, site.beyond(gauge), {search_, off_centre, site.dir, true});
    }
    for (int patience = 200 + 5 * wanted.longest; patience > 0; --patience) {
        const std::optional<Tile> next = take_next();
        if (!next) break;
        const Tile pose = *next;
        if (std::exchange(label(pose).is_closed, true)) continue;
        const Label here = label(pose);
        Dir dir = here.came;
        for (int turns = 0; turns < 4; ++turns, dir = clockwise(dir)) {
            const Site door{pose + offset(dir) * gauge, opposite(dir)};
            if (goal_.contains(pose) && std::ranges::binary_search(wanted.to, door)) {
                return trace_back(pose, door, gauge);
            }
            reach(wanted, pose + dir,
                  {search_, here.cost + (turns == 0 ? 0 : wanted.bend_cost), dir});
        }
    }
    return std::nullopt;
}

}  // namespace edgewise::gen
