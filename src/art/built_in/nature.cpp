// The land outside, and what weather does to stone.
#include "art/built_in/textures.hpp"

namespace edgewise::art {

namespace {

/// A box inside the tile, with a row to spare below it for a shadow.
Rect any_blot(int height, Rng& rng) {
    const int width = rng.between(6, 9);
    return Rect::at(somewhere_in({0, 0, sprite_side - width, sprite_side - height}, rng),
                    {width, height});
}

}  // namespace

Image drifts(const Ramp& snow, Rng& rng) {
    Image tile = blank({}, snow[2]);
    for (int count = rng.between(1, 2); count > 0; --count) {
        const Rect drift = any_blot(4, rng);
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
        const Rect crust = any_blot(5, rng);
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
    const Rect patch = any_blot(4, rng);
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
