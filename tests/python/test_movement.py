import heapq
import itertools
import math

import numpy as np
import pytest

import edgewise
from edgewise import Entity, Level

ORIGIN = np.array([-70, 3])


@pytest.fixture(scope="module")
def floor():
    flags = np.random.default_rng(2).random((14, 75)) > 0.25
    flags[0, 0] = flags[-1, -1] = flags[7, 30] = True
    return flags


def dijkstra(floor, start):
    """Costs from an index (x, y), for eight moves that cut no corner."""
    costs = np.full(floor.shape, math.inf)
    padded = np.pad(floor, (0, 1))
    heap = [(0.0, *start)]
    while heap:
        cost, x, y = heapq.heappop(heap)
        if costs[y, x] < math.inf:
            continue
        costs[y, x] = cost
        for dx, dy in itertools.product((-1, 0, 1), repeat=2):
            if padded[y + dy, x + dx] and padded[y, x + dx] and padded[y + dy, x]:
                heapq.heappush(heap, (cost + math.hypot(dx, dy), x + dx, y + dy))
    return costs


def test_every_search_agrees_with_dijkstra(floor):
    level = Level.from_array(floor, ORIGIN)
    wanted = dijkstra(floor, (30, 7))
    start = np.add(ORIGIN, (30, 7))
    every_tile = np.dstack(np.mgrid[:14, :75][::-1]) + ORIGIN
    assert np.isfinite(wanted).sum() > 300

    assert level.distances(start).origin == tuple(ORIGIN)
    assert np.allclose(level.distances(start), wanted)
    assert np.allclose(level.path_costs(start, every_tile), wanted)
    assert np.allclose(level.path_costs(every_tile.astype("i4"), start, threads=3), wanted)
    assert np.allclose(level.reach(start, 9).costs(), np.where(wanted <= 9, wanted, math.inf))
    assert np.allclose(level.reach(start, math.inf).costs(), wanted)

    goals = every_tile.reshape(-1, 2)
    paths = level.paths(start, goals)
    for goal, path, cost in zip(goals, paths, wanted.ravel(), strict=True):
        if cost == math.inf:
            assert path.shape == (0, 2)
        else:
            assert np.array_equal(path[[0, -1]], [start, goal])
            assert np.hypot(*np.diff(path, axis=0).T).sum() == pytest.approx(cost)

    level.prepare()
    flow = level.flow(start)
    for y, x in np.argwhere(np.isfinite(wanted))[::7]:
        assert level.path(start, every_tile[y, x]).cost == pytest.approx(wanted[y, x])
        dx, dy = flow[y, x]
        assert wanted[y + dy, x + dx] + math.hypot(dx, dy) == pytest.approx(wanted[y, x])


def test_rules(hall):
    start, goal = (5, 3), (9, 3)
    blocked = hall.path(start, goal)
    assert (bool(blocked), blocked.cost, repr(blocked)) == (False, math.inf, "<Path: no_route>")
    path = hall.path(start, goal, doors="unlocked", step_cost=5, door_cost=2)
    assert list(path) == [(x, 3) for x in range(5, 10)]
    assert repr(path) == "<Path from (5, 3) to (9, 3): 4 steps, cost 22>"
    assert not hall.path(start, goal, doors="all", footprint=(2, 2))
    assert hall.path((0, 0), (3, 3), moves=4).cost == 6
    assert hall.path((0, 0), (3, 3), diagonal="alternating").cost == 4
    assert hall.path((0, 0), (50, 0)).outcome == "goal_blocked"
    assert hall.path_to_nearest(start, hall.room_ids() == 1, doors="all")[-1] == (8, 3)
    assert len(hall.paths([], [])) == 0


@pytest.mark.parametrize(
    ("rules", "error", "message"),
    [
        ({"moves": 6}, ValueError, "moves: expected 4 or 8"),
        ({"doors": "some"}, ValueError, "doors: expected as_is, unlocked or all"),
        ({"footprint": (0, 1)}, ValueError, "covers no tiles"),
        ({"step_cost": 1.5}, TypeError, "step_cost: expected an integer, not float"),
        ({"door": "all"}, TypeError, "unexpected keyword argument 'door'"),
        ({"mover": Entity()}, ValueError, "not on this level"),
    ],
)
def test_bad_rules_are_named(hall, rules, error, message):
    for search in (hall.path, hall.path_costs):
        with pytest.raises(error, match=message):
            search((0, 0), (1, 1), **rules)


@pytest.mark.parametrize(
    ("goals", "error"),
    [
        ([[0.0, 1.0]], TypeError),
        (np.zeros((3, 3), int), ValueError),
        (np.zeros((2, 2), int), ValueError),
        ([[2**32, 0]], ValueError),
        (np.array([[2**64 - 1, 0]], np.uint64), ValueError),
    ],
)
def test_a_batch_refuses_bad_tiles(hall, goals, error):
    for batch in (hall.path_costs, hall.lines_of_sight):
        with pytest.raises(error):
            batch(np.zeros((3, 2), int), goals)


def test_an_entity_walks_and_opens_doors(hall):
    hero, rat = hall.add(Entity((5, 3))), hall.add(Entity((11, 3)))
    refused = hall.check_move(hero, ["right"] * 4)
    assert (bool(refused), refused.end) == (False, (7, 3))
    assert (refused.obstacle.kind, refused.obstacle.edge) == ("door", ((7, 3), (8, 3)))
    assert str(refused.obstacle) == "a shut door at (7,3)|(8,3)"
    assert hall.reach((50, 50), 3).outcome == "start_blocked"
    with pytest.raises(edgewise.BlockedError):
        hall.move(hero, ["right"] * 4)
    assert hero.grid_pos == (5, 3)

    move = hall.move(hero, hall.path(hero, rat, doors="unlocked"), doors="unlocked")
    assert (hero.grid_pos, hero.facing, move.doors) == ((10, 3), "right", (((7, 3), (8, 3)),))
    assert hall.move(hero, "up").end == (10, 2)
    with pytest.raises(ValueError, match="no path"):
        hall.move(hero, hall.path(hero, (50, 50)))


def test_reach_covers_a_whole_footprint(hall):
    reach = hall.reach(hall.add(Entity((0, 0), tile_size=(2, 2))), 1)
    assert reach == {(0, 0): 0, (1, 0): 1, (0, 1): 1}
    assert reach.covered().sum() == 8
    assert list(reach.path_to((1, 0))) == [(0, 0), (1, 0)]
    assert not reach.path_to((5, 5))
    assert not hall.reach((50, 50), 3).covered().any()


def test_a_route_takes_stairs(hall):
    cellar = Level.from_array([[0, 0, 0]])
    dungeon = edgewise.Dungeon([hall, cellar])
    assert not dungeon.route((0, (0, 0)), (1, (2, 0)))
    dungeon.connect((0, (3, 0)), (1, (0, 0)))
    assert hall.contents[3, 0].link == edgewise.Link("stairs", (0, 0), 1)

    route = dungeon.route(hall.add(Entity((0, 0))), (1, (2, 0)))
    assert (route.cost, route.on_level(1)) == (6, [(0, 0), (1, 0), (2, 0)])
    with pytest.raises(LookupError, match="no level 2"):
        dungeon.route((0, (0, 0)), (2, (0, 0)))
