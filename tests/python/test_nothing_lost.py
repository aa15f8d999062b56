"""A failure is never taken for success, and a level keeps just what it was given."""

import json
import pickle

import numpy as np
import pytest

import edgewise
from edgewise import Dungeon, Entity, Level, Texture

NO_WAYS = {
    "the path": lambda level: level.path((0, 0), (1, 0)),
    "of a batch": lambda level: level.paths((0, 0), [(1, 0)])[0],
    "a slice of that": lambda level: level.paths((0, 0), [(1, 0)])[0][:3],
    "a slice": lambda level: level.path((0, 0), (1, 0))[:3],
    "a slice of a slice": lambda level: level.path((0, 0), (1, 0))[:3][::-1],
    "its tiles": lambda level: level.path_to_nearest((0, 0), [(1, 0)]).tiles,
    "pickled": lambda level: pickle.loads(pickle.dumps(level.path((0, 0), (1, 0))))[:3],
    "out of reach": lambda level: level.reach((0, 0), 5).path_to((1, 0))[:3],
    "a route": lambda level: Dungeon(level).route((0, (0, 0)), (0, (1, 0))).on_level(0)[:3],
}


@pytest.mark.parametrize("way", NO_WAYS)
def test_a_path_that_was_not_found_cannot_be_followed(way):
    level = Level.from_array([[0, 1]])
    rat = level.add(Entity())
    for call in (level.move, level.check_move):
        with pytest.raises(ValueError, match="there is no path to follow"):
            call(rat, NO_WAYS[way](level))


def test_staying_put_is_a_move_and_no_tiles_are_an_empty_tuple():
    level = Level.from_array([[0, 1]])
    rat = level.add(Entity())
    for way in ([], level.path((0, 0), (0, 0)), level.paths((0, 0), [(0, 0)])[0]):
        assert level.move(rat, way).steps == 0
    failed = level.path((0, 0), (5, 5))
    assert failed[:3] == failed.tiles == ()
    with pytest.raises(ValueError, match="goal_blocked"):
        level.move(rat, failed[1:])


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", " \r\n")])
def test_a_sketch_keeps_its_labels_as_a_file_does(saved):
    text = "+-+-+-+\n|a b a|\n+-+-+-+\n"
    level = Level.from_sketch(saved(text))
    assert [each.props["label"] for each in level.contents.values()] == ["a", "b", "a"]
    assert Dungeon(level).dumps() == edgewise.loads(saved(text)).dumps()
    assert level.sketch() == text


def texture(seed):
    return Texture(np.random.default_rng(seed).integers(0, 256, (16, 16, 3)))


def pictures_in(level):
    return len(json.loads(Dungeon(level).dumps()).get("assets", ()))


def test_a_texture_leaves_with_the_last_entity_that_has_it(hall):
    first, second = (hall.add(Entity((x, 0), texture(1), 0)) for x in range(2))
    hall.remove(first)
    assert (pictures_in(hall), second.texture) == (1, texture(1))
    for seed in range(2, 5):
        second.texture = texture(seed)
        assert (pictures_in(hall), second.texture) == (1, texture(seed))
    removed = hall.remove(second)
    assert (pictures_in(hall), removed.texture) == (0, texture(4))
    hall.add(removed).texture = None
    assert pictures_in(hall) == 0


def test_a_texture_stays_while_a_faction_remembers_its_prop(hall):
    hall.add(Entity((0, 0), faction="party"))
    crate = hall.add(Entity((6, 6), texture(1), 0))
    hall.update_fog("party")
    hall.update_fog("party", 2)
    before = hall.render("tiles", fog="party", cell=8)
    hall.remove(crate)
    assert np.array_equal(hall.render("tiles", fog="party", cell=8), before)


def test_a_master_file_survives_its_player_version(tmp_path):
    master = tmp_path / "crypt.json"
    edgewise.generate(3, rooms=4).save(master)
    dungeon = edgewise.load(master)
    dungeon.name = "Edited"
    dungeon.save(master)
    assert list(tmp_path.iterdir()) == [master]

    edited = master.read_bytes()
    with pytest.warns(edgewise.ConversionWarning, match="kept as a backup"):
        dungeon.copy().for_players().save(master)
    assert (tmp_path / "crypt.json.bak").read_bytes() == edited != master.read_bytes()
