// Writes a scene as Foundry 12 stores one. Later versions bring it up to date as they import it.
#include <cmath>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/story.hpp"
#include "edgewise/store/detail/json.hpp"
#include "formats/battle_maps/crossings.hpp"
#include "formats/battle_maps/foundry_journal.hpp"
#include "formats/battle_maps/foundry_lights.hpp"
#include "formats/battle_maps/foundry_walls.hpp"
#include "formats/battle_maps/table_map.hpp"

namespace edgewise::formats::battle {
namespace {

/// The fields of a new scene that no level has a say in.
constexpr std::string_view blank_scene = R"({
    "folder": null, "navigation": true, "navOrder": 0, "navName": "", "foreground": null,
    "foregroundElevation": 20, "thumb": null, "padding": 0, "backgroundColor": "#000000",
    "initial": {"x": null, "y": null, "scale": null}, "tokenVision": true,
    "fog": {"exploration": true, "overlay": null, "colors": {"explored": null, "unexplored": null}},
    "sounds": [], "regions": [], "templates": [], "tiles": [],
    "playlist": null, "playlistSound": null, "journal": null, "journalEntryPage": null,
    "weather": "", "flags": {}, "active": false, "sort": 0, "ownership": {"default": 0},
    "_stats": {"coreVersion": "12.331"}})";

/// Foundry's smallest, in pixels. It stretches the picture to fit.
constexpr int least_grid_size = 20;
constexpr int usual_grid_size = 100;

