#include "support/changes.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

Status change_a_thing(Level& level, Rect area, Rng& rng) {
    const auto pick = [&](int count) { return static_cast<int>(rng.bits() % count); };
    const auto anywhere = [&] { return area.corner() + Tile{pick(area.w), pick(area.h)}; };
    const Tile tile = anywhere();
    const Edge edge = Edge::of(tile, random_dir(rng));
    const std::optional<EntityId> there = level.entities().at(tile);
    const bool movable = there && area.contains(level.entities().find(*there)->at);
    switch (pick(9)) {
        case 0: return level.set_mark(edge, static_cast<MarkKind>(pick(5)));
        case 1:
            return level.set_mark(
                edge, {Door{.state = static_cast<DoorState>(pick(3)), .secret = pick(3) == 0},
                       pick(3) == 0 ? edge.across() : Dir::none});
        case 2: return level.clear_mark(edge);
        case 3: return level.set_contents(tile, {.items = {{pick(2) == 0 ? "gold" : "iron_key"}}});
        case 4:
            return level.set_contents(
                tile, pick(2) == 0 ? Contents{} : Contents{.link = Link{LinkKind::pit, {0, 0}}});
        case 5:
            return level
                .add_entity(
                    {.at = tile, .size = {1 + pick(2), 1}, .kind = "clutter", .name = "crate"})
                .map([](EntityId) {});
        case 6: return movable ? level.remove_entity(*there) : Status{};
        default: return movable ? level.move_entity(*there, anywhere()) : Status{};
    }
}

}  // namespace

void change_things(Level& level, Rect area, Rng& rng, int count) {
    while (count-- > 0) std::ignore = change_a_thing(level, area, rng);
}

Level half_remembered(Rng& rng) {
    Level level = open_room(8, 4);
    must(level.add_room({8, 0, 4, 4}));
    change_things(level, level.layout().bounds(), rng, 60);
    level.set_visible("party", level.layout().floor_in(level.layout().bounds()));
    level.set_visible("party", level.layout().floor_in({0, 0, 3, 4}));
    return level;
}

}  // namespace edgewise
