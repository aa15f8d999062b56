#pragma once

#include <array>
#include <map>

#include "edgewise/map/art_layers.hpp"

namespace edgewise::detail {

/// Cuts cells into patches the same way however they came: bands of 16 rows, broken
/// where 16 columns are empty. So a sparse layer costs only what it holds.
class ArtPatcher {
public:
    void put(Tile tile, ArtCell cell) {
        const Tile key{tile.x >> 4, tile.y >> 4};
        if (last_ == nullptr || key != last_key_) last_ = &blocks_[last_key_ = key];
        last_->cells[index_of(tile)] = cell;
        last_->used = last_->used.united(Rect::at(tile));
    }

    std::vector<ArtPatch> finish() {
        std::vector<ArtPatch> patches;
        while (!blocks_.empty()) {
            auto end = blocks_.begin();
            Rect box;
            for (Tile key = end->first; end != blocks_.end() && end->first == key; ++end, ++key.x) {
                box = box.united(end->second.used);
            }
            ArtPatch& patch = patches.emplace_back();
            patch.box = box;
            patch.cells.resize(box.area());
            for (auto at = blocks_.begin(); at != end; at = blocks_.erase(at)) {
                for (const Tile tile : at->second.used) {
                    patch.cells[box.index_of(tile)] = at->second.cells[index_of(tile)];
                }
            }
        }
        return patches;
    }

private:
    struct Block {
        std::array<ArtCell, 256> cells;
        Rect used;
    };
    static int index_of(Tile tile) { return (tile.y & 15) * 16 + (tile.x & 15); }

    std::map<Tile, Block> blocks_;
    Block* last_ = nullptr;
    Tile last_key_;
};

}  // namespace edgewise::detail
