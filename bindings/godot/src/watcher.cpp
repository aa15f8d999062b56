#include "watcher.hpp"

#include "translate.hpp"

namespace edgewise::godot {
namespace {

constexpr std::array<std::string_view, 7> change_names{"rooms",    "edges", "terrain", "entities",
                                                       "contents", "fog",   "details"};

Emission door_emission(Edge edge) {
    return {"door_changed", tile_array(std::array{edge.first(), edge.second()})};
}

}  // namespace

Watcher::Watcher(const Level* level) {
    catch_up(level);
}

std::vector<Emission> Watcher::catch_up(const Level* level) {
    static const Level nothing;
    if (level == nullptr && removed_) return {};
    removed_ = level == nullptr;
    const Level& now = removed_ ? nothing : *level;

    using enum ChangeKind;
    std::vector<std::pair<ChangeKind, Rect>> changes;
    const bool followed =
        now.journal().pull(bookmark_, {rooms, edges, terrain, entities, contents, fog, details},
                           [&](ChangeKind kind, Rect area) {
                               // Giving out an id is logged with no area, as all is on a level with
                               // no floor.
                               if (area.empty() && now.layout().floor_count() > 0) return;
                               const std::pair change{kind, area};
                               if (changes.empty() || changes.back() != change)
                                   changes.push_back(change);
                           });
    const Rect all = std::exchange(bounds_, now.layout().bounds()).united(now.layout().bounds());

    std::vector<Emission> out;
    if (!followed) {
        out.push_back({"changed", Variant::name("all"), variant_from(all)});
        compare_doors(now.layout(), all, out);
        compare_entities(now.entities(), all, out);
    }
    for (const auto& [kind, area] : changes) {
        out.push_back({"changed", Variant::name(change_names.at(static_cast<std::size_t>(kind))),
                       variant_from(area)});
        if (kind == rooms || kind == edges) compare_doors(now.layout(), area, out);
        if (kind == entities) compare_entities(now.entities(), area, out);
    }
    return out;
}

void Watcher::compare_doors(const Layout& layout, Rect area, std::vector<Emission>& out) {
    for (const Edge edge : layout.marked_edges(area)) {
        const Door* door = layout.door_at(edge);
        if (door == nullptr) continue;
        const auto [known, is_new] = doors_.try_emplace(edge, *door);
        if (!is_new && known->second == *door) continue;
        known->second = *door;
        out.push_back(door_emission(edge));
    }
    if (std::ssize(doors_) <= layout.door_count()) return;
    std::erase_if(doors_, [&](const auto& known) {
        const bool gone = layout.door_at(known.first) == nullptr;
        if (gone) out.push_back(door_emission(known.first));
        return gone;
    });
}

void Watcher::compare_entities(const Entities& entities, Rect area, std::vector<Emission>& out) {
    for (const EntityId id : entities.in(area)) {
        const Tile at = entities.find(id)->at;
        const auto [known, is_new] = places_.try_emplace(id, at);
        if (is_new) out.push_back({"entity_added", static_cast<int>(id)});
        if (known->second == at) continue;
        out.push_back(
            {"entity_moved", static_cast<int>(id), variant_from(known->second), variant_from(at)});
        known->second = at;
    }
    if (std::ssize(places_) <= entities.size()) return;
    std::erase_if(places_, [&](const auto& known) {
        const bool gone = entities.find(known.first) == nullptr;
        if (gone) out.push_back({"entity_removed", static_cast<int>(known.first)});
        return gone;
    });
}

std::vector<Signal> Watcher::signals() {
    const Parameter id{"id", {Type::whole}};
    return {
        {"changed",
         {{"what", {Type::name}}, {"area", {Type::rect2i}}},
         "Something changed on or round these tiles, by an edit or an undo. [param what] is rooms, "
         "edges, terrain, entities, contents, fog or details; or all, when the level was replaced "
         "or removed, or too much changed to list."},
        {"door_changed",
         {{"edge", Slot::array_of({Type::vector2i})}},
         "The door between these two tiles was added, removed, opened, shut or otherwise changed."},
        {"entity_added", {id}, "An entity came onto the level."},
        {"entity_moved",
         {id, {"from", {Type::vector2i}}, {"to", {Type::vector2i}}},
         "An entity's top left tile changed. A walk of many steps is one move."},
        {"entity_removed", {id}, "An entity left the level."},
    };
}

}  // namespace edgewise::godot
