#include "edgewise/map/entities.hpp"

#include <utility>

namespace edgewise {

std::uint32_t Entities::slot_of(EntityId id) const {
    const auto page = pages_.find(static_cast<int>(id) >> 6);
    return page == pages_.end() ? 0 : page->second[static_cast<int>(id) & 63];
}

const Entity* Entities::find(EntityId id) const {
    const std::uint32_t slot = slot_of(id);
    return slot == 0 ? nullptr : &slots_[slot - 1];
}

Result<const Entity*> Entities::get(EntityId id) const {
    if (const Entity* entity = find(id)) return entity;
    return fail(Error::Kind::not_found, "there is no " + to_string(id));
}

std::vector<EntityId> Entities::ids() const {
    std::vector<EntityId> all;
    all.reserve(size());
    for (const auto& [number, page] : pages_) {
        for (int i = 0; i < 64; ++i) {
            if (page[i] != 0) all.push_back(EntityId{number * 64 + i});
        }
    }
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
    if (entity && !entity->sheet.empty()) ++sheet_users_[entity->sheet];
    if (const Entity* old = find(id); old != nullptr && !old->sheet.empty()) {
        if (--sheet_users_[old->sheet] == 0) sheet_users_.erase(old->sheet);
    }
    if (entity && entity->blocks_sight) ++sight_blockers_;
    if (entity && entity->light) light_ranges_.insert(entity->light->range);
    if (const Entity* old = find(id)) {
        if (old->blocks_sight) --sight_blockers_;
        if (old->light) light_ranges_.extract(old->light->range);
        unlink(id, *old);
    }
    Page& page = pages_[static_cast<int>(id) >> 6];
    std::uint32_t& slot = page[static_cast<int>(id) & 63];
    if (slot == 0) {
        if (free_slots_.empty()) {
            slots_.emplace_back();
            free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        }
        slot = free_slots_.back();
        free_slots_.pop_back();
    }
    if (entity) {
        link(id, slots_[slot - 1] = std::move(*entity));
        return;
    }
    slots_[slot - 1] = {};
    free_slots_.push_back(std::exchange(slot, 0));
    if (page == Page{}) pages_.erase(static_cast<int>(id) >> 6);
    if (size() == 0) reached_ = {};
}

const Entity& Entities::move(EntityId id, Tile to, Dir facing) {
    Entity& entity = slots_[slot_of(id) - 1];
    unlink(id, entity);
    entity.at = to;
    entity.facing = facing;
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
