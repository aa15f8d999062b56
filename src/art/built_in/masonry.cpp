// Floors and walls.
#include <vector>

#include "art/built_in/textures.hpp"

namespace edgewise::art {
namespace {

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

}  // namespace edgewise::art
