"""What every part of Level builds on."""

from typing import Any, NamedTuple, Self

from edgewise import _core
from edgewise._types import Numbers, Rect


class Position(NamedTuple):
    """Where a level stands in the dungeon that last held it. It does not keep that one alive."""

    dungeon_name: str = ""
    level: int = 0
    level_count: int = 1


class LevelBase:
    __slots__ = ("__weakref__", "_held", "_position")

    def _hold(self, held: object, position: tuple[Any, ...] = ()) -> Self:
        self._held, self._position = held, Position(*position)
        return self

    @property
    def bounds(self) -> Rect:
        """The box round the floor. Arrays cover this unless given another `area`."""
        return Rect(*_core.bounds(self._held))

    def _area(self, area: Numbers | None) -> Rect:
        return self.bounds if area is None else Rect(*_core.array_area(area))
