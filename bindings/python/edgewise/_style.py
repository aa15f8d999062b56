"""How a plan looks."""

import json
import os
from collections.abc import Mapping
from typing import Any, Literal, TypedDict, Unpack, cast

from edgewise import _core
from edgewise._types import FilePath


class StyleFields(TypedDict, total=False):
    """The fields of a style file. Lengths are in tiles; colours are "#rrggbb" or "#rrggbbaa"."""

    symbols: Literal["plain", "drawn", "classic"]
    rock: Literal["none", "band", "hatched", "stippled", "solid"]
    grid: Literal["none", "lines", "dashes", "crosses"]
    wall_width: float
    grid_width: float
    line_weight: float
    wobble: float
    shadow: float
    rock_depth: float
    hatch_spacing: float
    hatch_width: float
    debris: float
    wash: float
    frame: bool
    font: str
    colors: Mapping[str, str]


class PlanStyle:
    """A built-in style, a style file or another PlanStyle, with some fields changed.

    >>> sepia = PlanStyle("ink", grid="none", colors={"wall": "#5b3a1e"})
    >>> sepia.fields["rock"], sepia.fields["colors"]["wall"]
    ('hatched', '#5b3a1e')
    """

    __slots__ = ("_text",)

    def __init__(
        self, base: "PlanStyle | FilePath" = "plan", **changes: Unpack[StyleFields]
    ) -> None:
        usual: dict[str, Any] = json.loads(_core.style_text(style_source(base)))
        colors = {**usual["colors"], **changes.get("colors", {})}
        self._text: str = _core.style_text(json.dumps({**usual, **changes, "colors": colors}))

    @property
    def fields(self) -> StyleFields:
        """A copy of every field."""
        fields = json.loads(self._text)
        del fields["format"], fields["version"]
        return cast(StyleFields, fields)

    def save(self, path: FilePath) -> None:
        """Write a style file."""
        _core.write_file(path, self._text.encode())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlanStyle) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"PlanStyle(**{self.fields!r})"


def style_source(style: PlanStyle | FilePath | None) -> str:
    """What the library takes for a style: a name, a path or the text of a file."""
    if isinstance(style, PlanStyle):
        return style._text
    if not isinstance(style, str | os.PathLike | None):
        raise ValueError(f"style: expected a name, a PlanStyle or a file, not {style!r}")
    return "" if style is None else os.fspath(style)
