// Entities, and the pictures that they bring to a level.
#include "edgewise/map/assets.hpp"
#include "module.hpp"

namespace edgewise::python {
namespace {

Entity patched(Entity entity, const Patch<Entity>& patch) {
    const auto size = patch.changes.find("tile_size");
    if (size != patch.changes.end()) must(entity.resize(std::any_cast<Size>(size->second)));
    entity = patch.applied_to(std::move(entity));
    must(entity.validate());
    return entity;
}

const Entity& entity_of(const Level& level, EntityId id) {
    return *must(level.entities().get(id));
}

/// Gives the level the picture that the entity names, under another name if that one is taken.
Status bring_sheet(Level& level, Entity& entity, const Asset& sheet) {
    while (const Asset* held = level.assets().find(entity.sheet)) {
        if (held->grid == sheet.grid && *held->bytes == *sheet.bytes) return {};
        entity.sheet += '_';
    }
    Assets assets = level.assets();
    assets.by_name.emplace(entity.sheet, sheet);
    return level.set_assets(std::move(assets));
}

/// Adds the entity if there is no id. A refusal leaves the picture out too.
EntityId put(Level& level, std::optional<EntityId> id, Entity entity,
             const std::optional<Bytes>& picture, std::optional<SheetGrid> grid) {
    must(level.record([&] {
        if (picture) {
            must(bring_sheet(level, entity, {std::make_shared<std::string>(picture->data), grid}));
        }
        if (id) return level.update_entity(*id, entity);
        return level.add_entity(entity).map([&](EntityId added) { id = added; });
    }));
    return *id;
}

}  // namespace

void add_entity_calls(Module& module) {
    module.quick("patched_entity", patched);
    module.quick("entity", entity_of);
    module.quick("is_creature", [](const Entity& entity) { return entity.is_creature(); });
    module.quick(
        "add_entity",
        [](Level& level, const Entity& entity, const std::optional<Bytes>& picture,
           std::optional<SheetGrid> grid) { return put(level, {}, entity, picture, grid); });
    module.quick("edit_entity",
                 [](Level& level, EntityId id, const Patch<Entity>& patch,
                    const std::optional<Bytes>& picture, std::optional<SheetGrid> grid) {
                     return put(level, id, patched(entity_of(level, id), patch), picture, grid);
                 });
    module.quick("remove_entity", [](Level& level, EntityId id) {
        Entity removed = entity_of(level, id);
        must(level.remove_entity(id));
        return removed;
    });
    module.quick("has_entity", [](const Level& level, EntityId id) {
        return level.entities().find(id) != nullptr;
    });
    module.quick("entity_ids", [](const Level& level) { return level.entities().ids(); });
    module.quick("entity_at",
                 [](const Level& level, Tile tile) { return level.entities().at(tile); });
    module.quick("entities_in",
                 [](const Level& level, Rect area) { return level.entities().in(area); });
    module.quick("entities_within", [](const Level& level, Tile centre, int radius) {
        return level.entities().within(centre, radius);
    });
    module.quick("obstacle_to", [](const Level& level, Rect footprint) {
        must(limits::check_footprint(footprint.size()));
        return level.obstacle_to(footprint);
    });
    module.quick("asset", [](const Level& level, std::string_view name) {
        const Asset* asset = level.assets().find(name);
        return asset != nullptr ? std::optional{std::pair{Bytes{*asset->bytes}, asset->grid}}
                                : std::nullopt;
    });
}

}  // namespace edgewise::python
