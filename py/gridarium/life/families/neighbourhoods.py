"""The neighbourhoods of Larger than Life, as arrays of weights with the cell in the middle."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError, quoted
from gridarium.life.families.lifelike import Tiling

Weights = NDArray[np.int32]

FURTHEST = {"L": 250, "G": 50}
USUAL_FURTHEST = 500

# By letter, the weight of the cell x across and y down, at range r.
SHAPES: dict[str, Callable[[Weights, Weights, int], NDArray[np.bool_] | Weights]] = {
    "M": lambda x, y, r: np.maximum(abs(x), abs(y)) <= r,
    "N": lambda x, y, r: abs(x) + abs(y) <= r,
    "C": lambda x, y, r: x * x + y * y <= r * r + r,
    "2": lambda x, y, r: x * x + y * y <= r * r,
    "B": lambda x, y, _: (x + y) % 2 == 1,
    "D": lambda x, y, _: (x + y) % 2 == 0,
    "+": lambda x, y, _: x * y == 0,
    "X": lambda x, y, _: abs(x) == abs(y),
    "*": lambda x, y, _: (x * y == 0) | (abs(x) == abs(y)),
    "#": lambda x, y, _: (abs(x) == 1) | (abs(y) == 1),
    "H": lambda x, y, r: abs(x - y) <= r,
    "A": lambda x, y, _: (x * y == 0) | (x == y),
    "3": lambda x, y, _: (x * y == 0) & (x + y < 0) | (x == y) & (x > 0),
    "L": lambda x, y, r: (abs(y) <= r) & (abs(x) <= 2 * r - abs(y) + (y < 0)),
    "G": lambda x, y, r: (r + 1 - abs(x)) * (r + 1 - abs(y)),
}
_TILINGS: dict[str, Tiling] = {"H": "hexagons", "A": "hexagons", "3": "hexagons", "L": "triangles"}


class Neighbourhood(NamedTuple):
    """The weights of a cell's neighbours. Among triangles they are for one that points down."""

    weights: Weights
    tiling: Tiling
    state_weights: tuple[int, ...] = ()


@lru_cache(maxsize=8)
def neighbourhood(code: str, range_: int, counts_itself: bool) -> Neighbourhood:
    """The neighbourhood for a `code`, which is what follows the N in a rule's name, in capitals."""
    if not 1 <= range_ <= (furthest := FURTHEST.get(code, USUAL_FURTHEST)):
        raise InputError(f"its range must be from 1 to {furthest}")
    if found := re.fullmatch("W([0-9A-F]+)(?:,([0-9A-F]+))?([HL]?)", code):
        by_state = tuple(int(digit, 16) for digit in found[2] or "")
        weights = _weighted(found[1], 2 * range_ + 1)
        return Neighbourhood(weights, _TILINGS.get(found[3], "squares"), by_state)
    if found := re.fullmatch("@([0-9A-F]+)([HL]?)", code):
        weights, tiling = _custom(found[1], 2 * range_ + 1), _TILINGS.get(found[2], "squares")
    elif code in SHAPES:
        reach = 2 * range_ if code == "L" else range_
        line = np.arange(-reach, reach + 1, dtype=np.int32)
        weights = SHAPES[code](line, line[:, None], range_).astype(np.int32)
        tiling = _TILINGS.get(code, "squares")
    else:
        raise InputError(f"there is no neighbourhood {quoted('N' + code)}")
    middle = len(weights) // 2, len(weights) // 2
    weights[middle] = counts_itself + (weights[middle] if code == "G" else 0)
    return Neighbourhood(weights, tiling)


def _custom(digits: str, side: int) -> Weights:
    """The weights after an @: a bit for each cell but the middle one."""
    if len(digits) != (needed := side * side // 4):
        raise InputError(f"N@ needs {needed} hexadecimal digits at this range, not {len(digits)}")
    bits = [int(bit) for bit in f"{int(digits, 16):0{4 * needed}b}"]
    return np.array([*bits[: 2 * needed], 0, *bits[2 * needed :]], np.int32).reshape(side, side)


def _weighted(digits: str, side: int) -> Weights:
    """The weights after a W: one or two digits for each cell, whose highest bit is a minus sign."""
    length, odd = divmod(len(digits), side * side)
    if odd or length > 2:
        raise InputError(
            f"NW needs {side * side} or {2 * side * side} hexadecimal digits at this range, not "
            f"{len(digits)}"
        )
    minus = 16**length // 2
    codes = (int(digits[at : at + length], 16) for at in range(0, len(digits), length))
    weights = [code if code < minus else minus - code for code in codes]
    return np.array(weights, np.int32).reshape(side, side)
