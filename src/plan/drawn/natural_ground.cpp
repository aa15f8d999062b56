// Named ground with an outline of its own: a shore with ripples, a cliff, a bridge's planks.
#include "edgewise/map/detail/ground_kinds.hpp"
#include "plan/drawn/drawn.hpp"
#include "plan/drawn/shore.hpp"

namespace edgewise::plan {
namespace {

using detail::GroundPattern;

constexpr Paint shoreline{.line = Role::ink, .width = 0.035};
constexpr Paint ripple_line{.line = Ink(Role::ink, 130), .width = 0.02};

Shape lines_of(const Shore& shore) {
    Shape lines;
    for (const Shore::Stretch& stretch : shore.stretches) lines.polyline(stretch);
    return lines;
}

void add_wavelet(Shape& shape, Point at) {
    shape.move(at + Point{-0.2, -0.02});
    for (const double x : {-0.2, 0.0}) {
        shape.curve(at + Point{x + 0.05, 0.05}, at + Point{x + 0.15, 0.05},
                    at + Point{x + 0.2, -0.02});
    }
}

/// Whether all the tiles round this one are among them.
bool is_amid(const TileMask& tiles, Tile tile) {
    return std::ranges::all_of(all_dirs, [&](Dir dir) { return tiles.contains(tile + dir); });
}

void draw_liquid(const Scene& scene, const TileMask& tiles, Ink fill) {
    const Shore shore = Shore::round(scene, tiles);
    scene.pen.draw(shore.inside, {fill});
    const Hand hand = scene.hand.for_the("ripples");
    Shape ripples;
    for (const Shore::Stretch& stretch : shore.stretches) {
        Dice dice = hand.dice(stretch[2]);
        // Each ring is more broken than the last.
        for (const auto& [depth, kept] : {std::pair{0.11, 0.9}, {0.25, 0.45}}) {
            if (!dice.chance(kept)) continue;
            const std::size_t first = dice.chance(kept) ? 0 : 1;
            Line ripple;
            for (std::size_t i = first; i + 1 < stretch.size(); ++i)
                ripple.push_back(stretch[i] + inward_at(stretch, i) * depth);
            ripples.polyline(ripple);
        }
    }
    tiles.for_each([&](Tile tile) {
        Dice dice = hand.dice(tile);
        if (!is_amid(tiles, tile) || !dice.chance(0.3)) return;
        // Other liquids have marks of their own.
        const std::string_view kind = scene.level.ground().at(tile);
        if (kind.empty() || detail::look_of_ground(kind).pattern == GroundPattern::waves)
            add_wavelet(ripples, centre_of(Rect::at(tile)) + dice.spot(0.2));
    });
    if (scene.is_detailed()) scene.pen.draw(std::move(ripples), ripple_line);
    scene.pen.draw(lines_of(shore), shoreline);
}

/// The face of the cliff is a pale band under the brink, with strokes that run down into the dark.
void draw_chasm(const Scene& scene, const TileMask& tiles) {
    const Shore shore = Shore::round(scene, tiles, 0.035);
    scene.pen.draw(shore.inside, {Role::chasm});
    const Hand hand = scene.hand.for_the("cliff");
    Shape face;
    Shape strokes;
    for (const Shore::Stretch& stretch : shore.stretches) {
        Dice dice = hand.dice(stretch[2]);
        // In a tight bend it is narrower, so that a pit of one tile is still dark.
        const double straightness = dot(inward_at(stretch, 1), inward_at(stretch, 4));
        const double height = std::clamp(straightness, 0.45, 1.0);
        face.polyline(stretch);
        for (std::size_t i = stretch.size(); i-- > 0;) {
            const Point down = inward_at(stretch, i) * height;
            const bool at_an_end = i == 0 || i + 1 == stretch.size();
            face.line(stretch[i] + down * (at_an_end ? 0.16 : dice.roll(0.2, 0.44)));
            if (i == 0) continue;
            add_flick(strokes, stretch[i] + down * 0.42, stretch[i], 0.034);
            const Point brink = between(stretch[i], stretch[i - 1], 0.5);
            add_flick(strokes, brink, brink + down * dice.roll(0.08, 0.22), 0.02);
        }
        face.close();
    }
    scene.pen.draw(std::move(face), {Role::stone});
    if (scene.is_detailed()) scene.pen.draw(std::move(strokes), {Role::hatching});
    scene.pen.draw(lines_of(shore), {.line = Role::ink, .width = 0.06});
}

void draw_scree(const Pen& pen, Dice dice) {
    for (const Point part : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}}) {
        const Point at = part * 0.25 + dice.spot(0.12);
        const double radius = dice.roll(0.04, 0.15);
        Shape stone;
        add_stone(stone, at, radius, dice);
        pen.draw(std::move(stone), {Role::stone, Role::ink, 0.024});
    }
}

