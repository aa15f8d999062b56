// Tiled cannot choose sprites as a biome does, so we draw the level and cut the picture into tiles.
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "edgewise/art/backdrop_box.hpp"
#include "edgewise/art/rasteriser.hpp"
#include "edgewise/codecs/picture.hpp"
#include "edgewise/codecs/tiles.hpp"
#include "edgewise/grid/limits.hpp"
#include "formats/level_editors/tiled/writer.hpp"

namespace edgewise::formats::tiled {
namespace {

/// Pieces of one size, each kept once.
class SheetMaker {
public:
    explicit SheetMaker(Size piece) : piece_(piece) {}

    /// Its number, from 1; 0 if it is all clear, unless it is wanted even so.
    Gid add(const Image& image, Tile corner, bool even_if_clear = false) {
        bool shows = even_if_clear;
        pixels_.clear();
        for (int y = 0; y < piece_.h; ++y) {
            const std::span row(&image.at(corner + Tile{0, y}), piece_.w);
            shows = shows || std::ranges::any_of(row, [](Color color) { return color.a != 0; });
            pixels_.append(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        }
        if (!shows) return 0;
        if (std::ssize(numbers_) > most_across(piece_.w) * most_across(piece_.h)) {
            refuse_with({Error::Kind::limit,
                         fmt::format("the distinct tiles do not fit a sheet of {0} x {0} pixels; "
                                     "choose a smaller cell",
                                     limits::picture_side)});
        }
        return numbers_.try_emplace(pixels_, static_cast<Gid>(numbers_.size() + 1)).first->second;
    }

    /// Returns what to add to a piece's number to get its gid.
    Gid finish(Draft& draft, const std::string& name, const char* held) const {
        if (numbers_.empty()) return 0;
        const auto count = static_cast<int>(numbers_.size());
        const int square =
            static_cast<int>(std::ceil(std::sqrt(1.0 * count * piece_.h / piece_.w)));
        const int columns = std::min({square, count, most_across(piece_.w)});
        const int rows = (count + columns - 1) / columns;
        Image sheet = or_refuse(Image::make({columns * piece_.w, rows * piece_.h}));
        const std::size_t row_bytes = piece_.w * sizeof(Color);
        for (const auto& [pixels, number] : numbers_) {
            const int index = static_cast<int>(number) - 1;
            for (int y = 0; y < piece_.h; ++y) {
                void* to = &sheet.at({index % columns * piece_.w, index / columns * piece_.h + y});
                std::memcpy(to, pixels.data() + y * row_bytes, row_bytes);
            }
        }
        const std::string file = draft.add_picture(name, or_refuse(encode_picture(sheet)));
        return draft.add_tileset({name, {{own_key::holds, held}}}, file, sheet.size(),
                                 SheetGrid{piece_}) -
               1;
    }

private:
    static int most_across(int side) { return limits::picture_side / side; }

    Size piece_;
    std::string pixels_;
    std::unordered_map<std::string, Gid> numbers_;
};

class Baker {
public:
    explicit Baker(Draft& draft)
        : draft_(draft),
          level_(draft.level),
          biome_(or_refuse(read_biome(draft.target.files, draft.target.options.biome, level_))),
          tiles_(draft.cell) {
        scene_.sheets = or_refuse(SheetCache().sheets_of(level_));
        scene_.level_index = draft.index;
    }

    Baked bake() {
        // Entities become objects, so their layer gives only the light that they cast.
        for (const EntityId id : level_.entities().ids()) scene_.poses[id].tint = transparent;
        if (!shows_own_art(level_, scene_)) {
            add_layer("Ground", holds::scenery, {&Layers::outside, &Layers::ground});
            add_layer("Walls", holds::scenery, {&Layers::walls});
        } else if (!detail::outgrown_frame(level_).empty()) {
            scene_.own_art = false;
            add_layer("Past the backdrop", holds::copy,
                      {&Layers::outside, &Layers::ground, &Layers::walls},
                      edgewise::tiles_under(*level_.scenery().backdrop));
            scene_.own_art = true;
        }
        add_layer("Fixtures", holds::copy, {&Layers::fixtures});
        add_layer("Doors", holds::copy, {&Layers::doors});
        add_layer("Items and light", holds::copy, {&Layers::items, &Layers::entities});
        tiles_.finish(draft_, "tiles", holds::scenery);  // The first tile set, so numbers are gids.
        add_figures();
        return std::move(baked_);
    }

private:
    void list(Rect view) {
        Camera camera = Camera::showing(view, draft_.cell.w);
        camera.aspect = 1.0 * draft_.cell.h / draft_.cell.w;
        camera.frame.h = view.h * draft_.cell.h;
        or_refuse(limits::check_picture(camera.frame.w, camera.frame.h));
        list_scene(level_, biome_, camera, scene_, list_);
    }

