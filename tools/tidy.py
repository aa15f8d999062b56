"""Runs clang-tidy on a build's targets: tidy.py BUILD_FOLDER [TARGET...]

As ccache does for the compiler, it remembers each unit that passed, by its command, the checks and
the contents of every file that it includes, and does not look at that unit again.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "edgewise" / "tidy"


def portable(text: bytes) -> bytes:
    """The same in every checkout."""
    return text.replace(bytes(ROOT), b".")


@cache
def digest_of(file: Path) -> bytes:
    return hashlib.sha256(portable(bytes(file) + b"\0" + file.read_bytes())).digest()


def key_of(unit: dict[str, str], settings: bytes) -> str | None:
    words = shlex.split(unit["command"])
    del words[words.index("-o") : words.index("-o") + 2]
    listing = subprocess.run(
        [*words, "-M", "-w"], cwd=unit["directory"], capture_output=True, text=True, check=False
    )
    if listing.returncode != 0:
        return None
    names = shlex.split(listing.stdout.replace("\\\n", " "))[1:]
    files = b"".join(digest_of(Path(unit["directory"], name)) for name in names)
    return hashlib.sha256(settings + portable(unit["command"].encode()) + files).hexdigest()


def passes(build: str, settings: bytes, unit: dict[str, str]) -> bool:
    key = key_of(unit, settings)
    if key and (PASSED / key).exists():
        return True
    done = subprocess.run(
        [TIDY, "-p", build, "--quiet", unit["file"]], capture_output=True, text=True, check=False
    )
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    elif key:
        (PASSED / key).touch()
    return done.returncode == 0


def main(build: str, *targets: str) -> int:
    units = json.loads(Path(build, "compile_commands.json").read_text(encoding="utf-8"))
    if targets:
        units = [unit for unit in units if any(f"/{name}.dir/" in unit["file"] for name in targets)]
    if not units:
        sys.exit("There is no such target.")
    checks = subprocess.check_output(["git", "ls-files", "*.clang-tidy"], cwd=ROOT, text=True)
    settings = subprocess.check_output([TIDY, "--version"])
    settings += b"".join(digest_of(ROOT / name) for name in checks.splitlines())
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(partial(passes, build, settings), units))
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
