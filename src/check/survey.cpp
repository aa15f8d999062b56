#include "check/survey.hpp"

#include <fmt/core.h>

namespace edgewise::checking {
namespace {

bool is_solid_prop(const Entity& entity) {
    return entity.blocking && !entity.is_creature();
}

std::string level_suffix(const Dungeon& dungeon, int level) {
    return dungeon.levels.size() > 1 ? fmt::format(" on level {}", level) : "";
}

}  // namespace

Survey::Survey(const Dungeon& surveyed) : dungeon(surveyed), labels_(surveyed.levels.size()) {
    for (int level = 0; dungeon.has_level(level); ++level) {
        find_patches(level);
        find_doors(level);
    }
    // Only now are all the patches that links lead to known, and all the keys that matter.
    for (int level = 0; dungeon.has_level(level); ++level) find_contents(level);
}

std::optional<int> Survey::patch_at(Place place) const {
    if (!dungeon.has_level(place.level)) return std::nullopt;
    const Chunk* chunk = labels_[place.level].find(detail::chunk_of(place.tile));
    const int label = chunk == nullptr ? 0 : chunk->patches[detail::index_in_chunk(place.tile)];
    return label == 0 ? std::nullopt : std::optional{label - 1};
}

const Entity* Survey::prop_at(Place place) const {
    const Entities& entities = dungeon.levels[place.level].entities();
    const std::optional<EntityId> id = entities.at(place.tile);
    return id && is_solid_prop(*entities.find(*id)) ? entities.find(*id) : nullptr;
}

void Survey::find_patches(int level) {
    const Layout& layout = dungeon.levels[level].layout();
    const Entities& entities = dungeon.levels[level].entities();
    std::vector<Rect> footprints;
    for (const EntityId id : entities.ids()) {
        if (is_solid_prop(*entities.find(id))) footprints.push_back(entities.find(id)->footprint());
    }
    TileMask props;
    props.insert(footprints);
    layout.floor_in(layout.bounds()).for_each([&](Tile tile) {
        if (!props.contains(tile) && !patch_at({level, tile})) flood({level, tile}, props);
    });
}

void Survey::flood(Place first, const TileMask& props) {
    const Layout& layout = dungeon.levels[first.level].layout();
    patches.push_back({first});
    std::vector<Tile> open;
    const auto claim = [&](Tile tile) {
        int& label =
            labels_[first.level].make(detail::chunk_of(tile)).patches[detail::index_in_chunk(tile)];
        if (label != 0) return;
        label = static_cast<int>(patches.size());
        ++patches.back().tiles;
        open.push_back(tile);
    };
    claim(first.tile);
    while (!open.empty()) {
        const Tile tile = open.back();
        open.pop_back();
        for (const Dir dir : all_dirs) {
            if (layout.is_passable(tile, dir, DoorPolicy::unlocked) &&
                layout.is_passable(tile + dir, opposite(dir), DoorPolicy::unlocked) &&
                !props.contains(tile + dir)) {
                claim(tile + dir);
            }
        }
    }
}

int Survey::token_for_key(const std::string& key) {
    const auto [entry, is_new] = keys_.try_emplace(key, static_cast<int>(tokens.size()));
    if (is_new) tokens.push_back({key});
    return entry->second;
}

void Survey::find_doors(int level) {
    const Layout& layout = dungeon.levels[level].layout();
    for (const Edge edge : layout.marked_edges()) {
        if (!layout.is_tile_valid(edge.first()) || !layout.is_tile_valid(edge.second())) continue;
        const Mark& mark = *layout.mark_at(edge);
        Gate gate{.edge = edge,
                  .secret = mark.is_door() && mark.door.secret,
                  .two_way = mark.one_way == Dir::none};
        if (mark.is_door() && mark.door.state == DoorState::locked) {
            gate.lock = locks_by_edge_[{level, edge}] = static_cast<int>(locks.size());
            locks.push_back({level, edge});
            if (!mark.door.key.empty()) locks.back().tokens = {token_for_key(mark.door.key)};
        }
        for (const auto& [from, to] :
             {std::pair{edge.first(), edge.second()}, std::pair{edge.second(), edge.first()}}) {
            const std::optional<int> here = patch_at({level, from});
            const std::optional<int> there = patch_at({level, to});
            if (!here || !there || here == there) continue;
            if (!layout.is_passable(from, to, DoorPolicy::all)) continue;
            gate.to = *there;
            gate.at = {level, from};
            patches[*here].gates.push_back(gate);
        }
    }
}

void Survey::find_contents(int level) {
    for (const auto& [tile, contents] : dungeon.levels[level].contents()) {
        const Place place{level, tile};
        const std::optional<int> patch = patch_at(place);
        for (const Item& item : contents.items) {
            const auto key = keys_.find(item.id);
            if (key == keys_.end()) continue;
            if (!tokens[key->second].at) tokens[key->second].at = place;
            if (patch) patches[*patch].tokens.push_back(key->second);
        }
        if (!patch) continue;
        if (contents.button) add_button(*contents.button, place, patches[*patch]);
        if (!contents.link) continue;
        if (const auto to = patch_at(destination(*contents.link, level))) {
            patches[*patch].gates.push_back({.to = *to, .at = place});
        }
    }
}

void Survey::add_button(const Button& button, Place place, Patch& patch) {
    const int token = static_cast<int>(tokens.size());
    bool matters = false;
    for (const Edge edge : button.opens) {
        const auto lock = locks_by_edge_.find({place.level, edge});
        if (lock == locks_by_edge_.end()) continue;
        locks[lock->second].tokens.push_back(token);
        matters = true;
    }
    if (!matters) return;
    tokens.push_back({.at = place});
    patch.tokens.push_back(token);
}

Survey::Spread Survey::spread(int from, bool through_secrets) const {
    Spread got{std::vector<bool>(patches.size()), std::vector<bool>(tokens.size())};
    std::vector<std::vector<int>> waiting_for(tokens.size());
    std::vector<int> open{from};
    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        if (got.patches[index]) continue;
        got.patches[index] = true;
        for (const int token : patches[index].tokens) {
            got.tokens[token] = true;
            for (const int patch : std::exchange(waiting_for[token], {})) open.push_back(patch);
        }
        for (const Gate& gate : patches[index].gates) {
            if (gate.secret && !through_secrets) continue;
            if (!gate.lock) {
                open.push_back(gate.to);
                continue;
            }
            for (const int token : locks[*gate.lock].tokens) {
                (got.tokens[token] ? open : waiting_for[token]).push_back(gate.to);
            }
        }
    }
    return got;
}

std::string describe(const Dungeon& dungeon, Place place) {
    return to_string(place.tile) + level_suffix(dungeon, place.level);
}

std::string describe(const Dungeon& dungeon, int level, Edge edge) {
    return to_string(edge) + level_suffix(dungeon, level);
}

std::string describe_room(const Dungeon& dungeon, int level, RoomId room) {
    const std::string& name = dungeon.levels[level].room_details(room).name;
    return fmt::format("room {}{}{}", room, name.empty() ? "" : fmt::format(" ({})", name),
                       level_suffix(dungeon, level));
}

}  // namespace edgewise::checking
