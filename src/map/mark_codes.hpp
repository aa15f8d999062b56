#pragma once

#include "edgewise/grid/detail/chunk_grid.hpp"
#include "edgewise/map/detail/layout_chunk.hpp"

/// A chunk stores each edge's mark in four bits: none, one of the usual marks, or "look it up".
namespace edgewise::detail {

inline constexpr int no_mark = 0;
inline constexpr int unusual_mark = 15;

int code_of(const Mark& mark);
const Mark& usual_mark(int code);

inline int code_at(const LayoutChunk& chunk, Edge edge) {
    return (chunk.marks[index_in_chunk(edge.tile)] >> (4 * static_cast<int>(edge.side))) & 15;
}

inline void set_code(LayoutChunk& chunk, Edge edge, int code) {
    const int shift = 4 * static_cast<int>(edge.side);
    std::uint8_t& both = chunk.marks[index_in_chunk(edge.tile)];
    both = static_cast<std::uint8_t>((both & ~(15 << shift)) | (code << shift));
}

}  // namespace edgewise::detail
