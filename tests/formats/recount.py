"""Counts what LDtk and Gridmonger files hold, and compares that with what Edgewise makes of them.

Usage: recount.py PROGRAM FOLDER...

It shares no code with the readers, and sees their work only through `edgewise convert`.
"""

import json
import os
import re
import struct
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Tile = tuple[int, int]
Facts = dict[str, object]

SKIPPED = 77
DOOR_WALLS = {11, 20, 21, 23, 24, 25}
DOOR_FLOORS = {20, 21, 22, 23, 24, 25, 26}
SOLID_WALLS = {10, 30, 31, 40, 41, 50, 51, 60, 70, 71}
STAIRS = {50, 51, 52, 53}


def tiles_in(rects: list[list[int]]) -> set[Tile]:
    return {(x + i, y + j) for x, y, w, h in rects for i in range(w) for j in range(h)}


def rooms_of(level: Json) -> dict[Tile, int]:
    return {
        tile: room["id"]
        for room in level["rooms"]
        for tile in tiles_in(room.get("rects", []) + [[*at, 1, 1] for at in room.get("tiles", [])])
    }


def chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    while len(data) >= 8:
        name, size = struct.unpack_from("<4sI", data)
        body, data = data[8 : 8 + size], data[8 + size + size % 2 :]
        yield (body[:4], body[4:]) if name in (b"RIFF", b"LIST") else (name, body)


def planes(data: bytes, cells: int) -> Iterator[bytes]:
    while data:
        packing, data = data[0], data[1:]
        if packing == 0:
            plane, data = data[:cells], data[cells:]
        elif packing == 1:
            end = 4 + int.from_bytes(data[:4], "little")
            plane = re.sub(
                rb"(?s)[\x80-\xff].", lambda run: run[0][1:] * (run[0][0] - 127), data[4:end]
            )
            data = data[end:]
        else:
            plane = bytes(cells)
        yield plane


class Chart:
    """One level of a Gridmonger map."""

    def __init__(self, data: bytes) -> None:
        parts = dict(chunks(data))
        heading = parts[b"prop"]
        for _ in ("location", "level"):
            heading = heading[2 + int.from_bytes(heading[:2], "little") :]
        _, rows, columns = struct.unpack_from("<hHH", heading)
        cells = [(x, y) for y in range(rows + 1) for x in range(columns + 1)]
        floors, _, _, tops, lefts, _ = (
            {cell: code for cell, code in zip(cells, plane, strict=True) if code}
            for plane in planes(parts[b"cell"], len(cells))
        )
        self.floors = {(x, y): code for (x, y), code in floors.items() if x < columns and y < rows}
        self.walls = {((x, y - 1), (x, y)): code for (x, y), code in tops.items()}
        self.walls |= {((x - 1, y), (x, y)): code for (x, y), code in lefts.items()}
        self.notes = int.from_bytes(parts.get(b"anno", b"")[:2], "little")

    def edges(self, codes: set[int], sides: int = 1) -> set[tuple[Tile, Tile]]:
        """Those with one of the codes, and with floor on at least that many sides."""
        return {
            edge
            for edge, code in self.walls.items()
            if code in codes and sum(tile in self.floors for tile in edge) >= sides
        }

    def facts(self) -> Facts:
        one_way = set()
        for first, second in self.edges({24, 25}):
            north_or_east = (second, first) if first[0] == second[0] else (first, second)
            one_way.add(north_or_east if self.walls[first, second] == 24 else north_or_east[::-1])
        return {
            "floor": set(self.floors),
            "walls": self.edges(SOLID_WALLS, sides=2),
            "doors": self.edges(DOOR_WALLS),
            "locked": self.edges({21}),
            "secret": self.edges({11, 23}),
            "one way": one_way,
            "door tiles": {tile for tile, code in self.floors.items() if code in DOOR_FLOORS},
            "notes": self.notes,
        }

    def facts_as_read(self, level: Json) -> Facts:
        rooms = rooms_of(level)
        marks = {tuple(map(tuple, edge["between"])): edge for edge in level.get("edges", [])}
        by_edge = {(min(pair), max(pair)): mark for pair, mark in marks.items()}
        drawn = {edge: mark for edge, mark in by_edge.items() if edge in self.walls}
        inner = [
            (tile, beside)
            for tile in rooms
            for beside in ((tile[0] + 1, tile[1]), (tile[0], tile[1] + 1))
            if beside in rooms
        ]

        def is_wall(a: Tile, b: Tile) -> bool:
            return by_edge[a, b]["kind"] == "wall" if (a, b) in by_edge else rooms[a] != rooms[b]

        beside_added = {tile for edge in by_edge.keys() - drawn.keys() for tile in edge}
        tiles = level.get("tiles", [])
        kept = {tuple(tile["at"]) for tile in tiles if "floor" in tile.get("props", {})}
        signs = {"label", "note_icon", "caption_color"}
        return {
            "floor": set(rooms),
            "walls": {edge for edge in inner if is_wall(*edge)},
            "doors": {edge for edge, mark in drawn.items() if mark["kind"] == "door"},
            "locked": {edge for edge, mark in drawn.items() if mark.get("state") == "locked"},
            "secret": {edge for edge, mark in drawn.items() if mark.get("secret")},
            "one way": {
                pair
                for pair, mark in marks.items()
                if mark.get("one_way") and (min(pair), max(pair)) in drawn
            },
            "door tiles": {t for t in beside_added | kept if self.floors.get(t) in DOOR_FLOORS},
            "notes": sum("note" in t or bool(signs & t.get("props", {}).keys()) for t in tiles),
        }


