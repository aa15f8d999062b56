import json
import os
import subprocess
from pathlib import Path

import pytest

import edgewise

# Not for the programs that tests start: under the sanitizers, they hold their own runtime.
PRELOAD = os.environ.pop("LD_PRELOAD", "")


@pytest.fixture
def python_environment():
    return {**os.environ, "LD_PRELOAD": PRELOAD}


@pytest.fixture
def hall():
    """Two rooms side by side, 8x8 and 4x8, with a closed door at (7,3)|(8,3)."""
    level = edgewise.Level("Hall")
    level.add_room((0, 0, 8, 8))
    level.add_room((8, 0, 4, 8))
    level.marks[(7, 3), (8, 3)] = edgewise.Door()
    return level


@pytest.fixture
def command(tmp_path):
    """Runs the edgewise program in the test's folder, and gives its JSON answer."""

    def run(*arguments):
        line = ["edgewise", *map(str, arguments), "--json"]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, check=True, timeout=60)
        return json.loads(done.stdout)

    return run


@pytest.fixture
def data():
    """Other people's files. Without them a test is skipped, but fails in CI."""
    folder = Path(os.environ.get("EDGEWISE_DATA", "absent"))
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no folder {folder}")
    return folder
