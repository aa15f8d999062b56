// A faction's fog in the native file: what it has explored, what it sees, and what it remembers.
#include <fmt/core.h>

#include "store/native_looks.hpp"

namespace edgewise::store {
namespace {

using detail::JsonFields;
using detail::JsonNode;

constexpr int first_version_with_memory = 2;

struct RememberedEdge {
    Edge between{};
    std::optional<Mark> mark{};

    friend void fields(detail::Some<RememberedEdge> auto& row, auto visit) {
        visit("between", row.between, {.required = true});
        visit("mark", row.mark);
    }
};

struct RememberedTile {
    Tile at{};
    Contents contents{};

    friend void fields(detail::Some<RememberedTile> auto& row, auto visit) {
        visit("at", row.at, {.required = true});
        fields(row.contents, visit);
    }
};

struct RememberedProp {
    EntityId id{};
    Entity prop{};

    friend void fields(detail::Some<RememberedProp> auto& row, auto visit) {
        visit("id", row.id, {.required = true});
        visit("prop", row.prop, {.required = true});
    }
};

/// A Memory, as rows.
struct Remembered {
    std::vector<RememberedEdge> edges{};
    std::vector<RememberedTile> tiles{};
    std::vector<RememberedProp> gone{};
    std::set<EntityId> unnoticed{};

    friend void fields(detail::Some<Remembered> auto& all, auto visit) {
        visit("edges", all.edges);
        visit("tiles", all.tiles);
        visit("gone", all.gone);
        visit("unnoticed", all.unnoticed);
    }
};

detail::Memory read_memory(detail::RecordReader reader, const JsonNode& node) {
    reader.nested = true;
    auto rows = reader.as<Remembered>(node);
    detail::Memory memory{.unnoticed = std::move(rows.unnoticed)};
    for (RememberedEdge& row : rows.edges) memory.marks[row.between] = std::move(row.mark);
    for (RememberedTile& row : rows.tiles) memory.contents[row.at] = std::move(row.contents);
    for (RememberedProp& row : rows.gone) {
        node.require(row.prop.validate());
        memory.gone.emplace(row.id, std::move(row.prop));
    }
    return memory;
}

void write_memory(detail::RecordWriter& out, const detail::Memory& memory) {
    Remembered rows{.unnoticed = memory.unnoticed};
    for (const auto& [edge, mark] : memory.marks) rows.edges.push_back({edge, mark});
    for (const auto& [tile, contents] : memory.contents) rows.tiles.push_back({tile, contents});
    for (const auto& [id, prop] : memory.gone) rows.gone.push_back({id, prop});
    out.version = std::max(out.version, first_version_with_memory);
    out.nested = true;
    out.field("remembers", rows);
    out.nested = false;
}

}  // namespace

void read_fog(const detail::RecordReader& reader, JsonFields given, Level& level) {
    const std::string faction = given.required("faction").text();
    if (level.fogs().contains(faction)) {
        given.node().refuse(fmt::format("\"{}\" has fog twice", faction));
    }
    const auto read_mask = [&](std::string_view name) {
        std::vector<Rect> rects;
        for (const JsonNode& node : given.list(name))
            rects.push_back(node.rect().clipped(level.layout().bounds()));
        TileMask mask;
        mask.insert(rects);
        return mask;
    };
    Fog fog{read_mask("explored"), read_mask("visible")};
    if (reader.version >= first_version_with_memory) {
        if (const auto node = given.optional("remembers")) fog.memory = read_memory(reader, *node);
    }
    reader.read_rest(given, fog);
    level.set_fog(faction, std::move(fog));
}

void write_fog(detail::RecordWriter& out, const std::string& faction, const Fog& fog) {
    out.json.field("faction", faction)
        .field("explored", fog.explored.rects())
        .field("visible", fog.visible.rects());
    if (fog.memory != detail::Memory{}) write_memory(out, fog.memory);
    out.close_with(fog);
}

}  // namespace edgewise::store
