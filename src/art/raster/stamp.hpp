#pragma once

#include <unordered_map>
#include <vector>

#include "art/raster/target.hpp"
#include "edgewise/art/draw_list.hpp"

namespace edgewise::art {

/// A quad's finished pixels, ready to be copied wherever it recurs.
class Stamp {
public:
    Stamp(Sheet sheet, const Quad& quad);

    void press(const Target& target, Rect to) const;

private:
    /// The part of a row that is not clear.
    struct Row {
        int first = 0;
        int end = 0;
        bool opaque = true;
    };

    Sheet sheet_;  ///< Held, so that no other sheet can take its id.
    std::vector<Color> pixels_;
    std::vector<Row> rows_;
    bool solid_ = true;  ///< Every pixel is opaque.
};

class StampCache {
public:
    /// Null for a quad that there is no room to keep. Valid until the next trim().
    const Stamp* find(const Sheet& sheet, const Quad& quad);
    /// Starts afresh if it has run out of room.
    void trim();

private:
    struct Key {
        const void* sheet;
        Quad quad;  ///< Moved to the origin.

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    std::unordered_map<Key, Stamp, Hash> stamps_;
    std::int64_t spent_ = 0;
};

}  // namespace edgewise::art
