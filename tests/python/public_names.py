"""Lists what users may rely on. As a program, prints the names.txt of a new release."""

import inspect
import json
import re
import subprocess
from pathlib import Path

import edgewise

ROOT = Path(__file__).resolve().parents[2]
# Only a level makes these, so their constructors are not public.
HANDED_OUT = {"Entities", "Marks", "Paths", "Reach", "TileContents"}


def command_line():
    def help_of(*words):
        return subprocess.check_output(["edgewise", *words, "--help"], text=True, timeout=60)

    for command in re.findall(r"(?m)^  ([a-z]+)  ", help_of().split("Commands:")[1]):
        yield f"edgewise {command}"
        for names in re.findall(r"(?m)^  (-[\w,-]+)", help_of(command)):
            yield from (f"edgewise {command} {name}" for name in names.split(","))


def c_interface():
    """Whole declarations, since a change to any of these would break compiled programs."""
    header = (ROOT / "bindings/c/include/edgewise.h").read_text()
    header = " ".join(re.sub(r"(?s)/\*.*?\*/|(?m:^#.*?(?<!\\)$)", "", header).split())
    yield from (f"c {function}" for function in re.findall(r"EW_API (.*?);", header))
    for names in re.findall(r"enum \{(.*?)\}", header):
        for place, name in enumerate(names.split(",")):
            yield f"c {name.strip()}" + ("" if "=" in name else f" = {place}")
    for struct, fields in re.findall(r"typedef struct (\w+) \{(.*?);? \}", header):
        yield from (f"c {struct} {i} {field.strip()}" for i, field in enumerate(fields.split(";")))


def cpp_headers():
    options = ["--output-format=json", "--fields=+a", "--kinds-c++=+p-dn", "--extras=-{anonymous}"]
    folder = ROOT / "include/edgewise"
    listed = subprocess.check_output(["ctags", "-R", *options, "-f", "-", folder], timeout=60)
    tags = [(f"{t.get('scope')}::{t['name']}", t) for t in map(json.loads, listed.splitlines())]
    hidden = {name for name, tag in tags if tag.get("access", "public") != "public"}
    for name, tag in tags:
        is_inner = "::detail::" in name or Path(tag["path"]).parent.name == "detail"
        is_inner |= tag["name"] == "fields" and tag["kind"] == "function"  # It takes a detail type.
        if not is_inner and tag.get("access", "public") == "public" and tag["scope"] not in hidden:
            yield f"c++ {name}"


def table_of_calls():
    """Other tests hold JavaScript, GDScript and `ew_call` to this page."""
    page = (ROOT / "docs/calls.md").read_text(encoding="utf-8")
    row = re.compile(r"(?m)^\| \*\*(\w+)\*\*(?:\((.*?)\))?<br>.*`([\w.]+)[^`]*` \|$")
    for section in page.split("\n## ")[1:]:
        owner = section.split()[0]
        for name, arguments, in_gdscript in row.findall(section):
            yield f"call {owner}.{name}"
            yield f"gdscript Edgewise{owner}.{in_gdscript.split('.')[-1]}"
            for place, each in enumerate(re.findall(r"\w+", arguments)):
                yield f"call {owner}.{name}({each} at {place})"


def godot_nodes():
    for script in ROOT.glob("bindings/godot/addon/*.gd"):
        text = script.read_text(encoding="utf-8")
        owner = re.search(r"class_name (\w+)", text)[1]
        for name in re.findall(r"(?m)^(?:@export.* var|func|signal) ([a-z]\w*)", text):
            yield f"gdscript {owner}.{name}"


def javascript_exports():
    declaration = r"(?m)^export (?:async )?(?:class|const|function|interface|type) (\w+)"
    for source in ("index.ts", "values.ts"):
        text = (ROOT / "bindings/js/src" / source).read_text(encoding="utf-8")
        listed = " ".join(re.findall(r"(?m)^export (?:type )?\{(.*?)\}", text))
        names = re.findall(declaration, text) + re.findall(r"[A-Z]\w*", listed)
        yield from (f"js {name}" for name in names)


def python_thing(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            by_place = each.kind is each.POSITIONAL_OR_KEYWORD
            if each.name != "self":
                yield f"python {name}({each.name}{f' at {place}' if by_place else ''})"
    elif inspect.isclass(thing):
        for base in thing.__mro__:
            if not base.__module__.startswith("edgewise"):
                continue
            members = dict.fromkeys(inspect.get_annotations(base)) | vars(base)
            for key, member in members.items():
                is_constructor = key == "__init__" and base.__name__ not in HANDED_OUT
                if is_constructor or not key.startswith("_"):
                    yield from python_thing(f"{name}.{key}", getattr(member, "__func__", member))


def public_names():
    names = {*command_line(), *c_interface(), *cpp_headers()}
    names |= {*table_of_calls(), *godot_nodes(), *javascript_exports()}
    for module in (edgewise, edgewise.game):
        for name in module.__all__:
            names.update(python_thing(f"{module.__name__}.{name}", getattr(module, name)))
    return names


if __name__ == "__main__":
    print("\n".join(sorted(public_names())))
