"""Draws cave.png, and lists its mixed, corner and edge Wang sets in cave.tsx."""

import math
import pathlib
import random
from collections.abc import Callable

import numpy as np

import edgewise

SIDE, COLUMNS = 32, 12
WAYS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
CLEAR = (0, 0, 0, 0)

Ways = set[tuple[int, int]]
Colour = tuple[int, ...]
Painter = Callable[[Ways, float, float], Colour]  # x and y run from -0.5 to 0.5.
dice = random.Random(1)


def speckled(red: int, green: int, blue: int, by: int) -> Colour:
    shade = dice.choice([0] * 14 + [-by, by])
    return red + shade, green + shade, blue + shade, 255


def ripple(x: float, y: float) -> float:
    """It repeats with every tile, so pieces meet."""
    return math.sin(math.tau * (2 * x + y)) / 2 + math.sin(math.tau * (x - 3 * y) + 1) / 2


def sand(_ways: Ways, _x: float, _y: float) -> Colour:
    return speckled(203, 178, 134, 12)


def rock(ways: Ways, x: float, y: float) -> Colour:
    def depth(x: float, y: float) -> float:
        """How far inside the rock a point is."""
        across, down = (1 if x > 0 else -1, 0), (0, 1 if y > 0 else -1)
        to_side, to_end = 0.5 - abs(x), 0.5 - abs(y)
        if across in ways and down in ways:
            return 1 if (across[0], down[1]) in ways else math.hypot(to_side, to_end)
        if across in ways or down in ways:
            return to_end if across in ways else to_side
        return 0.45 - math.hypot(max(0.45 - to_side, 0), max(0.45 - to_end, 0))

    inside = depth(x, y) + ripple(x, y) / 25
    if inside < 0.05:
        return speckled(170, 143, 108, 8) if inside > -0.03 else sand(ways, x, y)
    if inside < 0.1:
        return 38, 32, 46, 255
    if inside < 0.24:
        return speckled(128, 120, 138, 12)
    return speckled(92, 85, 106, 8) if inside < 0.38 else speckled(58, 53, 72, 5)


def water(ways: Ways, x: float, y: float) -> Colour:
    depth = sum((0.5 + dx * x) * (0.5 + dy * y) for dx, dy in ways) + ripple(x, y) / 30
    if depth < 0.42:
        return (90, 70, 40, 60) if depth > 0.32 else CLEAR
    if depth < 0.48:
        return 222, 240, 236, 255
    return speckled(96, 176, 190, 8) if depth < 0.72 else speckled(62, 138, 172, 7)


def wall(ways: Ways, x: float, y: float) -> Colour:
    def gap(x: float, y: float) -> float:
        """How far a point is from the middle line of the wall."""
        arms = [abs(x * dy + y * dx) for dx, dy in ways if x * dx + y * dy >= 0]
        return min([max(abs(x), abs(y)), *arms])

    if gap(x, y) > 0.16:
        return (40, 25, 20, 70) if gap(x - 0.07, y - 0.07) < 0.16 else CLEAR
    if gap(x, y) > 0.12:
        return 38, 32, 46, 255
    is_joint = int(max(abs(x), abs(y)) * SIDE) == 7
    return (112, 70, 58, 255) if is_joint else speckled(178, 112, 84, 12)


def cases(match: str) -> list[Ways]:
    every = [{way for bit, way in enumerate(WAYS) if bits >> bit & 1} for bits in range(256)]
    if match == "mixed":
        return [w for w in every if all({(x, 0), (0, y)} <= w for x, y in w if x and y)]
    return [w for w in every if w and all(bool(x and y) == (match == "corner") for x, y in w)]


def main() -> None:
    pixels = np.zeros((7 * SIDE, COLUMNS * SIDE, 4), np.uint8)
    lines, count = [], 0

    def add(painter: Painter, ways: Ways, other: int) -> None:
        nonlocal count
        top, left = count // COLUMNS * SIDE, count % COLUMNS * SIDE
        for y, x in np.ndindex(SIDE, SIDE):
            pixels[top + y, left + x] = painter(
                ways, (x + 0.5) / SIDE - 0.5, (y + 0.5) / SIDE - 0.5
            )
        colours = ",".join(str(1 if way in ways else other) for way in WAYS)
        lines.append(f'   <wangtile tileid="{count}" wangid="{colours}"/>')
        count += 1

    for name, match, painter, colours in [
        ("Cave", "mixed", rock, ["Rock", "Sand"]),
        ("Pools", "corner", water, ["Water"]),
        ("Walls", "edge", wall, ["Wall"]),
    ]:
        lines.append(f'  <wangset name="{name}" type="{match}" tile="-1">')
        lines += [f'   <wangcolor name="{each}" color="#808080" tile="-1"/>' for each in colours]
        for ways in cases(match):
            add(painter, ways, 2 if match == "mixed" else 0)
        for _ in range(3 if match == "mixed" else 0):
            add(sand, set(), 2)
        lines.append("  </wangset>")

    here = pathlib.Path(__file__).parent
    edgewise.Picture(pixels, edgewise.Rect(0, 0, COLUMNS, 7)).save(here / "cave.png")
    size = f'tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{7 * COLUMNS}" columns="{COLUMNS}"'
    head = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="cave" {size}>',
        f' <image source="cave.png" width="{COLUMNS * SIDE}" height="{7 * SIDE}"/>',
        ' <tile id="0" probability="0"/>',  # The lone rock, whose colours are those of plain sand.
        " <wangsets>",
    ]
    (here / "cave.tsx").write_text("\n".join([*head, *lines, " </wangsets>", "</tileset>", ""]))


if __name__ == "__main__":
    main()
