"""Themes, stocking and booklets."""

import json
import subprocess

import pytest

import edgewise

MARKS = "<b>&amp; *x* [y](z) `w`"


def test_a_theme_gives_what_the_command_line_gives(tmp_path):
    made = tmp_path / "made.json"
    command = ["edgewise", "generate", "--theme", "mine", "--party-level", "4", "-o", made]
    subprocess.run(command, check=True)
    assert edgewise.generate(theme="mine", party_level=4).dumps() == made.read_text()


def test_stocking_changes_the_levels_that_one_holds():
    dungeon = edgewise.generate(3, style="board", rooms=5)
    level = dungeon[0]
    dungeon.stock("tomb")
    assert dungeon.name
    assert dungeon.props["hook"]
    places = {index: room for index, room in level.rooms.items() if not room.hallway}
    assert len({room.note for room in places.values()}) == 5
    chosen = max(places)
    dungeon.stock("tomb", 1, room=chosen)
    assert [index for index in places if level.rooms[index] != places[index]] == [chosen]


def test_markdown_has_every_room_and_keeps_text_as_text(tmp_path):
    dungeon = edgewise.generate(1, theme="temple", levels=2)
    dungeon[0].describe_room(0, name=MARKS, note="# 1\n- two")
    files = dungeon.save_booklet(tmp_path / "a.md")
    assert [each.name for each in files] == ["a.md", "a-level0.png", "a-level1.png"]
    text = files[0].read_text()
    assert text.count("\n> ") == 24
    assert r"\<b\>\&amp; \*x\* \[y\](z) \`w\`" in text
    assert "\n\\# 1\n\n\\- two\n" in text


@pytest.mark.filterwarnings("ignore::edgewise.ConversionWarning")
@pytest.mark.parametrize("ending", ["md", "pdf"])
def test_a_handout_tells_no_secret(tmp_path, ending):
    def handout(dungeon):
        files = dungeon.save_booklet(tmp_path / f"a.{ending}", player=True)
        return [each.read_bytes() for each in files]

    dungeon = edgewise.generate(2, theme="prison")
    before = handout(dungeon)
    dungeon.props["history"] = "Other."
    for index in dungeon[0].rooms:
        dungeon[0].describe_room(index, name="Other", note="Other.")
    for entity in list(dungeon[0].entities):
        if entity.kind != "clutter":
            dungeon[0].remove(entity)
    assert handout(dungeon) == before


@pytest.mark.filterwarnings("ignore::edgewise.ConversionWarning")
def test_tabletops_get_lights_tokens_and_notes(tmp_path):
    dungeon = edgewise.generate(4, theme="stronghold")
    entities = list(dungeon[0].entities)
    dungeon.save(tmp_path / "a.json", format="foundry", cell=20)
    dungeon.save(tmp_path / "a.dd2vtt", cell=20)
    scene, journal, table = (
        json.loads((tmp_path / name).read_text()) for name in ("a.json", "a-key.json", "a.dd2vtt")
    )
    fires = [each for each in entities if each.name in ("brazier", "hearth")]
    assert len(scene["lights"]) == len(table["lights"]) == len(fires) > 0
    monsters = sorted(each.name for each in entities if each.kind == "monster")
    assert sorted(token["name"] for token in scene["tokens"] if token["hidden"]) == monsters
    pages = {page["_id"]: page["name"] for page in journal["pages"]}
    assert len(scene["notes"]) == 12
    for note in scene["notes"]:
        assert note["entryId"] == journal["_id"]
        assert pages[note["pageId"]].startswith(note["text"] + ". ")
    ids = [each["_id"] for kind in ("tokens", "notes", "lights", "walls") for each in scene[kind]]
    assert len(set(ids)) == len(ids)
    assert all(len(each) == 16 and each.isalnum() for each in [*ids, *pages, journal["_id"]])


def test_the_game_plays_an_adventure():
    game = edgewise.game.Game(edgewise.generate(1, theme="sewer"))
    start = game.position
    for direction in game.route_onward()[:3]:
        game.play("move", direction)
    assert game.position != start or game.mode == "combat"