    /// False if there is nothing to see.
    bool draw(const DrawList& quads) {
        if (quads.quads().empty() && quads.background().a == 0) return false;
        or_refuse(rasteriser_.draw(quads, image_));
        return true;
    }

    /// As it looks where it stands, but without its neighbours and the light, which is listed
    /// first.
    bool draw_alone(EntityId id) {
        const Rect footprint = level_.entities().find(id)->footprint();
        scene_.poses.clear();
        for (const EntityId near : level_.entities().in(footprint))
            scene_.poses[near].tint = transparent;
        list(footprint);
        const std::size_t lights = list_.quads().size();
        scene_.poses.erase(id);
        list(footprint);
        DrawList body;
        body.reset(list_.frame(), transparent);
        for (const Batch& batch : list_.batches()) {
            for (std::size_t i = std::max(batch.first, lights); i < batch.first + batch.count;
                 ++i) {
                body.add(batch.sheet, list_.quads()[i]);
            }
        }
        return draw(body);
    }

    void add_layer(const char* name, const char* held, std::initializer_list<bool Layers::*> parts,
                   Rect except = {}) {
        scene_.layers = Layers::none();
        for (const auto part : parts) scene_.layers.*part = true;
        const auto [box, cell] = std::pair{draft_.box, draft_.cell};
        Layer layer;
        std::vector<Gid>& gids = layer.chunks.emplace_back().gids;
        layer.chunks[0].box = box;
        gids.resize(box.area());
        // A piece at a time, so that memory follows the sheet and not the level.
        const int side = std::max(1, 1024 / std::max(cell.w, cell.h));
        for (const Tile piece : Rect{0, 0, (box.w + side - 1) / side, (box.h + side - 1) / side}) {
            const Rect view = Rect::at(box.corner() + piece * side, {side, side}).clipped(box);
            list(view);
            if (!draw(list_)) continue;
            for (const Tile tile : view) {
                if (except.contains(tile)) continue;
                gids[box.index_of(tile)] =
                    tiles_.add(image_, {(tile.x - view.x) * cell.w, (tile.y - view.y) * cell.h});
            }
        }
        if (std::ranges::count(gids, 0U) == std::ssize(gids)) return;
        const Props marks{{own_key::holds, held}, {own_key::checksum, checksum_of(layer, 1)}};
        baked_.layers.push_back(draft_.tile_layer({name, marks}, std::move(gids)));
    }

    /// A sheet for each size of footprint.
    void add_figures() {
        const Entities& entities = level_.entities();
        std::vector<EntityId> ids = entities.ids();
        std::ranges::stable_sort(ids, {}, [&](EntityId id) {
            const Entity& entity = *entities.find(id);
            return std::tuple{entity.is_creature(), entity.blocking, entity.footprint().bottom()};
        });
        const auto size_of = [&](EntityId id) {
            return std::pair{entities.find(id)->size.w, entities.find(id)->size.h};
        };
        scene_.layers = Layers::none();
        scene_.layers.entities = true;
        std::map<std::pair<int, int>, SheetMaker> sheets;
        for (const EntityId id : ids) {
            const Rect footprint = entities.find(id)->footprint();
            const Size piece{footprint.w * draft_.cell.w, footprint.h * draft_.cell.h};
            SheetMaker& sheet = sheets.try_emplace(size_of(id), piece).first->second;
            // One that shows nothing gets a clear tile, since engines make a bare rectangle solid.
            if (!draw_alone(id)) image_ = or_refuse(Image::make(piece));
            baked_.figures.emplace_back(id, sheet.add(image_, {}, true));
        }
        std::map<std::pair<int, int>, Gid> before_first;
        for (const auto& [size, sheet] : sheets) {
            before_first[size] =
                sheet.finish(draft_, fmt::format("{}x{}", size.first, size.second), holds::copy);
        }
        for (auto& [id, gid] : baked_.figures) gid += before_first[size_of(id)];
    }

    Draft& draft_;
    const Level& level_;
    Biome biome_;
    SceneOptions scene_;
    DrawList list_;
    Rasteriser rasteriser_;
    Image image_;
    SheetMaker tiles_;
    Baked baked_;
};

}  // namespace

Baked bake(Draft& draft) {
    return Baker(draft).bake();
}

}  // namespace edgewise::formats::tiled
