"""The names that the editor completes and lists, read off what algorithms are handed."""

import inspect
from functools import cached_property
from typing import Any

from gridarium.cat import Board
from gridarium.core.chance import Chance
from gridarium.core.settings import Settings, specs
from gridarium.dungeon import SETTINGS, DungeonSettings, Rect, Site
from gridarium.maze import MazeSettings, make_maze
from gridarium.maze.algorithms import wriggle
from gridarium.workshop.handed import ABOUT, ARGUMENTS, ENTRIES, NOT_FOR_SOLVERS, Entry

Member = dict[str, Any]
"""`call` is its arguments if it is a function, and `kind` that of its value if that is known."""


def samples() -> dict[str, object]:
    """One object of each kind. Many attributes exist only on an object, and not on its class."""
    maze, chance = make_maze(MazeSettings(rows=2, columns=2)), Chance(1)
    settings: list[type[DungeonSettings]] = [DungeonSettings, *SETTINGS.values()]
    return {
        "Chance": chance,
        "Maze": maze,
        "Grid": maze.grid,
        "MazeSettings": maze.settings,
        "WriggleSite": wriggle.Site(maze, chance),
        "Site": Site(5, 5),
        "Rect": Rect(1, 1, 3, 3),
        "Board": Board(3, (1, 1)),
        **{each.__name__: each() for each in settings},
    }


def editor_names() -> dict[str, Any]:
    """The names that the editor completes, in the form that site/js/code/editor/names.js reads."""
    objects = samples()
    kind_of = {type(sample): kind for kind, sample in objects.items()}
    kinds = {kind: _members(kind, sample, kind_of) for kind, sample in objects.items()}
    hidden = NOT_FOR_SOLVERS.split()
    kinds["MazeToSolve"] = {name: it for name, it in kinds["Maze"].items() if name not in hidden}
    return {"kinds": kinds, "entries": [_described(entry, kinds) for entry in ENTRIES]}


def _members(kind: str, sample: object, kind_of: dict[type, str]) -> dict[str, Member]:
    if isinstance(sample, Settings):
        return {it.attribute: {"about": it.about} for it in specs(type(sample)).values()}
    members: dict[str, Member] = {}
    for name in dir(sample):
        if name.startswith("_") or hasattr(tuple, name):
            continue
        value, declared = getattr(sample, name), getattr(type(sample), name, None)
        documented = inspect.isfunction(declared) or isinstance(
            declared, property | cached_property
        )
        about = (inspect.getdoc(declared) or "") if documented else ""
        member = members[name] = {"about": about.partition("\n")[0].replace("`", "")}
        result = type(value)
        if callable(value):
            signature = inspect.signature(value)
            needed = [it.name for it in signature.parameters.values() if it.default is it.empty]
            member["call"] = f"({', '.join(needed)})"
            # A class names itself in quotes.
            result = type(sample) if signature.return_annotation == kind else type(None)
        if result in kind_of:
            member["kind"] = kind_of[result]
    for name, about in ABOUT.get(kind, {}).items():
        members[name]["about"] = about  # A name that has gone from its class stops the build.
    return members


def _described(entry: Entry, kinds: dict[str, dict[str, Member]]) -> dict[str, Any]:
    name, _, listed = entry.signature.removesuffix(")").partition("(")
    arguments = {
        argument: {"about": ARGUMENTS[argument], "kind": kind}
        for argument, kind in zip(listed.split(", "), entry.kinds, strict=True)
    }

    def row(path: str) -> Member:
        first, *others = path.split(".")
        member: Member = arguments[first]
        for other in others:
            member = kinds[member["kind"]][other]
        return member | {"path": path}

    reference = list(map(row, entry.reference.split()))
    return entry._asdict() | {"name": name, "arguments": arguments, "reference": reference}
