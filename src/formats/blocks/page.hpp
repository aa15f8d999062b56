#pragma once

#include <span>
#include <vector>

#include "edgewise/grid/detail/lines.hpp"
#include "edgewise/grid/rect.hpp"

/// Block text maps, in which a character is a tile. docs/block-maps.md has the rules.
namespace edgewise::formats::blocks {

/// Takes one character, of however many bytes, off the front of UTF-8 text that is not empty.
std::string_view take_symbol(std::string_view& text);

/// The rows of a map as a grid of symbols, short rows filled up with blanks.
class Page {
public:
    /// A position in symbols().
    using Index = std::uint8_t;
    static constexpr Index blank = 0;

    /// The lines must outlive it. Throws a Refusal.
    explicit Page(std::span<const detail::Line> rows);

    /// Round all that is not blank.
    Rect box() const { return box_; }
    /// Each that occurs, once.
    const std::vector<std::string_view>& symbols() const { return symbols_; }
    Index at(Tile tile) const { return box_.contains(tile) ? cells_[box_.index_of(tile)] : blank; }
    std::string_view symbol_at(Tile tile) const { return symbols_[at(tile)]; }
    /// "line 3, column 8"
    std::string place(Tile tile) const;

private:
    void measure(bool commas);
    Index index_of(std::string_view symbol, Tile tile);

    std::span<const detail::Line> rows_;
    Rect box_;
    int pitch_ = 1;   ///< 2 if a blank follows every symbol, as some print them to look square.
    int indent_ = 0;  ///< The column of x = 0.
    std::vector<std::string_view> symbols_{" "};
    std::vector<Index> cells_;
};

}  // namespace edgewise::formats::blocks
