"""Writes docs/reference.md from the settings' own declarations.

PYTHONPATH=py python scripts/write_reference.py
"""

import importlib
from collections.abc import Iterator
from pathlib import Path

from gridarium.core.settings import Settings, Spec, as_text, specs
from gridarium.pictures.cat import printed  # noqa: F401  The page loads it only on demand.
from gridarium.pictures.paper.settings import PaperSettings
from gridarium.publish.home import TOYS

INTRODUCTION = """# Settings

A setting has one name: `--name` on the command line, `name=` in a link, and the same with
underscores in Python. Without a seed, the page and the command pick one at random.
`scripts/write_reference.py` writes this page.
"""


def _descendants(base: type[Settings]) -> Iterator[type[Settings]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


def _row(spec: Spec) -> str:
    default = f"`{text}`" if (text := as_text(spec.default)) else ""
    cells = [f"`{spec.name}`", spec.expectation(), default, spec.about]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _table(settings_type: type[Settings]) -> str:
    """A class's own settings, without those that it inherits unchanged."""
    parent = settings_type.__mro__[1]
    inherited = specs(parent)
    own = [spec for name, spec in specs(settings_type).items() if inherited.get(name) != spec]
    lines = [f"### `{settings_type.__name__}`", ""]
    if inherited:
        lines += [f"Besides those of `{parent.__name__}`:", ""]
    lines += ["| Name | Values | Default | Meaning |", "|---|---|---|---|", *map(_row, own)]
    return "\n".join(lines) + "\n"


def reference() -> str:
    parts = [INTRODUCTION]
    for toy in TOYS:
        importlib.import_module(f"gridarium.toys.{toy.name}")
        homes = (f"gridarium.{toy.name}.", f"gridarium.pictures.{toy.name}.")
        classes = [each for each in _descendants(Settings) if each.__module__.startswith(homes)]
        classes.sort(key=lambda each: (len(each.__mro__), each.__name__))
        parts += [f"## {toy.title}\n", *map(_table, classes)]
    return "\n".join([*parts, "## On paper\n", _table(PaperSettings)])


if __name__ == "__main__":
    (Path(__file__).parents[1] / "docs/reference.md").write_text(reference(), "utf-8")
