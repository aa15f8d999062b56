import pickle

import numpy as np
import pytest

import edgewise
from edgewise import Entity, Texture


@pytest.fixture
def ship_tex():
    """10x3 sprites of 4x4 pixels. Sprite n is the colour (8n, 0, 255)."""
    reds = np.kron(np.arange(30).reshape(3, 10) * 8, np.ones((4, 4), int))
    return Texture(np.dstack([reds, reds * 0, reds * 0 + 255]), (4, 4))


def test_a_ship_is_drawn_part_by_part(hall, ship_tex):
    ship = edgewise.Entity(grid_pos=(5, 5), texture=ship_tex)
    ship.tile_size = (3, 2)
    ship.sprite_grid = [[10, 11, 12], [20, 21, 22]]
    assert ship.sprite_indices == [10, 11, 12, 20, 21, 22]
    ship.sprite_indices = [10, 11, 12, 20, 21, 22]
    assert ship.sprite_grid == [[10, 11, 12], [20, 21, 22]]

    hall.add(ship)
    for level in (hall, pickle.loads(pickle.dumps(hall))):
        pixels = level.render("tiles", view=ship.footprint, cell=8).pixels
        assert pixels[4::8, 4::8, 0].tolist() == [[80, 88, 96], [160, 168, 176]]
        assert level.entities.at((7, 6)).texture == ship_tex


def test_it_is_a_value_and_then_a_handle(hall):
    ogre = Entity((1, 1), tile_size=(2, 2), name="ogre")
    assert (ogre.level, ogre.id, ogre) == (None, None, ogre.copy())
    assert repr(ogre) == "Entity(grid_pos=(1, 1), tile_size=(2, 2), name='ogre')"
    assert hall.add(ogre) is ogre

    other = hall.entities.at((2, 2))
    ogre.grid_pos = (4, 4)
    other.props["rage"] = 3
    assert (other.grid_pos, ogre.props, other.level) == ((4, 4), {"rage": 3}, hall)
    assert len({ogre, other}) == 1
    assert hall.entities.inside((5, 5, 1, 1)) == hall.entities.near((7, 5), 2) == [ogre]
    assert hall.entities.near((7, 5), 1) == []

    spare = ogre.copy()
    spare.name = "beast"
    assert ogre.name == "ogre"
    with pytest.raises(ValueError, match="already"):
        hall.copy().add(ogre)
    with pytest.raises(ValueError, match="not on this level"):
        hall.copy().remove(ogre)


def test_a_refused_edit_changes_nothing(hall, ship_tex):
    rat = hall.add(Entity((7, 0)))
    before = edgewise.Dungeon(hall).dumps()
    with pytest.raises(edgewise.BlockedError, match=r"a wall at \(7,0\)\|\(8,0\)"):
        rat.tile_size = (2, 1)
    late = Entity((7, 0), ship_tex)
    with pytest.raises(edgewise.BlockedError):
        hall.add(late)
    assert late.level is None
    assert edgewise.Dungeon(hall).dumps() == before
    assert hall.obstacle_to((7, 0)) == edgewise.Obstacle(
        "entity", (7, 0), None, 1, "entity 1 at (7,0)"
    )
    assert hall.obstacle_to((0, 0, 2, 2)) is None


def test_removing_gives_a_value_back(hall, ship_tex):
    rat = hall.add(Entity((1, 1), ship_tex, 3))
    value = hall.remove(rat)
    assert (rat in hall.entities, repr(rat)) == (False, "<Entity 1, removed>")
    assert (value.sprite_index, value.texture) == (3, ship_tex)
    assert hall.add(value).id == 2


def test_resizing_crops_and_pads_the_grid():
    ship = Entity(sprite_grid=np.array([[1, 2, 3], [4, 5, 6]]))
    ship.tile_size = (2, 3)
    assert ship.sprite_grid == [[1, 2], [4, 5], [-1, -1]]
    with pytest.raises(TypeError, match="would be lost"):
        ship.sprite_grid[0][0] = 9
    ship.sprite_grid = None
    assert ship.sprite_indices is None


@pytest.mark.parametrize("added", [False, True])
@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("sprite_grid", [[1, 2], [3, 4], [5, 6]], ValueError),
        ("sprite_grid", [[1, 2, 3], [4]], ValueError),
        ("sprite_grid", [[1.5, 2, 3], [4, 5, 6]], TypeError),
        ("sprite_indices", [1, 2, 3], ValueError),
        ("sprite_indices", [-2] * 6, ValueError),
        ("tile_size", (0, 1), ValueError),
        ("tile_size", (65, 1), ValueError),
        ("grid_pos", (1.0, 2), TypeError),
        ("grid_pos", (1, 2, 3), ValueError),
        ("grid_pos", (2**40, 0), ValueError),
        ("grid_pos", "12", TypeError),
        ("facing", "north", ValueError),
        ("name", None, TypeError),
        ("health", (5, 4), ValueError),
        ("props", {"x": float("nan")}, ValueError),
        ("props", {"x": object()}, TypeError),
        ("props", {1: 2}, TypeError),
        ("texture", "ship.png", TypeError),
        ("gridpos", (1, 1), AttributeError),
    ],
)
def test_a_wrong_value_raises_the_usual_exception(hall, added, name, value, error):
    ship = Entity(tile_size=(3, 2))
    if added:
        hall.add(ship)
    with pytest.raises(error):
        setattr(ship, name, value)
    assert ship.copy() == Entity(tile_size=(3, 2))


def test_textures_of_one_name_stay_apart(hall, ship_tex, tmp_path):
    plain = Texture(np.zeros((4, 4, 4), np.uint8))
    assert plain.name == ship_tex.name
    first, second = hall.add(Entity((0, 0), ship_tex)), hall.add(Entity((1, 0)))
    second.texture = plain
    assert (first.texture.sprite_count, second.texture.sprite_count) == (30, 1)

    (tmp_path / "bad.png").write_text("no picture")
    with pytest.raises(ValueError):
        Texture(tmp_path / "bad.png")
    with pytest.raises(FileNotFoundError):
        Texture(tmp_path / "absent.png")


def test_a_handle_is_pickled_with_its_level(hall):
    level, rat = pickle.loads(pickle.dumps((hall, hall.add(Entity((1, 1))))))
    rat.grid_pos = (2, 2)
    assert level.entities.at((2, 2)) == rat
    assert hall.entities.at((2, 2)) is None
