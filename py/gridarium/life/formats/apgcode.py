"""Apgcodes, such as xq4_153: the names under which Catagolue files small periodic objects.

After the prefix come strips five rows high, a character for each column.
"""

import re

import numpy as np

from gridarium.core.errors import quoted
from gridarium.core.work import Work
from gridarium.life.cells import Cells, Point
from gridarium.life.formats.heading import Heading
from gridarium.life.formats.source import Line, Lines, fault
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.life.tiles import States

_ADDRESS = r"(?:https?://\S{1,200}/object/)?"  # An object's page on Catagolue.
LINE = re.compile(_ADDRESS + r"x[spq][0-9]+_\S*", re.IGNORECASE)
LONGEST = 10_000
LARGEST_CODED = 256  # Cells a side.

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CODE = re.compile(_ADDRESS + r"x([spq])([0-9]{1,12})_((?:y[0-9a-z]|[0-9a-xz])+)(?:/(.+))?")
_GAPS = {"w": 2, "x": 3} | {f"y{digit}": 4 + more for more, digit in enumerate(_DIGITS)}
_SHORT_FOR = {"0" * length: short for short, length in _GAPS.items()}


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    number, text = next(lines)
    if len(text) > LONGEST or not (found := _CODE.fullmatch(text.strip().lower())):
        raise fault(number, f"{quoted(text.strip())} is not a two-state apgcode like xq4_153.")
    for line in lines:
        if line.text.strip()[:1] not in ("", "#", "!"):
            raise fault(line.number, "there is more after the apgcode. Open one at a time.")
        yield lines.share
    kind, size, code, rule = found.groups()
    if rule:
        heading.rule_line = Line(number, rule)
    heading.name = heading.name or f"x{kind}{size}_{code}"
    strips = re.sub("[wx]|y.", lambda gap: "0" * _GAPS[gap[0]], code).split("z")
    cells = Cells.from_points(
        (x, 5 * strip + row)
        for strip, columns in enumerate(strips)
        for x, column in enumerate(columns)
        for row in range(5)
        if int(column, 32) >> row & 1
    )
    if kind == "s" and cells.population != int(size):
        raise fault(number, f"the apgcode promises {size} cells and has {cells.population}.")
    return Pattern(cells).centred().cells if heading.rule().grid.bounded else cells


def suits(rule: Rule) -> bool:
    """Whether a rule has two states, and objects that behave alike in all eight orientations."""
    if not rule.lifelike or rule.states > 2 or rule.name.startswith("MAP"):
        return False
    return rule.neighbourhood[0][0] == rule.neighbourhood[0][2]


def prefix(period: int, shift: Point, population: int) -> str:
    return f"xq{period}" if any(shift) else f"xp{period}" if period > 1 else f"xs{population}"


def least_code(states: States) -> str:
    """The shortest, then the first in order, of a picture's codes in its eight orientations."""
    turns = [np.rot90(side, turn) for side in (states, states.T) for turn in range(4)]
    return min(map(_code, turns), key=order)


def order(code: str) -> tuple[int, str]:
    return len(code), code


def _code(states: States) -> str:
    strips = []
    for top in range(0, len(states), 5):
        rows = states[top : top + 5]
        columns = (1 << np.arange(len(rows), dtype=np.int32)) @ rows
        strip = "".join([_DIGITS[column] for column in columns.tolist()]).rstrip("0")
        strips.append(re.sub("0{2,39}", lambda gap: _SHORT_FOR[gap[0]], strip))
    return "z".join(strips)
