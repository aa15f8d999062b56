#pragma once

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json_node.hpp"
#include "formats/level_editors/tiled/classes.hpp"
#include "formats/level_editors/tiled/map.hpp"
#include "formats/resolver.hpp"

namespace edgewise::formats::tiled {

/// Makes a refusal from `read` name the file.
template <class Read>
auto within_file(const std::filesystem::path& file, Read read) {
    return or_refuse(detail::catch_refusal(read).map_error(InFile{file}));
}

/// An object as its file gives it, in pixels.
struct RawObject {
    Object object{};
    Point at{};
    Point size{};
    std::vector<Point> points{};
    bool capsule = false;  ///< An ellipse with straight sides.

    /// Replaces what the element gives, except the tile.
    void read(const Element& element, Classes& classes);
    /// `anchor` is the place of `at` in its box, as a share of its size.
    std::vector<Point> outline(Point anchor = {}) const;
};

/// Loads the maps of one import, which share their pictures and one limit.
class Loader {
public:
    Loader(Resolver& files, Remarks& remarks, Classes classes)
        : files_(files), remarks_(remarks), classes_(std::move(classes)) {}

    Map load(const Element& root, const std::filesystem::path& file);
    /// An XML or JSON file whose root has that tag. If it cannot be read, `referrer` is refused.
    Element open_document(const std::filesystem::path& file, std::string_view tag,
                          const Element& referrer);
    Tileset read_tileset(const Element& element, const std::filesystem::path& file);

private:
    void spend(std::int64_t tiles, const Element& element);
    void measure(const Element& parent);
    /// Its own, over those of its class.
    Props properties_of(const Element& element, std::string_view type);
    void read_layers(const Element& parent, const Layer& group);
    void read_chunks(const Element& element, Layer& layer) const;
    Object read_object(const Element& element, const Layer& layer);
    const RawObject& object_template(const Element& object);

    // In tilesets.cpp.
    int add_tileset(const Element& reference, const std::filesystem::path& file);
    void read_tile(const Element& element, const std::filesystem::path& file, Tileset& tileset);
    Picture read_picture(const Element& owner, const std::filesystem::path& file);

    Resolver& files_;
    Remarks& remarks_;
    Classes classes_;
    std::int64_t tiles_left_ = limits::file_tiles;
    std::map<std::pair<std::filesystem::path, std::string>, Picture> pictures_;

    // Of the map being loaded.
    Map map_;
    std::filesystem::path file_;
    std::map<std::filesystem::path, int> tilesets_;
    std::map<std::filesystem::path, RawObject> templates_;
};

}  // namespace edgewise::formats::tiled
