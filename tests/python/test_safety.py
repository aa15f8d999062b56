"""No Python program may crash the interpreter."""

import contextlib
import gc
import inspect
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import edgewise
from edgewise import Entity, Level


def test_a_removed_entity_raises(hall):
    rat = hall.add(Entity((1, 1)))
    props = rat.props
    hall.remove(rat)
    hall.add(Entity((1, 1)))
    for use in [
        lambda: rat.grid_pos,
        lambda: setattr(rat, "name", "ghost"),
        lambda: props.update(a=1),
        lambda: hall.remove(rat),
        lambda: hall.move(rat, "up"),
        lambda: hall.path((0, 0), rat),
        lambda: hall.path((0, 0), (2, 2), mover=rat),
        lambda: hall.fov(rat),
    ]:
        with pytest.raises(edgewise.NotFoundError):
            use()


def test_handles_outlive_a_dropped_level():
    dungeon = edgewise.generate(levels=2)
    entity, marks = next(iter(dungeon[1].entities)), dungeon[0].marks
    before = entity.copy(), dict(marks)
    dungeon.levels.clear()
    del dungeon
    gc.collect()
    edgewise.generate(1, levels=2)
    assert (entity.copy(), dict(marks)) == before


def test_an_old_array_is_untouched_by_growth(hall):
    ids, reach = hall.room_ids(), hall.reach((0, 0), 3)
    before = ids.tolist(), reach.costs().tolist()
    hall.paint(7, (-300, -300, 600, 600))
    assert (ids.tolist(), reach.costs().tolist()) == before
    ids[...] = 99
    assert hall.room_at((0, 0)) == 7


def test_an_argument_may_edit_the_level_while_it_is_read(hall):
    rat = hall.add(Entity((1, 1)))
    place = []

    class Meddler:
        def __index__(self):
            place.clear()
            hall.remove(rat)
            return 2

    place += [Meddler(), 2]
    with pytest.raises(edgewise.NotFoundError):
        rat.grid_pos = place

    endless = []
    endless.append(endless)
    with pytest.raises(ValueError, match="nested"):
        hall.props["endless"] = endless
    with pytest.raises(AttributeError):
        Level.__new__(Level).floor()


def test_a_batch_sees_the_level_as_it_was_at_one_moment(hall):
    door = (7, 3), (8, 3)
    dungeon = edgewise.Dungeon(hall)
    eyes = np.tile((6, 3), (3000, 1))
    done = threading.Event()

    def edit():
        while not done.is_set():
            hall.open_door(door)
            hall.add_room((-200, -200, 100, 100))
            hall.remove(hall.add(Entity((1, 1))))
            hall.close_door(door)
            hall.erase((-200, -200, 100, 100))

    def read(ask):
        for _ in range(40):
            assert len(np.unique(ask(eyes, (9, 3)))) == 1
            assert dungeon.route((0, (0, 0)), (0, (2, 0))).cost == 2

    with ThreadPoolExecutor(3) as pool:
        editor = pool.submit(edit)
        try:
            list(pool.map(read, [hall.lines_of_sight, hall.path_costs], timeout=120))
        finally:
            done.set()
        editor.result()


@pytest.mark.parametrize("batch", ["path_costs", "paths", "lines_of_sight"])
def test_a_batch_releases_the_gil(hall, batch):
    """With no switching by time, another thread can run only if the call lets it."""
    tiles = np.zeros((50_000, 2), np.int64)
    ran, go = [], threading.Event()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other = threading.Thread(target=lambda: go.wait() and ran.append(True))
        other.start()
        go.set()
        for _ in range(200):
            if not ran:
                getattr(hall, batch)(tiles, tiles)
        assert ran
    finally:
        sys.setswitchinterval(interval)
    other.join()


BUSY = """
import os, sys, threading, time, warnings, edgewise
warnings.simplefilter("ignore")
level = edgewise.generate(rooms=4)[0]
def work():
    while True:
        level.render("tiles", cell=8)
        level.update_fog("monsters")
for _ in range(2):
    threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
if os.fork() == 0:
    level.name = "Child"
    sys.exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


def test_fork_and_exit_while_other_threads_are_busy(python_environment):
    command = [sys.executable, "-c", BUSY]
    assert subprocess.check_output(command, env=python_environment, timeout=60) == b"7\n"


def test_wild_arguments_raise_or_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = edgewise.generate(rooms=3)[0]
    big = 2**31 - 1
    far = 10**6
    values = [None, True, 0, 1, -1, 70, big, -big - 1, 2**70, 0.5, np.inf]
    values += ["", "up", "all", "\ud800", b"x", (), [[]]]
    values += [source.start, source.exit, (big, big), (far, -far), (0, 0), (-1, 64)]
    values += [(0, 0, 3, 3), (0, 0, 0, 0), (5, 5, big, big), (-far, -far, 2 * far, 2 * far)]
    values += [np.zeros((0, 2), int), source.floor().tiles()[::-9], source.floor()]
    values += list(source.doors)[:2]
    chance = random.Random(5)
    worked = 0
    for name, method in inspect.getmembers(Level, inspect.isfunction):
        if name.startswith("_"):
            continue
        level = source.copy()
        choices = [*values, *list(level.entities)[:2]]
        listed = list(inspect.signature(method).parameters.values())[1:]
        count = sum(each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD) for each in listed)
        for _ in range(40 if name == "render" else 300):
            with contextlib.suppress(TypeError, ValueError, LookupError, MemoryError):
                method(level, *chance.choices(choices, k=chance.randint(min(count, 1), count)))
                worked += 1
        assert edgewise.loads(edgewise.Dungeon(level).dumps())[0].bounds == level.bounds
    assert worked > 1000
