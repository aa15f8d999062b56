#include "edgewise/map/dungeon.hpp"

#include <fmt/core.h>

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
    int dropped = 0;
    for (auto [tile, contents] : dungeon.levels[index].contents()) {
        if (!contents.link) continue;
        if (destination(*contents.link, index).level == index) {
            contents.link->level.reset();
        } else {
            contents.link.reset();
            ++dropped;
        }
        if (Status ok = level.set_contents(tile, std::move(contents)); !ok) return fail(ok.error());
    }
    dungeon.levels.clear();
    dungeon.levels.push_back(std::move(level));
    return dropped;
}

}  // namespace edgewise
