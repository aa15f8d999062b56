#pragma once

#include <memory>
#include <vector>

#include "edgewise/grid/limits.hpp"
#include "edgewise/grid/rect.hpp"

namespace edgewise::detail {

/// The chunk that holds a tile. A chunk is 64 x 64 tiles: one word of a bit plane wide.
constexpr Tile chunk_of(Tile tile) {
    return {tile.x >> 6, tile.y >> 6};
}

constexpr int index_in_chunk(Tile tile) {
    return (tile.y & 63) * 64 + (tile.x & 63);
}

/// Storage that grows in any direction without moving what it holds, and costs nothing where
/// there is no map. `Chunk::unused()` says whether a chunk holds only defaults.
template <class Chunk>
class ChunkGrid {
public:
    ChunkGrid() = default;
    ChunkGrid(const ChunkGrid& other) : extent_(other.extent_) {
        chunks_.reserve(other.chunks_.size());
        for (const auto& chunk : other.chunks_) {
            chunks_.push_back(chunk ? std::make_unique<Chunk>(*chunk) : nullptr);
        }
    }
    ChunkGrid(ChunkGrid&& other) noexcept { swap(other); }
    ChunkGrid& operator=(ChunkGrid other) noexcept {
        swap(other);
        return *this;
    }
    ~ChunkGrid() = default;

    /// Null where nothing was ever written.
    const Chunk* find(Tile chunk) const {
        const auto x = static_cast<unsigned>(chunk.x - extent_.x);
        const auto y = static_cast<unsigned>(chunk.y - extent_.y);
        const auto width = static_cast<unsigned>(extent_.w);
        if (x >= width || y >= static_cast<unsigned>(extent_.h)) return nullptr;
        return chunks_[y * width + x].get();
    }

    Chunk& make(Tile chunk) {
        if (!extent_.contains(chunk)) extend_to(chunk);
        auto& slot = chunks_[extent_.index_of(chunk)];
        if (!slot) slot = std::make_unique<Chunk>();
        return *slot;
    }

private:
    void swap(ChunkGrid& other) noexcept {
        std::swap(extent_, other.extent_);
        chunks_.swap(other.chunks_);
    }

    void extend_to(Tile chunk) {
        Rect wider = extent_.united(Rect::at(chunk));
        // A map that was erased here and painted far away must not keep a directory of the gap.
        if (std::max(wider.w, wider.h) > 2 * limits::level_side / 64) {
            wider = drop_unused().united(Rect::at(chunk));
        }
        std::vector<std::unique_ptr<Chunk>> moved(static_cast<std::size_t>(wider.area()));
        for (const Tile at : extent_.clipped(wider)) {
            moved[wider.index_of(at)] = std::move(chunks_[extent_.index_of(at)]);
        }
        chunks_ = std::move(moved);
        extent_ = wider;
    }

    /// Returns the box round the chunks that are left.
    Rect drop_unused() {
        Rect used;
        for (const Tile at : extent_) {
            auto& slot = chunks_[extent_.index_of(at)];
            if (slot && slot->unused()) slot.reset();
            if (slot) used = used.united(Rect::at(at));
        }
        return used;
    }

    Rect extent_;
    std::vector<std::unique_ptr<Chunk>> chunks_;
};

}  // namespace edgewise::detail
