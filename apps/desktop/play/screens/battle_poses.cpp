// How fighters move on the map: they walk, lunge, reel, dodge and fall.
#include "screens/battle_poses.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace edgewise::play {
namespace {

using game::EventKind;
using game::Team;
using game::Who;

Point between(Tile from, Tile to, double part) {
    return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

Point along(const std::vector<Tile>& way, double part) {
    const double steps = part * static_cast<double>(way.size() - 1);
    const auto done = static_cast<std::size_t>(steps);
    return between(way[done], way[std::min(done + 1, way.size() - 1)],
                   steps - static_cast<double>(done));
}

Point place_now(const Stage& stage, Who who, Tile party) {
    const Tile at = *stage.fighter(who).at;
    if (stage.beat.empty()) return between(at, at, 0);
    const game::Event& first = stage.beat.front();
    const double brisk = std::min(stage.beat_age / 250.0, 1.0);
    if (who.team == Team::party && first.kind == EventKind::fight_began)
        return between(stage.party_tile, at, brisk);
    if (who.team == Team::party && first.kind == EventKind::fight_ended)
        return between(at, party, brisk);
    if (first.who != who || first.tiles.empty()) return between(at, at, 0);
    if (first.kind == EventKind::moved) return along(first.tiles, stage.progress());
    if (first.kind == EventKind::pushed)
        return along(first.tiles, std::min(stage.progress() / impact_time, 1.0));

    const Tile aim = first.tiles[first.tiles.size() / 2];
    const double distance = std::max(std::hypot(aim.x - at.x, aim.y - at.y), 1.0);
    const double swing =
        std::sin(std::min(stage.progress() / (2 * impact_time), 1.0) * std::numbers::pi);
    return between(at, aim, swing * (distance < 2.9 ? 0.45 : 0.15) / distance);
}

void react(const Stage& stage, Who who, Pose& pose) {
    const double since = std::max(stage.progress() - impact_time, 0.0) / (1 - impact_time);
    if (stage.in_beat(EventKind::missed, who) != nullptr)
        pose.offset.x += std::sin(since * std::numbers::pi) * 0.25;
    if (stage.in_beat(EventKind::hurt, who) != nullptr && since > 0 && since < 0.7) {
        pose.offset.x += std::sin(since * 25) * 0.07;
        pose.tint = Color::rgb(0xFF7060);
    }
    if (stage.fighter(who).standing()) return;
    const double fallen = stage.in_beat(EventKind::fell, who) != nullptr ? since : 1;
    if (who.team == Team::foes) pose.tint.a = static_cast<std::uint8_t>(255 * (1 - fallen));
    if (who.team == Team::party && fallen > 0.7) pose.tint = Color::rgb(0x707088, 150);
}

Figurine figurine_of(const Stage& stage, const game::Game& game, Who who, Tile party) {
    const game::Fighter& fighter = stage.fighter(who);
    Figurine figurine{who, who.team == Team::foes ? stage.bodies[who.index]
                                                  : Entity{.kind = "hero", .name = fighter.kind}};
    Entity& body = figurine.body;
    body.at = *fighter.at;
    const Point now = place_now(stage, who, party);
    figurine.pose.offset = {now.x - body.at.x, now.y - body.at.y};
    react(stage, who, figurine.pose);
    const game::Event* wound = stage.in_beat(EventKind::hurt, who);
    const int health =
        fighter.health + (wound != nullptr && stage.progress() < impact_time ? wound->amount : 0);
    const int full = game::stat(game::stats_of(game.catalogue(), fighter), "health");
    if (health > 0) body.health = Health{health, std::max(full, health)};
    return figurine;
}

}  // namespace

std::vector<Figurine> figurines_of(const Stage& stage, const game::Game& game, Tile party) {
    std::vector<Figurine> shown;
    for (const Team team : {Team::party, Team::foes}) {
        for (Who who{team, 0}; stage.has(who); ++who.index) {
            Figurine figurine = figurine_of(stage, game, who, party);
            const Point middle = figurine.middle();
            const Tile under{static_cast<int>(std::floor(middle.x)),
                             static_cast<int>(std::floor(middle.y))};
            const bool is_walking = stage.in_beat(EventKind::moved, who) != nullptr;
            const Rect where = is_walking ? Rect::at(under) : figurine.body.footprint();
            if (figurine.pose.tint.a > 0 && (team == Team::party || stage.seen.overlaps(where)))
                shown.push_back(std::move(figurine));
        }
    }
    std::ranges::stable_sort(shown, {}, [](const Figurine& each) {
        return std::pair{each.body.health.has_value(), each.middle().y};
    });
    // Each faces the nearest of the other side.
    for (Figurine& each : shown) {
        std::optional<std::pair<int, bool>> nearest;
        for (const Figurine& other : shown) {
            if (other.who.team == each.who.team || !other.body.health) continue;
            const std::pair enemy{steps_between(each.body.footprint(), other.body.footprint()),
                                  other.middle().x < each.middle().x - 0.5};
            nearest = std::min(nearest.value_or(enemy), enemy);
        }
        each.body.facing = nearest && nearest->second ? Dir::left : Dir::right;
    }
    return shown;
}

}  // namespace edgewise::play
