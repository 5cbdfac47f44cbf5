"""Macrocell: a quadtree written out, children first. It is never expanded into its cells."""

import re

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.core.version import __version__
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import DEEPEST
from gridarium.life.cells.squares import Square, from_squares, to_squares
from gridarium.life.cells.tiles import States
from gridarium.life.formats.attached import as_comments
from gridarium.life.formats.heading import Heading, hash_comments
from gridarium.life.formats.source import Line, Lines, fault
from gridarium.life.pattern import Pattern

SIGN = re.compile(r"^[^\S\n]{0,99}\[M2\]", re.MULTILINE | re.IGNORECASE)
MOST_SQUARES = 500_000

_LEAF = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
_NODE = re.compile(r"[0-9]{1,9}(?:\s+[0-9]{1,9}){4}")
_TO_STATES, _TO_TEXT = bytes.maketrans(b".*", b"\0\1"), bytes.maketrans(b"\0\1", b".*")


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    next(lines)
    squares: list[Square] = []
    levels = [0]  # Each square's level, by its number.
    highest = None
    for number, untrimmed in lines:
        text = untrimmed.strip()
        if re.match(r"#[Gg]\s*[0-9]", text):
            heading.note_generation(Line(number, text))
        elif text[:1] in ("#", ""):
            heading.note_above(Line(number, text))
        else:
            highest = highest or (yield from heading.finding_highest_state())
            try:
                level, square = _square(text, levels, highest)
            except InputError as error:
                raise fault(number, error) from None
            levels.append(level)
            squares.append(square)
        if number % 500 == 0:
            yield lines.share
    return from_squares(squares) if squares else Cells()


def _square(text: str, levels: list[int], highest_state: int) -> tuple[int, Square]:
    if len(levels) > MOST_SQUARES:
        raise InputError(f"a macrocell file may have at most {MOST_SQUARES:,} nodes.")
    if _LEAF.fullmatch(text):
        rows = "".join(row.ljust(8, ".") for row in text.split("$")[:8]).ljust(64, ".")
        return 3, np.frombuffer(rows.encode().translate(_TO_STATES), np.uint8).reshape(8, 8)
    if not _NODE.fullmatch(text):
        raise InputError(f"{quoted(text)} is neither 8 by 8 cells nor five numbers.")
    level, *quarters = map(int, text.split())
    if not 1 <= level <= DEEPEST:
        raise InputError(f"a node’s level is from 1 to {DEEPEST}, not {level}.")
    if level == 1:
        if max(quarters) > highest_state:
            raise InputError(f"the rule has no state {max(quarters)}, only 0 to {highest_state}.")
        return 1, np.array(quarters, np.uint8).reshape(2, 2)
    for quarter in filter(None, quarters):
        if quarter >= len(levels):
            raise InputError(f"node {quarter} is used before it is defined.")
        if levels[quarter] != level - 1:
            raise InputError(f"node {quarter} is the wrong size for a quarter of this one.")
    return level, (level, *quarters)


def write(pattern: Pattern) -> Work[str]:
    lines = [f"[M2] (gridarium {__version__})", f"#R {pattern.rule}"]
    lines += [f"#G {pattern.generation}"] if pattern.generation else []
    lines += [*hash_comments(pattern), *as_comments(pattern.rule, "#")]
    squares = to_squares(
        pattern.cells, 8 if pattern.rule.states == 2 and not pattern.rule.tree else 2
    )
    for number, square in enumerate(squares):
        lines.append(" ".join(map(str, square)) if isinstance(square, tuple) else _leaf(square))
        if number % 500 == 0:
            yield number / len(squares)
    return "\n".join([*lines, ""])


def _leaf(states: States) -> str:
    if len(states) == 2:
        return " ".join(map(str, [1, *states.ravel().tolist()]))
    cells = states.tobytes().translate(_TO_TEXT).decode()
    return "$".join(cells[row : row + 8].rstrip(".") for row in range(0, 64, 8)).rstrip("$") + "$"
