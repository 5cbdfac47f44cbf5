"""Writes docs/reference.md from the declarations of the settings and the commands.

PYTHONPATH=py python scripts/write_reference.py
"""

import argparse
import importlib
from collections.abc import Iterator
from pathlib import Path

from gridarium.cli.main import build_parser
from gridarium.core.settings import Settings, Spec, as_text, specs
from gridarium.pictures.cat import printed  # noqa: F401  The page loads it only on demand.
from gridarium.pictures.paper.settings import PaperSettings
from gridarium.publish.home import TOYS

INTRODUCTION = """# Settings and flags

A setting has one name: `--name` on the command line, `name=` in a link, and the same with
underscores in Python. Without a seed, the page and the command pick one at random.
The [commands](#commands) have a few more flags. `scripts/write_reference.py` writes this page.
"""
COMMANDS = """## Commands

A command that writes a result takes `-o FILE` or `--output FILE`, whose suffix picks the format.
"""


def _descendants(base: type[Settings]) -> Iterator[type[Settings]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


def _row(spec: Spec) -> str:
    default = f"`{text}`" if (text := as_text(spec.default)) else ""
    return _line(f"`{spec.name}`", spec.expectation(), default, spec.about)


def _line(*cells: str) -> str:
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


def _commands(parser: argparse.ArgumentParser) -> Iterator[argparse.ArgumentParser]:
    """The commands that do something, rather than lead to others."""
    groups = [it for it in parser._actions if isinstance(it, argparse._SubParsersAction)]
    for child in (child for group in groups for child in group.choices.values()):
        yield from _commands(child)
    if not groups:
        yield parser


def _flags(command: argparse.ArgumentParser) -> str:
    """A flag that is a setting is only named, since the tables above explain it."""
    settings = {f"--{name}" for kind in _descendants(Settings) for name in specs(kind)}
    rows, named = [], []
    for action in command._actions:
        names = action.option_strings or [str(action.metavar or action.dest)]
        if names[-1] in settings:
            named.append(f"`{names[-1]}`")
        elif action.dest not in ("help", "output") and action.help != argparse.SUPPRESS:
            meaning = (action.help or "") % vars(action)
            if action.dest == "format":
                meaning = f"One of {', '.join(action.choices or ())}."
            rows.append(_line(", ".join(f"`{name}`" for name in names), meaning))
    lines = [f"### `{command.prog}`", "", "| Argument | Meaning |", "|---|---|", *rows, ""]
    return "\n".join([*lines, f"Settings: {', '.join(named)}.\n"] if named else lines)


def reference() -> str:
    parts = [INTRODUCTION]
    for toy in TOYS:
        importlib.import_module(f"gridarium.toys.{toy.name}")
        homes = (f"gridarium.{toy.name}.", f"gridarium.pictures.{toy.name}.")
        classes = [each for each in _descendants(Settings) if each.__module__.startswith(homes)]
        classes.sort(key=lambda each: (len(each.__mro__), each.__name__))
        parts += [f"## {toy.title}\n", *map(_table, classes)]
    commands = [_flags(command) for command in _commands(build_parser())]
    return "\n".join([*parts, "## On paper\n", _table(PaperSettings), COMMANDS, *commands])


if __name__ == "__main__":
    (Path(__file__).parents[1] / "docs/reference.md").write_text(reference(), "utf-8")
