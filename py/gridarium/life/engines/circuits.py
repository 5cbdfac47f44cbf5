"""Finds a short bitwise function for any rule, from its truth table.

A wire is known by its own truth table, a number of 512 bits, so trying a gate costs one operation
on integers. The search starts from wires that rules tend to depend on, such as the bits of the
neighbour count. If one of them, or one gate on two of them, is right wherever it matters, that is
the answer. Otherwise the cases are split along the most telling wire, and each part is solved in
the same way. Matthew Kwan shortened the S-boxes of DES like this.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from operator import and_, or_, xor

from gridarium.life import conway
from gridarium.life.conway import Plane, add
from gridarium.life.engines.bitwise import Circuit
from gridarium.life.families import notation
from gridarium.life.rules import LIFE

EVERYWHERE = (1 << 512) - 1
Operation = Callable[[Plane, Plane], Plane]


class Wire:
    """A truth table, and the gate that makes it. Inverting is free: see `simd.tracer.Bits`."""

    __slots__ = ("inputs", "operation", "table")

    def __init__(self, table: int, operation: Operation | None = None, *inputs: "Wire") -> None:
        self.table, self.operation, self.inputs = table, operation, inputs

    def __invert__(self) -> "Wire":
        return Wire(self.table ^ EVERYWHERE, _invert, self, self)

    def __and__(self, other: "Wire") -> "Wire":
        return Wire(self.table & other.table, and_, self, other)

    def __or__(self, other: "Wire") -> "Wire":
        return Wire(self.table | other.table, or_, self, other)

    def __xor__(self, other: "Wire") -> "Wire":
        return Wire(self.table ^ other.table, xor, self, other)


def _invert(plane: Plane, _: Plane) -> Plane:
    return ~plane


class Gates:
    """The gates that compute a wire, in order. An instance is called like `conway.lives`."""

    def __init__(self, output: Wire) -> None:
        places = {wire.table: place for place, wire in enumerate(_inputs())}
        self.steps: list[tuple[Operation, int, int]] = []

        def place(wire: Wire) -> int:
            if wire.table not in places and wire.operation:
                first, second = map(place, wire.inputs)
                self.steps.append((wire.operation, first, second))
                places[wire.table] = 8 + len(self.steps)
            return places[wire.table]

        self.output = place(output)

    def __len__(self) -> int:
        return sum(operation is not _invert for operation, _, _ in self.steps)

    def __call__(self, *neighbourhood: Plane) -> Plane:
        planes = list(neighbourhood)
        for operation, first, second in self.steps:
            planes.append(operation(planes[first], planes[second]))
        return planes[self.output]


@lru_cache(maxsize=64)
def circuit_for(table: int) -> Circuit:
    if table == LIFE.table:
        return conway.lives
    return min(
        (Gates(Search(seeds).find(table, table ^ EVERYWHERE)) for seeds in _seeds(table)), key=len
    )


@lru_cache(maxsize=64)
def gates_in(circuit: Circuit) -> int:
    return len(circuit if isinstance(circuit, Gates) else Gates(circuit(*_inputs())))


class Search:
    def __init__(self, seeds: Iterable[Wire]) -> None:
        self.wires: dict[int, Wire] = {}
        for wire in seeds:
            self.keep(wire)

    def keep(self, wire: Wire) -> Wire:
        if wire.table not in self.wires:
            self.wires[wire.table] = wire
            self.wires[wire.table ^ EVERYWHERE] = ~wire
        return self.wires[wire.table]

    def find(self, on: int, off: int) -> Wire:
        """A wire that is 1 in one set of neighbourhoods and 0 in another."""
        care = on | off
        seen = {table & care: wire for table, wire in reversed(self.wires.items())}
        return self.keep(
            seen.get(on) or self._one_gate(seen, on, off) or self._split(seen, on, off)
        )

    def _one_gate(self, seen: dict[int, Wire], on: int, off: int) -> Wire | None:
        for table, wire in seen.items():
            if table ^ on in seen:
                return wire ^ seen[table ^ on]
        for wanted in (on, off):
            covers = [table for table in seen if table & wanted == wanted]
            for index, first in enumerate(covers):
                for second in covers[:index]:
                    if first & second == wanted:
                        both = seen[first] & seen[second]
                        return both if wanted == on else ~both
        return None

    def _split(self, seen: dict[int, Wire], on: int, off: int) -> Wire:
        care, ones, zeros = on | off, on.bit_count(), off.bit_count()

        def disorder(table: int) -> float:
            """How mixed the cases stay when split along a wire, measured by Gini's impurity."""
            ones_in, size = (table & on).bit_count(), table.bit_count()
            ones_out, rest = ones - ones_in, ones + zeros - size
            return ones_in * (size - ones_in) / size + ones_out * (rest - ones_out) / rest

        if seen.keys() <= {0, care}:  # Only the cells themselves can tell these cases apart.
            self.keep(next(cell for cell in _inputs() if cell.table & care not in seen))
            return self.find(on, off)
        inside = min((table for table in seen if 0 < table < care ^ table), key=disorder)
        for part in (inside, care ^ inside):
            if not on & ~part:
                return seen[part] & self.find(on, off & part)
            if not off & ~part:
                return ~seen[part] | self.find(on & part, off)
        outer = self.find(on & ~inside, off & ~inside)
        wrong = (outer.table ^ on) & inside
        return outer ^ self.keep(seen[inside] & self.find(wrong, inside ^ wrong))


