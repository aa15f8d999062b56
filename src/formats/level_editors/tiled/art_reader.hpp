#pragma once

#include "edgewise/map/art_layers.hpp"
#include "formats/level_editors/tiled/map.hpp"

namespace edgewise::formats::tiled {

/// The objects that became part of a level's rules.
class Taken {
public:
    /// A solid rock or a door may still be art; an entity is drawn as an entity.
    void add(const Object& object, bool still_art = false) { still_art_[&object] = still_art; }
    bool has(const Object& object) const { return still_art_.contains(&object); }
    bool leaves_as_art(const Object& object) const {
        return object.tile && object.visible && (!has(object) || still_art_.at(&object));
    }

private:
    std::map<const Object*, bool> still_art_;
};

/// Turns a map's tile sets into a level's pictures, and its layers into art layers.
class ArtReader {
public:
    ArtReader(const Map& map, Remarks& remarks);

    /// Empty if the tile has no picture.
    ArtCell cell_of(TileRef tile);
    const std::string& asset_of(ArtCell cell) const { return art_.sheets[cell.sheet].asset; }

    /// Once, at the end.
    void give_to(Level& level, const Taken& taken);

private:
    std::string add_asset(const std::string& name, Asset asset);
    std::string asset_for(const Tileset& tileset, int id);
    std::uint16_t add_sheet(ArtSheet sheet);
    std::optional<std::uint16_t> sheet_for(int tileset, int id);

    bool is_as_baked(const Layer& layer) const;
    ArtLayer read_layer(const Layer& layer, const Taken& taken);
    void read_tiles(const Layer& layer, ArtLayer& art);
    void read_image(const Layer& layer, ArtLayer& art);
    void read_stamp(const Object& object, const Layer& layer, ArtLayer& art);
    void add_stamp(ArtStamp stamp, const Layer& layer, ArtLayer& art);

    const Map& map_;
    Remarks& remarks_;
    Assets assets_;
    ArtLayers art_;
    std::map<std::pair<int, int>, std::uint16_t>
        sheets_;  ///< By tile set and, in a collection, id.
    std::size_t stamp_count_ = 0;
};

}  // namespace edgewise::formats::tiled
