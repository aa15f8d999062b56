#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "edgewise/grid/color.hpp"
#include "edgewise/grid/edge.hpp"
#include "edgewise/grid/error.hpp"
#include "edgewise/grid/point.hpp"
#include "edgewise/map/mark.hpp"

namespace edgewise {

/// A painted picture that lies under the level.
struct Backdrop {
    std::string asset{};   ///< The name of one of the level's Assets.
    Point from{};          ///< Its top left corner.
    Point to{};            ///< Its bottom right corner.
    Props unknown_keys{};  ///< Here and below: kept from the file, and saved again.

    friend void fields(detail::Some<Backdrop> auto& backdrop, auto visit) {
        visit.shown("asset", backdrop.asset, {.required = true});
        visit.shown("from", backdrop.from, {.required = true});
        visit.shown("to", backdrop.to, {.required = true});
    }
    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

struct Light {
    Point at{};
    double range = 0;                ///< In tiles.
    std::optional<double> bright{};  ///< How far it is bright, where the source said.
    double intensity = 1;
    Color color = white;
    bool shadows = true;  ///< Whether walls stop it.
    Props source{};       ///< Fields that only its source format has a use for.
    Props unknown_keys{};
    bool darkness = false;  ///< It puts out light, and gives none.

    friend void fields(detail::Some<Light> auto& light, auto visit) {
        visit.shown("at", light.at, {.required = true});
        visit.shown("range", light.range, {.required = true});
        visit.shown("bright", light.bright);
        visit.shown("intensity", light.intensity);
        visit.shown("color", light.color);
        visit.shown("shadows", light.shadows);
        visit.shown("darkness", light.darkness);
        visit.secret("source", light.source);
    }
    friend bool operator==(const Light&, const Light&) = default;
};

/// A wall or door as another tool drew it, on the grid or off it.
struct FreeWall {
    enum class Role : std::uint8_t {
        wall,
        object,  ///< Part of the outline of a pillar or the like.
        portal,  ///< A door or window. It takes an edge from any wall that crosses there too.
    };
    static constexpr std::array<std::string_view, 3> role_names{"wall", "object", "portal"};

    Point from{};
    Point to{};
    Role role = Role::wall;
    MarkKind kind = MarkKind::wall;
    DoorState state = DoorState::closed;  ///< These three are for doors.
    bool secret = false;
    bool see_through = false;
    /// It may be crossed only from the right hand of one who walks from `from` to `to`.
    bool one_way = false;
    std::vector<Edge> edges{};  ///< Those that it produced. Export keeps it while they are so.
    Props source{};             ///< Fields that only its source format has a use for.
    Props unknown_keys{};
    bool limited = false;  ///< As for a Mark.

    friend void fields(detail::Some<FreeWall> auto& wall, auto visit) {
        visit.shown("from", wall.from, {.required = true});
        visit.shown("to", wall.to, {.required = true});
        visit.shown("role", wall.role);
        visit.shown("kind", wall.kind);
        visit.shown("state", wall.state);
        visit.secret("secret", wall.secret);
        visit.shown("see_through", wall.see_through);
        visit.secret("one_way", wall.one_way);
        visit.shown("limited", wall.limited, {.since = 2});
        visit.shown("edges", wall.edges);
        visit.secret("source", wall.source);
    }
    friend bool operator==(const FreeWall&, const FreeWall&) = default;
};
template <>
inline constexpr detail::Names detail::spellings<FreeWall::Role>{FreeWall::role_names};

/// Steps that are only drawn: they lead off the map, or between two floors of one level.
struct Steps {
    Rect tiles{};
    Dir down = Dir::down;  ///< The way in which they descend; none for a stairwell.
    Props unknown_keys{};

    friend void fields(detail::Some<Steps> auto& steps, auto visit) {
        visit.shown("tiles", steps.tiles, {.required = true});
        visit.shown("down", steps.down, {.required = true});
    }
    friend bool operator==(const Steps&, const Steps&) = default;
};

/// Words that are written on a plan.
struct MapLabel {
    static constexpr int max_bytes = 1000;
    static constexpr double min_size = 0.1;
    static constexpr double max_size = 64;

    Point at{};  ///< The middle of the text.
    std::string text{};
    double size = 0.6;         ///< The height of its type, in tiles.
    int turn = 0;              ///< In degrees, clockwise.
    bool for_players = false;  ///< Otherwise it is a secret, as notes are.
    Props unknown_keys{};

    friend void fields(detail::Some<MapLabel> auto& label, auto visit) {
        visit.shown("at", label.at, {.required = true});
        visit.shown("text", label.text, {.required = true});
        visit.shown("size", label.size, {.help = "The height of its type, in tiles"});
        visit.shown("turn", label.turn, {.help = "In degrees, clockwise", .least = 0, .most = 359});
        visit.shown("for_players", label.for_players, {.help = "Players' maps show it too"});
    }
    friend bool operator==(const MapLabel&, const MapLabel&) = default;
};

/// How much ground one tile stands for.
struct TileScale {
    double distance = 5;
    std::string units = "ft";

    friend bool operator==(const TileScale&, const TileScale&) = default;
};

/// What a battle map holds beyond the grid. No rule but that of light depends on it.
struct Scenery {
    std::optional<Backdrop> backdrop{};
    /// The tiles of the battle map that the level came from. The level ends at its rim because
    /// the picture does, so export writes no wall there.
    std::optional<Rect> frame{};
    /// Pixels a tile in a source whose walls lie on whole pixels, so that they can do so again.
    std::optional<int> cell{};
    std::optional<TileScale> scale{};
    std::vector<FreeWall> walls{};
    std::vector<Light> lights{};
    Color ambient = white;            ///< The light that is everywhere.
    bool baked_lighting = false;      ///< The backdrop is lit already.
    std::vector<Rect> round_rooms{};  ///< Square rooms that are drawn round.
    std::vector<Rect> water{};
    std::vector<Point> columns{};
    std::vector<Steps> steps{};
    Props unknown_keys{};
    /// Whether one sees by the ambient light alone, where the source said.
    std::optional<bool> global_light{};
    std::vector<MapLabel> labels{};

    [[nodiscard]] Status validate() const;

    friend void fields(detail::Some<Scenery> auto& scenery, auto visit) {
        visit.shown("backdrop", scenery.backdrop);
        visit.shown("frame", scenery.frame);
        visit.shown("cell", scenery.cell);
        visit.shown("scale", scenery.scale);
        visit.shown("ambient", scenery.ambient);
        visit.shown("global_light", scenery.global_light);
        visit.shown("baked_lighting", scenery.baked_lighting);
        visit.shown("round_rooms", scenery.round_rooms);
        visit.shown("water", scenery.water);
        visit.shown("columns", scenery.columns);
        visit.shown("steps", scenery.steps);
        visit.shown("lights", scenery.lights);
        visit.shown("labels", scenery.labels, {.since = 2});
        visit.shown("walls", scenery.walls);
    }
    friend bool operator==(const Scenery&, const Scenery&) = default;
};

}  // namespace edgewise
