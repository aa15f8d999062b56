#include "edgewise/map/entities.hpp"

namespace edgewise {

const Entity* Entities::find(EntityId id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? nullptr : &found->second;
}

Result<const Entity*> Entities::get(EntityId id) const {
    if (const Entity* entity = find(id)) return entity;
    return fail(Error::Kind::not_found, "there is no " + to_string(id));
}

std::vector<EntityId> Entities::ids() const {
    std::vector<EntityId> all;
    all.reserve(entities_.size());
    for (const auto& entry : entities_) all.push_back(entry.first);
    std::ranges::sort(all);
    return all;
}

std::optional<EntityId> Entities::at(Tile tile) const {
    std::optional<EntityId> blocker;
    std::optional<EntityId> oldest;
    for_each_in(Rect::at(tile), [&](EntityId id, Rect, bool blocking) {
        if (blocking) blocker = id;
        oldest = std::min(oldest.value_or(id), id);
    });
    return blocker ? blocker : oldest;
}

std::vector<EntityId> Entities::in(Rect area) const {
    std::vector<EntityId> found;
    for_each_in(area, [&](EntityId id, Rect, bool) { found.push_back(id); });
    std::ranges::sort(found);
    return found;
}

std::vector<EntityId> Entities::within(Tile centre, int radius) const {
    std::vector<EntityId> found;
    if (radius < 0 || !limits::check_tile(centre)) return found;
    radius = std::min(radius, 4 * limits::coordinate);
    for_each_in(Rect::at(centre).grown(radius), [&](EntityId id, Rect footprint, bool) {
        const std::int64_t dx = std::clamp(centre.x, footprint.x, footprint.right() - 1) - centre.x;
        const std::int64_t dy =
            std::clamp(centre.y, footprint.y, footprint.bottom() - 1) - centre.y;
        if (dx * dx + dy * dy <= std::int64_t{radius} * radius) found.push_back(id);
    });
    std::ranges::sort(found);
    return found;
}

bool Entities::Chunk::unused() const {
    return std::ranges::all_of(cells, [](const auto& cell) { return cell.empty(); });
}

void Entities::put(EntityId id, std::optional<Entity> entity) {
    if (const Entity* old = find(id)) unlink(id, *old);
    if (entity) {
        link(id, entities_[id] = std::move(*entity));
    } else {
        entities_.erase(id);
        if (entities_.empty()) reached_ = {};
    }
}

const Entity& Entities::move(EntityId id, Tile to) {
    Entity& entity = entities_.at(id);
    unlink(id, entity);
    entity.at = to;
    link(id, entity);
    return entity;
}

void Entities::link(EntityId id, const Entity& entity) {
    reached_ = reached_.united(entity.footprint());
    for (const Tile cell : cells_of(entity.footprint())) {
        chunks_.make(chunk_of_cell(cell))
            .cells[index_of_cell(cell)]
            .push_back({entity.footprint(), id, entity.blocking});
    }
}

void Entities::unlink(EntityId id, const Entity& entity) {
    for (const Tile cell : cells_of(entity.footprint())) {
        auto& entries = chunks_.make(chunk_of_cell(cell)).cells[index_of_cell(cell)];
        *std::ranges::find(entries, id, &Entry::id) = entries.back();
        entries.pop_back();
    }
}

}  // namespace edgewise
