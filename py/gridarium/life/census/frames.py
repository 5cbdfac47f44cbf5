"""A few cells as the bits of one integer, row after row, so that sets of them are cheap."""

from collections.abc import Callable
from functools import lru_cache, partial, reduce
from operator import or_

import numpy as np

from gridarium.life.cells.tiles import States
from gridarium.life.engines.adders import Adders, spelling
from gridarium.life.engines.bitwise import grow_older
from gridarium.life.engines.stepper import Stepper
from gridarium.life.families.ranged import RangedRule
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule

Shape = frozenset[tuple[int, ...]]
"""Each cell's x and y and, under a rule of more than two states, its state."""


@lru_cache(maxsize=512)
def frame_for(rule: Rule, rect: Rect) -> "Frame":
    return (Frame if rule.states == 2 else LayeredFrame)(rule, rect)


class Frame:
    """A rectangle of the plane, in which a rule is a few shifts and gates."""

    def __init__(self, rule: Rule, rect: Rect) -> None:
        self.rule, (self.left, self.top, self.width, self.height) = rule, rect
        self.area, self._lives = self.width * self.height, _logic_of(rule)
        # Shifts of 1, 2, 4 and so on spread a cell over its whole neighbourhood.
        reach = rule.reach
        steps = [min(2**power, reach + 1 - 2**power) for power in range(reach.bit_length())]
        self._spreads = *steps, *(step * self.width for step in steps)
        side, end = "1" * self.width * reach, "1" * reach
        middle = end + "0" * (self.width - 2 * reach) + end
        # The cells whose neighbours are not all in the frame.
        self.rim = int(side + middle * (self.height - 2 * reach) + side, 2)

    def bits(self, shape: Shape) -> int:
        data, corner = bytearray(self.area // 8 + 1), self.top * self.width + self.left
        for x, y in shape:
            place = y * self.width + x - corner
            data[place >> 3] |= 1 << (place & 7)
        return int.from_bytes(data, "little")

    def step(self, bits: int, age: int) -> int:
        return self._lives([bits], self.width, age)

    def around(self, bits: int) -> int:
        """Some cells and their neighbours."""
        for places in self._spreads:
            bits |= bits << places | bits >> places
        return bits

    def flood(self, seeds: int, within: int) -> int:
        """The cells of `within` that are among the seeds, or are joined to one of those."""
        reached = seeds & within
        while reached != within and reached != (further := self.around(reached) & within):
            reached = further
        return reached

    def moved(self, bits: int, across: int, down: int) -> int:
        places = down * self.width + across
        return bits << places if places > 0 else bits >> -places

    def box(self, bits: int) -> Rect:
        """The rectangle that just holds some cells."""
        top = lowest(bits) // self.width
        bits >>= top * self.width
        rows = height = (bits.bit_length() - 1) // self.width + 1
        while rows > 1:  # Fold the rows onto each other.
            rows -= rows // 2
            bits = bits >> rows * self.width | bits & (1 << rows * self.width) - 1
        left = lowest(bits)
        return self.left + left, self.top + top, bits.bit_length() - left, height

    def picture(self, bits: int) -> tuple[States, Rect]:
        """Some cells as an array that just holds them, and where that lies."""
        x, y, width, height = box = self.box(bits)
        states = self._rows(bits >> (y - self.top) * self.width + x - self.left, height)
        return states[:, :width], box

    def _rows(self, bits: int, height: int) -> States:
        count = height * self.width
        data = (bits & (1 << count) - 1).to_bytes(count // 8 + 1, "little")
        cells = np.unpackbits(np.frombuffer(data, np.uint8), count=count, bitorder="little")
        return cells.reshape(height, self.width)


class LayeredFrame(Frame):
    """A frame for more than two states. Each binary digit of the states is a layer."""

    def __init__(self, rule: Rule, rect: Rect) -> None:
        super().__init__(rule, rect)
        self._starts = range(0, (rule.states - 1).bit_length() * self.area, self.area)
        self._whole = (1 << self.area) - 1
        self.rim = self._stacked([self.rim] * len(self._starts))

    def bits(self, shape: Shape) -> int:
        places = range(len(self._starts))
        layers = (frozenset(it[:2] for it in shape if it[2] >> place & 1) for place in places)
        return self._stacked(list(map(super().bits, layers)))

    def step(self, bits: int, age: int) -> int:
        digits = self._layers(bits)
        lives, alive = self._lives(digits, self.width, age), spelling(digits, 1)
        # A cell's state serves as its age, so one that is about to die is already of age 1.
        ages = [digits[0] & ~(alive & lives), *digits[1:]]
        born, ones, *higher = grow_older(alive, ages, lives, self.rule.states + 1)
        return self._stacked([born | ones, *higher])

    def around(self, bits: int) -> int:
        cells = super().around(reduce(or_, self._layers(bits))) & self._whole
        return self._stacked([cells] * len(self._starts))

    def box(self, bits: int) -> Rect:
        return super().box(reduce(or_, self._layers(bits)))

    def _layers(self, bits: int) -> list[int]:
        return [bits >> start & self._whole for start in self._starts]

    def _stacked(self, layers: list[int]) -> int:
        return sum(layer << start for layer, start in zip(layers, self._starts, strict=True))

    def _rows(self, bits: int, height: int) -> States:
        rows = super()._rows
        layers = (rows(bits >> start, height) << place for place, start in enumerate(self._starts))
        return reduce(or_, layers).astype(np.uint8)


def lowest(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


@lru_cache(maxsize=8)
def _logic_of(rule: Rule) -> Callable[[list[int], int, int], int]:
    """A function from a frame's layers, its width and the age, to the cells that live next."""
    if isinstance(rule, RangedRule):
        return partial(_by_adding, Adders(rule), rule.reach)
    return partial(_by_circuit, Stepper(rule))


def _by_circuit(stepper: Stepper, digits: list[int], width: int, age: int) -> int:
    alive = spelling(digits, 1) if len(digits) > 1 else digits[0]
    north, south = alive << width, alive >> width
    nine = (
        north << 1, north, north >> 1,
        alive << 1, alive, alive >> 1,
        south << 1, south, south >> 1,
    )  # fmt: skip
    lives: int = stepper.next_planes(nine, (), -(age & 1))[0]
    return lives


def _by_adding(adders: Adders, reach: int, digits: list[int], width: int, age: int) -> int:
    # Empty space may count for something, and a shift to the left would bring in zeros. So the
    # cells are moved well to the left first, and from then on only to the right.
    moved = [digit << reach * (width + 1) for digit in digits]
    signals = adders.signals(partial(spelling, moved))
    sums = adders.along([[it >> x for x in range(2 * reach + 1)] for it in signals])
    lives: int = adders.lives(
        lambda y, kind: [digit >> y * width for digit in sums[kind]], spelling(digits, 1), age
    )
    return lives
