#include "formats/level_editors/gridmonger/riff.hpp"

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::formats::gridmonger {

Chunk Chunk::of_file(std::string_view bytes) {
    return Chunk({}, bytes, 0).take_chunk();
}

Chunk Chunk::take_chunk() {
    const std::string_view id = take(4);
    const std::size_t size = u32();
    const std::size_t start = offset_;
    Chunk chunk(id, take(size), start);
    if (size % 2 == 1 && !rest_.empty()) take(1);  // Chunks start at even bytes.
    if (id == "RIFF" || id == "LIST") chunk.name_ = chunk.take(4);
    return chunk;
}

std::vector<Chunk> Chunk::children() const {
    std::vector<Chunk> chunks;
    for (Chunk list = *this; !list.rest_.empty();) {
        // The longest list is that of the levels.
        if (std::ssize(chunks) == limits::levels) {
            list.refuse(
                fmt::format("there are more levels or parts than the limit of {}", limits::levels),
                Error::Kind::limit);
        }
        chunks.push_back(list.take_chunk());
    }
    return chunks;
}

std::optional<Chunk> Chunk::find(std::string_view name) const {
    for (const Chunk& chunk : children()) {
        if (chunk.name() == name) return chunk;
    }
    return std::nullopt;
}

Chunk Chunk::child(std::string_view name) const {
    if (const std::optional<Chunk> found = find(name)) return *found;
    refuse(fmt::format("the file is damaged: its part \"{}\" is missing", name));
}

std::string_view Chunk::take(std::size_t count) {
    if (count > rest_.size()) {
        refuse(fmt::format("the file is cut off or damaged: expected {} more bytes, found {}",
                           count, rest_.size()));
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    offset_ += count;
    return taken;
}

std::uint32_t Chunk::number(std::size_t bytes) {
    std::uint32_t value = 0;
    int shift = 0;
    for (const char byte : take(bytes)) {
        value |= std::uint32_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

std::string Chunk::text(std::size_t length) {
    const std::string_view bytes = take(length);
    if (!detail::is_utf8(bytes)) refuse("the file is damaged: a text in it is not UTF-8");
    return std::string(bytes);
}

void Chunk::refuse(std::string why, Error::Kind kind) const {
    throw detail::Refusal{{kind, std::move(why), fmt::format("byte {}", offset_)}};
}

}  // namespace edgewise::formats::gridmonger
