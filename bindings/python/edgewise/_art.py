"""Pictures, sprite sheets and biomes."""

import os
import pathlib
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edgewise import _core
from edgewise._grid import integers, narrowed
from edgewise._plumbing import count_of, existing
from edgewise._types import FilePath, Numbers, Rect, Size, Tile


def pixels_of(data: bytes, size: Size) -> NDArray[np.uint8]:
    return np.frombuffer(bytearray(data), np.uint8).reshape(size[1], size[0], 4)


def encode(pixels: ArrayLike, name: FilePath = "picture.png") -> bytes:
    array = integers(pixels, "pixels")
    if array.ndim != 3 or array.shape[2] not in (3, 4):
        raise ValueError(f"pixels must have the shape (height, width, 3 or 4), not {array.shape}")
    rgba = np.full((*array.shape[:2], 4), 255, np.uint8)
    rgba[..., : array.shape[2]] = narrowed(array, np.uint8, "pixels")
    return _core.encode_picture(rgba, (array.shape[1], array.shape[0]), name)


class Picture:
    """A drawing of some tiles. It shows in a notebook, and NumPy takes it as an array."""

    def __init__(self, pixels: NDArray[np.uint8], area: Rect) -> None:
        self.pixels = pixels
        """RGBA, indexed [y, x, channel]."""
        self.area = area
        """The tiles that it shows."""

    @property
    def origin(self) -> Tile:
        """The tile in the top left corner."""
        return self.area.origin

    @property
    def cell(self) -> int:
        """Pixels across a tile."""
        return int(self.pixels.shape[1]) // self.area.width

    def save(self, path: FilePath) -> None:
        """Write a .png, .jpg or .webp file."""
        _core.write_file(path, encode(self.pixels, path))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.pixels, dtype) if copy else np.asarray(self.pixels, dtype)

    def _repr_png_(self) -> bytes:
        return encode(self.pixels)

    def __repr__(self) -> str:
        height, width = self.pixels.shape[:2]
        return f"<Picture of {width}x{height} pixels, showing {self.area}>"


class Texture:
    """A sprite sheet for entities. It never changes, and is saved with each level that uses it.

    `source` is a PNG, JPEG or WebP file, the bytes of one, or an RGB or RGBA array. It is cut into
    sprites of `tile_size` pixels, which count from 0 in reading order. Without a tile size, all of
    it is sprite 0.
    """

    def __init__(
        self,
        source: FilePath | bytes | ArrayLike,
        tile_size: Numbers | None = None,
        *,
        margin: int = 0,
        spacing: int = 0,
        name: str = "",
    ) -> None:
        if isinstance(source, str | os.PathLike):
            self._data = pathlib.Path(source).read_bytes()
            name = name or pathlib.Path(source).stem
        else:
            self._data = source if isinstance(source, bytes) else encode(source)
        if tile_size is None and (margin or spacing):
            raise ValueError("a margin or spacing needs a tile_size")
        grid = {"tile_size": tile_size, "margin": margin, "spacing": spacing}
        self._grid = _core.checked_grid(self._data, None if tile_size is None else grid)[1]
        self._name = name or "texture"

    @classmethod
    def _of(cls, name: str, data: bytes, grid: dict[str, Any] | None) -> Self:
        texture = cls.__new__(cls)
        texture._name, texture._data, texture._grid = name, data, grid
        return texture

    @property
    def name(self) -> str:
        """Its name in a level's file."""
        return self._name

    @property
    def tile_size(self) -> Size | None:
        """The width and height of a sprite, in pixels."""
        return None if self._grid is None else self._grid["tile_size"]

    @property
    def sprite_count(self) -> int:
        """How many sprites it holds."""
        return _core.checked_grid(self._data, self._grid)[0]

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """A copy of the whole sheet: RGBA, indexed [y, x, channel]."""
        return pixels_of(*_core.decode_picture(self._data))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Texture) and (self._data, self._grid) == (other._data, other._grid)

    def __hash__(self) -> int:
        return hash(self._data)

    def _repr_png_(self) -> bytes:
        return encode(self.pixels)

    def __repr__(self) -> str:
        return f"<Texture {self.name!r} of {count_of(self.sprite_count, 'sprite')}>"


class Biome:
    """The art that a level is drawn with: one of biomes(), or a biome file or its folder.

    Load one once to draw many levels with it.
    """

    def __init__(self, source: FilePath = "") -> None:
        if os.path.splitext(source)[1]:
            existing(source)
        built_in = source in ("", *biomes())
        self._hold(_core.load_biome(source), source if built_in else os.path.abspath(source), None)

    @classmethod
    def from_tileset(
        cls,
        source: FilePath,
        floor: str = "",
        rock: str = "",
        walls: str = "",
        grounds: Mapping[str, str] | None = None,
    ) -> Self:
        """Autotile with the Wang sets of a Tiled tile set. Missing pieces are among `warnings`.

        Each of the others is a Wang colour, as "NAME" or "SET/NAME"; `grounds` is by the name of a
        ground. With none given, colours are taken by their names, or else the first is the floor.
        """
        roles = floor, rock, walls, dict(grounds or {})
        biome = cls.__new__(cls)
        held = _core.biome_from_tileset(existing(source), floor, rock, walls, [*roles[3].items()])
        biome._hold(held, os.path.abspath(source), roles)
        return biome

    def _hold(self, held: object, source: FilePath, roles: tuple[Any, ...] | None) -> None:
        self._held, self._source, self._roles = held, source, roles
        name, themes, figures, warnings = _core.describe_biome(self._held)
        self.name = name
        self.themes = tuple(themes)
        """The names that zones may use."""
        self.figures = tuple(figures)
        """The creatures, props and items that it has its own art for."""
        self.warnings = tuple(warnings)
        """What is legal but probably not meant."""

    def save(self, folder: FilePath, *, replace: bool = False) -> list[pathlib.Path]:
        """Write biome.json and its sheets, as a start for one's own. Return the files."""
        return [pathlib.Path(file) for file in _core.save_biome(self._held, folder, replace)]

    def __reduce__(self) -> tuple[Any, ...]:
        if self._roles is None:
            return Biome, (self._source,)
        return Biome.from_tileset, (self._source, *self._roles)

    def __repr__(self) -> str:
        return f"Biome({self._source or self.name!r})"


def biomes() -> list[str]:
    """The names of the built-in biomes, the default first."""
    return _core.biome_names()
