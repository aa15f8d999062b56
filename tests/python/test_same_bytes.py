"""Python and the command line write the same files."""

import pickle

import pytest

import edgewise

pytestmark = pytest.mark.filterwarnings("ignore::edgewise.ConversionWarning")


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def source(tmp_path):
    """Saves a dungeon as a.json, beside a folder for each face."""

    def save(levels, name="The <Crypt>", level_name=""):
        dungeon = edgewise.generate(5, rooms=3, levels=levels)
        dungeon.name, dungeon[0].name = name, level_name
        return dungeon.save(tmp_path / "a.json")[0]

    for face in ("python", "program"):
        (tmp_path / face).mkdir()
    return save


@pytest.mark.parametrize("ending", ["svg", "png", "jpg", "webp", "pdf"])
def test_each_kind_of_page(ending, source, command, tmp_path):
    edgewise.load(source(1))[0].save_plan(tmp_path / f"python/a.{ending}")
    command("render", "a.json", "-o", f"program/a.{ending}")
    assert files_in(tmp_path / "python") == files_in(tmp_path / "program")


@pytest.mark.parametrize(("levels", "index"), [(1, 0), (3, 0), (3, 2)])
@pytest.mark.parametrize(("name", "level_name"), [("", ""), ("Crypt", ""), ("Crypt", "Cellar")])
def test_the_title(levels, index, name, level_name, source, command, tmp_path):
    level = edgewise.load(source(levels, name, level_name))[index]
    command("render", "a.json", "-o", "a.svg", "--level", index)
    wanted = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert (level.name or name) in wanted
    for each in (level, level.copy(), pickle.loads(pickle.dumps(level))):
        each.save_plan(tmp_path / "b.svg")
        assert (tmp_path / "b.svg").read_text(encoding="utf-8") == wanted


def test_the_title_follows_the_dungeon_unless_one_is_given(hall, tmp_path):
    def page(**title):
        hall.save_plan(tmp_path / "a.svg", **title)
        return (tmp_path / "a.svg").read_text(encoding="utf-8")

    hall.name = ""
    dungeon = edgewise.Dungeon(hall, "Before")
    dungeon.name = "After"
    assert "After" in page()
    assert "After" not in page(title="") + page(title="Own")


@pytest.mark.parametrize("index", [0, 1])
def test_the_art_of_a_level_among_others(index, source, command, tmp_path):
    picture = edgewise.load(source(3))[index].render("tiles", cell=8)
    view = "--view=" + ",".join(map(str, picture.area))
    command("render", "a.json", "-o", "a.png", "--style=tiles", "--cell=8", "--level", index, view)
    assert (picture.pixels == edgewise.Texture(tmp_path / "a.png").pixels).all()


@pytest.mark.parametrize("name", [each.name for each in edgewise.formats() if each.writable])
def test_each_export(name, source, command, tmp_path):
    ending = next(each.endings[0] for each in edgewise.formats() if each.name == name)
    written = edgewise.load(source(1)).save(tmp_path / f"python/a{ending}", name)
    command("convert", "a.json", f"program/a{ending}", "--to", name)
    assert set(files_in(tmp_path / "python")) == {file.name for file in written}
    assert files_in(tmp_path / "python") == files_in(tmp_path / "program")
