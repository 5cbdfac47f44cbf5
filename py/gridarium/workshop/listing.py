"""The code behind a toy: which modules, what they say of themselves, and where they have got to."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import GeneratorType
from typing import Any

from gridarium.workshop.user_code import MODULE


@dataclass(frozen=True)
class Listing:
    """The code behind a toy, for the Code panel to show.

    `algorithm` names the module that a visitor may change, and `others` some worth reading. `steps`
    is the algorithm's generator, if it is being stepped. `choice` names the field that picks the
    algorithm. `also_editable` names modules of another kind, such as a maze's solvers.
    """

    algorithm: str
    others: tuple[str, ...] = ()
    steps: object = None
    choice: str = ""
    also_editable: tuple[str, ...] = ()


def file_name(module: str) -> str:
    return module.rpartition(".")[2] + ".py"


@cache
def source_of(module: str) -> str:
    """A module's source, as it is in the installed wheel."""
    loader: Any = import_module(module).__loader__
    return str(loader.get_source(module))


def yielded_line(steps: object, module: str) -> int | None:
    """The line of a module at which a generator is waiting, through any `yield from`."""
    line = None
    while steps is not None:
        frame = steps.gi_frame if isinstance(steps, GeneratorType) and steps.gi_suspended else None
        if frame and frame.f_globals.get("__name__") == module:
            line = frame.f_lineno
        elif module == MODULE:
            line = getattr(steps, "line", line)  # A `Recording` knows its own line.
        steps = getattr(steps, "gi_yieldfrom", None)
    return line


def mark(kind: str, line: int | None, source: str, note: str = "") -> list[dict[str, Any]]:
    """A mark for the editor, if there is a line. It applies only while that line is unchanged."""
    lines = source.split("\n")
    if not (line and line <= len(lines)):
        return []
    return [{"kind": kind, "line": line, "text": lines[line - 1], "note": note}]
