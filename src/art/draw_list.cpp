#include "edgewise/art/draw_list.hpp"

#include <algorithm>

namespace edgewise {

void DrawList::reset(Size frame, Color background) {
    frame_ = frame;
    background_ = background;
    quads_.clear();
    batches_.clear();
}

void DrawList::add(const Sheet& sheet, const Quad& quad) {
    if (quad.tint.a == 0 || !quad.to.overlaps(Rect::at({}, frame_))) return;
    if (sheet.id() != nullptr && (quad.from.empty() || !sheet.image().box().contains(quad.from))) {
        return;
    }
    if (batches_.empty() || batches_.back().sheet.id() != sheet.id()) {
        batches_.push_back({sheet, quads_.size(), 0});
    }
    quads_.push_back(quad);
    ++batches_.back().count;
}

void DrawList::add(const Sprite& sprite, Rect to, Color tint, Flip flip) {
    if (sprite.exists()) add(sprite.sheet, {to, sprite.sheet.source(sprite.index), tint, flip});
}

void DrawList::add(const Figure& figure, Rect to, Color tint, Flip flip) {
    const Rect grid = Rect::at({}, figure.size);
    if (std::ssize(figure.parts) != grid.area()) return;
    const Size cuts = flip.swap_xy ? Size{grid.h, grid.w} : grid.size();
    const auto corner = [&](Tile part) {
        return Tile{to.x + static_cast<int>(std::int64_t{to.w} * part.x / cuts.w),
                    to.y + static_cast<int>(std::int64_t{to.h} * part.y / cuts.h)};
    };
    for (const Tile part : grid) {
        const int sprite = figure.parts[grid.index_of(part)];
        if (!figure.sheet.has(sprite)) continue;
        Tile at = flip.swap_xy ? Tile{part.y, part.x} : part;
        if (flip.mirror_x) at.x = cuts.w - 1 - at.x;
        if (flip.mirror_y) at.y = cuts.h - 1 - at.y;
        const Tile first = corner(at);
        const Tile size = corner(at + Tile{1, 1}) - first;
        add(figure.sheet,
            {Rect::at(first, {size.x, size.y}), figure.sheet.source(sprite), tint, flip});
    }
}

void DrawList::fill(Rect to, Color color) {
    add(Sheet{}, Quad{.to = to.clipped(Rect::at({}, frame_)), .tint = color});
}

void DrawList::group_by_sheet(std::size_t first) {
    const auto mixed = std::ranges::partition_point(
        batches_, [&](const Batch& batch) { return batch.first + batch.count <= first; });
    if (batches_.end() - mixed < 3) return;

    // In order of first use, so that the list does not depend on addresses.
    std::vector<std::pair<Sheet, std::vector<Quad>>> groups;
    for (auto batch = mixed; batch != batches_.end(); ++batch) {
        auto group = std::ranges::find(groups, batch->sheet.id(),
                                       [](const auto& each) { return each.first.id(); });
        if (group == groups.end()) group = groups.insert(group, {batch->sheet, {}});
        const std::span<const Quad> members = quads(*batch);
        group->second.insert(group->second.end(), members.begin(), members.end());
    }
    quads_.resize(mixed->first);
    batches_.erase(mixed, batches_.end());
    for (const auto& [sheet, members] : groups) {
        batches_.push_back({sheet, quads_.size(), members.size()});
        quads_.insert(quads_.end(), members.begin(), members.end());
    }
}

}  // namespace edgewise
