"""Levels together: checking and writing."""

import copy
import math
import os
import pathlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Self, Unpack, cast

from edgewise import _core
from edgewise._graph import RoomGraph
from edgewise._level import Entity, Level
from edgewise._level_base import Position
from edgewise._paths import Route
from edgewise._plumbing import build, count_of, warned
from edgewise._records import Problem
from edgewise._rules import MoveRules, compiled, layers_by_level, without_layers
from edgewise._style import PlanStyle, style_source
from edgewise._types import FilePath, LinkKind, Numbers


class Dungeon:
    """What a file holds: a list of levels. `dungeon[0]` is the first.

    It holds the levels that it is given, not copies. A place is (level index, (x, y)).
    """

    # The files that it was made from, which save() must not lose. It may replace its own file,
    # the one in our format that it was loaded from.
    _inputs: tuple[pathlib.Path, ...] = ()
    _own_file: pathlib.Path | None = None

    def __init__(
        self,
        levels: Level | Iterable[Level] = (),
        name: str = "",
        props: Mapping[str, Any] | None = None,
    ) -> None:
        self.levels = [levels] if isinstance(levels, Level) else list(levels)
        """A plain list. Links name levels by their index in it."""
        self.name = name
        self.props = dict(props or {})
        """Free properties: anything that JSON can hold."""
        self.rules: int | None = None
        """The version of the generator's rules that made it."""
        self._unknown_keys: dict[str, Any] = {}

    @property
    def name(self) -> str:
        """The title of the plans of those levels that have no name of their own."""
        return cast(str, vars(self)["name"])

    @name.setter
    def name(self, name: str) -> None:
        vars(self)["name"] = name
        self._placed_levels()

    def _placed_levels(self) -> list[object]:
        """Tell each level where it stands, which its drawings depend on."""
        held = _held_levels(self.levels)
        for index, level in enumerate(self.levels):
            level._position = Position(self.name, index, len(held))
        return held

    @classmethod
    def _of(cls, parts: dict[str, Any]) -> Self:
        dungeon = cls(map(Level._of, parts["levels"]), parts["name"], parts["props"])
        dungeon.rules, dungeon._unknown_keys = parts["rules"], parts["unknown_keys"]
        return dungeon

    def _edition(self, parts: dict[str, Any]) -> Self:
        edition = self._of(parts)
        edition._inputs = self._inputs
        return edition

    def _parts(self) -> dict[str, Any]:
        own = {"name": self.name, "rules": self.rules, "props": self.props}
        return {**own, "levels": self._placed_levels(), "unknown_keys": self._unknown_keys}

    def connect(
        self, start: tuple[int, Numbers], end: tuple[int, Numbers], kind: LinkKind = "stairs"
    ) -> None:
        """Link two places: both ways, except for a pit."""
        _core.connect({"levels": _held_levels(self.levels)}, kind, start, end)

    def route(
        self,
        start: Entity | tuple[int, Numbers],
        goal: tuple[int, Numbers],
        **rules: Unpack[MoveRules],
    ) -> Route:
        """A cheapest way between two places, by stairs and other links where they help."""
        if isinstance(start, Entity):
            if start.level not in self.levels or start.level is None:
                raise ValueError("that entity is not in this dungeon")
            rules = {"mover": start, **rules}
            start = self.levels.index(start.level), start.grid_pos
        common, layers = without_layers(rules), layers_by_level(rules, start[0])
        found = _core.find_route(
            {"levels": _held_levels(self.levels)},
            start,
            goal,
            compiled(common, self.levels[start[0]] if rules.get("mover") else None),
            [{"level": level, **compiled(own, None)} for level, own in layers.items()],
        )
        places = tuple(found["places"])
        route = Route(places, found["cost"] if places else math.inf, found["outcome"])
        common.pop("mover", None)
        vars(route)["_rules"] = {level: common | layers.get(level, {}) for level in dict(places)}
        return route

    def check(self, *, fit: Numbers | None = None) -> list[Problem]:
        """What makes it unplayable; nothing if it is sound.

        With `fit`, a creature of that (width, height) must enter every room but the vault.
        """
        return [build(Problem, problem) for problem in _core.check(self._parts(), fit)]

    def for_players(self) -> Self:
        """A copy to hand out: no notes, monsters, traps, items or what secret doors hide.

        A ConversionWarning says what to look at first, such as a picture that was painted over.
        """
        return self._edition(warned(_core.player_handout(self._parts()))["dungeon"])

    def subdivided(self, parts: int) -> Self:
        """A copy with each tile cut into parts x parts: 2 turns 10-foot cells into 5-foot ones."""
        return self._edition(_core.subdivide(self._parts(), parts))

    def copy(self) -> Self:
        """A dungeon that shares nothing with this one."""
        other = copy.copy(self)
        other.levels = [level.copy() for level in self.levels]
        other.props = copy.deepcopy(self.props)
        return other

    def save(
        self,
        path: FilePath,
        format: str | None = None,
        *,
        biome: FilePath = "",
        cell: int | None = None,
        picture_prefix: str = "",
        windows: Literal["portal", "wall", "door"] = "portal",
        style: PlanStyle | FilePath = "",
    ) -> list[pathlib.Path]:
        """Write it in one of formats(), by default the one that the path's ending names.

        Return that file and any written beside it. What the format cannot hold is told by a
        ConversionWarning, and a failure leaves old files whole. `biome` and `cell` are for formats
        with a picture; `picture_prefix` is the folder where Foundry's server will find it, and
        `windows` what they are written as in Universal VTT. With a `style`, such as "ink", a battle
        map's picture is a plan.
        """
        options = {
            "format": format or "",
            "biome": str(biome),
            "cell": cell,
            "picture_prefix": picture_prefix,
            "windows": windows,
            "style": style_source(style),
        }
        inputs = [file for file in self._inputs if file != self._own_file]
        files = warned(_core.export_map(self._parts(), path, options, inputs))["files"]
        return [pathlib.Path(file) for file in files]

    def stock(
        self,
        theme: FilePath,
        seed: int | str = 0,
        *,
        party_level: int | None = None,
        fit: Numbers | None = None,
        room: int | None = None,
        level: int = 0,
    ) -> None:
        """Make it an adventure, from a theme's name or file. All that you wrote or placed stays.

        With the id of a `room`, only that room of `level` is rolled again. `party_level` and `fit`
        are by default those of the last time.
        """
        options = {"seed": seed, "party_level": party_level, "fit": fit}
        held = _core.read_theme(os.fspath(theme))
        self.name, self.props = _core.stock(self._parts(), held, options, level, room)

    def save_booklet(
        self,
        path: FilePath,
        *,
        player: bool = False,
        style: FilePath = "ink",
        paper: Literal["a4", "letter"] = "a4",
    ) -> list[pathlib.Path]:
        """Write the story, and every level's map and key, as .pdf, or as .md with pictures."""
        request = {"booklet": True, "player": player, "style": os.fspath(style), "paper": paper}
        files = warned(_core.save_render(self._parts(), path, request))["files"]
        return [pathlib.Path(file) for file in files]

    def graph(self) -> RoomGraph:
        """Its rooms and their connections, from which generate() can roll a new layout."""
        return RoomGraph._of(_core.graph_of(self._parts()))

    def dumps(self) -> str:
        """The text of its file in Edgewise's own format."""
        return _core.write_dungeon(self._parts())

    def __getitem__(self, index: int) -> Level:
        return self.levels[index]

    def __iter__(self) -> Iterator[Level]:
        return iter(self.levels)

    def __len__(self) -> int:
        return len(self.levels)

    def _repr_png_(self) -> bytes | None:
        return self.levels[0]._repr_png_() if self.levels else None

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"<Dungeon{name} of {count_of(len(self), 'level')}>"


def _held_levels(levels: Iterable[Level]) -> list[object]:
    held = []
    for level in levels:
        if not isinstance(level, Level):
            raise TypeError(f"expected a Level, not {type(level).__name__}")
        held.append(level._held)
    return held
