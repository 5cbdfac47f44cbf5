"""Rules as bitwise functions, which step as many cells at once as their arguments have bits.

The nine arguments are the cells and their neighbours, each shifted to line up with the cell. They
may be integers, NumPy arrays, or the tracer's stand-ins, which turn the function into a kernel.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import and_, or_

from gridarium.life.conway import Plane

Circuit = Callable[..., Plane]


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
