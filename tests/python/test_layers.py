"""The package's modules lie in layers: no module imports one that leads back to it."""

import ast
import graphlib
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[2] / "bindings/python/edgewise"


def imports_of(source, modules):
    """Wherever they stand: also in a function, or under TYPE_CHECKING."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names = [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            parts = ["edgewise" if node.level else None, node.module]
            names = [".".join(filter(None, [*parts, each.name])) for each in node.names]
        else:
            continue
        for package, module, *_ in (f"{name}.".split(".") for name in names):
            if package == "edgewise":
                yield module if module in modules else "__init__"


def from_the_bottom_up(sources):
    graph = {module: set(imports_of(source, sources)) for module, source in sources.items()}
    return list(graphlib.TopologicalSorter(graph).static_order())


def test_no_modules_import_each_other():
    files = [*PACKAGE.glob("*.py"), *PACKAGE.glob("*.pyi")]
    order = from_the_bottom_up({file.stem: file.read_text(encoding="utf-8") for file in files})
    assert order.index("_core") < order.index("_entity") < order.index("_level")
    assert order[-1] == "__init__"


@pytest.mark.parametrize(
    "way_back",
    [
        "from edgewise._high import Thing",
        "from edgewise import _high",
        "from edgewise import Thing",
        "import edgewise",
        "import edgewise._high",
        "from . import _high",
        "from ._high import Thing",
        "def later():\n    from edgewise._high import Thing",
        "if TYPE_CHECKING:\n    from edgewise._high import Thing",
    ],
)
def test_a_cycle_is_found_however_it_is_spelled(way_back):
    sources = {"__init__": "from edgewise._high import Thing", "_high": "import edgewise._low"}
    assert from_the_bottom_up({**sources, "_low": "import os"}) == ["_low", "_high", "__init__"]
    with pytest.raises(graphlib.CycleError):
        from_the_bottom_up({**sources, "_low": way_back})
