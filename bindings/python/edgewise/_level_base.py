"""What every part of Level builds on."""

from edgewise import _core
from edgewise._types import Numbers, Rect


class LevelBase:
    __slots__ = ("__weakref__", "_held")
    _held: object

    @property
    def bounds(self) -> Rect:
        """The box round the floor. Arrays cover this unless given another `area`."""
        return Rect(*_core.measures(self._held)[0])

    def _area(self, area: Numbers | None) -> Rect:
        return self.bounds if area is None else Rect(*_core.array_area(area))
