// An entity's kind decides whether players see it, so the forms always show it, and a kind that
// came with one name does not stay on under another. What we cannot class is kept from players.
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/workspace/detail/panels.hpp"
#include "edgewise/workspace/detail/record_form.hpp"

namespace edgewise::workspace {
namespace {

struct KnownName {
    std::string_view name;
    std::string_view kind;
    bool blocking = true;
};

/// What generated levels hold, and so what the game and the built-in art know.
constexpr auto known_names = std::to_array<KnownName>({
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

const KnownName* known_name(std::string_view name) {
    const auto found = std::ranges::find(known_names, detail::lower_case(name), &KnownName::name);
    return found == known_names.end() ? nullptr : &*found;
}

/// Empty for a name that we do not know.
std::string_view kind_implied_by(std::string_view name) {
    if (const KnownName* known = known_name(name)) return known->kind;
    return detail::is_furniture_word(name) ? "clutter" : "";
}

/// Having a faction makes a creature, so the faction must follow the kind.
void set_kind(Entity& entity, std::string_view kind) {
    const Entity monster = detail::make_monster();
    if (kind == monster.kind && entity.faction.empty()) entity.faction = monster.faction;
    if (kind != monster.kind && entity.faction == monster.faction) entity.faction.clear();
    entity.kind = kind;
}

/// The brush starts afresh with each name, since it now stands for something else.
void rename_brush(Entity& brush, const std::string& name, const Biome& biome) {
    const KnownName* known = known_name(name);
    if (known != nullptr) brush = {};
    brush.name = name;
    brush.props = {};
    brush.blocking = known == nullptr || known->blocking;
    set_kind(brush, kind_implied_by(name));
    if (known != nullptr) brush.size = biome.figure_of(brush).size;
}

/// A kind that the user chose stays, as does that of a goblin who is called Snik.
void rename_placed(Entity& entity, const std::string& name) {
    const std::string_view implied = kind_implied_by(name);
    const bool came_with_name = entity.kind == kind_implied_by(entity.name);
    if (came_with_name && (!implied.empty() || detail::players_know(entity)))
        set_kind(entity, implied);
    entity.name = name;
}

Field kind_choice(Entity& brush) {
    static const Names kinds{"", "monster", "clutter", "trap", "hero"};
    const auto now = static_cast<int>(std::ranges::find(kinds, brush.kind) - kinds.begin());
    return choice("Kind", {"Unknown", "Monster", "Furniture", "Trap", "Hero"}, now,
                  [&brush](int chosen) {
                      set_kind(brush, kinds[chosen]);
                      return Status{};
                  });
}

Field players_flag(Entity& entity) {
    Field field{Field::Kind::flag, "Players see it", {}, int{detail::players_know(entity)}};
    field.tip = "Whether it is on a map for players";
    field.take = [&entity](const Field& ticked) -> Status {
        const bool shown = ticked.number != 0;
        Entity told = entity;
        told.props.erase(detail::hidden_prop);
        if (detail::players_know(told) != shown) told.props.set(detail::hidden_prop, !shown);
        if (detail::players_know(told) != shown)
            return fail(Error::Kind::invalid,
                        "players never see monsters or traps: change its kind");
        entity = std::move(told);
        return {};
    };
    return field;
}

Fields sprites_button(Workspace& work, Entity& entity) {
    if (!work.front_end.pick_sprites) return {};
    return {button("", "Sprites…", [&] {
        work.front_end.pick_sprites(entity);
        return Status{};
    })};
}

/// Text that is handed to `take`, and not written straight to the value.
Field text_for(std::string label, std::string text, Names suggestions,
               std::function<void(const std::string&)> take) {
    Field field{Field::Kind::text, std::move(label), std::move(text)};
    field.choices = std::move(suggestions);
    field.take = [take = std::move(take)](const Field& typed) {
        take(typed.text);
        return Status{};
    };
    return field;
}

/// A tick gives it a torch, whose own rows then follow.
Fields light_fields(Entity& entity) {
    constexpr double torch_range = 8;
    Field carries{Field::Kind::flag, "Carries a light", {}, int{entity.light.has_value()}};
    carries.take = [&entity](const Field& ticked) {
        entity.light = ticked.number != 0 ? std::optional{CarriedLight{torch_range}} : std::nullopt;
        return Status{};
    };
    Fields fields{std::move(carries)};
    if (!entity.light) return fields;
    Fields rows = form_of(*entity.light);
    replace_rows(rows, "bright");
    rows.insert(rows.begin() + 1, bright_field(entity.light->bright));
    relabel(rows, "range", "Light range");
    relabel(rows, "color", "Light colour");
    append(fields, std::move(rows));
    return fields;
}

}  // namespace

Field bright_field(std::optional<double>& bright) {
    const auto number = std::make_shared<double>(bright.value_or(0));
    Field field = typed_field("Bright range", *number).with_tip("If empty, half the light's range");
    if (!bright) field.text.clear();
    field.take = [&bright, number, parse = field.take](const Field& typed) {
        if (!typed.text.empty()) return parse(typed).map([&] { bright = *number; });
        bright.reset();
        return Status{};
    };
    return field;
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

Fields entity_brush_fields(Workspace& work) {
    Entity& brush = work.editor.brush.entity;
    Names names;
    for (const KnownName& known : known_names) names.emplace_back(known.name);
    const auto rename = [&](const std::string& name) { rename_brush(brush, name, work.biome()); };
    Fields fields{text_for("Name", brush.name, names, rename), kind_choice(brush),
                  players_flag(brush)};
    append(fields, size_fields(brush));
    fields.push_back(flag_of("Blocking", brush.blocking));
    append(fields, sprites_button(work, brush));
    return fields;
}

Fields entity_fields(Workspace& work, Entity& entity) {
    const auto rename = [&](const std::string& name) { rename_placed(entity, name); };
    const auto change_kind = [&](const std::string& kind) { set_kind(entity, kind); };
    Fields rest = form_of(entity);
    replace_rows(rest, "name");
    replace_rows(rest, "kind");
    replace_rows(rest, "light");
    replace_rows(rest, "size", size_fields(entity));
    suggest(rest, "faction", {"monsters", "party"});

    Fields fields{
        text_for("Name", entity.name, {}, rename),
        text_for("Kind", entity.kind, {"monster", "clutter", "trap", "hero"}, change_kind),
        players_flag(entity)};
    append(fields, std::move(rest));
    append(fields, light_fields(entity));
    append(fields, sprites_button(work, entity));
    return fields;
}

}  // namespace edgewise::workspace
