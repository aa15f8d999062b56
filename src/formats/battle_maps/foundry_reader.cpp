#include <charconv>
#include <cmath>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/assets.hpp"
#include "formats/battle_maps/battle_maps.hpp"
#include "formats/battle_maps/foundry_walls.hpp"
#include "formats/battle_maps/free_walls.hpp"

namespace edgewise::formats::battle {
namespace {

namespace code = foundry_code;

/// Foundry writes a path as in a URL.
std::string without_percent_codes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool coded = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += coded ? static_cast<char>(byte) : text[at];
        at += coded ? 2 : 0;
    }
    return plain;
}

class FoundryScene {
public:
    FoundryScene(const JsonNode& node, const Source& source) : fields_(node), source_(source) {
        read_grid();
        read_extent();
    }

    Rect frame() const { return *scenery_.frame; }

    Level read() {
        for (const JsonNode& node : fields_.list("walls")) read_wall(node);
        for (const JsonNode& node : fields_.list("lights")) read_light(JsonFields(node));
        read_darkness();
        report(source_.warnings, partial_,
               "walls that limit sight in part or one way, now opaque or clear");
        for (const char* name : {"tokens", "tiles", "notes", "drawings", "sounds", "regions"}) {
            report(source_.warnings, std::ssize(fields_.list(name)),
                   fmt::format("{} that were dropped", name));
        }
        std::string picture = read_picture();
        if (picture.empty()) scenery_.backdrop.reset();
        Level level = build_battle_map(std::move(scenery_), std::move(picture), source_.warnings);
        LevelDetails details;
        details.name = fields_.text("name");
        or_refuse(level.set_details(std::move(details)));
        return level;
    }

private:
    /// Older scenes keep these in the scene itself, under other names.
    void read_grid() {
        const JsonNode node = fields_.required("grid");
        const bool newer = node.value().get<Props>() != nullptr;
        JsonFields grid(newer ? node : fields_.node());
        const std::string_view type_name = newer ? "type" : "gridType";
        const int type = code_in(grid, type_name, code::square, 5);
        if (type > code::square) {
            grid.required(type_name).refuse("this is a hex map, and only square grids can be read");
        }
        if (type == code::gridless)
            source_.warnings.emplace_back("the scene has no grid, so was given one");
        cell_ = amount_in(grid, newer ? "size" : "grid", 100, 1);
        scenery_.cell = static_cast<int>(cell_);
        scenery_.scale = {amount_in(grid, newer ? "distance" : "gridDistance", 5, 1e-6),
                          grid.text(newer ? "units" : "gridUnits")};
    }

    void read_extent() {
        const Point size =
            Point{fields_.required("width").number(), fields_.required("height").number()} *
            (1 / cell_);
        const auto cells = [](double length) {
            return static_cast<int>(std::ceil(std::clamp(length, 0.0, 1e9) - 1e-9));
        };
        const double padding = amount_in(fields_, "padding", 0.25);
        origin_ = Point(cells(padding * size.x), cells(padding * size.y));
        scenery_.frame = {0, 0, cells(size.x), cells(size.y)};
        fields_.required("width").require(limits::check_area(*scenery_.frame));

        const std::optional<JsonNode> newer = fields_.optional("background");
        JsonFields background(newer.value_or(fields_.node()));
        path_ = without_percent_codes(background.text(newer ? "src" : "img"));
        const Point shift{
            amount_in(background, newer ? "offsetX" : "shiftX", 0, -limits::coordinate),
            amount_in(background, newer ? "offsetY" : "shiftY", 0, -limits::coordinate)};
        const Point from = Point{} - shift * (1 / cell_);
        const Point extent{fields_.required("width").number() / cell_,
                           fields_.required("height").number() / cell_};
        scenery_.backdrop = Backdrop{"backdrop", from, from + extent};
    }

    Point place(const JsonNode& x, const JsonNode& y) const {
        return Point{x.number() / cell_, y.number() / cell_} - origin_;
    }

    void read_wall(const JsonNode& node) {
        if (node.value().get<std::string>() != nullptr) {
            node.refuse(
                "this scene lists only the ids of its walls, as in a pack: export it from Foundry");
        }
        JsonFields fields(node);
        const auto ends = fields.required("c").list(4, "[x0, y0, x1, y1]");
        scenery_.walls.push_back(
            read_foundry_wall(fields, place(ends[0], ends[1]), place(ends[2], ends[3])));
        partial_ += int{limits_sight_in_part(fields)};
    }

