#include <cstring>

#include <fmt/core.h>

#include "edgewise/art/rasteriser.hpp"
#include "edgewise/art/scene.hpp"
#include "harness.hpp"

namespace edgewise::bench {
namespace {

constexpr Size full_frame{1920, 1080};

/// A room with a partition, two hallways, three doors, two entities and an item.
void furnish_plot(Level& level, Tile corner) {
    for (const Rect room :
         {Rect{0, 0, 7, 13}, Rect{7, 0, 6, 13}, Rect{13, 6, 3, 1}, Rect{4, 13, 1, 3}}) {
        must(level.add_room(room.moved(corner)));
    }
    for (const Edge door :
         {Edge{{7, 4}, Side::left}, Edge{{13, 6}, Side::left}, Edge{{4, 13}, Side::top}}) {
        must(level.set_mark({door.tile + corner, door.side}, Door{}));
    }
    must(level.add_entity({.at = corner + Tile{3, 3},
                           .size = {2, 2},
                           .kind = "monster",
                           .name = "ogre",
                           .health = Health{3, 5}}));
    must(level.add_entity({.at = corner + Tile{9, 8}, .kind = "clutter", .name = "brazier"}));
    must(level.set_contents(corner + Tile{10, 3}, {.items = {{"potion"}}}));
}

/// Equally busy everywhere, with a zone for each 64 x 64 tiles and a vault in the middle.
Level furnished_level(int side) {
    constexpr int plot = 16;
    Level level;
    LevelDetails details;
    for (const Tile each : Rect{0, 0, side / plot, side / plot}) {
        furnish_plot(level, each * plot);
        if (each.x % 4 == 0 && each.y % 4 == 0)
            details.zones.push_back({"overgrown", Rect::at(each * plot, {plot, plot})});
    }
    const Tile middle{side / 2 - plot, side / 2};
    details.vault = Vault{Rect::at(middle - Tile{1, 1}, {15, 15}), middle + Tile{4, 13}};
    must(level.set_details(std::move(details)));
    return level;
}

/// Lists and rasterises whole frames, from a camera that drifts about the middle of a level.
class FrameLoop {
public:
    FrameLoop(const Level& level, const Biome& biome) : level_(level), biome_(biome) {}

    void draw() {
        const Tile middle = level_.layout().bounds().centre();
        const double drift = (frames_++ % 64) * 0.11;
        list_scene(level_, biome_,
                   Camera::centred_on({middle.x + drift, middle.y - drift}, 32, full_frame), {},
                   list_);
        must(rasteriser_.draw(list_, image_));
        require(list_.quads().size() > 60 * 33, "a quad for every tile in view");
    }

    const DrawList& list() const { return list_; }
    const Image& image() const { return image_; }

private:
    const Level& level_;
    const Biome& biome_;
    DrawList list_;
    Rasteriser rasteriser_;
    Image image_;
    int frames_ = 0;
};

void measure_art() {
    const Level small = furnished_level(128);
    const Level large = furnished_level(2048);
    double against_small = 0;
    double against_copy = 0;
    for (const std::string_view name : built_in_biome_names()) {
        FrameLoop of_small(small, *built_in_biome(name));
        FrameLoop of_large(large, *built_in_biome(name));
        of_large.draw();
        Image copy = must(Image::make(full_frame));
        const std::size_t bytes = copy.box().area() * sizeof(Color);
        const std::vector<double> times =
            race({[&] { of_small.draw(); }, [&] { of_large.draw(); },
                  [&] { std::memcpy(copy.data(), of_large.image().data(), bytes); }});
        require(copy == of_large.image(), "the copy is of the frame");
        fmt::print(
            "  {:<8} 1920x1080: {:.2f} ms of 128x128, {:.2f} ms of 2048x2048, {:.2f} ms to copy; "
            "{} quads in {} batches\n",
            name, times[0] * 1e3, times[1] * 1e3, times[2] * 1e3, of_large.list().quads().size(),
            of_large.list().batches().size());
        against_small = std::max(against_small, times[1] / times[0]);
        against_copy = std::max(against_copy, times[1] / times[2]);
    }
    at_most("a frame of 2048x2048 over one of 128x128, worst biome", against_small, 1.5);
    at_most("a frame over a plain copy of its bytes, worst biome", against_copy, 12);
}

const Listed art_benchmark("art", measure_art);

}  // namespace
}  // namespace edgewise::bench
