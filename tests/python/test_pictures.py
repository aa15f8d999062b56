import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import edgewise
from edgewise import Level, Texture, Tint, Trail


@pytest.mark.parametrize("style", ["plan", "ink", "blue", "outline", "tiles"])
def test_a_picture_is_that_of_the_command_line(style, command, tmp_path):
    dungeon = edgewise.generate(3, rooms=4)
    dungeon.save(tmp_path / "raid.json")
    picture = dungeon[0].render(style, cell=8)
    view = ",".join(map(str, picture.area))
    command(
        "render", "raid.json", "-o", "raid.png", "--style", style, "--cell", 8, f"--view={view}"
    )
    assert np.array_equal(picture, Texture(tmp_path / "raid.png").pixels)


@pytest.mark.parametrize("style", ["plan", "tiles"])
def test_a_tile_is_where_the_origin_says(style):
    level = Level.from_array(np.zeros((3, 6), int), origin=(-9, 20))
    bare = level.render(style, cell=10)
    tinted = level.render(style, cell=10, areas=[Tint([(-5, 21)], (255, 0, 0))])
    changed = (bare.pixels != tinted.pixels).any(axis=2)[5::10, 5::10]
    assert (bare.pixels.shape, bare.cell) == ((50, 80, 4), 10)
    assert edgewise.Grid(changed, bare.origin).tiles().tolist() == [[-5, 21]]


def test_overlays_fog_and_biomes_show(hall, tmp_path):
    hall.add(edgewise.Entity((1, 1), faction="party"))
    hall.update_fog("party")
    edgewise.Biome(edgewise.biomes()[1]).save(tmp_path)
    looks = [
        {},
        {"paths": [hall.path((0, 0), (5, 5))]},
        {"areas": [hall.reach((0, 0), 2)]},
        {"areas": [hall.fov((9, 0))]},
        {"fog": "party"},
        {"minimap": True},
        {"biome": edgewise.biomes()[1]},
    ]
    drawn = [hall.render("tiles", view=hall.bounds, **look).pixels.tobytes() for look in looks]
    assert len(set(drawn)) == len(looks)
    saved = pickle.loads(pickle.dumps(edgewise.Biome(tmp_path)))
    assert hall.render(biome=saved, view=hall.bounds).pixels.tobytes() == drawn[-1]


def test_files_and_notebooks(hall, tmp_path):
    hall.name = "Hall <&>"
    for ending, start in {"png": b"\x89PNG", "JPEG": b"\xff\xd8", "pdf": b"%PDF"}.items():
        hall.save_plan(tmp_path / f"hall.{ending}")
        assert (tmp_path / f"hall.{ending}").read_bytes().startswith(start)
    hall.save_plan(tmp_path / "hall.svg", paths=[Trail([(0, 0), (1, 0)], label="Patrol")])
    assert {"Hall <&>", "Patrol"} <= set(
        ElementTree.parse(tmp_path / "hall.svg").getroot().itertext()
    )

    hall.render().save(tmp_path / "bare.png")
    assert np.array_equal(Texture(tmp_path / "bare.png").pixels, hall.render())
    assert np.array_equal(Texture(hall._repr_png_()).pixels, hall.render())
    assert Level()._repr_png_() is None


@pytest.mark.parametrize(
    ("look", "error"),
    [
        ({"style": "oil"}, ValueError),
        ({"style": "plan", "biome": "crypt"}, ValueError),
        ({"biome": "no such biome"}, edgewise.Error),
        ({"cell": 0}, ValueError),
        ({"cell": 4000}, ValueError),
        ({"view": (0, 0, 0, 0)}, ValueError),
        ({"title": "Hall"}, TypeError),
        ({"paths": [[(0, 0), (10**6, 0)]]}, ValueError),
        ({"areas": [[(0, 0), (10**6, 10**6)]]}, ValueError),
    ],
)
def test_bad_looks_are_refused(hall, look, error):
    with pytest.raises(error):
        hall.render(**look)
