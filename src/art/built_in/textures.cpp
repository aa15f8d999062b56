#include "art/built_in/textures.hpp"

#include <vector>

namespace edgewise::art {
namespace {

constexpr Rect whole_tile{0, 0, sprite_side, sprite_side};

Tile somewhere_in(Rect area, Rng& rng) {
    const int x = area.x + rng.below(area.w);
    return {x, area.y + rng.below(area.h)};
}

/// Short dashes read as grain, where single pixels would read as noise.
void add_grain(Image& tile, Rect area, Color color, int count, Rng& rng) {
    for (int i = 0; i < count && !area.empty(); ++i) {
        const Tile at = somewhere_in(area, rng);
        put(tile, Rect::at(at, {rng.between(1, 3), 1}).clipped(area), color);
    }
}

/// A stone lit from above, with the joint along its right and bottom. `shade` is its own.
void lay_stone(Image& tile, Rect box, const Ramp& stone, Color shade, Rng& rng) {
    const Rect face{box.x, box.y, box.w - 1, box.h - 1};
    put(tile, box, stone[0]);
    put(tile, face, shade);
    put(tile, Rect{face.x, face.y, face.w, 1}, mixed(shade, stone[4], 45));
    if (face.h > 3)
        put(tile, Rect{face.x, face.bottom() - 1, face.w, 1}, mixed(shade, stone[1], 60));
    const auto grains = static_cast<int>(face.area() / 60);
    add_grain(tile, face.grown(-1), mixed(shade, stone[1], 55), grains, rng);
    add_grain(tile, face.grown(-1), mixed(shade, stone[3], 60), grains, rng);
    for (const int x : {face.x, face.right() - 1}) {
        for (const int y : {face.y, face.bottom() - 1}) {
            if (face.h > 3 && rng.percent(60)) put(tile, Tile{x, y}, mixed(stone[0], stone[1], 60));
        }
    }
}

Color any_shade(const Ramp& stone, Rng& rng) {
    const int lean = rng.between(-2, 2) * 25;
    return lean < 0 ? mixed(stone[2], stone[1], -lean) : mixed(stone[2], stone[3], lean);
}

std::vector<Tile> crack_line(Rng& rng) {
    std::vector<Tile> line{somewhere_in({3, 1, 9, 5}, rng)};
    const int lean = rng.percent(50) ? 1 : -1;
    for (int left = rng.between(5, 8); left > 0; --left) {
        line.push_back(line.back() + Tile{rng.percent(55) ? lean : 0, 1});
    }
    return line;
}

/// Rows of stones that run on into the next tile, where their shade must therefore agree.
Image courses(const Ramp& stone, Size each, Rng& rng) {
    Image tile = blank();
    int shift = 0;
    for (int y = sprite_side - each.h; y > -each.h; y -= each.h) {
        for (int x = -shift; x < sprite_side; x += each.w) {
            const bool shared = x < 0 || x + each.w > sprite_side;
            lay_stone(tile, Rect::at({x, y}, each), stone,
                      shared ? stone[2] : any_shade(stone, rng), rng);
        }
        shift = each.w / 2 - shift;
    }
    return tile;
}

/// The top overhangs the face a little, and the foot is dirty.
Image shaded_as_face(Image tile) {
    put(tile, Rect{0, sprite_side - face_rows, sprite_side, 1}, ink.with_alpha(130));
    put(tile, Rect{0, sprite_side - 3, sprite_side, 3}, ink.with_alpha(30));
    put(tile, Rect{0, sprite_side - 1, sprite_side, 1}, ink.with_alpha(120));
    return tile;
}

}  // namespace

Image flagstones(const Ramp& stone, Rng& rng) {
    std::vector<Rect> slabs{whole_tile};
    for (int cuts = rng.pick(std::array{0, 0, 1, 1, 2, 2}); cuts > 0; --cuts) {
        const Rect last = slabs.back();
        const int at = rng.between(6, 10);
        const bool upright = last.w == last.h ? rng.percent(50) : last.w > last.h;
        slabs.back() =
            upright ? Rect{last.x, last.y, at, last.h} : Rect{last.x, last.y, last.w, at};
        slabs.push_back(upright ? Rect{at, last.y, last.w - at, last.h}
                                : Rect{last.x, at, last.w, last.h - at});
        rng.shuffle(slabs);
    }
    Image tile = blank();
    for (const Rect slab : slabs) lay_stone(tile, slab, stone, any_shade(stone, rng), rng);
    if (slabs.size() == 1 && rng.percent(30)) {
        for (const Tile pixel : crack_line(rng)) put(tile, pixel, mixed(stone[0], stone[1], 40));
    }
    return tile;
}

Image cobbles(const Ramp& stone, Rng& rng) {
    Image tile = blank();
    for (const int y : {0, 8}) {
        const int cut = rng.between(6, 10);
        lay_stone(tile, {0, y, cut, 8}, stone, any_shade(stone, rng), rng);
        lay_stone(tile, {cut, y, sprite_side - cut, 8}, stone, any_shade(stone, rng), rng);
    }
    return tile;
}

Image plates(const Ramp& metal, Rng& rng) {
    Image tile = blank();
    lay_stone(tile, whole_tile, metal, any_shade(metal, rng), rng);
    for (const Tile rivet : {Tile{2, 2}, Tile{12, 2}, Tile{2, 11}, Tile{12, 11}}) {
        put(tile, rivet, metal[4]);
        put(tile, rivet + Tile{0, 1}, metal[0]);
    }
    if (rng.percent(12)) {
        for (const int y : {5, 7, 9})
            put(tile, Rect{5, y, 5, 1}, mixed(metal[0], Color::rgb(0xFF6A20), y * 6));
    }
    return tile;
}

Image ice_sheet(const Ramp& ice, Rng& rng) {
    Image tile = blank();
    lay_stone(tile, whole_tile, ice, any_shade(ice, rng), rng);
    for (int streaks = rng.between(0, 2); streaks > 0; --streaks) {
        const Tile from = somewhere_in({2, 7, 7, 6}, rng);
        for (int i = rng.between(2, 5); i >= 0; --i)
            put(tile, from + Tile{i, -i}, ice[4].with_alpha(130));
    }
    return tile;
}

Image inlay(const Ramp& marble, Rng& rng) {
    Image tile = blank({}, marble[1]);
    for (const Tile pixel : whole_tile) {
        const int out = (std::abs(2 * pixel.x - 15) + std::abs(2 * pixel.y - 15)) / 2;
        if (out < 8) put(tile, pixel, marble[pixel.y < 8 ? 3 : 2]);
        if (out == 8) put(tile, pixel, mixed(marble[1], gold_ramp[2], 60));
    }
    add_grain(tile, {5, 5, 6, 6}, marble[4].with_alpha(90), 2, rng);
    return tile;
}

Image bricks(const Ramp& stone, Rng& rng) {
    return shaded_as_face(courses(stone, {8, 3}, rng));
}

Image ashlar(const Ramp& stone, Rng& rng) {
    return shaded_as_face(courses(stone, {8, 5}, rng));
}

Image gilded_panels(const Ramp& stone, Rng& rng) {
    Image tile = courses(stone, {8, sprite_side}, rng);
    for (const int y : {7, 13}) {
        put(tile, Rect{0, y, sprite_side, 1}, gold_ramp[3]);
        put(tile, Rect{0, y + 1, sprite_side, 1}, gold_ramp[1]);
    }
    for (const int x : {3, 11}) put(tile, Rect{x, 10, 1, 2}, gold_ramp[2]);
    return shaded_as_face(tile);
}

Image coping(const Ramp& stone, Rng& rng) {
    return courses(stone, {sprite_side, 8}, rng);
}

Image drifts(const Ramp& snow, Rng& rng) {
    Image tile = blank({}, snow[2]);
    for (int count = rng.between(1, 2); count > 0; --count) {
        const Rect drift = Rect::at(somewhere_in({0, 0, 8, 11}, rng), {rng.between(6, 8), 4});
        put_oval(tile, drift.moved({0, 1}), snow[1]);
        put_oval(tile, drift, snow[3]);
    }
    return tile;
}

Image bedrock(const Ramp& rock, Rng& rng) {
    Image tile = blank({}, rock[1]);
    add_grain(tile, whole_tile, rock[0], 5, rng);
    for (int stones = rng.between(0, 2); stones > 0; --stones) {
        const Tile at = somewhere_in({0, 0, 11, 12}, rng);
        const Rect stone = Rect::at(at, {rng.between(3, 5), 3});
        put_oval(tile, stone.moved({0, 1}), rock[0]);
        put_oval(tile, stone, rock[2]);
    }
    return tile;
}

Image meadow(const Ramp& grass, Rng& rng) {
    Image tile = blank({}, grass[2]);
    add_grain(tile, whole_tile, mixed(grass[2], grass[1], 50), 4, rng);
    for (int tufts = rng.between(1, 3); tufts > 0; --tufts) {
        const Tile at = somewhere_in({1, 2, 13, 13}, rng);
        const Color blade = grass[rng.percent(50) ? 1 : 3];
        for (const Tile step : {Tile{-1, -1}, Tile{0, 0}, Tile{1, -1}, Tile{1, -2}})
            put(tile, at + step, blade);
    }
    if (rng.percent(20)) {
        const Tile at = somewhere_in(whole_tile.grown(-2), rng);
        const Color petal = Color::rgb(rng.percent(50) ? 0xF7F4EA : 0xF0B5C8);
        for (const Tile step : {Tile{-1, 0}, Tile{1, 0}, Tile{0, -1}, Tile{0, 1}})
            put(tile, at + step, petal);
        put(tile, at, gold_ramp[3]);
    }
    return tile;
}

Image waves(const Ramp& liquid, Rng& rng) {
    Image tile = blank({}, liquid[2]);
    for (const int y : {0, 8}) {
        const Tile at = somewhere_in({1, y + 1, 8, 4}, rng);
        const int length = rng.between(3, 6);
        const Color crest = liquid[rng.pick(std::array{1, 1, 3, 3, 3, 4})];
        put(tile, Rect::at(at, {length, 1}), crest);
        for (const int x : {-1, length}) put(tile, at + Tile{x, 1}, crest.with_alpha(150));
    }
    return tile;
}

Image lava(const Ramp& heat, Rng& rng) {
    Image tile = waves(heat, rng);
    for (int plates = rng.pick(std::array{0, 0, 1, 1, 2}); plates > 0; --plates) {
        const Rect crust = Rect::at(somewhere_in({0, 0, 7, 10}, rng), {rng.between(6, 9), 5});
        put_oval(tile, crust.moved({0, 1}), heat[3]);
        put_oval(tile, crust, heat[1]);
        put_oval(tile, crust.grown(-1), heat[0]);
    }
    return tile;
}

// It takes the joints first, which are darker than the stone.
void grow_moss(Image& tile, const Ramp& leaves, Rng& rng) {
    int sum = 0;
    for (const Tile pixel : whole_tile) sum += tile.at(pixel).g;
    const int joint = sum / (sprite_side * sprite_side) - 12;
    const Image bare = tile;
    const Rect damp = Rect::at(somewhere_in(whole_tile, rng)).grown(rng.between(4, 9));
    for (const Tile pixel : damp.clipped(whole_tile)) {
        if (bare.at(pixel).g > joint) continue;
        put(tile, pixel, leaves[rng.between(1, 2)]);
        if (rng.percent(30)) put(tile, pixel - Tile{0, 1}, leaves[rng.between(2, 3)]);
        if (rng.percent(15)) put(tile, pixel - Tile{1, 0}, leaves[2]);
    }
    if (!rng.percent(25)) return;
    const Rect patch = Rect::at(somewhere_in({0, 1, 8, 9}, rng), {rng.between(6, 8), 4});
    put_oval(tile, patch.moved({0, 1}), leaves[1]);
    put_oval(tile, patch, leaves[2]);
    add_grain(tile, {patch.x + 1, patch.y, patch.w - 2, 2}, leaves[3], 3, rng);
}

void flood(Image& tile, const Ramp& water, Rng& rng) {
    const Image surface = waves(water, rng);
    for (const Tile pixel : whole_tile) put(tile, pixel, surface.at(pixel).with_alpha(170));
}

void scorch(Image& tile, Rng& rng) {
    add_grain(tile, whole_tile, ink.with_alpha(50), 8, rng);
    if (rng.percent(12)) {
        const std::vector<Tile> line = crack_line(rng);
        for (const Tile pixel : line)
            put(tile, Rect{pixel.x - 1, pixel.y, 3, 1}, Color::rgb(0xB0301C, 90));
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            put(tile, line[i], Color::rgb(i % 3 == 0 ? 0xFFB040 : 0xE8602A));
        }
    } else if (rng.percent(30)) {
        put(tile, somewhere_in(whole_tile, rng), Color::rgb(0xFF8A30));
    }
}

Image halo() {
    Image light = blank({3, 3});
    for (const int inset : {0, 3, 6, 9, 12, 15, 18})
        put_oval(light, light.box().grown(-inset), white.with_alpha(inset == 0 ? 20 : 38));
    return light;
}

}  // namespace edgewise::art
