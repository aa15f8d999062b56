"""Finds the fenced blocks of the manual. As a program, writes the C++ ones as one source file."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANUAL = ["README.md", "docs/**/*.md"]
# The samples of each released manual must go on running too.
SAMPLES = [*MANUAL, "tests/compatibility/*-manual/**/*.md"]
FENCE = re.compile(r"^( *)```(\w*)(?: +title=\"(.+?)\")? *\n(.*?)^ *``` *$", re.M | re.S)


@dataclass(frozen=True)
class Block:
    language: str
    title: str | None
    """The file that it is written to, instead of being run."""
    line: int
    """Of its first line of code, from 1."""
    text: str


def pages(patterns: list[str]) -> list[str]:
    found = [page for pattern in patterns for page in sorted(ROOT.glob(pattern))]
    return [page.relative_to(ROOT).as_posix() for page in found]


def blocks_in(text: str) -> list[Block]:
    return [
        Block(
            language=match[2],
            title=match[3],
            line=text.count("\n", 0, match.start()) + 2,
            text=re.sub(f"(?m)^{match[1]}", "", match[4]),
        )
        for match in FENCE.finditer(text)
    ]


def blocks_of(page: str) -> list[Block]:
    return blocks_in((ROOT / page).read_text(encoding="utf-8"))


def code(blocks: list[Block], language: str) -> list[Block]:
    return [block for block in blocks if block.language == language and block.title is None]


def cpp_program() -> str:
    """A function for each page, and a main() that runs the one named by its argument."""
    includes = {"#include <cassert>", "#include <iostream>", "#include <string_view>"}
    functions = calls = ""
    for number, page in enumerate(pages(SAMPLES)):
        if not (blocks := code(blocks_of(page), "cpp")):
            continue
        functions += f"void page_{number}() {{\n"
        for block in blocks:
            includes.update(re.findall(r"(?m)^#include.*", block.text))
            functions += f'#line {block.line} "{page}"\n' + re.sub(
                r"(?m)^#include.*", "", block.text
            )
        functions += "}\n"
        calls += f'if (argv[1] == std::string_view("{page}")) return page_{number}(), 0;\n'
    return "\n".join(
        [
            "#undef NDEBUG",
            *sorted(includes),
            "namespace edgewise {}",
            "using namespace edgewise;",
            functions,
            f"int main(int, char** argv) {{\n{calls}return 2;\n}}\n",
        ]
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(cpp_program(), encoding="utf-8")