    void read_light(JsonFields fields) {
        const std::optional<JsonNode> newer = fields.optional("config");
        JsonFields config(newer.value_or(fields.node()));
        const auto radius = [&](std::string_view name) {
            return std::abs(amount_in(config, name, 0, -limits::coordinate)) /
                   scenery_.scale->distance;
        };
        Light light{
            .at = place(fields.required("x"), fields.required("y")),
            .range = std::max(radius("dim"), radius("bright")),
            .bright = radius("bright"),
            .intensity = amount_in(config, newer ? "alpha" : "tintAlpha", code::usual_alpha) /
                         code::usual_alpha,
            .shadows = fields.flag("walls", true)};
        if (const auto color = config.optional(newer ? "color" : "tintColor"))
            light.color = color_in(*color);
        for (const char* name : {"rotation", "hidden", "vision", "elevation", "config"}) {
            if (const auto node = fields.optional(name)) light.source.set(name, node->value());
        }
        scenery_.lights.push_back(std::move(light));
    }

    void read_darkness() {
        const std::optional<JsonNode> newer = fields_.optional("environment");
        JsonFields holder(newer.value_or(fields_.node()));
        const double darkness =
            std::min(amount_in(holder, newer ? "darknessLevel" : "darkness", 0), 1.0);
        const auto light = static_cast<std::uint8_t>(std::lround(255 * (1 - darkness)));
        scenery_.ambient = {light, light, light};
    }

    /// Only a file beside the scene is opened, since the path is one on Foundry's server.
    std::string read_picture() const {
        if (path_.empty()) return {};
        const std::string name = path_.substr(path_.find_last_of("/\\") + 1);
        const std::filesystem::path file = beside(source_.path, name);
        Result<std::string> bytes = fail(Error::Kind::not_found, "put it beside the scene");
        if (source_.files.has_file(file)) bytes = source_.files.read(file);
        const Result<Size> size = bytes.and_then(picture_size);
        if (size) return std::move(*bytes);
        if (size.error().kind == Error::Kind::limit) or_refuse(size.map_error(InFile{file}));
        source_.warnings.push_back(
            fmt::format("the picture \"{}\" was left out: {}", name, size.error().message));
        return {};
    }

    JsonFields fields_;
    const Source& source_;
    Scenery scenery_;
    double cell_ = 0;
    Point origin_;  ///< The padding, in cells.
    std::string path_;
    int partial_ = 0;
};

Result<Dungeon> read_foundry(const Source& source) {
    const JsonNode root(source.json);
    if (!source.has_key("scenes")) return Dungeon::of(FoundryScene(root, source).read());

    JsonFields adventure(root);
    const std::vector<JsonNode> scenes = adventure.list("scenes");
    if (scenes.empty()) root.refuse("this adventure has no scenes");
    // All are measured before any is built, so that a vast adventure is refused at once.
    std::vector<FoundryScene> measured;
    std::int64_t tiles = 0;
    for (const JsonNode& scene : scenes) {
        tiles += measured.emplace_back(scene, source).frame().area();
        if (tiles > limits::file_tiles || std::ssize(measured) > limits::levels) {
            scene.refuse(
                fmt::format("the scenes are past the limit of {} levels and {} tiles in all",
                            limits::levels, limits::file_tiles),
                Error::Kind::limit);
        }
    }
    Dungeon dungeon{.name = adventure.text("name")};
    std::int64_t picture_bytes = 0;
    for (FoundryScene& scene : measured) {
        for (const auto& [name, picture] :
             dungeon.levels.emplace_back(scene.read()).assets().by_name)
            picture_bytes += std::ssize(*picture.bytes);
        root.require(limits::check_file_bytes(picture_bytes).map_error([](Error error) {
            error.message = "with its scenes' pictures, " + error.message;
            return error;
        }));
    }
    return dungeon;
}

bool is_foundry(const Source& source) {
    return (source.has_key("grid") && (source.has_key("walls") || source.has_key("padding"))) ||
           (source.has_key("scenes") && source.has_key("journal"));
}

}  // namespace

const Format foundry{"foundry",  "Foundry VTT scene", ".json",
                     is_foundry, read_foundry,        write_foundry};

}  // namespace edgewise::formats::battle