std::string with_percent_codes(std::string_view name) {
    std::string coded;
    for (const unsigned char byte : name) {
        const bool plain = (byte >= '0' && byte <= '9') ||
                           ((byte | 32) >= 'a' && (byte | 32) <= 'z') || byte == '-' ||
                           byte == '_' || byte == '.';
        coded += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return coded;
}

class FoundryWriter {
public:
    FoundryWriter(const Level& level, Target& target)
        : level_(level),
          target_(target),
          map_(table_map_of(level, target, false, is_stocked_)),
          scale_(level.scenery().scale.value_or(TileScale{})),
          stretch_(map_.cell >= least_grid_size ? 1
                                                : (usual_grid_size + map_.cell - 1) / map_.cell) {}

    Result<std::string> write(const std::string& name) {
        json_.open_object(Shape::tall).field("name", name).field("_id", next_id());
        json_.field("width", map_.pixels.w * stretch_).field("height", map_.pixels.h * stretch_);
        write_background();
        json_.field("grid", Props{{"type", foundry_code::square},
                                  {"size", map_.cell * stretch_},
                                  {"style", "solidLines"},
                                  {"thickness", 1},
                                  {"color", "#000000"},
                                  {"alpha", 0.2},
                                  {"distance", scale_.distance},
                                  {"units", scale_.units}});
        json_.field("environment", foundry_environment_for(level_.scenery()));
        json_.members(*or_refuse(detail::parse_json(blank_scene)).get<Props>());
        json_.key("walls").open_list(Shape::tall);
        for (const FreeWall& wall : map_.walls) write_wall(wall);
        json_.close().key("lights").open_list(Shape::tall);
        for (const Light& light : map_.lights) write_light(light);
        json_.close();
        write_key(name);
        json_.key("tokens").open_list(Shape::tall);
        for (const EntityId id : level_.entities().ids()) write_token(*level_.entities().find(id));
        return json_.close().close().finish();
    }

private:
    using Shape = detail::JsonWriter::Shape;

    /// Sixteen letters and digits.
    std::string next_id() { return fmt::format("edgewise{:08}", ids_++); }
    int pixel(double tiles) const {
        return static_cast<int>(std::clamp(std::round(tiles * map_.cell * stretch_), -2e9, 2e9));
    }
    std::string beside(std::string_view ending) const {
        return target_.path.stem().string().append(ending);
    }

    void write_background() {
        const std::string file = beside("-map").append(file_ending(*picture_kind(map_.picture)));
        target_.companions[file] = std::move(map_.picture);
        std::string folder = target_.options.picture_prefix;
        if (!folder.empty() && !folder.ends_with('/')) folder += '/';
        json_.field("background", Props{{"src", folder + with_percent_codes(file)},
                                        {"anchorX", 0},
                                        {"anchorY", 0},
                                        {"offsetX", 0},
                                        {"offsetY", 0},
                                        {"fit", "fill"},
                                        {"scaleX", 1},
                                        {"scaleY", 1},
                                        {"rotation", 0},
                                        {"tint", "#ffffff"},
                                        {"alphaThreshold", 0}});
    }

    void write_wall(const FreeWall& wall) {
        const std::vector ends{pixel(wall.from.x), pixel(wall.from.y), pixel(wall.to.x),
                               pixel(wall.to.y)};
        if (ends[0] == ends[2] && ends[1] == ends[3]) return;
        for (const Props& codes : foundry_walls_for(wall)) {
            json_.open_object().field("_id", next_id()).field("c", ends);
            json_.members(codes).field("flags", Props{}).close();
        }
    }

    void write_light(const Light& light) {
        json_.open_object()
            .field("_id", next_id())
            .field("x", pixel(light.at.x))
            .field("y", pixel(light.at.y));
        json_.members(foundry_fields_for(light, scale_.distance)).field("flags", Props{}).close();
    }

    /// Foundry wraps text in its box, so that is wide enough for the widest of letters.
    void write_label(const MapLabel& label) {
        const Point half{label.size * static_cast<double>(label.text.size() + 1) / 2, label.size};
        const Point at = label.at - corner_of(map_.frame.corner()) - half;
        json_.open_object().field("_id", next_id()).field("x", pixel(at.x)).field("y", pixel(at.y));
        json_.field(
            "shape",
            Props{{"type", "r"}, {"width", pixel(2 * half.x)}, {"height", pixel(2 * half.y)}});
        json_.field("rotation", label.turn).field("text", label.text);
        json_.field("fontSize", std::clamp(pixel(label.size), 8, 256)).field("strokeWidth", 0);
        json_.field("hidden", !detail::players_read(label)).close();
    }

    void write_token(const Entity& creature) {
        if (!is_stocked_ || !detail::is_non_player(creature)) return;
        const Point at = corner_of(creature.at - map_.frame.corner());
        json_.open_object()
            .field("_id", next_id())
            .field("name", creature.name.empty() ? "Creature" : creature.name);
        json_.field("x", pixel(at.x))
            .field("y", pixel(at.y))
            .field("width", creature.size.w)
            .field("height", creature.size.h);
        json_.field("hidden", true).field("disposition", detail::is_monster(creature) ? -1 : 0);
        json_.field("actorId", Value())
            .field("actorLink", false)
            .field("elevation", 0)
            .field("rotation", 0);
        json_.field("texture", Props{{"src", "icons/svg/mystery-man.svg"}})
            .field("flags", Props{})
            .close();
    }

    /// Players can see a map note whose journal is missing. So a note says only its number, and
    /// only an adventure has notes; the numbers of any other map are hidden drawings.
    void write_key(const std::string& name) {
        std::vector<KeyEntry> key = is_stocked_ ? full_key_of(level_) : key_of(level_);
        if (std::ranges::none_of(key, &KeyEntry::has_text)) key.clear();
        if (!key.empty())
            target_.companions[beside("-key.json")] = or_refuse(write_foundry_journal(name, key));
        const auto is_pinned = [&](const KeyEntry& entry) {
            return is_stocked_ && entry.room && entry.has_text();
        };
        json_.key("drawings").open_list(Shape::tall);
        for (const KeyEntry& entry : key) {
            if (is_pinned(entry)) continue;
            for (const Tile tile : entry.tiles)
                write_number(entry.label, corner_of(tile - map_.frame.corner()));
        }
        for (const MapLabel& label : level_.scenery().labels) write_label(label);
        json_.close().key("notes").open_list(Shape::tall);
        for (std::size_t page = 0; page < key.size(); ++page) {
            if (!is_pinned(key[page])) continue;
            const Point at = corner_of(key[page].tiles.front() - map_.frame.corner());
            json_.open_object()
                .field("_id", next_id())
                .field("entryId", foundry_journal_id(name))
                .field("pageId", foundry_page_id(page));
            json_.field("x", pixel(at.x + 0.5))
                .field("y", pixel(at.y + 0.5))
                .field("text", key[page].label);
            json_.field("iconSize", std::max(32, pixel(0.6))).field("global", false);
            json_.field("texture", Props{{"src", "icons/svg/book.svg"}})
                .field("flags", Props{})
                .close();
        }
        json_.close();
    }

    void write_number(const std::string& label, Point at) {
        json_.open_object().field("_id", next_id()).field("x", pixel(at.x)).field("y", pixel(at.y));
        json_.field("shape", Props{{"type", "r"}, {"width", pixel(1)}, {"height", pixel(1)}});
        json_.field("text", label).field("fontSize", std::min(pixel(0.5), 256));
        json_.field("strokeWidth", 0).field("hidden", true).close();
    }

    const Level& level_;
    bool is_stocked_ = level_.details().props.find(detail::story::theme) != nullptr;
    Target& target_;
    TableMap map_;
    TileScale scale_;
    int stretch_;
    detail::JsonWriter json_;
    int ids_ = 0;
};

}  // namespace

Result<std::string> write_foundry(const Dungeon& dungeon, Target& target) {
    const Level& level = *or_refuse(only_level(dungeon, "a Foundry scene"));
    std::string name = level.details().name.empty() ? dungeon.name : level.details().name;
    if (name.empty()) name = target.path.stem().string();
    const auto names_key = [&](Edge edge) { return !level.layout().door_at(edge)->key.empty(); };
    report(target.warnings, std::ranges::count_if(level.layout().doors(), names_key),
           "doors that no longer name their key");
    return FoundryWriter(level, target).write(name);
}

}  // namespace edgewise::formats::battle
