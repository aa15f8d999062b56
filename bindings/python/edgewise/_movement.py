"""Where a mover can go on a level."""

from collections.abc import Iterable
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edgewise import _core
from edgewise._entity import EntityBase, id_on
from edgewise._grid import Grid, tile_list, tile_pairs, zeros_over
from edgewise._level_base import LevelBase
from edgewise._paths import Move, MoveRules, NoWay, Path, Paths, Reach, path_of
from edgewise._plumbing import build, interruptible
from edgewise._types import Direction, Numbers


class Movement(LevelBase):
    """Each call takes the keyword arguments of MoveRules, and each search releases the GIL."""

    __slots__ = ()

    def _rules(self, rules: MoveRules) -> dict[str, Any]:
        mover = rules.get("mover")
        return {**rules} if mover is None else {**rules, "mover": id_on(self, mover)}

    def _start(
        self, start: EntityBase | Numbers, rules: MoveRules
    ) -> tuple[Numbers, dict[str, Any]]:
        if isinstance(start, EntityBase):
            return start.grid_pos, self._rules({"mover": start, **rules})
        return start, self._rules(rules)

    def path(
        self, start: EntityBase | Numbers, goal: EntityBase | Numbers, **rules: Unpack[MoveRules]
    ) -> Path:
        """A cheapest path, which is empty if there is none. See MoveRules for the rules.

        An entity as the start is the mover. With an entity as the goal, the path ends beside it.
        """
        tile, given = self._start(start, rules)
        if isinstance(goal, EntityBase):
            return path_of(_core.find_next_to(self._held, tile, id_on(self, goal), given))
        return path_of(_core.find_nearest(self._held, tile, [goal], given))

    def path_to_nearest(
        self, start: EntityBase | Numbers, goals: ArrayLike, **rules: Unpack[MoveRules]
    ) -> Path:
        """A path to whichever goal is cheapest. The goals are tiles, or a Grid of flags."""
        tile, given = self._start(start, rules)
        return path_of(_core.find_nearest(self._held, tile, tile_list(goals).tolist(), given))

    def prepare(self, **rules: Unpack[MoveRules]) -> None:
        """Make this thread's later path() calls to a tile a few times faster on a large level.

        It costs about as much as 40 distance fields. Batches prepare by themselves when that pays.
        """
        _core.prepare(self._held, self._rules(rules))

    @interruptible
    def paths(
        self, starts: ArrayLike, goals: ArrayLike, *, threads: int = 0, **rules: Unpack[MoveRules]
    ) -> Paths:
        """A path for each start and goal: tiles with shape (n, 2), or one tile for all.

        A large batch uses that many threads, by default one for each core.
        """
        firsts, lasts, _ = tile_pairs(starts, goals)
        costs = np.empty(len(firsts))
        offsets = np.zeros(len(firsts) + 1, np.int64)
        tiles = _core.find_paths(
            self._held, firsts, lasts, self._rules(rules), threads, costs, offsets[1:]
        )
        return Paths(costs, np.frombuffer(tiles, np.int32).reshape(-1, 2), offsets)

    @interruptible
    def path_costs(
        self, starts: ArrayLike, goals: ArrayLike, *, threads: int = 0, **rules: Unpack[MoveRules]
    ) -> NDArray[np.float64]:
        """Only the costs, infinite where there is no path. The tiles broadcast, as (..., 2)."""
        firsts, lasts, shape = tile_pairs(starts, goals)
        costs = np.empty(shape)
        _core.find_paths(self._held, firsts, lasts, self._rules(rules), threads, costs, None)
        return costs

    def reach(
        self, start: EntityBase | Numbers, budget: float, **rules: Unpack[MoveRules]
    ) -> Reach:
        """Every place to stop that costs at most `budget`."""
        tile, given = self._start(start, rules)
        return Reach(_core.reach(self._held, tile, budget, given), self.bounds)

    def distances(
        self, goals: ArrayLike, area: Numbers | None = None, **rules: Unpack[MoveRules]
    ) -> Grid:
        """The cost from each tile to its nearest goal, infinite where there is no way.

        The goals are one tile, many, or a Grid of flags.
        """
        box = self._area(area)
        costs = zeros_over(box, np.float64)
        _core.fill_distances(self._held, tile_list(goals), self._rules(rules), box, costs)
        return costs

    def flow(
        self, goals: ArrayLike, area: Numbers | None = None, **rules: Unpack[MoveRules]
    ) -> Grid:
        """Each tile's first step (dx, dy) to its nearest goal; (0, 0) there, and with no way."""
        box = self._area(area)
        steps = zeros_over(box, np.int32, 2)
        _core.fill_flow(self._held, tile_list(goals), self._rules(rules), box, steps)
        return steps

    def check_move(
        self,
        entity: EntityBase,
        way: Direction | Iterable[Direction] | Iterable[Numbers],
        **rules: Unpack[MoveRules],
    ) -> Move:
        """What move() would do. It changes nothing, and is false if the way is blocked."""
        return self._walk(entity, way, rules, apply=False)

    def move(
        self,
        entity: EntityBase,
        way: Direction | Iterable[Direction] | Iterable[Numbers],
        **rules: Unpack[MoveRules],
    ) -> Move:
        """Walk an entity in a direction, in several, or along a path that starts where it stands.

        It opens the doors that the rules allow, and avoids other blocking entities. If any step
        fails, nothing changes and BlockedError names the step.
        """
        return self._walk(entity, way, rules, apply=True)

    def _walk(
        self, entity: EntityBase, way: Iterable[Any], rules: MoveRules, *, apply: bool
    ) -> Move:
        # An empty list of directions is a move of no steps, but a path has at least its start.
        if isinstance(way, Path | NoWay) and not way:
            raise ValueError(f"there is no path to follow: {way.outcome}")
        if isinstance(way, np.ndarray) and way.shape == (0, 2):
            raise ValueError("there is no path to follow: it has no tiles")
        steps = [way] if isinstance(way, str) else list(way)
        if all(isinstance(step, str) for step in steps):
            call = _core.apply_moves if apply else _core.check_moves
        else:
            call = _core.apply_path if apply else _core.check_path
        return build(Move, call(self._held, id_on(self, entity), steps, self._rules(rules)))
