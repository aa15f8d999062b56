#include "edgewise/art/rasteriser.hpp"

#include "art/raster/resample.hpp"
#include "art/raster/stamp.hpp"
#include "edgewise/art/camera.hpp"

namespace edgewise {

/// A frame is drawn a band at a time, so that the pixels being worked on stay in the cache.
class Rasteriser::Bands {
public:
    void draw(const DrawList& list, Image& out) {
        const Rect frame = out.box();
        sort_into_bands(list, frame);
        for (int top = 0; top < frame.h; top += height) {
            const art::Target target{out, Rect{0, top, frame.w, height}.clipped(frame),
                                     list.background().a == 255};
            row_.assign(static_cast<std::size_t>(frame.w), list.background());
            for (int y = top; y < target.clip.bottom(); ++y)
                std::ranges::copy(row_, &out.at({0, y}));
            for (const Job& job : bands_[top / height]) {
                if (job.stamp != nullptr) {
                    job.stamp->press(target, job.quad->to);
                } else if (job.sheet->id() == nullptr) {
                    fill(target, *job.quad);
                } else {
                    draw_unstamped(target, *job.sheet, *job.quad);
                }
            }
        }
    }

private:
    static constexpr int height = 32;

    struct Job {
        const Quad* quad;
        const Sheet* sheet;
        const art::Stamp* stamp;
    };

    void sort_into_bands(const DrawList& list, Rect frame) {
        stamps_.trim();
        bands_.resize(static_cast<std::size_t>((frame.h + height - 1) / height));
        for (std::vector<Job>& band : bands_) band.clear();
        for (const Batch& batch : list.batches()) {
            for (const Quad& quad : list.quads(batch)) {
                const bool plain = batch.sheet.id() == nullptr;
                const Job job{&quad, &batch.sheet,
                              plain ? nullptr : stamps_.find(batch.sheet, quad)};
                const Rect shown = quad.to.clipped(frame);
                for (int band = shown.y / height; band * height < shown.bottom(); ++band)
                    bands_[band].push_back(job);
            }
        }
    }

    void fill(const art::Target& target, const Quad& quad) {
        const Rect area = quad.to.clipped(target.clip);
        std::fill_n(row_.data(), area.w, quad.tint);
        const Color* from = row_.data();
        Color* onto = &target.image.at(area.corner());
        const std::ptrdiff_t stride = target.image.size().w;
        if (quad.tint.a == 255) {
            for (int y = 0; y < area.h; ++y) art::Target::copy(from, onto + y * stride, area.w);
        } else {
            for (int y = 0; y < area.h; ++y) target.blend(from, onto + y * stride, area.w);
        }
    }

    void draw_unstamped(const art::Target& target, const Sheet& sheet, const Quad& quad) {
        const Rect area = quad.to.clipped(target.clip);
        art::resample(sheet.image(), quad, area.moved(Tile{} - quad.to.corner()), part_);
        for (int y = area.y; y < area.bottom(); ++y) {
            target.blend(&part_[area.index_of({area.x, y})], &target.image.at({area.x, y}), area.w);
        }
    }

    art::StampCache stamps_;
    std::vector<std::vector<Job>> bands_;
    std::vector<Color> row_;
    std::vector<Color> part_;
};

Rasteriser::Rasteriser() : bands_(std::make_unique<Bands>()) {}
Rasteriser::Rasteriser(Rasteriser&&) noexcept = default;
Rasteriser& Rasteriser::operator=(Rasteriser&&) noexcept = default;
Rasteriser::~Rasteriser() = default;

Status Rasteriser::draw(const DrawList& list, Image& out) {
    if (out.size() != list.frame() || out.data() == nullptr) {
        Result<Image> made = Image::make(list.frame());
        if (!made) return fail(std::move(made.error()));
        out = std::move(*made);
    }
    bands_->draw(list, out);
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
