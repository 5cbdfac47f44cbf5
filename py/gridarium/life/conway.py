"""Life, by John Conway (1970): a cell is born with three live neighbours, and lives on with two.

The rule is written with `& | ^ ~` alone, as a circuit that adds up the neighbours. So it works on
one cell, on a NumPy array of 64 cells to a word, and on the tracer's stand-ins, which turn it into
the WebAssembly kernel that the page runs. Every other rule gets a circuit from its truth table.

Try: make the first line of `lives` read `return nw + n + ne + w + e + sw + s + se == 2`. Ordinary
Python will do, since your rule is asked about each of the 512 neighbourhoods only once.
"""

from typing import Any, TypeAlias

Plane: TypeAlias = Any  # Anything that has & | ^ ~.


def lives(
    nw: Plane, n: Plane, ne: Plane,
    w: Plane, alive: Plane, e: Plane,
    sw: Plane, s: Plane, se: Plane,
) -> Plane:  # fmt: skip
    """Whether the middle cell is alive in the next generation. Each argument is 1 or 0."""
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
