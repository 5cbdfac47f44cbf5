"""Apgcodes, such as xq4_153: the names under which Catagolue files small periodic objects.

After the prefix come strips five rows high, a character for each column. A rule of more states
has several such layers, with _ between them.
"""

import re
from functools import lru_cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.cells.tiles import States
from gridarium.life.families.ranged import RangedRule
from gridarium.life.formats.heading import Heading
from gridarium.life.formats.source import Line, Lines, fault
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE, Rule
from gridarium.life.shapes.turns import turns_of

_ADDRESS = r"(?:https?://\S{1,200}/object/)?"  # An object's page on Catagolue.
LINE = re.compile(_ADDRESS + r"x[spq][0-9]+_\S*", re.IGNORECASE)
LONGEST = 10_000
LARGEST_CODED = 256  # Cells a side.

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHARACTERS, _GAP = np.frombuffer(_DIGITS.encode(), np.uint8), re.compile("0{2,39}")
_CODE = re.compile(_ADDRESS + r"x([spq])([0-9]{1,12})_((?:y[0-9a-z]|[0-9a-xz_])+)(?:/(.+))?")
_GAPS = {"w": 2, "x": 3} | {f"y{digit}": 4 + more for more, digit in enumerate(_DIGITS)}
_SHORT_FOR = {"0" * length: short for short, length in _GAPS.items()}


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    number, text = next(lines)
    if len(text) > LONGEST or not (found := _CODE.fullmatch(text.strip().lower())):
        raise fault(number, f"{quoted(text.strip())} is not an apgcode like xq4_153.")
    for line in lines:
        if line.text.strip()[:1] not in ("", "#", "!"):
            raise fault(line.number, "there is more after the apgcode. Open one at a time.")
        yield lines.share
    kind, size, code, rule = found.groups()
    if rule:
        heading.rule_line = Line(number, rule)
    heading.name = heading.name or f"x{kind}{size}_{code}"
    values: dict[Point, int] = {}
    for place, layer in enumerate(code.split("_")):
        for point in _points(layer):
            values[point] = values.get(point, 0) | 1 << place
    states = {value: state for state, value in enumerate(_layer_values(heading.rule().states))}
    if not states.keys() >= set(values.values()):
        raise fault(number, f"this apgcode has more states than {heading.rule()}. Give its rule.")
    cells = Cells()
    for value in sorted(set(values.values())):
        points = (point for point in values if values[point] == value)
        cells = cells.pasted(Cells.from_points(points, states[value]))
    if kind == "s" and cells.population != int(size):
        raise fault(number, f"the apgcode promises {size} cells and has {cells.population}.")
    return Pattern(cells).centred().cells if heading.rule().grid.bounded else cells


def _points(layer: str) -> list[Point]:
    strips = re.sub("[wx]|y.", lambda gap: "0" * _GAPS[gap[0]], layer).split("z")
    return [
        (x, 5 * strip + row)
        for strip, columns in enumerate(strips)
        for x, column in enumerate(columns)
        for row in range(5)
        if int(column, 32) >> row & 1
    ]


def _layer_values(states: int) -> list[int]:
    """For each state, a bit for each layer: alive, dying, and then how long it has left."""
    return [0, 1, *(2 + 4 * (states - 1 - state) for state in range(2, states))]


def suits(rule: Rule) -> bool:
    """Whether a rule has apgcodes.

    Tables have none, since their states may have a direction. Nor have triangles, which are of two
    kinds.
    """
    return (rule.lifelike or isinstance(rule, RangedRule)) and rule.tiling != "triangles"


def prefix(period: int, shift: Point, population: int) -> str:
    return f"xq{period}" if any(shift) else f"xp{period}" if period > 1 else f"xs{population}"


def least_code(states: States, rule: Rule = LIFE) -> str:
    """The shortest, then the first in order, of a picture's codes in each orientation."""
    rows, columns = states.nonzero()
    values = np.array(_layer_values(rule.states), np.int32).take(states[rows, columns])
    turned = _orientations(rule) @ np.array([columns, rows])
    x, y = (turned - turned.min(axis=2, keepdims=True)).swapaxes(0, 1)
    # A character for each orientation, layer, strip and column. One more column ends each strip.
    shape = len(x), int(values.max()).bit_length(), int(y.max()) // 5 + 1, int(x.max()) + 2
    turns, layers = np.arange(shape[0])[:, None], np.arange(shape[1])[:, None, None]
    places = np.ravel_multi_index((turns, layers, y // 5, x), shape)
    sums = np.bincount(places.ravel(), ((values >> layers & 1) << y % 5).ravel(), prod(shape))
    characters = _CHARACTERS.take(sums.astype(np.intp)).reshape(shape)
    characters[..., -1] = ord("z")
    characters[..., -1, -1] = ord(" ")
    written = [_shortened(layer) for layer in characters.tobytes().decode().split()]
    codes = ("_".join(written[at : at + shape[1]]) for at in range(0, len(written), shape[1]))
    return min(codes, key=order)


def _shortened(layer: str) -> str:
    layer = "z".join([strip.rstrip("0") for strip in layer.split("z")]).rstrip("z")
    return _GAP.sub(lambda gap: _SHORT_FOR[gap[0]], layer) or "0"


@lru_cache(maxsize=8)
def _orientations(rule: Rule) -> NDArray[np.intp]:
    """As matrices on x and y, the turns and reflections that make no difference to a rule."""
    return np.array([[it.point(1, 0), it.point(0, 1)] for it in turns_of(rule)], np.intp).swapaxes(
        1, 2
    )


def order(code: str) -> tuple[int, str]:
    return len(code), code
