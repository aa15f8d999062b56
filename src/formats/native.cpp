// Edgewise's own file as one of the formats.
#include "edgewise/store/native.hpp"

#include <set>

#include <fmt/format.h>

#include "edgewise/store/detail/native_json.hpp"
#include "formats/format.hpp"

namespace edgewise::formats {
namespace {

/// Those of art and scenery aside, on which no rule depends.
std::set<std::string_view> unknown_keys_of(const Dungeon& dungeon) {
    std::set<std::string_view> names;
    const auto add = [&](const Props& keys) {
        for (const Property& key : keys) names.insert(key.name);
    };
    const auto add_contents = [&](const Contents& contents) {
        add(contents.unknown_keys);
        for (const Item& item : contents.items) add(item.unknown_keys);
        if (contents.link) add(contents.link->unknown_keys);
        if (contents.button) add(contents.button->unknown_keys);
    };
    add(dungeon.unknown_keys);
    for (const Level& level : dungeon.levels) {
        const Layout& layout = level.layout();
        add(level.details().unknown_keys);
        if (const auto& vault = level.details().vault) add(vault->unknown_keys);
        for (const Zone& zone : level.details().zones) add(zone.unknown_keys);
        for (const auto& [faction, fog] : level.fogs()) add(fog.unknown_keys);
        for (const Room& room : layout.rooms()) add(level.room_details(room.id).unknown_keys);
        for (const Edge edge : layout.marked_edges()) add(layout.mark_at(edge)->unknown_keys);
        for (const EntityId id : level.entities().ids())
            add(level.entities().find(id)->unknown_keys);
        for (const auto& [tile, contents] : level.contents()) add_contents(contents);
    }
    return names;
}

Result<Dungeon> read_native(const Source& source) {
    Result<Dungeon> dungeon =
        source.has_key("format") ? detail::read_dungeon(source.json) : parse_dungeon(source.text);
    if (!dungeon) return dungeon;
    if (const std::set<std::string_view> names = unknown_keys_of(*dungeon); !names.empty()) {
        source.warnings.push_back(
            fmt::format(R"(these keys are kept, but mean nothing to Edgewise: "{:.200}")",
                        fmt::format("{}", fmt::join(names, R"(", ")"))));
    }
    return dungeon;
}

/// Either sign will do, so that a file which lacks the other is told what it lacks. LDtk projects
/// and Foundry scenes may have "levels" too.
bool is_native(const Source& source) {
    return (source.has_key("levels") && !source.has_key("defs") && !source.has_key("grid")) ||
           (source.has_key("format") &&
            *source.json.get<Props>()->find("format") == Value("edgewise"));
}

}  // namespace

const Format native{
    "edgewise",  "Edgewise",
    ".json",     is_native,
    read_native, [](const Dungeon& dungeon, Target&) { return write_dungeon(dungeon); }};

}  // namespace edgewise::formats
