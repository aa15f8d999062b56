"""Creatures and props."""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from typing import Any, Generic, Self, TypeVar, overload

from numpy.typing import ArrayLike

from edgewise import _core
from edgewise._art import Texture
from edgewise._grid import integers
from edgewise._level_base import LevelBase
from edgewise._live import HeldProps, Props, PropStore
from edgewise._plumbing import build, frozen
from edgewise._records import CarriedLight, Stance
from edgewise._types import Direction, Numbers, Rect, Size, Tile

T = TypeVar("T")
Given = TypeVar("Given")


class Field(Generic[T, Given]):
    """An attribute that its owner reads with _fields() and writes with _edit()."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type, /) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None, /) -> T: ...
    def __get__(self, instance: Any, owner: type | None = None, /) -> Any:
        return self if instance is None else frozen(instance._fields(self._name)[self._name])

    def __set__(self, instance: Any, value: Given, /) -> None:
        instance._edit({self._name: value})


_USUAL = _core.patched_entity({}, {})


class EntityBase:
    """All of Entity that needs no Level, so that the parts of Level can take one."""

    __slots__ = ("_home", "_texture", "_value")

    grid_pos: Field[Tile, Numbers] = Field("Its top left tile (x, y).")
    tile_size: Field[Size, Numbers] = Field(
        "Its (width, height) in tiles. A change crops the sprite grid, or pads it with -1."
    )
    kind: Field[str, str] = Field('Free text, such as "monster", "hero", "clutter" or "trap".')
    name: Field[str, str] = Field("Without a sprite, it is drawn as its name, else as its kind.")
    faction: Field[str, str] = Field("Entities of one faction are allies, and share their fog.")
    facing: Field[Direction | None, Direction | None] = Field("The way it looks, if any.")
    blocking: Field[bool, bool] = Field("Two blocking entities never share a tile.")
    sprite_index: Field[int, int] = Field("Stretched over it when it has no grid; -1 for none.")
    overlays: Field[list[int], Numbers] = Field("Sprites drawn over it, such as a badge.")
    health: Field[tuple[int, int] | None, Numbers | None] = Field("(now, full), drawn as a bar.")
    blocks_sight: Field[bool, bool] = Field("It is seen whole, and hides what is behind it.")
    darkvision: Field[int, int] = Field("How far it sees in the dark, in tiles.")

    def __init__(
        self,
        grid_pos: Numbers = (0, 0),
        texture: Texture | None = None,
        sprite_index: int = -1,
        *,
        tile_size: Numbers | None = None,
        sprite_grid: ArrayLike | None = None,
        sprite_indices: Numbers | None = None,
        kind: str = "",
        name: str = "",
        faction: str = "",
        facing: Direction | None = None,
        blocking: bool = True,
        overlays: Numbers = (),
        health: Numbers | None = None,
        blocks_sight: bool = False,
        light: CarriedLight | None = None,
        darkvision: int = 0,
        stance: Stance | None = None,
        props: Mapping[str, Any] | None = None,
    ) -> None:
        """The size is by default that of `sprite_grid`, or else 1x1."""
        if sprite_grid is not None and sprite_indices is not None:
            raise ValueError("give sprite_grid or sprite_indices, not both")
        if tile_size is None:
            tile_size = (1, 1) if sprite_grid is None else _rows_of(sprite_grid).shape[::-1]
        self._home: tuple[LevelBase, int] | None = None
        self._texture: Texture | None = None
        self._value = _core.patched_entity(
            _USUAL,
            {
                "grid_pos": grid_pos,
                "tile_size": tile_size,
                "sprite_index": sprite_index,
                "sprite_indices": () if sprite_indices is None else sprite_indices,
                "kind": kind,
                "name": name,
                "faction": faction,
                "facing": facing,
                "blocking": blocking,
                "overlays": overlays,
                "health": health,
                "blocks_sight": blocks_sight,
                "light": light,
                "darkvision": darkvision,
                "stance": stance,
                "props": {} if props is None else props,
            },
        )
        if sprite_grid is not None:
            self.sprite_grid = sprite_grid
        if texture is not None:
            self.texture = texture

    @classmethod
    def _of(
        cls,
        home: tuple[LevelBase, int] | None,
        value: dict[str, Any] = _USUAL,
        texture: Texture | None = None,
    ) -> Self:
        entity = cls.__new__(cls)
        entity._home, entity._value, entity._texture = home, value, texture
        return entity

    def _fields(self, *names: str) -> dict[str, Any]:
        """At least those fields, or with no names all."""
        home = self._home
        return self._value if home is None else _core.entity(home[0]._held, home[1], names)

    def _edit(self, changes: dict[str, Any], texture: Texture | None = None) -> None:
        home = self._home
        if home is None:
            self._edit_value(lambda _: changes)
        else:
            _core.edit_entity(home[0]._held, home[1], changes, *sheet_of(texture))

    def _edit_value(self, changes_to: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
        """Edit a plain value, and start again if another thread did so meanwhile."""
        while True:
            old = self._value
            new = _core.patched_entity(old, changes_to(old))
            # The GIL changes hands only at calls and loops, so not between these two lines.
            if self._value is old:
                self._value = new
                return

    def _prop_store(self) -> PropStore:
        home = self._home
        return _PlainProps(self) if home is None else HeldProps(home[0]._held, home[1])

    @property
    def id(self) -> int | None:
        """Its number in its level, which is never given to another."""
        return None if self._home is None else self._home[1]

    @property
    def footprint(self) -> Rect:
        """The tiles that it covers, whatever its sprites."""
        fields = self._fields("grid_pos", "tile_size")
        return Rect(*fields["grid_pos"], *fields["tile_size"])

    @property
    def is_creature(self) -> bool:
        """Whether it is a monster, a hero or of some faction. Anything else is a prop."""
        if self._home is None:
            return _core.is_creature(self._value)
        return _core.entity_is_creature(self._home[0]._held, self._home[1])

    @property
    def texture(self) -> Texture | None:
        """The sheet that its sprite numbers refer to; None for the biome's."""
        if self._home is None:
            return self._texture
        return texture_of(*_core.entity_sheet(self._home[0]._held, self._home[1]))

    @texture.setter
    def texture(self, texture: Texture | None) -> None:
        if not isinstance(texture, Texture | None):
            raise TypeError(f"expected a Texture or None, not {type(texture).__name__}")
        self._edit({"sheet": "" if texture is None else texture.name}, texture)
        self._texture = texture

    @property
    def sprite_indices(self) -> list[int] | None:
        """One sprite for each tile, row by row, with -1 for an empty part; or None."""
        sprites: list[int] = frozen(self._fields("sprite_indices")["sprite_indices"])
        return sprites or None

    @sprite_indices.setter
    def sprite_indices(self, sprites: Numbers | None) -> None:
        self._edit({"sprite_indices": () if sprites is None else sprites})

    @property
    def sprite_grid(self) -> list[list[int]] | None:
        """The same as rows, indexed [y][x]. It must have the shape of `tile_size`."""
        fields = self._fields("sprite_indices", "tile_size")
        sprites, width = fields["sprite_indices"], fields["tile_size"][0]
        rows = [sprites[first : first + width] for first in range(0, len(sprites), width)]
        return frozen(rows) or None

    @sprite_grid.setter
    def sprite_grid(self, grid: ArrayLike | None) -> None:
        if grid is None:
            self.sprite_indices = None
            return
        rows = _rows_of(grid)
        width, height = self.tile_size
        if rows.shape != (height, width):
            raise ValueError(
                f"with a tile_size of {(width, height)}, the sprite grid must have the shape "
                f"{(height, width)}, not {rows.shape}"
            )
        self.sprite_indices = rows.ravel()

    @property
    def light(self) -> CarriedLight | None:
        """The light that it carries."""
        light = self._fields("light")["light"]
        return None if light is None else build(CarriedLight, light)

    @light.setter
    def light(self, light: CarriedLight | None) -> None:
        self._edit({"light": light})

    @property
    def stance(self) -> Stance | None:
        """How it is turned, flipped and shifted when it is drawn."""
        stance = self._fields("stance")["stance"]
        return None if stance is None else build(Stance, stance)

    @stance.setter
    def stance(self, stance: Stance | None) -> None:
        self._edit({"stance": stance})

    @property
    def props(self) -> MutableMapping[str, Any]:
        """Free properties: anything that JSON can hold."""
        return Props(self._prop_store)

    @props.setter
    def props(self, props: Mapping[str, Any]) -> None:
        self._edit({"props": props})

    def copy(self) -> Self:
        """A plain value that is on no level."""
        return self._of(None, self._fields(), self.texture)

    __copy__ = copy

    def __eq__(self, other: object) -> bool:
        """Handles are equal if they name one entity, and plain values if they hold the same."""
        if not isinstance(other, EntityBase):
            return NotImplemented
        if self._home is None and other._home is None:
            return (self._value, self._texture) == (other._value, other._texture)
        return self._home == other._home

    def __hash__(self) -> int:
        if self._home is None:
            raise TypeError("an Entity is hashable only once it is added to a level")
        return hash(self._home)

    def __repr__(self) -> str:
        try:
            fields = self._fields()
        except LookupError:
            return f"<Entity {self.id}, removed>"
        fields = {**fields, "light": self.light, "stance": self.stance}
        shown = ", ".join(
            f"{'texture' if name == 'sheet' else name}={value!r}"
            for name, value in fields.items()
            if name == "grid_pos" or (value != _USUAL[name] and name != "unknown_keys")
        )
        return f"Entity({shown})" if self._home is None else f"<Entity {self.id}: {shown}>"


