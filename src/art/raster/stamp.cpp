#include "art/raster/stamp.hpp"

#include "art/raster/resample.hpp"
#include "edgewise/grid/rng.hpp"

namespace edgewise::art {
namespace {

// In pixels: 16 MB for one stamp, and 64 MB for all.
constexpr std::int64_t largest_stamp = 1 << 22;
constexpr std::int64_t stamp_budget = 1 << 24;
constexpr std::int64_t stamp_overhead = 64;

}  // namespace

Stamp::Stamp(Sheet sheet, const Quad& quad) : sheet_(std::move(sheet)) {
    resample(sheet_.image(), quad, Rect::at({}, quad.to.size()), pixels_);
    for (int y = 0; y < quad.to.h; ++y) {
        const Color* line = pixels_.data() + std::ptrdiff_t{y} * quad.to.w;
        Row row{0, quad.to.w};
        while (row.first < row.end && line[row.first].a == 0) ++row.first;
        while (row.first < row.end && line[row.end - 1].a == 0) --row.end;
        row.opaque = std::all_of(line + row.first, line + row.end,
                                 [](Color pixel) { return pixel.a == 255; });
        solid_ = solid_ && row.opaque && row.end - row.first == quad.to.w;
        rows_.push_back(row);
    }
}

void Stamp::press(const Target& target, Rect to) const {
    const Rect shown = to.clipped(target.clip);
    if (shown.empty()) return;
    const std::ptrdiff_t stride = target.image.size().w;
    const Color* from = &pixels_[to.index_of(shown.corner())];
    Color* onto = &target.image.at(shown.corner());
    if (solid_) {
        for (std::ptrdiff_t y = 0; y < shown.h; ++y)
            Target::copy(from + y * to.w, onto + y * stride, shown.w);
        return;
    }
    const int cut = shown.x - to.x;
    for (std::ptrdiff_t y = 0; y < shown.h; ++y) {
        const Row row = rows_[shown.y - to.y + y];
        const int first = std::max(row.first - cut, 0);
        const int count = std::min(row.end - cut, shown.w) - first;
        if (count <= 0) continue;
        if (row.opaque) {
            Target::copy(from + y * to.w + first, onto + y * stride + first, count);
        } else {
            target.blend(from + y * to.w + first, onto + y * stride + first, count);
        }
    }
}

const Stamp* StampCache::find(const Sheet& sheet, const Quad& quad) {
    if (quad.to.area() > largest_stamp) return nullptr;
    Key key{sheet.id(), quad};
    key.quad.to = Rect::at({}, quad.to.size());
    if (const auto found = stamps_.find(key); found != stamps_.end()) return &found->second;
    if (spent_ > stamp_budget) return nullptr;
    spent_ += quad.to.area() + stamp_overhead;
    return &stamps_.try_emplace(key, sheet, key.quad).first->second;
}

void StampCache::trim() {
    if (spent_ <= stamp_budget) return;
    stamps_.clear();
    spent_ = 0;
}

std::size_t StampCache::Hash::operator()(const Key& key) const noexcept {
    const Quad& quad = key.quad;
    std::uint64_t bits = std::hash<const void*>{}(key.sheet);
    for (const int each :
         {quad.from.x, quad.from.y, quad.to.w, quad.to.h, std::bit_cast<int>(quad.tint)}) {
        bits = bits * 1'000'003 + static_cast<std::uint32_t>(each);
    }
    return static_cast<std::size_t>(scramble(bits));
}

}  // namespace edgewise::art
