"""Rules as bitwise functions, which step as many cells at once as their arguments have bits.

The nine arguments are the cells and their neighbours, each shifted to line up with the cell. They
may be integers, NumPy arrays, or the tracer's stand-ins, which turn the function into a kernel.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, or_
from typing import Any, TypeAlias

Plane: TypeAlias = Any  # Anything that has & | ^ ~.
Circuit = Callable[..., Plane]


def conway(
    nw: Plane, n: Plane, ne: Plane,
    w: Plane, alive: Plane, e: Plane,
    sw: Plane, s: Plane, se: Plane,
) -> Plane:  # fmt: skip
    """A cell lives if it has three live neighbours, or has two and is alive already."""
    ones_above, twos_above = add(nw, n, ne)
    ones_below, twos_below = add(sw, s, se)
    ones, carry = add(ones_above, ones_below, w ^ e)
    twos, fours = add(twos_above, twos_below, w & e)
    two_or_three = (twos ^ carry) & ~fours
    return two_or_three & (ones | alive)


def add(a: Plane, b: Plane, c: Plane) -> tuple[Plane, Plane]:
    """The sum of three bits, as its ones and its twos."""
    odd = a ^ c
    return odd ^ b, a & c | odd & b


def grow_older(alive: Plane, ages: Sequence[Plane], lives: Plane, states: int) -> list[Plane]:
    """A tile's next planes. Under Generations a cell that dies lingers, and blocks births."""
    if not ages:
        return [lives]
    dying = reduce(or_, ages)
    oldest = reduce(and_, (age for bit, age in enumerate(ages) if states - 2 >> bit & 1))
    planes, carry = [lives & ~dying], dying | alive & ~lives
    for age in ages:
        planes.append((age ^ carry) & ~oldest)
        carry = age & carry
    return planes
