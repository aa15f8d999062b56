import json

import numpy as np
import pytest

import edgewise
from edgewise import PlanStyle
from edgewise._style import StyleFields


def test_python_declares_every_field_of_a_style():
    assert StyleFields.__annotations__.keys() == PlanStyle().fields.keys()


def test_a_changed_style_is_drawn_and_its_file_gives_the_same_bytes(command, tmp_path):
    dungeon = edgewise.generate(seed=3, rooms=4)
    dungeon.save(tmp_path / "a.json")
    style = PlanStyle("ink", rock="none", colors={"paper": "#102030"})
    assert tuple(np.asarray(dungeon[0].render(style))[0, 0]) == (16, 32, 48, 255)

    style.save(tmp_path / "mine.json")
    assert PlanStyle(tmp_path / "mine.json") == style != PlanStyle("ink")
    dungeon[0].save_plan(tmp_path / "ours.svg", style=style)
    command("render", "a.json", "-o", "theirs.svg", "--style", "mine.json")
    assert (tmp_path / "ours.svg").read_bytes() == (tmp_path / "theirs.svg").read_bytes()

    with pytest.warns(edgewise.ConversionWarning):
        dungeon.save(tmp_path / "ours.dd2vtt", cell=12, style=style)
    command("convert", "a.json", "theirs.dd2vtt", "--cell=12", "--style", "mine.json")
    assert (tmp_path / "ours.dd2vtt").read_bytes() == (tmp_path / "theirs.dd2vtt").read_bytes()


def test_the_command_line_writes_a_style_to_edit(command, tmp_path):
    command("style", "blue", "-o", "blue.json")
    assert json.loads((tmp_path / "blue.json").read_text())["rock"] == "solid"
    assert PlanStyle(tmp_path / "blue.json") == PlanStyle("blue")


def test_a_bad_field_is_named():
    with pytest.raises(ValueError, match="wobble: expected a number from 0 to"):
        PlanStyle("ink", wobble=2)
