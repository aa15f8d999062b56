#include "mesh/themes.hpp"

namespace edgewise::mesh {

Themes::Themes(const Level& level, Rect area) : level_(level), area_(area.grown(1)) {
    const auto paint = [&](Rect box, std::string_view theme) {
        box = box.clipped(area_);
        if (!box.empty()) themes_.resize(static_cast<std::size_t>(area_.area()));
        for (int y = box.y; y < box.bottom(); ++y)
            std::fill_n(&themes_[area_.index_of({box.x, y})], box.w, theme);
    };
    for (const Zone& zone : level.details().zones) paint(zone.box, zone.theme);
    if (level.details().vault) paint(level.details().vault->box, "vault");
}

std::string_view Themes::at(Tile tile) const {
    if (themes_.empty()) return {};
    const Tile floor = floor_near(tile);
    return area_.contains(floor) ? themes_[area_.index_of(floor)] : std::string_view{};
}

Tile Themes::floor_near(Tile tile) const {
    constexpr std::array<Tile, 9> nearest_first{
        {{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (const Tile step : nearest_first) {
        if (level_.layout().is_tile_valid(tile + step)) return tile + step;
    }
    return tile;
}

}  // namespace edgewise::mesh
