"""The rules of movement, and the answers that they give."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeAlias, TypedDict, overload

import numpy as np
from numpy.typing import NDArray

from edgewise import _core
from edgewise._entity import EntityBase
from edgewise._grid import Grid, tile_list, zeros_over
from edgewise._plumbing import count_of
from edgewise._types import DoorPolicy, Edge, Numbers, Place, Rect, Tile

Outcome: TypeAlias = Literal["found", "no_route", "start_blocked", "goal_blocked"]


class MoveRules(TypedDict, total=False):
    """The keyword arguments that paths, reach, distances and moves all take.

    footprint: the mover's (width, height), by default (1, 1). Positions name its top left tile.
    moves: 8 (the default) or 4. A diagonal never clips the end of a wall.
    doors: which shut doors it may pass: none ("as_is", the default), "unlocked" or "all".
    diagonal: its cost: √2 ("euclidean", the default), "equal", or "alternating" 1, 2, 1.
    step_cost: of a straight step on plain floor, by default 1. Use 5 to count in feet.
    door_cost: paid for each door that a move opens, by default 0.
    use_terrain: whether rough ground costs more, by default True.
    avoid_entities: whether blocking entities are obstacles, by default False.
    avoid_props: whether blocking props are, even if creatures are not; by default False.
    mover: the entity that moves. Its size is the footprint, and it is not in its own way.
    """

    footprint: Numbers
    moves: Literal[4, 8]
    doors: DoorPolicy
    diagonal: Literal["euclidean", "equal", "alternating"]
    step_cost: int
    door_cost: int
    use_terrain: bool
    avoid_entities: bool
    avoid_props: bool
    mover: EntityBase | None


class NoWay:
    """The tiles of a path that was not found. They and their slices know why, for move() to say."""

    outcome: Outcome = "no_route"

    def because(self, outcome: Outcome) -> Self:
        self.outcome = outcome
        return self

    def __getitem__(self, index: Any) -> Any:
        part = super().__getitem__(index)  # type: ignore[misc]
        return self if isinstance(index, slice) and not self else part


class NoTiles(NoWay, tuple[Tile, ...]):
    pass


class NoTileList(NoWay, list[Tile]):
    pass


@dataclass(frozen=True, repr=False)
class Path(Sequence[Tile]):
    """The tiles from start to goal, both included.

    If there is no way it is empty, and so false; its cost is infinite, and `outcome` says why.
    """

    tiles: tuple[Tile, ...]
    cost: float
    outcome: Outcome

    @overload
    def __getitem__(self, index: int) -> Tile: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Tile, ...]: ...
    def __getitem__(self, index: int | slice) -> Tile | tuple[Tile, ...]:
        return self.tiles[index]

    def __len__(self) -> int:
        return len(self.tiles)

    def __repr__(self) -> str:
        return _describe("Path", self.tiles, self.cost, self.outcome)


@dataclass(frozen=True, repr=False)
class Route:
    """A way through a dungeon, as places (level, (x, y)). False if there is none, as a Path is."""

    places: tuple[Place, ...]
    cost: float
    outcome: Outcome

    def on_level(self, index: int) -> list[Tile]:
        """Its tiles on one level."""
        if not self:
            return NoTileList().because(self.outcome)
        return [tile for level, tile in self.places if level == index]

    def __bool__(self) -> bool:
        return bool(self.places)

    def __repr__(self) -> str:
        return _describe("Route", self.places, self.cost, self.outcome)


def _describe(kind: str, stops: Sequence[object], cost: float, outcome: str) -> str:
    if not stops:
        return f"<{kind}: {outcome}>"
    steps = count_of(len(stops) - 1, "step")
    return f"<{kind} from {stops[0]} to {stops[-1]}: {steps}, cost {cost:g}>"


def path_of(found: dict[str, Any]) -> Path:
    if not found["tiles"]:
        return Path(NoTiles().because(found["outcome"]), math.inf, found["outcome"])
    return Path(tuple(found["tiles"]), found["cost"], found["outcome"])


class Paths(Sequence[NDArray[np.int32]]):
    """Many paths, each an array of tiles with shape (n, 2). One that was not found is empty."""

    def __init__(
        self, costs: NDArray[np.float64], tiles: NDArray[np.int32], offsets: NDArray[np.int64]
    ) -> None:
        self.costs = costs
        """Of each path; infinite where there is none."""
        self.tiles = tiles
        """Of all the paths, end to end."""
        self.offsets = offsets
        """Path i is tiles[offsets[i]:offsets[i + 1]]."""

    @overload
    def __getitem__(self, index: int) -> NDArray[np.int32]: ...
    @overload
    def __getitem__(self, index: slice) -> list[NDArray[np.int32]]: ...
    def __getitem__(self, index: int | slice) -> NDArray[np.int32] | list[NDArray[np.int32]]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index = range(len(self))[index]
        return self.tiles[self.offsets[index] : self.offsets[index + 1]]

    def __len__(self) -> int:
        return len(self.costs)

    def __repr__(self) -> str:
        return f"<Paths: {np.isfinite(self.costs).sum()} found of {len(self)}>"


class Reach(Mapping[Tile, float]):
    """The cost of each tile where a mover can stop. It does not follow later edits."""

    def __init__(self, held: object, bounds: Rect) -> None:
        self._held = held
        self._bounds = bounds
        self._costs = dict(_core.reach_costs(held))
        self.outcome: Outcome = _core.reach_outcome(held)
        """Why it is empty, if it is."""

    def path_to(self, tile: Numbers) -> Path:
        """A cheapest path, which is empty if the tile is out of reach."""
        return path_of(_core.reach_path(self._held, tile))

    def costs(self) -> Grid:
        """The costs over the level's bounds, infinite where it cannot stop."""
        return self._grid(list(self._costs), list(self._costs.values()), math.inf)

    def covered(self) -> Grid:
        """Whether the mover could come to cover each tile of the level's bounds."""
        return self._grid(_core.reach_covered(self._held), True, False)

    def _grid(self, tiles: list[Tile], values: Any, elsewhere: float) -> Grid:
        grid = zeros_over(self._bounds, type(elsewhere))
        grid[...] = elsewhere
        x, y = (tile_list(tiles) - np.array(grid.origin)).T
        grid[y, x] = values
        return grid

    def __getitem__(self, tile: Tile) -> float:
        return self._costs[tile]

    def __iter__(self) -> Iterator[Tile]:
        return iter(self._costs)

    def __len__(self) -> int:
        return len(self._costs)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle as a dict of the costs."""
        return dict, (self._costs,)

    def __repr__(self) -> str:
        return f"<Reach of {count_of(len(self), 'tile')}>"


@dataclass(frozen=True)
class Obstacle:
    """What stops a step or a placement. `tile` is the one that cannot be entered or covered.

    A wall, door or one-way edge has its `edge`, and an entity its id. A secret door is a "wall".
    """

    kind: Literal["void", "wall", "door", "one_way", "entity"]
    tile: Tile
    edge: Edge | None
    entity: int | None
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Move:
    """What a move does or would do: its legal steps, where they end, and the doors they open.

    It is true if it is legal. Otherwise `obstacle` is what stops the next step.
    """

    steps: int
    end: Tile
    cost: float
    doors: tuple[Edge, ...]
    obstacle: Obstacle | None

    def __bool__(self) -> bool:
        return self.obstacle is None
