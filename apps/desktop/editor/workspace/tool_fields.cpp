#include "edgewise/grid/limits.hpp"
#include "workspace/panels.hpp"

namespace edgewise::editor {
namespace {

struct Preset {
    std::string_view name;
    std::string_view kind;
    bool blocking = true;
};

/// What generated levels hold, and so what the game and the built-in art know.
constexpr auto presets = std::to_array<Preset>({
    {"rat", "monster"},
    {"bat", "monster"},
    {"goblin", "monster"},
    {"skeleton", "monster"},
    {"slime", "monster"},
    {"cultist", "monster"},
    {"ogre", "monster"},
    {"beast", "monster"},
    {"serpent", "monster"},
    {"crate", "clutter"},
    {"barrel", "clutter"},
    {"table", "clutter"},
    {"statue", "clutter"},
    {"brazier", "clutter"},
    {"rubble", "clutter"},
    {"bush", "clutter", false},
    {"bones", "clutter", false},
    {"spikes", "trap", false},
});

Entity entity_of(const Preset& preset, const Biome& biome) {
    Entity entity;
    entity.kind = preset.kind;
    entity.name = preset.name;
    entity.blocking = preset.blocking;
    if (entity.is_creature()) entity.faction = "monsters";
    entity.size = biome.figure_of(entity).size;
    return entity;
}

Fields entity_brush_fields(Workspace& work, const Requests& requests) {
    Entity& entity = work.editor.brush.entity;
    Field name = text_of("Name", entity.name);
    for (const Preset& preset : presets) name.choices.emplace_back(preset.name);
    name.take = [&work, &entity](const Field& typed) {
        for (const Preset& preset : presets) {
            if (preset.name == typed.text) entity = entity_of(preset, work.biome());
        }
        entity.name = typed.text;
        return Status{};
    };
    Fields fields{std::move(name)};
    append(fields, footprint_fields(entity, requests));
    return fields;
}

Field room_choice(edit::Brush& brush) {
    return choice_of("Floor joins", brush.into,
                     {"The room it starts in", "A new room", "The current room"})
        .with_tip(
            "A drag that starts in the void makes a new room.\n"
            "The current room is the one last painted or clicked.");
}

Field wall_choice(edit::Brush& brush) {
    return choice_of("Edge", brush.wall, captions_of(std::span(mark_kind_names).first(5)));
}

Field one_way_flag(edit::Brush& brush) {
    return flag_of("One-way", brush.one_way)
        .with_tip("Passable only from the side that you click on");
}

Fields probe_fields(ProbeOptions& probe) {
    Fields fields{number_of("Width", probe.footprint.w, 1, limits::footprint_side),
                  number_of("Height", probe.footprint.h, 1, limits::footprint_side)};
    if (probe.kind == ProbeOptions::Kind::sight) {
        fields.push_back(number_of("Radius", probe.radius, 0, 999));
        fields.back().text = "None";
    } else {
        append(
            fields,
            {number_of("Reach", probe.budget, 0, 999), choice_of("Moves", probe.moves, {"4", "8"}),
             choice_of("Opens", probe.doors, {"No doors", "Unlocked doors", "All doors"}),
             flag_of("Entities block", probe.avoids_entities)});
    }
    fields.push_back(
        flag_of("Keep showing", probe.stays).with_tip("Also while you use other tools"));
    return fields;
}

}  // namespace

Names item_names() {
    return {"gold",     "gem",       "potion",     "map_scroll", "bomb",  "escape_scroll",
            "sword",    "bow",       "staff",      "shield",     "armor", "ring",
            "iron_key", "brass_key", "silver_key", "gold_key"};
}

Names theme_names(const Biome& biome) {
    Names names;
    for (const auto& [name, set] : biome.themes) names.push_back(name);
    return names;
}

Fields door_fields(Door& door) {
    Names keys = item_names();
    std::erase_if(keys, [](const std::string& name) { return !name.ends_with("_key"); });
    return {choice_of("State", door.state, captions_of(door_state_names)),
            text_of("Key", door.key, keys).with_tip("The item that unlocks it"),
            number_of("Integrity", door.integrity, 0, 9999)
                .with_tip("At 0 it is broken, and open for good"),
            flag_of("Secret", door.secret).with_tip("A wall to players until it is found"),
            flag_of("See-through", door.see_through).with_tip("Bars or a portcullis")};
}

Fields size_fields(Entity& entity) {
    Fields fields{number_of("Width", entity.size.w, 1, limits::footprint_side),
                  number_of("Height", entity.size.h, 1, limits::footprint_side)};
    fields[0].take = [&entity](const Field& width) {
        return entity.resize({width.number, entity.size.h});
    };
    fields[1].take = [&entity](const Field& height) {
        return entity.resize({entity.size.w, height.number});
    };
    return fields;
}

Fields footprint_fields(Entity& entity, const Requests& requests) {
    Fields fields = size_fields(entity);
    fields.push_back(flag_of("Blocking", entity.blocking));
    fields.push_back(button("", "Sprites…", [&entity, pick = requests.pick_sprites] {
        pick(entity);
        return Status{};
    }));
    return fields;
}

Fields tool_fields(Workspace& work, const Requests& requests) {
    using edit::Tool;
    edit::Brush& brush = work.editor.brush;
    switch (work.editor.tool()) {
        case Tool::draw:
            return {room_choice(brush), flag_of("Hallway", brush.hallway), wall_choice(brush)};
        case Tool::floor: return {room_choice(brush), flag_of("Hallway", brush.hallway)};
        case Tool::wall:
            if (brush.wall != MarkKind::curtain) return {wall_choice(brush)};
            return {wall_choice(brush), one_way_flag(brush)};
        case Tool::door: {
            Fields fields = door_fields(brush.door);
            fields.push_back(one_way_flag(brush));
            return fields;
        }
        case Tool::entity: return entity_brush_fields(work, requests);
        case Tool::item: return {text_of("Item", brush.item, item_names())};
        case Tool::link: return {choice_of("Kind", brush.link, captions_of(link_kind_names))};
        case Tool::exit: return {flag_of("Add another exit", brush.extra_exit)};
        case Tool::note: return {text_of("Text", brush.note)};
        case Tool::terrain: return {number_of("Cost", brush.terrain, 1, Terrain::max_cost)};
        case Tool::zone: return {text_of("Theme", brush.zone, theme_names(work.biome()))};
        case Tool::probe: return probe_fields(work.probe.options);
        default: return {};
    }
}

}  // namespace edgewise::editor
