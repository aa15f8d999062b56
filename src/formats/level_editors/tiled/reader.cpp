#include "formats/level_editors/tiled/reader.hpp"

#include <deque>

#include <fmt/core.h>

#include "edgewise/store/detail/native_json.hpp"
#include "edgewise/store/native.hpp"
#include "formats/level_editors/tiled/fields.hpp"

namespace edgewise::formats::tiled {
namespace {

bool is_ours(const Map& map) {
    return map.properties.find(own_key::file) != nullptr;
}

Dungeon read_foreign(const Map& map, const TiledOptions& options, Remarks& remarks) {
    Taken taken;
    Level level(find_layout(map, options, taken, remarks));
    ArtReader art(map, remarks);
    find_things(map, art, level, taken, remarks);
    keep_other_objects(map, taken, level, remarks);
    art.give_to(level, taken);
    return Dungeon::of(std::move(level));
}

struct OwnMap {
    std::filesystem::path file;
    Map map;
    Taken taken{};
    NativeLevel native{};
};

/// For a later level that is opened by itself.
void drop_links_away(NativeLevel& level, int index, Remarks& remarks) {
    const Value* links = level.fields.find("links");
    if (links == nullptr || links->get<Value::List>() == nullptr) return;
    Value::List kept;
    for (int row = 0; const Value& link : *links->get<Value::List>()) {
        const Object* source = level.sources[fmt::format("/links/{}", row++)];
        if (source == nullptr) return;
        Props fields = *link.get<Props>();
        if (const Value* to = fields.find("level"); to != nullptr && *to != Value(index)) {
            remarks.add(
                "this is a later level of a dungeon, so its links to the others were dropped",
                source->title());
            continue;
        }
        fields.erase("level");
        level.sources[fmt::format("/links/{}", kept.size())] = source;
        kept.emplace_back(std::move(fields));
    }
    level.fields.set("links", std::move(kept));
}

/// Turns a pointer into the native file into the file and object that a user can mend.
Error locate(Error error, const std::deque<OwnMap>& maps) {
    for (int index = 0; const OwnMap& each : maps) {
        const std::string level = fmt::format("/levels/{}", index++);
        if (!(error.place + '/').starts_with(level + '/')) continue;
        const std::string pointer = error.place.substr(level.size());
        error.place.clear();
        for (const auto& [row, object] : each.native.sources) {
            if (object == nullptr || !(pointer + '/').starts_with(row + '/')) continue;
            const std::string field = pointer.substr(std::min(row.size() + 1, pointer.size()));
            error.message = fmt::format("{}: {}{}{}", object->title(), field,
                                        field.empty() ? "" : ": ", error.message);
            error.place = object->place;
        }
        return InFile{each.file}(std::move(error));
    }
    return error;
}

Dungeon read_ours(std::deque<OwnMap>& maps, int first_index, Remarks& remarks) {
    Value::List levels;
    for (OwnMap& each : maps) {
        each.native =
            within_file(each.file, [&] { return read_own_objects(each.map, each.taken, remarks); });
        if (first_index != 0) drop_links_away(each.native, first_index, remarks);
        levels.emplace_back(std::move(each.native.fields));
    }
    Props document = json_object_in(maps[0].map.properties, own_key::file, {});
    document.set("format", "edgewise");
    if (document.find("version") == nullptr) document.set("version", 1);
    document.set("levels", std::move(levels));
    Dungeon dungeon =
        or_refuse(detail::read_dungeon(std::move(document)).map_error([&](Error error) {
            return locate(std::move(error), maps);
        }));
    for (int index = 0; const OwnMap& each : maps) {
        Level& level = dungeon.levels[index++];
        within_file(each.file, [&] {
            keep_other_objects(each.map, each.taken, level, remarks);
            ArtReader(each.map, remarks).give_to(level, each.taken);
            return true;
        });
    }
    return dungeon;
}

}  // namespace

Dungeon read_maps(const Element& root, const std::filesystem::path& file, Resolver& files,
                  const TiledOptions& options, Remarks& remarks) {
    // Our own maps spell every property out.
    const bool ours = root.properties.find(own_key::file) != nullptr;
    Loader loader(files, remarks,
                  ours ? Classes() : Classes(files, file, options.project, remarks));
    std::deque<OwnMap> maps;
    maps.push_back({file, loader.load(root, file)});
    if (!ours) return read_foreign(maps[0].map, options, remarks);
    if (options != TiledOptions{}) {
        remarks.add(
            "this map's objects give its rooms and edges, so the Tiled options do not apply");
    }

    const Element own = own_properties(root.properties, root.place);
    while (const Value* name = own.find(fmt::format("{}_{}", own_key::level, maps.size()))) {
        if (maps.size() == limits::levels) {
            root.refuse(fmt::format("there are more levels than the limit of {}", limits::levels),
                        Error::Kind::limit);
        }
        const std::filesystem::path next = beside(file, as_text(*name));
        const Element element = loader.open_document(next, "map", root);
        maps.push_back({next, within_file(next, [&] { return loader.load(element, next); })});
        if (!is_ours(maps.back().map)) {
            root.refuse(
                fmt::format("the level {} has no property \"{}\"", utf8(next), own_key::file));
        }
    }
    return read_ours(maps, own.whole(own_key::level, 0, 0), remarks);
}

}  // namespace edgewise::formats::tiled
