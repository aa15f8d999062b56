"""What every part of Level builds on."""

from typing import TYPE_CHECKING, cast

from edgewise import _core
from edgewise._entity import Entity
from edgewise._types import Numbers, Rect

if TYPE_CHECKING:
    from edgewise._level import Level


class LevelBase:
    __slots__ = ("__weakref__", "_held")
    _held: object

    @property
    def bounds(self) -> Rect:
        """The box round the floor. Arrays cover this unless given another `area`."""
        return Rect(*_core.measures(self._held)[0])

    def _area(self, area: Numbers | None) -> Rect:
        return self.bounds if area is None else Rect(*_core.array_area(area))

    def _handle(self, number: int) -> Entity:
        return Entity._of((cast("Level", self), number))

    def _id_of(self, entity: Entity) -> int:
        if not isinstance(entity, Entity):
            raise TypeError(f"expected an Entity, not {type(entity).__name__}")
        if entity._home is None or entity._home[0] is not self:
            raise ValueError("that entity is not on this level")
        return entity._home[1]

    def _footprint(self, subject: Entity | Numbers) -> Numbers:
        """The tiles of an entity, a tile or a rectangle."""
        if isinstance(subject, Entity):
            if subject.level is not None:
                self._id_of(subject)
            return subject.footprint
        return subject if len(subject) == 4 else (*_core.tile(subject), 1, 1)