@cache
def _inputs() -> tuple[Wire, ...]:
    """The nine input wires. Their truth tables are stripes: some zeros, as many ones, and so on."""
    widths = (256 >> place for place in range(9))
    return tuple(Wire(EVERYWHERE // (2**width + 1) << width) for width in widths)


def _seeds(table: int) -> list[list[Wire]]:
    """Sets of wires to start from, by the family of the rule."""
    nw, n, ne, w, alive, e, sw, s, se = cells = _inputs()
    spelling = notation.write_conditions(table)
    if spelling and spelling[2]:
        (ones, twos), (more_ones, more_twos) = add(nw, n, w), add(se, s, e)
        hexagonal = [ones ^ more_ones, *add(twos, more_twos, ones & more_ones)]
        return [[alive, *(hexagonal if spelling[2] == "H" else _count_four(n, s, w, e))]]

    (ones_above, twos_above), (ones_below, twos_below) = add(nw, n, ne), add(sw, s, se)
    ones, carry = add(ones_above, ones_below, w ^ e)
    twos, fours = add(twos_above, twos_below, w & e)
    count = [alive, ones, twos ^ carry, fours ^ twos & carry]
    if spelling and not any(map(str.isalpha, "".join(spelling))):
        return [[*count, twos, carry, fours], [*count, twos & carry & fours]]

    # These counts tell Hensel's letters apart, and do not change under turns and reflections.
    shape = [*_count_four(n, s, w, e), *_count_four(nw, se, ne, sw)]
    shape += [(n ^ s) | (w ^ e), (nw ^ se) | (ne ^ sw)]
    corners = [(nw, n, w), (ne, n, e), (sw, s, w), (se, s, e)]
    for touch in (and_, or_, xor):
        a, b, c, d = (corner & touch(one, other) for corner, one, other in corners)
        shape += [a | b | c | d, a ^ b ^ c ^ d]
    rest = [] if spelling else list(cells)
    return [[*count, *shape, *rest], [alive, *shape, *rest]]


def _count_four(a: Wire, b: Wire, c: Wire, d: Wire) -> Sequence[Wire]:
    """The number of live cells among four, as its binary digits: ones, twos and fours."""
    pairs = a & b, c & d
    return (a ^ b) ^ (c ^ d), pairs[0] ^ pairs[1] | (a ^ b) & (c ^ d), pairs[0] & pairs[1]
