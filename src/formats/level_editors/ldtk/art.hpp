#pragma once

#include "edgewise/map/art_layers.hpp"
#include "formats/level_editors/ldtk/pictures.hpp"

namespace edgewise::formats::ldtk {

/// Gathers the pictures and art layers of one level.
class LevelArt {
public:
    LevelArt(const Definitions& definitions, int tile_size, Pictures& pictures, Remarks& remarks);

    /// Over those added before.
    void add_layer(const Layer& layer);
    /// Puts the level's picture, and its colour, under any layers.
    void add_background(JsonFields& level, Rect box);
    /// Gives an entity the sprite that its `__tile` names, if that is at hand.
    void dress(Entity& entity, const JsonNode& tile);
    void give_to(Level& level);

private:
    struct Sprite;

    const TilesetKind* tileset_of(const JsonNode& uid);
    std::optional<int> sprite_at(const TilesetKind& tileset, Tile pixel);
    void add_asset(const std::string& name, const Picture& picture, std::optional<SheetGrid> grid);
    std::uint16_t sheet_of(const std::string& asset);
    ArtLayer arrange(std::span<const Sprite> sprites, Size size) const;
    ArtStamp stamp_of(const std::string& name, const Picture& picture, Point from, Point to);

    const Definitions& definitions_;
    Pictures& pictures_;
    Remarks& remarks_;
    int tile_size_;
    Assets assets_;
    std::int64_t pixels_ = 0;
    ArtLayers art_;
    std::map<std::string, std::uint16_t> sheets_;  ///< By asset.
};

}  // namespace edgewise::formats::ldtk
