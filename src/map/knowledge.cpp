#include "edgewise/map/detail/knowledge.hpp"

#include <algorithm>
#include <tuple>

#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::detail {
namespace {

const Memory& memory_of(const Fog* fog) {
    static const Memory none;
    return fog != nullptr ? fog->memory : none;
}

bool is_concealed(const Entity& entity, std::string_view from_faction) {
    const bool is_own = !from_faction.empty() && entity.faction == from_faction;
    return is_hidden_trap(entity) || (!is_own && is_hidden(entity));
}

template <class T>
void sort_out_repeats(std::vector<T>& list) {
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

}  // namespace

Knowledge::Knowledge(const Level& level, const std::optional<std::string>& faction, bool secrets)
    : level_(level),
      fog_(faction ? &level.fog(*faction) : nullptr),
      memory_(memory_of(fog_)),
      faction_(faction.value_or("")),
      secrets_(secrets && !faction) {}

Visibility Knowledge::of(EntityId id) const {
    const Entity& entity = *level_.entities().find(id);
    if (!secrets_ && is_concealed(entity, faction_)) return Visibility::unseen;
    if (fog_ == nullptr) return Visibility::visible;
    if (!fog_->shows(entity, faction_) || memory_.unnoticed.contains(id)) return Visibility::unseen;
    const bool now = entity.is_creature() || fog_->visible.overlaps(entity.footprint());
    return now ? Visibility::visible : Visibility::remembered;
}

const Mark* Knowledge::remembered_mark_at(Edge edge) const {
    const auto found = memory_.marks.find(edge);
    if (found == memory_.marks.end()) return level_.layout().mark_at(edge);
    return found->second ? &*found->second : nullptr;
}

bool Knowledge::hides(Edge edge) const {
    const Mark* mark = secrets_ ? nullptr : mark_at(edge);
    return mark != nullptr && passes_for_wall(*mark);
}

bool Knowledge::is_wall(Edge edge) const {
    if (const Mark* mark = mark_at(edge)) return mark->kind == MarkKind::wall || hides(edge);
    return level_.layout().room_at(edge.first()) != level_.layout().room_at(edge.second());
}

template <class Keep>
std::vector<Edge> Knowledge::with_remembered(std::vector<Edge> edges, Rect area, Keep keep) const {
    const auto end = memory_.marks.lower_bound({{area.x, area.bottom() + 1}});
    for (auto was = memory_.marks.lower_bound({area.corner()}); was != end; ++was) {
        if (area.overlaps(was->first.box())) edges.push_back(was->first);
    }
    sort_out_repeats(edges);
    std::erase_if(edges, [&](Edge edge) { return !keep(edge); });
    return edges;
}

std::vector<Edge> Knowledge::walls(Rect area) const {
    std::vector<Edge> edges = level_.layout().walls(area);
    if (secrets_) return edges;
    std::ranges::copy(level_.layout().marked_edges(area), std::back_inserter(edges));
    return with_remembered(std::move(edges), area, [this](Edge edge) { return is_wall(edge); });
}

std::vector<Edge> Knowledge::marked_edges(Rect area) const {
    return with_remembered(level_.layout().marked_edges(area), area,
                           [this](Edge edge) { return mark_at(edge) != nullptr; });
}

const Contents& Knowledge::contents_at(Tile tile) const {
    const auto found = memory_.contents.find(tile);
    const Contents& known =
        found != memory_.contents.end() ? found->second : level_.contents_at(tile);
    static const Contents nothing;
    return !secrets_ && is_hidden(known) ? nothing : known;
}

std::vector<Tile> Knowledge::tiles_with_contents(Rect area) const {
    std::vector<Tile> tiles = level_.tiles_with_contents(area);
    const auto end = memory_.contents.lower_bound({area.x, area.bottom()});
    for (auto was = memory_.contents.lower_bound(area.corner()); was != end; ++was) {
        if (area.contains(was->first)) tiles.push_back(was->first);
    }
    sort_out_repeats(tiles);
    return tiles;
}

std::vector<Knowledge::Known> Knowledge::entities_in(Rect area) const {
    std::vector<Known> known;
    level_.entities().for_each_in(area, [&](EntityId id, Rect, bool) {
        const Visibility sight = of(id);
        if (sight != Visibility::unseen) known.push_back({id, level_.entities().find(id), sight});
    });
    for (const auto& [id, entity] : memory_.gone) {
        if (entity.footprint().overlaps(area) && !is_concealed(entity, faction_)) {
            known.push_back({id, &entity, Visibility::remembered});
        }
    }
    std::ranges::sort(known, {},
                      [](const Known& each) { return std::pair{each.id, each.entity->at}; });
    return known;
}

void make_as_remembered(Level& level, std::string_view faction) {
    const Fog fog = level.fog(faction);
    // Where today's level has no room for what is remembered, the edit is refused, and that is all.
    for (const EntityId id : fog.memory.unnoticed) std::ignore = level.remove_entity(id);
    for (const auto& [edge, mark] : fog.memory.marks) {
        std::ignore = mark ? level.set_mark(edge, *mark) : level.clear_mark(edge);
    }
    for (const auto& [tile, was] : fog.memory.contents) std::ignore = level.set_contents(tile, was);
    for (const auto& [id, entity] : fog.memory.gone) std::ignore = level.add_entity(entity);
    level.set_fog(faction, {.explored = fog.explored, .visible = fog.visible});
}

}  // namespace edgewise::detail
