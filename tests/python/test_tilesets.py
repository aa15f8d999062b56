import pathlib
import pickle

import numpy as np
import pytest

import edgewise

CAVE = pathlib.Path(__file__).parents[2] / "examples/tiles/cave.tsx"


def test_a_tile_set_makes_a_biome_that_is_saved_and_pickled(tmp_path: pathlib.Path) -> None:
    level = edgewise.Level()
    level.add_room((0, 0, 4, 3))
    level.set_ground("lava", (1, 1, 2, 1))
    biome = edgewise.Biome.from_tileset(CAVE, rock="Rock", grounds={"lava": "Water"})
    assert biome.warnings == ()
    biome.save(tmp_path)
    drawn = np.asarray(level.render(biome=biome))
    for same in (edgewise.Biome(tmp_path), pickle.loads(pickle.dumps(biome))):
        assert np.array_equal(level.render(biome=same), drawn)
    assert not np.array_equal(level.render(biome=edgewise.Biome.from_tileset(CAVE)), drawn)
    with pytest.raises(edgewise.NotFoundError, match="Cave/Rock"):
        edgewise.Biome.from_tileset(CAVE, floor="Grass")
