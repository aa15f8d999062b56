#include "edgewise/art/rasteriser.hpp"

#include <cstring>
#include <unordered_map>

#include "art/raster/blend.hpp"
#include "art/raster/resample.hpp"
#include "edgewise/art/camera.hpp"
#include "edgewise/grid/rng.hpp"

namespace edgewise {
namespace {

/// The frame being drawn.
struct RasterTarget {
    Image& image;
    bool opaque;  ///< Then it stays so, and blending needs no division.

    void blend(const Color* from, Tile at, int count) const {
        Color* to = &image.at(at);
        if (opaque) {
            for (int i = 0; i < count; ++i) to[i] = art::over_opaque(from[i], to[i]);
        } else {
            for (int i = 0; i < count; ++i) to[i] = art::over(from[i], to[i]);
        }
    }

    void copy(const Color* from, Tile at, int count) const {
        std::memcpy(&image.at(at), from, static_cast<std::size_t>(count) * sizeof(Color));
    }
};

/// A quad's finished pixels, ready to be copied wherever it recurs.
struct Stamp {
    /// The part of a row that is not clear.
    struct Row {
        int first = 0;
        int end = 0;
        bool opaque = true;
    };

    Sheet sheet;  ///< Held, so that no other sheet can take its id.
    std::vector<Color> pixels{};
    std::vector<Row> rows{};

    Stamp(Sheet source, const Quad& quad) : sheet(std::move(source)) {
        art::resample(sheet.image(), quad, Rect::at({}, quad.to.size()), pixels);
        for (int y = 0; y < quad.to.h; ++y) {
            const Color* line = pixels.data() + std::ptrdiff_t{y} * quad.to.w;
            Row row{0, quad.to.w};
            while (row.first < row.end && line[row.first].a == 0) ++row.first;
            while (row.first < row.end && line[row.end - 1].a == 0) --row.end;
            row.opaque = std::all_of(line + row.first, line + row.end,
                                     [](Color pixel) { return pixel.a == 255; });
            rows.push_back(row);
        }
    }

    void press(const RasterTarget& target, Rect to) const {
        const Rect shown = to.clipped(target.image.box());
        for (int y = shown.y; y < shown.bottom(); ++y) {
            const Row row = rows[y - to.y];
            const Tile at{std::max(shown.x, to.x + row.first), y};
            const int count = std::min(shown.right(), to.x + row.end) - at.x;
            if (count <= 0) continue;
            const Color* from = &pixels[to.index_of(at)];
            row.opaque ? target.copy(from, at, count) : target.blend(from, at, count);
        }
    }
};

struct StampKey {
    const void* sheet;
    Quad quad;  ///< Moved to the origin.

    friend bool operator==(const StampKey&, const StampKey&) = default;
};

struct StampKeyHash {
    std::size_t operator()(const StampKey& key) const noexcept {
        const Quad& quad = key.quad;
        std::uint64_t bits = std::hash<const void*>{}(key.sheet);
        for (const int each :
             {quad.from.x, quad.from.y, quad.to.w, quad.to.h, std::bit_cast<int>(quad.tint)}) {
            bits = bits * 1'000'003 + static_cast<std::uint32_t>(each);
        }
        return static_cast<std::size_t>(scramble(bits));
    }
};

}  // namespace

class Rasteriser::Stamps {
public:
    void draw(const RasterTarget& target, const Sheet& sheet, const Quad& quad) {
        if (quad.to.area() > largest_stamp) {
            draw_shown_part(target, sheet, quad);
            return;
        }
        StampKey key{sheet.id(), quad};
        key.quad.to = Rect::at({}, quad.to.size());
        auto found = stamps_.find(key);
        if (found == stamps_.end()) found = remember(key, sheet);
        found->second.press(target, quad.to);
    }

    void fill(const RasterTarget& target, Rect area, Color color) {
        area = area.clipped(target.image.box());
        scratch_.assign(static_cast<std::size_t>(area.w), color);
        for (int y = area.y; y < area.bottom(); ++y) {
            color.a == 255 ? target.copy(scratch_.data(), {area.x, y}, area.w)
                           : target.blend(scratch_.data(), {area.x, y}, area.w);
        }
    }

    void clear(const RasterTarget& target, Color color) {
        const Size size = target.image.size();
        scratch_.assign(static_cast<std::size_t>(size.w), color);
        for (int y = 0; y < size.h; ++y) target.copy(scratch_.data(), {0, y}, size.w);
    }

private:
    using Known = std::unordered_map<StampKey, Stamp, StampKeyHash>;

    // In pixels: 16 MB for one, and 64 MB for all.
    static constexpr std::int64_t largest_stamp = 1 << 22;
    static constexpr std::int64_t budget = 1 << 24;
    static constexpr std::int64_t overhead = 64;

    Known::iterator remember(const StampKey& key, const Sheet& sheet) {
        const std::int64_t cost = key.quad.to.area() + overhead;
        if (spent_ + cost > budget) {
            stamps_.clear();
            spent_ = 0;
        }
        spent_ += cost;
        return stamps_.try_emplace(key, sheet, key.quad).first;
    }

    void draw_shown_part(const RasterTarget& target, const Sheet& sheet, const Quad& quad) {
        constexpr int band_height = 64;
        const Rect shown = quad.to.clipped(target.image.box());
        for (int top = shown.y; top < shown.bottom(); top += band_height) {
            const Rect band = Rect{shown.x, top, shown.w, band_height}.clipped(shown);
            art::resample(sheet.image(), quad, band.moved(Tile{} - quad.to.corner()), scratch_);
            for (int y = band.y; y < band.bottom(); ++y) {
                target.blend(&scratch_[band.index_of({band.x, y})], {band.x, y}, band.w);
            }
        }
    }

    Known stamps_;
    std::int64_t spent_ = 0;
    std::vector<Color> scratch_;
};

Rasteriser::Rasteriser() : stamps_(std::make_unique<Stamps>()) {}
Rasteriser::Rasteriser(Rasteriser&&) noexcept = default;
Rasteriser& Rasteriser::operator=(Rasteriser&&) noexcept = default;
Rasteriser::~Rasteriser() = default;

Status Rasteriser::draw(const DrawList& list, Image& out) {
    if (out.size() != list.frame() || out.data() == nullptr) {
        Result<Image> made = Image::make(list.frame());
        if (!made) return fail(std::move(made.error()));
        out = std::move(*made);
    }
    const RasterTarget target{out, list.background().a == 255};
    stamps_->clear(target, list.background());
    for (const Batch& batch : list.batches()) {
        for (const Quad& quad : list.quads(batch)) {
            batch.sheet.id() == nullptr ? stamps_->fill(target, quad.to, quad.tint)
                                        : stamps_->draw(target, batch.sheet, quad);
        }
    }
    return {};
}

Result<Image> draw_figure(const Figure& figure, int cell) {
    const Size frame = Camera::showing(Rect::at({}, figure.size), cell).frame;
    DrawList list;
    list.reset(frame, transparent);
    list.add(figure, Rect::at({}, frame));
    Image image;
    return Rasteriser().draw(list, image).map([&] { return std::move(image); });
}

}  // namespace edgewise
