import json
import math
import pickle

import pytest

import edgewise
from edgewise import Dungeon, Entity, Level, MapLabel, RoomShape, Stance


def test_a_round_room_has_tiles_and_a_circle_for_its_wall() -> None:
    level = Level()
    tower = level.add_shaped_room(RoomShape.round((-4, -4, 8, 8)))
    assert (level.room_at((0, -4)), level.room_at((-4, -4))) == (tower, None)
    (wall,) = level.outlines()
    assert wall.closed
    assert [math.hypot(*point) for point in wall.points] == pytest.approx([4] * len(wall.points))
    level.marks[(0, -4), (0, -5)] = edgewise.Door(secret=True)
    assert level.outlines(room=tower)[0].closed
    assert not level.outlines(secrets=True)[0].closed
    assert level.outlines("floor", area=(50, 50, 2, 2)) == []


@pytest.mark.parametrize(
    "shape",
    [
        RoomShape.smooth(),
        RoomShape.round((0, 0, 5, 5)),
        RoomShape.octagon((0, 0, 5, 5)),
        RoomShape.polygon([(0, 0), (5, 0.5), (2, 5)]),
    ],
)
def test_a_shape_is_saved_and_needs_version_2_only_while_it_is_there(shape: RoomShape) -> None:
    level = Level()
    level.set_room_shape(level.add_room((0, 0, 5, 5)), shape)
    level.describe_room(0, name="Tower")
    text = Dungeon(level).dumps()
    assert json.loads(text)["version"] == 2
    assert edgewise.loads(text)[0].rooms[0].shape == shape == pickle.loads(pickle.dumps(shape))
    assert eval(repr(shape)) == shape
    level.set_room_shape(0, None)
    assert json.loads(Dungeon(level).dumps())["version"] == 1


def test_a_bad_shape_is_refused() -> None:
    with pytest.raises(edgewise.InvalidError, match="may not cross"):
        Level().add_shaped_room(RoomShape.polygon([(0, 0), (4, 4), (4, 0), (0, 4)]))


def test_labels_and_stances_are_saved() -> None:
    level = Level()
    level.add_room((0, 0, 5, 5))
    level.labels += (MapLabel((2.5, 1), "Well", turn=90),)
    level.add(Entity((1, 1), kind="clutter", name="bed", stance=Stance(30, True, (0.25, 0))))
    again = edgewise.loads(Dungeon(level).dumps())[0]
    assert again.labels == (MapLabel((2.5, 1), "Well", turn=90),)
    assert [each.stance for each in again.entities] == [Stance(30, True, (0.25, 0))]
    with pytest.raises(ValueError, match="turn must be from 0 to 359"):
        Entity(stance=Stance(360))
