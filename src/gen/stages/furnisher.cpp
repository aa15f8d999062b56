// The tiles before each doorway are set aside first. A solid prop is then put down on trial, and
// stays only if all the clear floor still hangs together, and the square of the gauge can still
// walk from each doorway to every other.
#include "gen/stages/furnisher.hpp"

#include <fmt/core.h>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/story.hpp"

namespace edgewise::gen {

namespace {

bool is_hazard(std::string_view ground) {
    return ground == "water" || ground == "chasm" || ground == "lava";
}

}  // namespace

Furnisher::Furnisher(Building& building, int area, Rng& rng)
    : building_(building),
      area_(area),
      rng_(rng),
      shape_(building.draft.areas[area].shape),
      tiles_(shape_.tiles()) {
    const Draft& draft = building.draft;
    std::erase_if(tiles_, [&](Tile tile) { return !shape_.is_clear(tile); });
    rng.shuffle(tiles_);
    taken_.reset(shape_.box());
    for (const int index : draft.areas[area].joints) {
        const Joint& joint = draft.joints[index];
        for (const Edge edge : joint.edges) {
            take(edge.box());
            thresholds_.insert(thresholds_.end(), {edge.first(), edge.second()});
        }
        if (area == draft.vault) continue;
        anchors_.push_back(joint.from == area ? joint.site.pose : joint.site.beyond(draft.gauge));
        take(square(anchors_.back(), draft.gauge));
    }
    for (const auto& [edge, mark] : shape_.marks()) {
        if (!mark.is_barrier()) take(edge.box());
    }
    if (shape_.drawing == nullptr && !building.is_traced) return;
    for (const Tile tile : tiles_) {
        const Tile at = tile + building.shift();
        if (building.level.entities().has(at) || building.level.contents().contains(at))
            take(Rect::at(tile));
        if (!building.is_traced || !is_hazard(building.level.ground().at(at))) continue;
        shape_.set_solid(Rect::at(tile), true);
        take(Rect::at(tile).grown(1));
    }
    // Where there is no way round the water, one has to wade.
    if (building.is_traced && !shape_.is_connected()) shape_ = draft.areas[area].shape;
}

void Furnisher::take(Rect area) {
    taken_.insert(area.clipped(shape_.box()));
}

void Furnisher::require(const Status& status) {
    if (status_) status_ = status;
}

std::string Furnisher::room_name() const {
    const std::string node = detail::story::text_of(
        building_.draft.areas[area_].details.value_or(RoomDetails{}).props, detail::node_prop);
    return node.empty() ? "the room at " + to_string(shape_.box().corner() + building_.shift())
                        : '"' + node + '"';
}

Tile Furnisher::reserve_far_pose(bool is_forced) {
    const int gauge = building_.draft.gauge;
    // Off the wall if it can be, so that a party has space round it.
    const auto remoteness = [&](Tile pose) {
        int nearest = limits::level_side;
        for (const Tile anchor : anchors_) nearest = std::min(nearest, manhattan(pose, anchor));
        return nearest + (nearest > 0 && shape_.fits(square(pose, gauge).grown(1)) ? 100 : 0);
    };
    for (std::vector<Tile> poses = shape_.core; !poses.empty();) {
        const auto best = std::ranges::max_element(poses, {}, remoteness);
        forced_.push_back(*best);
        const bool is_in_the_way =
            is_forced && (std::ranges::count(thresholds_, *best) > 0 || !leaves_ways_open());
        forced_.pop_back();
        if (!is_in_the_way && std::ranges::count(reserved_, *best) == 0)
            return reserve(*best, is_forced);
        poses.erase(best);
    }
    require(fail(Error::Kind::invalid,
                 fmt::format("{} has no space for its start, exit or links", room_name())));
    return shape_.box().corner() + building_.shift();
}

Tile Furnisher::reserve(Tile pose, bool is_forced) {
    anchors_.push_back(pose);
    reserved_.push_back(pose);
    if (is_forced) {
        forced_.push_back(pose);
        std::erase(tiles_, pose);
    }
    take(square(pose, building_.draft.gauge).grown(1));
    return pose + building_.shift();
}

void Furnisher::lay_hazard(const std::string& ground, std::span<const Tile> tiles) {
    // A tile that had to stay dry for a later one's sake gets a second turn.
    for (int turn = 0; turn < 2; ++turn) {
        for (const Tile tile : tiles) {
            if (!is_spare(Rect::at(tile)) || !try_to_block(Rect::at(tile))) continue;
            require(building_.level.set_ground(ground, Rect::at(tile + building_.shift())));
        }
    }
    // Props along the shore could shut it off.
    for (const Tile tile : tiles) take(Rect::at(tile).grown(1));
}

/// In a crowded room, items share a tile.
Tile Furnisher::take_tile() {
    const auto spare =
        std::ranges::find_if(tiles_, [&](Tile tile) { return !taken_.contains(tile); });
    const Tile tile = spare != tiles_.end() ? *spare : rng_.pick(tiles_);
    take(Rect::at(tile));
    return tile + building_.shift();
}

void Furnisher::add_item(Item item) {
    const Tile tile = take_tile();
    Contents contents = building_.level.contents_at(tile);
    contents.items.push_back(std::move(item));
    require(building_.level.set_contents(tile, std::move(contents)));
}

void Furnisher::add_button(Button button, Tile near) {
    const Tile tile = *std::ranges::min_element(tiles_, {}, [&](Tile each) {
        return manhattan(each, near) + (taken_.contains(each) ? limits::level_side : 0);
    });
    take(Rect::at(tile));
    Contents contents = building_.level.contents_at(tile + building_.shift());
    contents.button = std::move(button);
    require(building_.level.set_contents(tile + building_.shift(), std::move(contents)));
}

bool Furnisher::is_spare(Rect area) const {
    return shape_.fits(area) && !taken_.overlaps(area);
}

bool Furnisher::suits(Rect area, Where where) const {
    if (where == Where::anywhere) return true;
    if (where == Where::in_the_open) return shape_.fits(area.grown(1));
    return std::ranges::any_of(all_dirs, [&](Dir dir) { return !shape_.has(area.corner() + dir); });
}

bool Furnisher::leaves_ways_open() {
    for (const Tile tile : forced_) shape_.set_solid(Rect::at(tile), true);
    const bool is_connected = shape_.is_connected();
    for (const Tile tile : forced_) shape_.set_solid(Rect::at(tile), false);
    if (!is_connected) return false;
    if (building_.draft.gauge == 1 || anchors_.empty()) return true;
    const std::vector<Tile> poses = shape_.walk(anchors_.front(), building_.draft.gauge);
    return std::ranges::all_of(anchors_,
                               [&](Tile anchor) { return std::ranges::count(poses, anchor) > 0; });
}

bool Furnisher::try_to_block(Rect area) {
    if (--trials_left_ < 0) return false;
    shape_.set_solid(area, true);
    if (!leaves_ways_open()) {
        shape_.set_solid(area, false);
        return false;
    }
    std::erase_if(tiles_, [&](Tile each) { return area.contains(each); });
    return true;
}

bool Furnisher::add_entity(Entity entity, Where where) {
    return add_entity_where(std::move(entity), [&](Rect area) { return suits(area, where); });
}

bool Furnisher::add_entity_where(Entity entity, const std::function<bool(Rect)>& is_suited) {
    const bool is_solid = detail::is_solid_prop(entity);
    for (const Tile tile : tiles_) {
        const Rect area = Rect::at(tile, entity.size);
        if (!is_spare(area) || !is_suited(area)) continue;
        if (is_solid && !try_to_block(area)) continue;
        take(area);
        entity.at = area.corner() + building_.shift();
        require(building_.level.add_entity(std::move(entity)).map([](EntityId) {}));
        return true;
    }
    return false;
}

}  // namespace edgewise::gen
