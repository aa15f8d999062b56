"""Live collections of what a level holds."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from edgewise import _core
from edgewise._level_base import LevelBase
from edgewise._plumbing import build
from edgewise._records import Contents, Door, Item, Mark
from edgewise._types import Edge, Numbers, Tile


class Marks(MutableMapping[Any, Any]):
    """The Mark or Door on each marked edge. An edge is two tiles, or a tile and a direction.

    A kind's name will do for a Mark: `level.marks[(3, 0), "right"] = "window"`.
    """

    def __init__(self, level: LevelBase) -> None:
        self._held = level._held

    def __getitem__(self, edge: Any) -> Mark | Door:
        fields = _core.mark_at(self._held, edge)
        if fields is None:
            raise KeyError(edge)
        return build(Door, fields) if fields["kind"] == "door" else build(Mark, fields)

    def __setitem__(self, edge: Any, mark: Mark | Door | str) -> None:
        if not isinstance(mark, Mark | Door | str):
            raise TypeError(f"expected a Mark, a Door or a kind, not {type(mark).__name__}")
        fields = {"kind": mark} if isinstance(mark, str) else {"kind": "door", **vars(mark)}
        _core.set_mark(self._held, edge, fields)

    def __delitem__(self, edge: Any) -> None:
        if edge not in self:
            raise KeyError(edge)
        _core.clear_mark(self._held, edge)

    def __iter__(self) -> Iterator[Edge]:
        return iter(_core.marked_edges(self._held))

    def __len__(self) -> int:
        return len(_core.marked_edges(self._held))

    def __repr__(self) -> str:
        return repr(dict(self))


class Doors(Mapping[Any, Door]):
    """The Door on each edge that has one. Keys are listed with the upper or left tile first."""

    def __init__(self, level: LevelBase) -> None:
        self._marks = Marks(level)

    def __getitem__(self, edge: Any) -> Door:
        mark = self._marks[edge]
        if not isinstance(mark, Door):
            raise KeyError(edge)
        return mark

    def __iter__(self) -> Iterator[Edge]:
        return (edge for edge in self._marks if edge in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


class TileContents(MutableMapping[Any, Contents]):
    """The Contents of each tile that holds something. An id will do for an Item."""

    def __init__(self, level: LevelBase) -> None:
        self._held = level._held

    def __getitem__(self, tile: Numbers) -> Contents:
        contents = build(Contents, _core.contents_at(self._held, tile))
        if contents == Contents():
            raise KeyError(tile)
        return contents

    def __setitem__(self, tile: Numbers, contents: Contents) -> None:
        if not isinstance(contents, Contents):
            raise TypeError(f"expected Contents, not {type(contents).__name__}")
        if isinstance(contents.items, str):
            raise TypeError("items: expected a sequence, not str")
        items = [Item(each) if isinstance(each, str) else each for each in contents.items]
        _core.edit_contents(self._held, tile, {**vars(contents), "items": items})

    def __delitem__(self, tile: Numbers) -> None:
        if tile not in self:
            raise KeyError(tile)
        _core.clear_contents(self._held, tile)

    def __iter__(self) -> Iterator[Tile]:
        return iter([tile for tile in _core.tiles_with_contents(self._held) if tile in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))
