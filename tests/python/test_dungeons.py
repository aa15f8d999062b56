import copy
import json
import multiprocessing
import pickle
import warnings
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import edgewise
from edgewise import Contents, Door, Dungeon, Level


@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ({"seed": 42}, "--seed 42"),
        ({"seed": "42"}, "--seed 42"),
        ({"seed": "crypt"}, "--seed crypt"),
        ({"seed": 2**64 - 1, "style": "board"}, f"--seed {2**64 - 1} --style board"),
        (
            {"seed": 7, "rooms": 6, "fit": (2, 2), "levels": 2, "locks": 1, "loops": 1},
            "--seed 7 --rooms 6 --fit 2x2 --levels 2 --locks 1 --loops 1",
        ),
    ],
)
def test_a_seed_gives_the_bytes_of_the_command_line(options, arguments, command, tmp_path):
    command("generate", *arguments.split(), "-o", "made.json")
    assert edgewise.generate(**options).dumps() == (tmp_path / "made.json").read_text()


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"seed": -1}, ValueError),
        ({"seed": 1.5}, TypeError),
        ({"rooms": 1}, ValueError),
        ({"rooms": 50, "size": (5, 5)}, ValueError),
        ({"style": "castle"}, ValueError),
        ({"templates": ["room.txt"]}, TypeError),
    ],
)
def test_bad_options_are_refused(options, error):
    with pytest.raises(error):
        edgewise.generate(**options)


def test_a_template_is_used():
    template = Level.from_array(np.ones((4, 13), bool))
    rooms = edgewise.generate(3, rooms=30, templates=[template])[0].rooms.values()
    assert any(sorted(room.box.shape) == [4, 13] for room in rooms)


def test_check_finds_a_key_behind_its_lock(hall):
    hall.start, hall.exit = (0, 0), (11, 0)
    hall.marks[(7, 3), "right"] = Door("locked", key="iron_key")
    hall.contents[9, 0] = Contents(["iron_key"])
    dungeon = Dungeon(hall)
    assert "unreachable_key" in [problem.kind for problem in dungeon.check()]
    hall.contents[1, 0] = hall.contents.pop((9, 0))
    assert dungeon.check() == []
    assert [(each.kind, each.at[0]) for each in dungeon.check(fit=(2, 2))] == [("too_narrow", 0)]


@pytest.mark.filterwarnings("ignore::edgewise.ConversionWarning")
@pytest.mark.parametrize(
    "format", [each for each in edgewise.formats() if each.writable], ids=lambda each: each.name
)
def test_each_format_is_written_as_the_command_line_does(format, command, tmp_path):
    level = Level.from_array([[0, 0, 1], [0, 0, 1], [2, 2, 1]])
    level.marks[(1, 0), "right"] = Door()
    Dungeon(level).save(tmp_path / "source.json")
    name = "tömb" + format.endings[0]
    for folder in ("ours", "theirs"):
        (tmp_path / folder).mkdir()

    files = Dungeon(level).save(tmp_path / "ours" / name, format.name, cell=16)
    command("convert", "source.json", f"theirs/{name}", "--to", format.name, "--cell", 16)
    assert files[0] == tmp_path / "ours" / name
    for file in files:
        assert file.read_bytes() == (tmp_path / "theirs" / file.name).read_bytes()
    assert edgewise.load(files[0])[0].floor().any()


@pytest.mark.parametrize(
    "pattern",
    ["uvtt/dd_gold*", "donjon/*.json", "tiled/**/*.tmx", "movingai/**/*.map"],
)
def test_real_files_read_as_the_command_line_does(pattern, data, command, tmp_path):
    file = min(data.glob(pattern))
    with warnings.catch_warnings(action="ignore"):
        dungeon = edgewise.load(file)
    command("convert", file, "out.json")
    assert dungeon.dumps() == (tmp_path / "out.json").read_text()
    assert pickle.loads(pickle.dumps(dungeon)).dumps() == dungeon.dumps()


def test_a_scenario_has_its_own_answers(data):
    scenario = min(data.glob("movingai/**/*.map.scen"))
    level = edgewise.load(scenario.with_suffix(""))[0]
    queries = edgewise.load_scenario(scenario)[::10]
    costs = level.path_costs([each.start for each in queries], [each.goal for each in queries])
    assert np.allclose(costs, [each.length for each in queries], atol=0.01)


def test_file_trouble_raises_the_usual_exceptions(hall, tmp_path):
    with pytest.raises(edgewise.FileError):
        edgewise.load("absent.json")
    with pytest.raises(FileNotFoundError):
        edgewise.Biome("absent.json")
    with pytest.raises(FileNotFoundError):
        edgewise.load(tmp_path / "absent.json")
    with pytest.raises(OSError, match="absent"):
        Dungeon(hall).save(tmp_path / "absent" / "hall.json")
    (tmp_path / "cut.json").write_text(Dungeon(hall).dumps()[:80])
    with pytest.raises(edgewise.FormatError, match=r"cut\.json"):
        edgewise.load(str(tmp_path / "cut.json"))
    with pytest.raises(ValueError):
        edgewise.loads(b"\xff\xfe\x80 no map")
    with pytest.raises(ValueError, match="twice"):
        Dungeon([hall, hall]).dumps()
    with pytest.warns(edgewise.ConversionWarning) as caught:
        edgewise.generate().save(tmp_path / "lossy.txt")
    assert caught[0].filename == __file__


def test_editions_leave_the_original_alone():
    dungeon = edgewise.generate(5)
    before = dungeon.dumps()
    assert any(each.is_creature for each in dungeon[0].entities)
    assert not any(each.is_creature for each in dungeon.for_players()[0].entities)
    assert dungeon.subdivided(2)[0].floor().sum() == 4 * dungeon[0].floor().sum()
    for other in (dungeon.copy(), copy.deepcopy(dungeon)):
        assert other.dumps() == before
        other[0].name = "Changed"
    assert dungeon.dumps() == before


def test_unknown_keys_outlive_edits_and_pickles(hall):
    hall.add(edgewise.Entity())
    document = json.loads(Dungeon(hall).dumps())
    document["later"] = document["levels"][0]["later"] = 1
    document["levels"][0]["entities"][0]["later"] = 1
    with pytest.warns(edgewise.ConversionWarning, match="later"):
        dungeon = pickle.loads(pickle.dumps(edgewise.loads(json.dumps(document))))
    dungeon[0].name = dungeon[0].entities.at((0, 0)).name = "Renamed"
    assert dungeon.dumps().count('"later"') == 3


def test_any_level_can_be_pickled_alone(hall):
    lower = edgewise.generate(levels=3)[1]
    hall.contents[0, 0] = Contents(button=edgewise.Button([((1, 1), (1, 2))]))
    for level in (lower, hall, Level()):
        again = pickle.loads(pickle.dumps(level))
        assert (repr(again), dict(again.contents)) == (repr(level), dict(level.contents))
    assert lower.contents[lower.exit].link.level == 2


def walk(level):
    return level, level.path(level.start, level.exit, doors="all"), level.fov(level.start)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_levels_pass_through_other_processes(method, monkeypatch, python_environment):
    monkeypatch.setenv("LD_PRELOAD", python_environment["LD_PRELOAD"])
    levels = edgewise.generate(levels=2).levels
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        for level, (again, path, seen) in zip(levels, pool.map(walk, levels), strict=True):
            assert (again.sketch(), path) == (level.sketch(), walk(level)[1])
            assert np.array_equal(seen.tiles(), level.fov(level.start).tiles())
