#include "edgewise/edit/operations.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/workspace/detail/panels.hpp"
#include "edgewise/workspace/detail/record_form.hpp"
#include "edgewise/workspace/detail/tool_list.hpp"

namespace edgewise::workspace {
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
    const std::string name(preset.name);
    Entity entity = preset.kind == "monster"
                        ? detail::make_monster(name)
                        : Entity{.kind = std::string(preset.kind), .name = name};
    entity.blocking = preset.blocking;
    entity.size = biome.figure_of(entity).size;
    return entity;
}

Fields entity_brush_fields(Workspace& work) {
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
    append(fields, size_fields(entity));
    append(fields, {flag_of("Blocking", entity.blocking), sprites_button(work, entity)});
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
    Fields fields = sides_of({}, probe.footprint, limits::footprint_side);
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

Fields options_of_tool(Workspace& work) {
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
            Fields fields = form_of(brush.door);
            suggest(fields, "key", key_names());
            fields.push_back(one_way_flag(brush));
            return fields;
        }
        case Tool::entity: return entity_brush_fields(work);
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

Names key_names() {
    Names keys = item_names();
    std::erase_if(keys, [](const std::string& name) { return !detail::is_key_name(name); });
    return keys;
}

Fields size_fields(Entity& entity) {
    Fields fields = sides_of({}, entity.size, limits::footprint_side);
    fields[0].take = [&entity](const Field& width) {
        return entity.resize({width.number, entity.size.h});
    };
    fields[1].take = [&entity](const Field& height) {
        return entity.resize({entity.size.w, height.number});
    };
    return fields;
}

Field sprites_button(Workspace& work, Entity& entity) {
    return button("", "Sprites…", [&] {
        work.front_end.pick_sprites(entity);
        return Status{};
    });
}

Fields tool_fields(Workspace& work) {
    Fields fields{heading(std::string(tool_in_use(work).name))};
    append(fields, options_of_tool(work));
    return fields;
}

Field biome_field(Workspace& work) {
    const std::span<const std::string_view> names = built_in_biome_names();
    Names choices = captions_of(names);
    choices.emplace_back("From a file…");
    const auto own = std::ranges::find(names, work.editor.level().details().biome);
    int chosen = own == names.end() ? 0 : static_cast<int>(own - names.begin());
    if (work.view.biome) {
        chosen = static_cast<int>(choices.size());
        choices.push_back(work.view.biome->name);
    }
    return choice("Biome", choices, chosen, [&work, names](int answer) {
        work.view.tiles = true;
        if (answer >= std::ssize(names)) return work.front_end.choose_biome();
        work.view.biome.reset();
        work.view.biome_file.clear();
        const auto name = [&](LevelDetails& details) { details.biome = names[answer]; };
        return work.editor.edit("Set biome",
                                [&](Level& level) { return edit::change_details(level, name); });
    });
}

}  // namespace edgewise::workspace
