"""A few cells as the bits of one integer, row after row, so that sets of them are cheap."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridarium.life.cells.tiles import States
from gridarium.life.engines.bitwise import Circuit
from gridarium.life.engines.circuits import circuit_for
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule

Shape = frozenset[tuple[int, ...]]
"""Each cell's x and y and, under a rule of more than two states, its state."""


def frame_for(rule: Rule, rect: Rect) -> "Frame":
    is_plain = rule.lifelike and rule.states == 2 and not rule.table & 1
    return (Frame if is_plain else LayeredFrame)(*rect, rule)


@dataclass(frozen=True)
class Frame:
    """A rectangle of the plane, under a rule that is a few shifts and gates."""

    left: int
    top: int
    width: int
    height: int
    rule: Rule

    @cached_property
    def area(self) -> int:
        return self.width * self.height

    @cached_property
    def _circuit(self) -> Circuit:
        return circuit_for(self.rule.table)

    @cached_property
    def rim(self) -> int:
        """The cells whose neighbours are not all in the frame."""
        side, middle = "1" * self.width, "1" + "0" * (self.width - 2) + "1"
        return int(side + middle * (self.height - 2) + side, 2)

    def bits(self, shape: Shape) -> int:
        data = bytearray(self.area // 8 + 1)
        for x, y in shape:
            place = (y - self.top) * self.width + x - self.left
            data[place // 8] |= 1 << place % 8
        return int.from_bytes(data, "little")

    def step(self, bits: int, age: int) -> int:
        rows = bits << self.width, bits, bits >> self.width
        cells = [side for row in rows for side in (row << 1, row, row >> 1)]
        following: int = self._circuit(*cells)
        return following

    def around(self, bits: int) -> int:
        """Some cells and their neighbours."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.width | bits >> self.width

    def flood(self, seeds: int, within: int) -> int:
        """The cells of `within` that are among the seeds, or are joined to one of those."""
        reached = seeds & within
        while reached != (further := self.around(reached) & within):
            reached = further
        return reached

    def moved(self, bits: int, across: int, down: int) -> int:
        places = down * self.width + across
        return bits << places if places > 0 else bits >> -places

    def picture(self, bits: int) -> tuple[States, Rect]:
        """Some cells as an array that just holds them, and where that lies."""
        states = self._states(bits)
        rows, columns = (axis.tolist() for axis in states.nonzero())
        x, y = min(columns), rows[0]
        states = states[y : rows[-1] + 1, x : max(columns) + 1]
        return states, (self.left + x, self.top + y, states.shape[1], states.shape[0])

    def _states(self, bits: int) -> States:
        data = np.frombuffer(bits.to_bytes(self.area // 8 + 1, "little"), np.uint8)
        return np.unpackbits(data, count=self.area, bitorder="little").reshape(self.height, -1)


@dataclass(frozen=True)
class LayeredFrame(Frame):
    """A frame for more states, a longer range or B0. Each binary digit of the states is a layer."""

    @cached_property
    def _layers(self) -> range:
        return range((self.rule.states - 1).bit_length())

    @cached_property
    def rim(self) -> int:
        reach = self.rule.reach
        inside = np.zeros((self.height - 2 * reach, self.width - 2 * reach), np.uint8)
        return self._in_every_layer(self._packed(np.pad(inside, reach, constant_values=1)))

    def bits(self, shape: Shape) -> int:
        states = np.zeros((self.height, self.width), np.uint8)
        for x, y, *state in shape:
            states[y - self.top, x - self.left] = state[0] if state else 1
        return self._packed(states)

    def step(self, bits: int, age: int) -> int:
        return self._packed(self.rule.step(np.pad(self._states(bits), self.rule.reach), age))

    def around(self, bits: int) -> int:
        cells = 0
        for layer in self._layers:
            cells |= bits >> layer * self.area
        cells &= (1 << self.area) - 1
        for _ in range(self.rule.reach):
            cells = super().around(cells)
        return self._in_every_layer(cells & (1 << self.area) - 1)

    def _in_every_layer(self, cells: int) -> int:
        return sum(cells << layer * self.area for layer in self._layers)

    def _packed(self, states: States) -> int:
        layers = np.array([states >> layer & 1 for layer in self._layers])
        return int.from_bytes(np.packbits(layers, bitorder="little").tobytes(), "little")

    def _states(self, bits: int) -> States:
        states = np.zeros((self.height, self.width), np.uint8)
        for layer in self._layers:
            states |= super()._states(bits >> layer * self.area & (1 << self.area) - 1) << layer
        return states
