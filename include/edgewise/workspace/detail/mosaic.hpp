#pragma once

#include <unordered_map>

#include "edgewise/art/rasteriser.hpp"
#include "edgewise/workspace/detail/workspace.hpp"

namespace edgewise::workspace {

inline constexpr Color plan_paper = Color::rgb(0xF6F3EC);

/// A level's picture, kept in square blocks. An edit redraws only the blocks that it touched, and
/// a pan only those that come into view, so neither costs more on a larger level.
class Mosaic {
public:
    struct Block {
        Rect tiles;
        std::shared_ptr<const Image> image;
    };

    /// The blocks that cover an area, at `zoom` pixels a tile.
    std::vector<Block> blocks(const Level& level, Rect area, double zoom, Workspace& work);

private:
    /// Blocks drawn in one look are of no use in another.
    struct Look {
        double zoom = 0;
        bool tiles = false;
        bool picture = false;
        const Biome* biome = nullptr;
        std::shared_ptr<const Biome> keeps_biome_alive{};
        PlanStyle style{};

        friend bool operator==(const Look&, const Look&) = default;
    };

    struct Surroundings {
        const Scenery* scenery = nullptr;
        const ArtLayers* art_layers = nullptr;

        friend bool operator==(const Surroundings&, const Surroundings&) = default;
    };

    int side() const;
    Rect blocks_over(Rect tiles) const;
    void forget_changed(const Level& level);
    Result<Image> draw(const Level& level, Rect tiles, Workspace& work);
    Result<Image> draw_art(const Level& level, const Camera& camera, const Layers& layers,
                           Workspace& work);

    Look look_;
    Surroundings surroundings_;
    Bookmark seen_;
    std::unordered_map<Tile, std::shared_ptr<const Image>> images_;
    DrawList list_;
    Rasteriser rasteriser_;
};

}  // namespace edgewise::workspace
