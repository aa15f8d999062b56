import ast
import inspect
import re
import subprocess
from pathlib import Path

import pytest

import edgewise
from edgewise import _core

PUBLIC = {
    name: getattr(module, name) for module in (edgewise, edgewise.game) for name in module.__all__
}


def test_the_stub_has_each_function_with_its_number_of_arguments():
    stub = ast.parse(Path(edgewise.__file__).with_name("_core.pyi").read_text())
    declared = {
        node.name: len(node.args.posonlyargs)
        for node in stub.body
        if isinstance(node, ast.FunctionDef)
    }
    compiled = {}
    for name, function in inspect.getmembers(_core, inspect.isbuiltin):
        with pytest.raises(TypeError) as refusal:
            function(*[None] * 20)
        compiled[name] = int(re.fullmatch(r"\w+ takes (\d+) arguments", str(refusal.value))[1])
    assert compiled == declared


def test_all_that_is_public_has_a_docstring():
    things = {}
    for name, thing in PUBLIC.items():
        if inspect.isfunction(thing) or inspect.isclass(thing):
            things[name] = thing
        if thing in (edgewise.Level, edgewise.Entity, edgewise.Dungeon, edgewise.Game):
            members = inspect.getmembers(thing)
            things |= {f"{name}.{key}": each for key, each in members if not key.startswith("_")}
    assert len(things) > 150
    assert [name for name, thing in things.items() if not thing.__doc__] == []


def test_the_version_is_that_of_the_program():
    said = subprocess.check_output(["edgewise", "--version"], text=True, timeout=60)
    assert said.split() == ["edgewise", edgewise.__version__]
