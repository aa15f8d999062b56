#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "edgewise/grid/error.hpp"

namespace edgewise::formats::gridmonger {

/// One chunk of a RIFF file, read from the front. Each call may throw a Refusal that names the
/// byte.
class Chunk {
public:
    /// The chunk that is the whole file.
    static Chunk of_file(std::string_view bytes);

    /// Its id, or for a list the id of its kind.
    std::string_view name() const { return name_; }
    /// The chunks that a list holds.
    std::vector<Chunk> children() const;
    std::optional<Chunk> find(std::string_view name) const;
    Chunk child(std::string_view name) const;

    std::string_view take(std::size_t count);
    /// Whole numbers, with the lowest byte first.
    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int i16() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t u32() { return number(4); }
    /// UTF-8 after its length, which takes one byte or two.
    std::string short_text() { return text(number(1)); }
    std::string long_text() { return text(number(2)); }

    [[noreturn]] void refuse(std::string why, Error::Kind kind = Error::Kind::syntax) const;

private:
    Chunk(std::string_view name, std::string_view bytes, std::size_t offset)
        : name_(name), rest_(bytes), offset_(offset) {}

    Chunk take_chunk();
    std::uint32_t number(std::size_t bytes);
    std::string text(std::size_t length);

    std::string_view name_;
    std::string_view rest_;
    std::size_t offset_;  ///< Of `rest_` in the file.
};

}  // namespace edgewise::formats::gridmonger
