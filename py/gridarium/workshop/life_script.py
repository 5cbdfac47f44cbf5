"""A script of one's own, which is handed a Life pattern and returns another."""

import inspect
from collections.abc import Generator
from dataclasses import dataclass, fields, replace
from typing import Any

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.workshop.user_code import UserCode

LONGEST_CAPTION = 200
MOST_FINDS = 2_000  # The most finds that a script may yield in the page.

Script = Generator[Pattern | None, None, Pattern | None]
"""A script at work. It yields each find, or None to draw breath, and may return a new board."""


@dataclass(frozen=True)
class Selection(Pattern):
    """The selected cells, where they lie. `rect` is the selected x, y, width and height."""

    rect: Rect = (0, 0, 1, 1)


def scripting(program: UserCode, pattern: Pattern, rect: Rect | None = None) -> Script:
    """Run `script(pattern)`, or `script(pattern, selection)`. With no `rect`, all is selected."""
    function, rect = program.function("script(pattern)"), rect or pattern.extent
    selection = Selection(pattern.cells.cropped(rect), pattern.rule, pattern.generation, rect=rect)
    parameters = list(inspect.signature(function).parameters.values())
    # A second parameter with a default is the script's own, unless it is named for the selection.
    asks = any(it.name == "selection" or it.default is it.empty for it in parameters[1:2])
    result = function(*(pattern, selection)[: 1 + asks])
    if inspect.isgenerator(result):
        steps = result
        try:
            while True:
                yield _find(next(steps), pattern)
        except StopIteration as end:
            result = end.value
    return None if result is None else _pattern(result, pattern, "return")


def _find(given: Any, board: Pattern) -> Pattern | None:
    """The pattern that a script yielded, if any. A caption becomes the pattern's name."""
    match given:
        case None:
            return None
        case (found, caption):
            return replace(_pattern(found, board, "yield"), name=str(caption)[:LONGEST_CAPTION])
    return _pattern(given, board, "yield")


def _pattern(given: object, board: Pattern, verb: str) -> Pattern:
    if isinstance(given, Cells):
        given = board.with_cells(given)
    if not isinstance(given, Pattern):
        choices = "a pattern, or a pattern and a caption" if verb == "yield" else "a pattern"
        raise InputError(
            f"script must {verb} {choices}, not {type(given).__name__}. "
            "pattern.with_cells(points) makes one of any (x, y) pairs."
        )
    return Pattern(**{it.name: getattr(given, it.name) for it in fields(Pattern)}).within_rule()
