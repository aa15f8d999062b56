#include <cmath>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/plan/key.hpp"
#include "edgewise/store/detail/base64.hpp"
#include "edgewise/store/detail/json.hpp"
#include "formats/argb.hpp"
#include "formats/battle_maps/foundry_lights.hpp"
#include "formats/battle_maps/table_map.hpp"

namespace edgewise::formats::battle {
namespace {

using detail::JsonWriter;

enum class UvttList : std::uint8_t { walls, objects, portals, none };

bool stands_open(const FreeWall& wall) {
    return wall.kind == MarkKind::door && wall.state == DoorState::open;
}

UvttList uvtt_list_for(const FreeWall& wall) {
    // A portal that is not closed is a window, so only a gap lets through what an open door does.
    if (wall.kind == MarkKind::opening || stands_open(wall)) return UvttList::none;
    if (wall.role == FreeWall::Role::portal || wall.kind == MarkKind::door)
        return UvttList::portals;
    if (wall.kind == MarkKind::wall) {
        return wall.limited || wall.role == FreeWall::Role::object ? UvttList::objects
                                                                   : UvttList::walls;
    }
    // A scrap of a longer curtain or fence, as a portal, would claim an edge that it never had.
    if (wall.edges.empty())
        return wall.kind == MarkKind::curtain ? UvttList::walls : UvttList::none;
    return UvttList::portals;
}

/// Subtracting an origin leaves noise in the last digits.
double tidied(double number) {
    return std::round(number * 1e9) / 1e9 + 0.0;
}

void write_xy(JsonWriter& json, Point point) {
    json.open_object().field("x", tidied(point.x)).field("y", tidied(point.y)).close();
}

/// A segment that starts where the last one ended goes on with its polyline.
void write_polylines(JsonWriter& json, const std::vector<FreeWall>& walls, UvttList list) {
    json.open_list(JsonWriter::Shape::tall);
    std::optional<Point> end;
    for (const FreeWall& wall : walls) {
        if (uvtt_list_for(wall) != list) continue;
        if (end != wall.from) {
            if (end) json.close();
            write_xy(json.open_list(), wall.from);
        }
        write_xy(json, wall.to);
        end = wall.to;
    }
    if (end) json.close();
    json.close();
}

void write_portal(JsonWriter& json, const FreeWall& wall) {
    write_xy(json.open_object().key("position"), (wall.from + wall.to) * 0.5);
    write_xy(json.key("bounds").open_list(), wall.from);
    write_xy(json, wall.to);
    json.close().field("rotation",
                       tidied(std::atan2(wall.to.y - wall.from.y, wall.to.x - wall.from.x)));
    json.field("closed", wall.kind == MarkKind::door || wall.kind == MarkKind::curtain);
    json.field("freestanding", wall.source.find("freestanding") != nullptr).close();
}

void write_uvtt_light(JsonWriter& json, const Light& light) {
    write_xy(json.open_object().key("position"), light.at);
    json.field("range", light.range).field("intensity", light.intensity);
    json.field("color", argb_digits(light.color)).field("shadows", light.shadows).close();
}

/// Tabletops disagree on what a portal that is not closed is, and agree on walls and doors.
void replace_windows(std::vector<FreeWall>& walls, WindowsAs choice, Warnings& warnings) {
    if (choice == WindowsAs::portal) return;
    int replaced = 0;
    for (FreeWall& wall : walls) {
        if (wall.kind != MarkKind::window && wall.kind != MarkKind::low_wall) continue;
        // A scrap that stands on no edge would claim one as a door.
        const bool door = choice == WindowsAs::door && !wall.edges.empty();
        wall.kind = door ? MarkKind::door : MarkKind::wall;
        wall.role = door ? FreeWall::Role::portal : FreeWall::Role::wall;
        ++replaced;
    }
    report(warnings, replaced,
           fmt::format("windows and low walls, now {}s", detail::spelling(choice)));
}

/// The format has no light that is off, dark or aimed.
void keep_shining_lights(std::vector<Light>& lights, Warnings& warnings) {
    const auto drop = [&](std::string_view what, auto is_one) {
        report(warnings, static_cast<std::int64_t>(std::erase_if(lights, is_one)), what);
    };
    drop("hidden lights, which were dropped",
         [](const Light& light) { return detail::is_marked_hidden(light.source); });
    drop("sources of darkness, which were dropped", sheds_darkness);
    report(warnings, std::ranges::count_if(lights, is_cone),
           "cones of light, which now shine all round");
}

Color ambient_to_write(const Scenery& scenery, Warnings& warnings) {
    if (scenery.global_light.value_or(true)) return scenery.ambient;
    warnings.emplace_back("the scene has no global light, so its ambient light is now black");
    return Color::rgb(0);
}

void report_uvtt_losses(const Level& level, const std::vector<FreeWall>& walls,
                        Warnings& warnings) {
    const auto count = [&](std::string_view what, auto is_one) {
        report(warnings, std::ranges::count_if(walls, is_one), what);
    };
    count("secret doors, now plain doors that players can find (a player version has walls there)",
          [](const FreeWall& wall) { return wall.secret; });
    count("open doors, now doorways", stands_open);
    count("locked doors and bars, now plain doors", [](const FreeWall& wall) {
        return !stands_open(wall) && (wall.state == DoorState::locked || wall.see_through);
    });
    count("one-way edges, now two-way", [](const FreeWall& wall) { return wall.one_way; });
    count("curtains, now doors",
          [](const FreeWall& wall) { return wall.kind == MarkKind::curtain; });
    count("low walls, now windows",
          [](const FreeWall& wall) { return wall.kind == MarkKind::low_wall; });
    count("limited doors and curtains, which now block all sight",
          [](const FreeWall& wall) { return wall.limited && wall.kind != MarkKind::wall; });
    report(warnings, std::ranges::count_if(key_of(level), &KeyEntry::has_text),
           "entries of the key, which were dropped (a plan has them)");
    report(warnings, std::ssize(level.scenery().labels),
           "labels, which are now at most part of the picture");
}

}  // namespace

Result<std::string> write_universal_vtt(const Dungeon& dungeon, Target& target) {
    const Level& level = *or_refuse(only_level(dungeon, "Universal VTT"));
    TableMap map = table_map_of(level, target, true);
    replace_windows(map.walls, target.options.windows, target.warnings);
    keep_shining_lights(map.lights, target.warnings);
    report_uvtt_losses(level, map.walls, target.warnings);

    JsonWriter json;
    json.open_object(JsonWriter::Shape::tall).field("format", 0.3);
    json.key("resolution").open_object(JsonWriter::Shape::tall);
    json.field("map_origin", Props{{"x", 0}, {"y", 0}});
    json.field("map_size", Props{{"x", map.frame.w}, {"y", map.frame.h}});
    json.field("pixels_per_grid", map.cell).close();
    write_polylines(json.key("line_of_sight"), map.walls, UvttList::walls);
    write_polylines(json.key("objects_line_of_sight"), map.walls, UvttList::objects);
    json.key("portals").open_list(JsonWriter::Shape::tall);
    for (const FreeWall& wall : map.walls) {
        if (uvtt_list_for(wall) == UvttList::portals) write_portal(json, wall);
    }
    json.close()
        .key("environment")
        .open_object()
        .field("baked_lighting", level.scenery().baked_lighting);
    json.field("ambient_light", argb_digits(ambient_to_write(level.scenery(), target.warnings)))
        .close();
    json.key("lights").open_list(JsonWriter::Shape::tall);
    for (const Light& light : map.lights) write_uvtt_light(json, light);
    return json.close().field("image", detail::to_base64(map.picture)).close().finish();
}

}  // namespace edgewise::formats::battle
