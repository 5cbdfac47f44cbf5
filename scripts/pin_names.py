"""Adds the public names of today to tests/api/pinned.json. It never changes or removes one.

A name is public if the manual shows it or a built-in algorithm file imports it, since visitors'
drafts are copies of those files. A class's member is public if one of them mentions it.
"""

import ast
import importlib
import inspect
import json
import re
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests/api/pinned.json"
PACKAGES = ["gridarium", *(f"gridarium.{toy}" for toy in ("cat", "life", "maze", "dungeon"))]
_EDITABLE = ("maze/algorithms", "maze/searches", "dungeon/methods", "cat/cats")

Surface = dict[str, list[str] | None]


def find(path: str) -> Any:
    """The object at "module:name" or "module:Class.member"."""
    module, _, names = path.partition(":")
    found = importlib.import_module(module)
    if hasattr(found, "__path__") and not hasattr(found, names.partition(".")[0]):
        return importlib.import_module(f"{module}.{names}")
    for name in names.split("."):
        found = getattr(found, name)
    return found


def parameters(thing: Any) -> list[str] | None:
    """Each as "name", "name=default" or "*name" for a keyword; None if it cannot be called."""
    ours = (getattr(thing, "__module__", None) or "").startswith("gridarium")
    if not (ours and (inspect.isclass(thing) or inspect.isroutine(thing))):
        return None
    try:
        return [_written(each) for each in inspect.signature(thing).parameters.values()]
    except ValueError:
        return None


def _written(parameter: inspect.Parameter) -> str:
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    name, default = marks.get(parameter.kind.name, "") + parameter.name, parameter.default
    if default is parameter.empty:
        return name
    return f"{name}={default!r}" if isinstance(default, int | float | str | None) else f"{name}=…"


def exported() -> list[str]:
    return [f"{name}:{each}" for name in PACKAGES for each in importlib.import_module(name).__all__]


def _shown() -> tuple[list[str], str]:
    """The Python that people copy from, and the manual's inline code."""
    package = ROOT / "py/gridarium"
    files = [file for folder in _EDITABLE for file in (package / folder).glob("[!_]*.py")]
    pages = [*ROOT.glob("docs/**/*.md"), *package.glob("learn/texts/*.md")]
    manual = "\n".join(page.read_text("utf-8") for page in pages)
    blocks = re.findall(r"(?ms)^```python[^\n]*\n(.*?)^```", manual)
    inline = " ".join(f".{code}" for code in re.findall(r"`([^`\n]+)`", manual))
    return [*blocks, *(file.read_text("utf-8") for file in files)], inline


def public_today() -> Surface:
    sources, inline = _shown()
    lines = re.findall(r"(?m)^from gridarium\S* import (?:\([^)]*\)|.*)", "\n".join(sources))
    imports = (node for line in lines for node in ast.parse(line).body)
    paths = exported() + [
        f"{node.module}:{alias.name}"
        for node in imports
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    ]
    mentioned = set(re.findall(r"\.([a-z]\w*)", " ".join([*sources, inline])))
    surface: Surface = {}
    for path in paths:
        surface[path] = parameters(thing := find(path))
        if inspect.isclass(thing):
            ours = [kind for kind in thing.__mro__ if kind.__module__.startswith("gridarium")]
            for name in mentioned.intersection(name for kind in ours for name in vars(kind)):
                surface[f"{path}.{name}"] = parameters(getattr(thing, name))
    return surface


if __name__ == "__main__":
    pinned = public_today() | (json.loads(PINNED.read_text("utf-8")) if PINNED.exists() else {})
    entries = (f" {json.dumps(path)}: {json.dumps(pinned[path])}" for path in sorted(pinned))
    PINNED.write_text("{\n" + ",\n".join(entries) + "\n}\n", "utf-8")
