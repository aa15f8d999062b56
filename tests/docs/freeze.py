"""Copies the samples of the manual, without its prose, into the folder of a new release."""

import sys
from pathlib import Path

from snippets import MANUAL, Block, blocks_of, pages


def is_promised(block: Block) -> bool:
    """What a page prints is left out, since wording may change."""
    return block.title is not None or block.language not in {"text", "json", "xml", "output"}


def fenced(block: Block) -> str:
    title = f' title="{block.title}"' if block.title else ""
    return f"```{block.language}{title}\n{block.text}```\n"


def freeze(folder: Path) -> None:
    folder.mkdir()
    for page in pages(MANUAL):
        if samples := [fenced(block) for block in blocks_of(page) if is_promised(block)]:
            copy = folder / page.removeprefix("docs/")
            copy.parent.mkdir(exist_ok=True)
            with copy.open("x", encoding="utf-8") as file:
                file.write("\n".join(samples))


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
