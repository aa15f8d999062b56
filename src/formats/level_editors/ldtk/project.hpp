#pragma once

#include <map>

#include "edgewise/grid/point.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/store/detail/json_node.hpp"

/// LDtk projects, from version 0.6 on. docs/ldtk.md says what each part becomes.
/// All that reads them may throw a Refusal.
namespace edgewise::formats::ldtk {

using detail::JsonFields;
using detail::JsonNode;
using detail::or_refuse;

struct TilesetKind {
    std::string name{};
    std::string file{};  ///< Empty for the icons that are built into the editor.
    SheetGrid grid{};
};

/// One of the values that the cells of an IntGrid layer hold.
struct ValueKind {
    std::string name{};
    std::string group{};
};

struct LayerKind {
    std::string name{};
    std::string type{};  ///< IntGrid, Entities, Tiles or AutoLayer.
    int grid = 1;        ///< Pixels a cell.
    Point pivot{};       ///< The point at which a sprite meets a cell of another size.
    bool parallax = false;
    std::map<int, ValueKind> values{};
};

/// Files before version 0.8 give these only here, and not with each entity.
struct EntityKind {
    Size size{};
    Point pivot{};
};

/// What a project declares, by uid.
struct Definitions {
    std::map<int, TilesetKind> tilesets;
    std::map<int, LayerKind> layers;
    std::map<int, EntityKind> entities;
    int usual_grid = 16;

    explicit Definitions(JsonFields& project);
};

/// One layer of one level.
struct Layer {
    JsonNode node;
    const LayerKind& kind;
    Tile offset{};  ///< In pixels.
    Size cells{};
    bool visible = true;

    Layer(const JsonNode& instance, const Definitions& definitions);

    /// Those of an IntGrid, row by row, with 0 for an empty cell.
    std::vector<int> values() const;
    /// Its sprites, the bottom one first.
    std::vector<JsonNode> tiles() const;
};

/// Empty if it is absent. A name is copied to all that refers to it, so its length is limited.
std::string name_in(JsonFields& fields, std::string_view key = "identifier");
/// A count of pixels, of a size at which sums of a few cannot overflow.
int pixels_in(const JsonNode& node, int least = -(1 << 27));
/// Reads [x, y].
Tile pixel_in(const JsonNode& node);
double number_in(JsonFields& fields, std::string_view name, double usual, double least,
                 double most);
/// The custom fields of a level or entity, by name.
Props custom_fields(JsonFields& owner);

/// Whether one of the words of a name, such as "bg_walls" or "SecretWall2", is among `words`.
bool has_word(std::string_view name, std::initializer_list<std::string_view> words);

}  // namespace edgewise::formats::ldtk