class _PlainProps:
    """Those of an entity that is on no level."""

    def __init__(self, entity: EntityBase) -> None:
        self._entity = entity

    def named(self, names: Sequence[str]) -> dict[str, Any]:
        props = self._entity._value["props"]
        return {name: props[name] for name in names if name in props}

    def names(self) -> list[str]:
        return list(self._entity._value["props"])

    def count(self) -> int:
        return len(self._entity._value["props"])

    def swap(self, names: Sequence[str], given: Mapping[str, Any], keep: bool) -> dict[str, Any]:
        old: dict[str, Any] = {}

        def changes_to(value: dict[str, Any]) -> dict[str, Any]:
            nonlocal old
            rest = dict(value["props"])
            old = {name: rest.pop(name) for name in names if name in rest}
            return {} if keep and old else {"props": {**rest, **given}}

        self._entity._edit_value(changes_to)
        return old


def _rows_of(grid: ArrayLike) -> Any:
    try:
        rows = integers(grid, "sprites")
    except ValueError:
        raise ValueError("the rows of a sprite grid must all have one length") from None
    if rows.ndim != 2:
        raise ValueError(f"a sprite grid is a list of rows, not of shape {rows.shape}")
    return rows


def sheet_of(texture: Texture | None) -> tuple[bytes | None, dict[str, Any] | None]:
    return (None, None) if texture is None else (texture._data, texture._grid)


def texture_of(name: str, sheet: tuple[bytes, dict[str, Any] | None] | None) -> Texture | None:
    return None if sheet is None else Texture._of(name, *sheet)


def id_on(level: LevelBase, entity: EntityBase) -> int:
    if not isinstance(entity, EntityBase):
        raise TypeError(f"expected an Entity, not {type(entity).__name__}")
    if entity._home is None or entity._home[0] is not level:
        raise ValueError("that entity is not on this level")
    return entity._home[1]


def footprint_on(level: LevelBase, subject: EntityBase | Numbers) -> Numbers:
    """The tiles of an entity, a tile or a rectangle."""
    if isinstance(subject, EntityBase):
        if subject._home is not None:
            id_on(level, subject)
        return subject.footprint
    return subject if len(subject) == 4 else (*_core.tile(subject), 1, 1)
