// What the live mappings need: marks, contents and props, one entry at a time.
//
// Each has one call that changes it, which gives back what was there. With `keep` it leaves an
// entry that exists alone. So set, delete, pop and setdefault each happen under one lock, and no
// thread undoes another's work.
#include "module.hpp"

namespace edgewise::python {
namespace {

std::optional<Mark> mark_at(const Level& level, Edge edge) {
    const Mark* mark = level.layout().mark_at(edge);
    return mark != nullptr ? std::optional{*mark} : std::nullopt;
}

auto swap_mark(Level& level, Edge edge, const std::optional<Mark>& mark, bool keep) {
    std::optional<Mark> old = mark_at(level, edge);
    if (!old || !keep) must(mark ? level.set_mark(edge, *mark) : level.clear_mark(edge));
    return old;
}

std::optional<Contents> contents_at(const Level& level, Tile tile) {
    const auto found = level.contents().find(tile);
    return found != level.contents().end() ? std::optional{found->second} : std::nullopt;
}

auto swap_contents(Level& level, Tile tile, const std::optional<Patch<Contents>>& patch,
                   bool keep) {
    std::optional<Contents> old = contents_at(level, tile);
    if (old && keep) return old;
    must(level.set_contents(tile, patch ? patch->applied_to(level.contents_at(tile)) : Contents{}));
    return old;
}

/// An entity, or with none the level itself.
using Owner = std::optional<EntityId>;

const Props& props_held_by(const Level& level, Owner owner) {
    return owner ? must(level.entities().get(*owner))->props : level.details().props;
}

/// Those of the names that it has. A missing prop is then told from one that holds None.
Props props_named(const Level& level, Owner owner, FieldNames names) {
    const Props& all = props_held_by(level, owner);
    std::vector<Property> found;
    for (const std::string& name : names) {
        if (const Value* value = all.find(name)) found.push_back({name, *value});
    }
    return Props(std::move(found));
}

/// Each of the names gets its value in `given`, or is erased if it has none there.
Props swap_props(Level& level, Owner owner, FieldNames names, const Props& given, bool keep) {
    Props old = props_named(level, owner, names);
    if (keep && !old.empty()) return old;
    if (!owner) {
        for (const std::string& name : names) {
            const Value* value = given.find(name);
            level.set_prop(name, value != nullptr ? std::optional{*value} : std::nullopt);
        }
        return old;
    }
    Entity entity = *level.entities().find(*owner);
    for (const std::string& name : names) {
        const Value* value = given.find(name);
        value != nullptr ? entity.props.set(name, *value) : entity.props.erase(name);
    }
    must(level.update_entity(*owner, std::move(entity)));
    return old;
}

}  // namespace

void add_view_calls(Module& module) {
    module.quick("mark_at", mark_at);
    module.quick("swap_mark", swap_mark);
    module.quick("marked_edges", [](const Level& level) { return level.layout().marked_edges(); });
    module.quick("mark_count", [](const Level& level) { return level.layout().mark_count(); });
    module.quick("doors", [](const Level& level) { return level.layout().doors(); });
    module.quick("door_count", [](const Level& level) { return level.layout().door_count(); });

    module.quick("contents_at", contents_at);
    module.quick("swap_contents", swap_contents);
    module.quick("tiles_with_contents", [](const Level& level) {
        return level.tiles_with_contents(Rect::at({}).grown(limits::coordinate));
    });
    module.quick("contents_count", [](const Level& level) { return level.contents().size(); });

    module.quick("props_named", props_named);
    module.quick("swap_props", swap_props);
    module.quick("prop_names", [](const Level& level, Owner owner) {
        std::vector<std::string> names;
        for (const Property& each : props_held_by(level, owner)) names.push_back(each.name);
        return names;
    });
    module.quick("prop_count", [](const Level& level, Owner owner) {
        return props_held_by(level, owner).size();
    });
}

}  // namespace edgewise::python
