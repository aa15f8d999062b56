#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "edgewise/art/image.hpp"
#include "edgewise/map/assets.hpp"

namespace edgewise {

/// A picture cut into sprites, which count from 0 in reading order. It never changes, and copies
/// share the pixels. A default one is empty.
class Sheet {
public:
    Sheet() = default;
    /// Without a grid, all of the picture is sprite 0. Refused if not one sprite fits.
    [[nodiscard]] static Result<Sheet> make(std::string name, Image image,
                                            std::optional<SheetGrid> grid = {});

    const std::string& name() const { return data().name; }
    const Image& image() const { return data().image; }
    const SheetGrid& grid() const { return data().grid; }
    int columns() const { return data().columns; }
    int count() const { return data().count; }
    bool has(int sprite) const { return sprite >= 0 && sprite < count(); }
    /// A sprite's pixels in image(); empty if there is no such sprite.
    Rect source(int sprite) const;

    /// The same for copies and, while one of them lives, for no other: a key for textures.
    const void* id() const { return data_.get(); }

private:
    struct Data {
        std::string name;
        Image image;
        SheetGrid grid;
        int columns = 0;
        int count = 0;
    };
    const Data& data() const { return data_ ? *data_ : none(); }
    static const Data& none();

    std::shared_ptr<const Data> data_;
};

/// A level's Assets, decoded: see SheetCache in media/tiles.hpp.
using Sheets = std::map<std::string, Sheet, std::less<>>;

struct Sprite {
    Sheet sheet{};
    int index = -1;

    bool exists() const { return sheet.has(index); }
};

/// The picture of a thing: one sprite for each of its tiles.
struct Figure {
    Sheet sheet{};
    Size size{};
    std::vector<int> parts{};  ///< Row by row, with -1 for an empty one.
    Color glow = transparent;  ///< The light that it casts on the floor round it.
};

}  // namespace edgewise
