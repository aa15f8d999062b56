#include "edgewise/map/dungeon.hpp"

#include <fmt/core.h>

#include "edgewise/map/detail/transform.hpp"
#include "edgewise/map/scenery.hpp"

namespace edgewise {
namespace {

Status add_link(Dungeon& dungeon, LinkKind kind, Place from, Place to) {
    Level& level = dungeon.levels[from.level];
    Contents contents = level.contents_at(from.tile);
    contents.link = {kind, to.tile,
                     to.level == from.level ? std::nullopt : std::optional{to.level}};
    return level.set_contents(from.tile, std::move(contents));
}

}  // namespace

Dungeon Dungeon::of(Level level) {
    Dungeon dungeon;
    dungeon.levels.push_back(std::move(level));
    return dungeon;
}

Status connect(Dungeon& dungeon, LinkKind kind, Place from, Place to) {
    const bool both_ways = kind != LinkKind::pit;
    for (const Place end : {from, to}) {
        const std::string where = fmt::format("{} on level {}", to_string(end.tile), end.level);
        if (!dungeon.is_floor(end)) return fail(Error::Kind::invalid, where + " is not floor");
        if ((both_ways || end == from) && dungeon.levels[end.level].contents_at(end.tile).link) {
            return fail(Error::Kind::blocked, where + " has a link already");
        }
    }
    Status ok = add_link(dungeon, kind, from, to);
    return ok && both_ways ? add_link(dungeon, kind, to, from) : ok;
}

Result<int> keep_only_level(Dungeon& dungeon, int index) {
    if (!dungeon.has_level(index)) {
        return fail(Error::Kind::not_found, fmt::format("there is no level {}", index));
    }
    Level level = dungeon.levels[index];
    Scenery scenery = level.scenery();
    for (const auto& [tile, contents] : level.contents()) {
        const std::optional<Link>& link = contents.link;
        if (link && link->kind == LinkKind::stairs && destination(*link, index).level != index)
            scenery.steps.push_back({Rect::at(tile), Dir::none});
    }
    if (Status ok = level.set_scenery(std::move(scenery)); !ok) return fail(ok.error());
    int dropped = 0;
    const auto within_level = [&](Place end) {
        dropped += int{end.level != index};
        return end.level == index ? std::optional{Place{0, end.tile}} : std::nullopt;
    };
    if (Status ok = detail::redirect_links(level, index, 0, within_level); !ok)
        return fail(ok.error());
    dungeon.levels = Dungeon::of(std::move(level)).levels;
    return dropped;
}

Status detail::redirect_links(Level& level, int was, int will_be, const Redirection& moved) {
    std::vector<std::pair<Tile, Contents>> changed;
    for (const auto& [tile, contents] : level.contents()) {
        if (!contents.link) continue;
        std::optional<Link> link;
        if (const std::optional<Place> end = moved(destination(*contents.link, was))) {
            link = contents.link;
            link->to = end->tile;
            link->level = end->level == will_be ? std::nullopt : std::optional{end->level};
        }
        if (link != contents.link) changed.emplace_back(tile, contents).second.link = link;
    }
    for (auto& [tile, contents] : changed) {
        if (Status ok = level.set_contents(tile, std::move(contents)); !ok) return ok;
    }
    return {};
}

}  // namespace edgewise