void draw_ground_marks(const Scene& scene, const std::string& kind, const TileMask& tiles) {
    if (!scene.is_detailed()) return;
    const Hand hand = scene.hand.for_the("ground");
    const bool stones = detail::look_of_ground(kind).pattern == GroundPattern::stones;
    const Symbol marks = ground_symbol(kind);
    tiles.for_each([&](Tile tile) {
        if (!scene.floor.contains(tile)) return;
        Dice dice = hand.dice(tile);
        const Point at = centre_of(Rect::at(tile));
        if (stones) return draw_scree(scene.pen.at(at), dice);
        const double mirror = dice.chance(0.5) ? 1 : -1;
        // The outline cuts the corners of the outer tiles.
        const bool amid = is_amid(tiles, tile);
        if (amid && dice.chance(0.35)) return;
        marks.draw(scene.pen.at(at + dice.spot(amid ? 0.2 : 0.04), {mirror, 0}).scaled(0.7));
    });
}

Ink wash_of(const PlanStyle& style, const std::string& kind) {
    const detail::GroundLook look = detail::look_of_ground(kind);
    const double strength = look.pattern == GroundPattern::crust ? 255 : 100;
    return look.color.with_alpha(static_cast<std::uint8_t>(strength * style.wash));
}

/// Ground with no shore: a wash, or a faint line where the style has none.
void draw_patch(const Scene& scene, const std::string& kind, const TileMask& tiles) {
    const Shore shore = Shore::round(scene, tiles);
    scene.pen.draw(shore.inside, {wash_of(scene.style, kind)});
    if (scene.style.wash == 0) scene.pen.draw(lines_of(shore), ripple_line);
    draw_ground_marks(scene, kind, tiles);
}

/// For the legend.
void draw_sample(const Pen& pen, const std::string& kind) {
    using enum GroundPattern;
    const GroundPattern pattern = detail::look_of_ground(kind).pattern;
    if (pattern == planks) return draw_planks(pen, Dice(0), true, true);
    const Shape pool = Shape().rounded_box({-0.42, -0.4}, {0.42, 0.4}, 0.25);
    const bool wet = pattern == waves || pattern == ripples || pattern == swell;
    pen.draw(pool, {wet ? Role::water : Role::floor, Role::ink, 0.03});
    Shape marks;
    if (pattern == waves) {
        add_wavelet(marks, {});
        pen.draw(std::move(marks), ripple_line);
    } else if (pattern == depths) {
        for (int i = 0; i < 14; ++i)
            add_flick(marks, heading(i / 14.0) * 0.2, heading(i / 14.0) * 0.42, 0.04);
        pen.draw(std::move(marks), {Role::hatching});
        pen.draw(Shape().circle({}, 0.26), {Role::chasm});
    } else {
        pen.draw(pool, {wash_of(pen.style(), kind)});
        pattern == stones ? draw_scree(pen.scaled(0.75), Dice(0))
                          : ground_symbol(kind).draw(pen.scaled(0.75));
    }
}

}  // namespace

void draw_natural_ground(const Scene& scene, const std::map<std::string, TileMask>& kinds) {
    using enum GroundPattern;
    const auto tiles_of = [&](std::initializer_list<GroundPattern> patterns) {
        TileMask all;
        for (const auto& [kind, tiles] : kinds) {
            if (std::ranges::count(patterns, detail::look_of_ground(kind).pattern) > 0)
                all.insert(tiles);
        }
        return all;
    };
    const auto gulfs = {waves, ripples, swell, crust, bubbles, depths};
    const TileMask bridges = tiles_of({planks});
    // What a bridge crosses goes on under it.
    const auto spread = [&](TileMask tiles) {
        const TileMask own = tiles;
        bridges.for_each([&](Tile tile) {
            if (std::ranges::any_of(all_dirs, [&](Dir dir) { return own.contains(tile + dir); }))
                tiles.insert(tile);
        });
        return scene.into_rock(tiles);
    };

    const TileMask water = tiles_of({waves, ripples, swell});
    // Dry ground lies under the shores. Water of any depth has one shore.
    for (const auto& [kind, tiles] : kinds) {
        const GroundPattern pattern = detail::look_of_ground(kind).pattern;
        if (pattern != planks && std::ranges::count(gulfs, pattern) == 0)
            draw_patch(scene, kind, scene.into_rock(tiles));
    }
    draw_liquid(scene, spread(water), Role::water);
    for (const auto& [kind, tiles] : kinds) {
        const GroundPattern pattern = detail::look_of_ground(kind).pattern;
        if (pattern == ripples || pattern == swell) draw_patch(scene, kind, spread(tiles));
        if (pattern == depths) draw_chasm(scene, spread(tiles));
        if (pattern == crust || pattern == bubbles) {
            draw_liquid(scene, spread(tiles), wash_of(scene.style, kind));
            draw_ground_marks(scene, kind, tiles);
        }
        scene.legend.add({.name = kind,
                          .draw = [name = kind](const Pen& pen) { draw_sample(pen, name); },
                          .is_ground = true});
    }
    draw_bridge(scene, bridges, tiles_of(gulfs));
}

}  // namespace edgewise::plan
