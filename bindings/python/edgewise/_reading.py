"""Reading maps in every format."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from edgewise import _core
from edgewise._dungeon import Dungeon
from edgewise._plumbing import build, existing, warned
from edgewise._records import Format, ScenarioQuery
from edgewise._types import FilePath


class TiledOptions(TypedDict, total=False):
    """How a Tiled map marks what Tiled itself does not define. Names match in any letter case.

    floor_layers: layers or groups whose tiles are floor. By default all that are not solid.
    solid_layers: those whose tiles and objects are solid. By default "walls" and its like.
    solid_properties: a class, a true property or "NAME=VALUE" that makes something solid.
    door_classes: the same, or a name or a layer, that makes something a door.
    solid_shapes: whether a collision shape over a tile's centre makes it solid.
    """

    floor_layers: Sequence[str]
    solid_layers: Sequence[str]
    solid_properties: Sequence[str]
    door_classes: Sequence[str]
    solid_shapes: bool


def load(path: FilePath, format: str | None = None, **tiled: Unpack[TiledOptions]) -> Dungeon:
    """Read a map in any of formats(), which is by default told by its content.

    What was approximated or dropped is told by a ConversionWarning. See TiledOptions for `tiled`.
    """
    read = _core.import_file(existing(path), {"format": format or "", **tiled})
    return Dungeon._of(warned(read)["dungeon"])


def loads(text: str | bytes, format: str | None = None, **tiled: Unpack[TiledOptions]) -> Dungeon:
    """The same from a file's content. Files that it names are sought from the working folder."""
    data = text.encode() if isinstance(text, str) else text
    read = _core.import_text(data, {"format": format or "", **tiled})
    return Dungeon._of(warned(read)["dungeon"])


def load_scenario(path: FilePath) -> list[ScenarioQuery]:
    """Read the path queries of a Moving AI scenario (.scen)."""
    return [build(ScenarioQuery, query) for query in _core.load_scenario(existing(path))]


def formats() -> list[Format]:
    """Every map format."""
    return [build(Format, each) for each in _core.known_formats()]
