#include "media/plan/scene.hpp"

#include "media/plan/palette.hpp"

namespace edgewise::plan {

Scene::Scene(const Level& shown, const PlanOptions& chosen, Rect view, Pen on, Legend& used)
    : level(shown),
      options(chosen),
      area(view.grown(2).clipped(shown.layout().bounds())),
      fog(chosen.fog ? &shown.fog(*chosen.fog) : nullptr),
      pen(on),
      legend(used) {
    const Layout& layout = level.layout();
    floor = layout.floor_in(area);
    if (fog != nullptr) floor.keep(fog->explored);
    for (const Edge edge : layout.doors()) {
        const std::string& key = layout.door_at(edge)->key;
        if (key.empty()) continue;
        key_colors_.try_emplace(key, palette::keys[key_colors_.size() % palette::keys.size()]);
    }
}

std::optional<Color> Scene::key_color(const std::string& item) const {
    const auto found = key_colors_.find(item);
    return found == key_colors_.end() ? std::nullopt : std::optional{found->second};
}

void Scene::place(const Symbol& symbol, Rect on) const {
    symbol.draw(pen.at(centre_of(on)));
    legend.add(symbol);
}

void Scene::tint(const TileMask& tiles, Paint paint) const {
    TileMask known = tiles;
    known.keep(floor);
    pen.draw(Shape().boxes(known.rects()), {paint.fill});
    if (paint.line.a == 0) return;
    paint.fill = transparent;
    pen.draw(lines_along(rim_of(known)), paint);
}

Shape lines_along(std::vector<Edge> edges) {
    Shape lines;
    for (const EdgeRun run : Layout::merge_runs(std::move(edges))) {
        lines.segment(Point(run.first.tile), Point(run[run.length].tile));
    }
    return lines;
}

std::vector<Edge> rim_of(const TileMask& tiles) {
    std::vector<Edge> rim;
    tiles.for_each([&](Tile tile) {
        for (const Dir dir : all_dirs) {
            if (!tiles.contains(tile + dir)) rim.push_back(Edge::of(tile, dir));
        }
    });
    return rim;
}

}  // namespace edgewise::plan