def gridmonger_facts(path: Path, levels: list[Json]) -> Iterator[tuple[Facts, Facts]]:
    parts = dict(chunks(next(chunks(path.read_bytes()))[1]))
    charts = [Chart(data) for _, data in chunks(parts[b"lvls"])]
    yield {"levels": len(charts)}, {"levels": len(levels)}
    for chart, level in zip(charts, levels, strict=False):
        yield chart.facts(), chart.facts_as_read(level)
    links = set()
    for a, ay, ax, b, by, bx in struct.iter_unpack("<6H", parts[b"lnks"][2:]):
        ends = charts[a].floors.get((ax, ay)), charts[b].floors.get((bx, by))
        if all(ends):
            links.add((a, ax, ay, b, bx, by))
            if STAIRS & set(ends):
                links.add((b, bx, by, a, ax, ay))
    as_read = {
        (index, *link["at"], link.get("level", index), *link["to"])
        for index, level in enumerate(levels)
        for link in level.get("links", [])
    }
    yield {"links": links}, {"links": as_read}


def ldtk_values(layer: Json) -> dict[Tile, int]:
    listed = enumerate(layer.get("intGridCsv", []))
    cells = dict(listed) or {cell["coordId"]: cell["v"] + 1 for cell in layer.get("intGrid", [])}
    return {(i % layer["__cWid"], i // layer["__cWid"]): v for i, v in cells.items() if v}


def ldtk_level_facts(source: Json, level: Json, project: Json, folder: Path) -> tuple[Facts, Facts]:
    """Each painted cell is rock or is kept by name, and one that is called a wall is rock."""
    kept = level["props"]["ldtk"]
    size = kept["tile_size"]
    kinds = {layer["uid"]: layer for layer in project["defs"]["layers"]}
    pictures = {each["uid"]: each["relPath"] or "" for each in project["defs"]["tilesets"]}
    box = tiles_in([[0, 0, -(-source["pxWid"] // size), -(-source["pxHei"] // size)]])
    rock: set[Tile] = set()
    sprites: Counter[str] = Counter()
    entities: Counter[str] = Counter()
    for layer in source["layerInstances"]:
        name, grid = layer["__identifier"], layer["__gridSize"]
        values = kinds[layer["layerDefUid"]]["intGridValues"]
        names = {each.get("value", i + 1): each["identifier"] for i, each in enumerate(values)}
        others = kept.get("values", {}).get(name, {}).keys() - {"wall", "walls"}
        solid = {
            at for at, v in ldtk_values(layer).items() if (names.get(v) or str(v)) not in others
        }
        if name.lower() in ("walls", "collisions"):
            solid |= {(t["px"][0] // grid, t["px"][1] // grid) for t in layer["gridTiles"]}
        dx, dy = layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"]
        if solid:
            middles = {t: ((t[0] + 0.5) * size - dx, (t[1] + 0.5) * size - dy) for t in box}
            rock |= {tile for tile, (x, y) in middles.items() if (x // grid, y // grid) in solid}
        picture = folder / pictures.get(layer["__tilesetDefUid"], "")
        if picture.suffix in (".png", ".jpg") and picture.is_file():
            sprites[name] += len(layer["gridTiles"]) + len(layer["autoLayerTiles"])
        entities[name] += len(layer["entityInstances"])

    doors = {json.dumps(edge["props"]["ldtk"]) for edge in level.get("edges", [])}
    things = [json.loads(door) for door in doors]
    doorways = {
        (x, y)
        for left, top, w, h in (thing["pixels"] for thing in things)
        for x, y in rock
        if left <= (x + 0.5) * size <= left + w and top <= (y + 0.5) * size <= top + h
    }
    things += [
        each["props"]["ldtk"] for each in level.get("entities", []) + kept.get("entities", [])
    ]
    drawn: Counter[str] = Counter()
    for layer in level.get("art", {}).get("layers", []):
        rows = [row for patch in layer.get("patches", []) for row in patch["rows"]]
        cells = sum(cell != "." for row in rows for cell in row.split())
        is_backdrop = any(
            level["art"]["sheets"][int(stamp["cell"].rpartition(":")[0] or 0)]["asset"].startswith(
                "background "
            )
            for stamp in layer.get("stamps", [])[:1]
        )
        drawn[layer["name"]] += 0 if is_backdrop else cells + len(layer.get("stamps", []))
    return (
        {"floor": box - rock - doorways, "sprites": +sprites, "entities": +entities},
        {
            "floor": set(rooms_of(level)) - doorways,
            "sprites": +drawn,
            "entities": Counter(thing["layer"] for thing in things),
        },
    )


def ldtk_facts(path: Path, levels: list[Json]) -> Iterator[tuple[Facts, Facts]]:
    project = json.loads(path.read_bytes())
    sources = [
        level for world in [project, *project.get("worlds", [])] for level in world["levels"]
    ]
    yield {"levels": len(sources)}, {"levels": len(levels)}
    for listed, level in zip(sources, levels, strict=False):
        file = listed.get("externalRelPath")
        source = json.loads((path.parent / file).read_bytes()) if file else listed
        yield ldtk_level_facts(source, level, project, path.parent)


def faults_of(path: Path, program: str, scratch: Path) -> Iterator[str]:
    native = scratch / "read.json"
    native.unlink(missing_ok=True)
    run = subprocess.run([program, "convert", path, native], capture_output=True, check=False)
    if run.returncode != 0:
        yield run.stderr.decode()
        return
    count = gridmonger_facts if path.suffix == ".gmm" else ldtk_facts
    for wanted, found in count(path, json.loads(native.read_bytes())["levels"]):
        for name, fact in wanted.items():
            other = found[name]
            if isinstance(fact, set) and isinstance(other, set) and fact != other:
                yield f"{name}: lost {sorted(fact - other)[:5]}, added {sorted(other - fact)[:5]}"
            elif fact != other:
                yield f"{name}: {other} in place of {fact}"


def main(program: str, *folders: str) -> int:
    files = [
        path
        for folder in folders
        for path in sorted(Path(folder).rglob("*"))
        if path.suffix in (".gmm", ".ldtk")
    ]
    if not files:
        print("There are no files to count.")
        return 1 if "CI" in os.environ else SKIPPED
    wrong = 0
    with tempfile.TemporaryDirectory() as scratch:
        for path in files:
            faults = list(faults_of(path, program, Path(scratch)))
            wrong += bool(faults)
            for fault in faults:
                print(f"{path}: {fault}")
    print(f"{len(files) - wrong} of {len(files)} files agree.")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
