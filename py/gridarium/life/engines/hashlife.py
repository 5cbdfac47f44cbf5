"""Bill Gosper's HashLife, with whole tiles for leaves.

Every distinct square gets a number. The middle of a square, up to a quarter of its side in
generations later, depends on that square alone, so it is worked out once and remembered. It is
put together from the futures of smaller squares, down to four tiles, which the kernel steps.
"""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from gridarium.life import quadtree, tiles
from gridarium.life.cells import Cells
from gridarium.life.engines.engine import Census, Engine, TooLargeError
from gridarium.life.engines.stepper import Stepper
from gridarium.life.quadtree import Node, Tree
from gridarium.life.tiles import LEVEL, PLANE_BYTES, SIDE

Quad = tuple[int, int, int, int]  # The numbers of four squares: nw, ne, sw, se.
Table = dict[Any, Any] | list[Any]

EMPTY = 1  # The empty square of every size. No number is 0, so a number is always true.
NOTHING = (EMPTY, EMPTY, EMPTY, EMPTY)
BYTES_A_FUTURE = 300  # Its entry, its key, and as a rule a new square; measured.
QUICK = 0.05  # Seconds. After a jump this quick the next is longer.


class Futures(NamedTuple):
    """For squares of one size and one number of generations: look one up, or work it out."""

    known: Callable[[Quad], int | None]
    work_out: Callable[[Quad], int]


class Interruption(Exception):  # noqa: N818
    """Time or memory is up. What was worked out so far is remembered."""


class HashLife(Engine):
    name = "HashLife"

    def __init__(self, stepper: Stepper, memory: int) -> None:
        super().__init__(stepper, memory)
        self._tile_bytes = stepper.planes * PLANE_BYTES
        self._tables: list[Table] = []
        self._rubbish: list[Table] = []
        self.forget()

    def forget(self) -> None:
        blank = bytes(self._tile_bytes)
        self._quads: list[Any] = [None, NOTHING]  # By number: a square's quarters, or its tile.
        self._numbers: dict[Quad | bytes, int] = {NOTHING: EMPTY, blank: EMPTY}
        self._futures: dict[tuple[int, int, int], Futures] = {}
        self._trees: dict[int, Tree] = {EMPTY: None}  # The squares that have been seen outside,
        self._seen: dict[Tree, int] = {None: EMPTY}  # and the other way round.
        self._blank, self.used = blank, 0
        self._rubbish += self._tables
        self._tables = [self._quads, self._numbers, self._trees, self._seen]

    def tidy(self, deadline: float) -> bool:
        """Millions of tuples take too long to free in one go."""
        while self._rubbish:
            table = self._rubbish[-1]
            pop = table.popitem if isinstance(table, dict) else table.pop
            for _ in range(min(len(table), 10_000)):
                pop()
            if not table:
                self._rubbish.pop()
            elif perf_counter() > deadline:
                return False
        return True

    def load(self, cells: Cells, generation: int) -> None:
        self._root, self._level = (
            self._number_of(cells.tree),
            cells.tree.level if cells.tree else LEVEL,
        )
        self._x, self._y = cells.x, cells.y
        if self._level == LEVEL:
            self._root, self._level = self._number((self._root, EMPTY, EMPTY, EMPTY)), LEVEL + 1
        self.generation, self._stride, self._spent = generation, SIDE, 0.0
        self._just_collected = False

    def cells(self) -> Cells:
        return Cells(self._tree_of(self._root, self._level), self._x, self._y)

    def census(self) -> Census:
        layer = {self._root: 1}
        for _ in range(self._level - LEVEL):
            below: dict[int, int] = {}
            for number, count in layer.items():
                for quarter in self._quads[number]:
                    below[quarter] = below.get(quarter, 0) + count
            below.pop(EMPTY, None)
            layer = below
        return Census(sum(layer.values()), len(layer))

    def advance_to(self, generation: int, deadline: float) -> None:
        self._deadline = deadline
        collecting = gc.isenabled()
        gc.disable()  # There are no cycles to find among millions of tuples.
        try:
            while self.generation < generation and self._try_jump(generation - self.generation):
                if perf_counter() > deadline:
                    break
        finally:
            if collecting:
                gc.enable()

    def _try_jump(self, remaining: int) -> bool:
        """Jumps grow while they are quick, so that a long run shows its progress."""
        if self.used > self.memory:
            self._collect()
        if not self.tidy(self._deadline):
            return False
        started = perf_counter()
        try:
            self._jump(min(self._stride, remaining))
        except Interruption:
            self._spent += perf_counter() - started
            return self.used > self.memory
        if self._stride <= remaining:
            self._stride *= 8 if self._spent + perf_counter() - started < QUICK else 2
        self._spent, self._just_collected = 0.0, False
        return True

    def _collect(self) -> None:
        """Keep only the pattern. If that was not room enough for a jump, try a shorter one."""
        stride = self._stride // 16 if self._just_collected else self._stride // 2
        cells, failed = self.cells(), self._just_collected and self._stride == 1
        self.forget()
        self.load(cells, self.generation)
        self._stride, self._just_collected = max(stride, 1), True
        if failed or self.used > 0.8 * self.memory:
            raise TooLargeError(
                f"The pattern has outgrown HashLife's {self.memory >> 20} MB of memory.", "engine"
            )

    def _jump(self, generations: int) -> None:
        # Make sure that nothing can leave the middle, which is all that has a known future.
        while self._level > LEVEL + 2 and self._is_padded():
            self._keep_middle(self._middle(self._quads[self._root]))
        while generations > 1 << self._level - 2:
            self._pad()
        self._pad()
        self._pad()
        futures = self._futures_for(self._level, generations, self.generation % 2)
        quad = self._quads[self._root]
        self._keep_middle(futures.known(quad) or futures.work_out(quad))
        self.generation += generations

    def _is_padded(self) -> bool:
        nw, ne, sw, se = (self._quads[quarter] for quarter in self._quads[self._root])
        return {*nw[:3], *ne[:2], ne[3], sw[0], *sw[2:], *se[1:]} == {EMPTY}

    def _pad(self) -> None:
        quadtree.check_level(self._level + 1)
        nw, ne, sw, se = self._quads[self._root]
        o, number = EMPTY, self._number
        quarters = (o, o, o, nw), (o, o, ne, o), (o, sw, o, o), (se, o, o, o)
        a, b, c, d = map(number, quarters)
        margin = 1 << self._level - 1
        self._root, self._level = number((a, b, c, d)), self._level + 1
        self._x, self._y = self._x - margin, self._y - margin

    def _keep_middle(self, middle: int) -> None:
        margin = 1 << self._level - 2
        self._root, self._level = middle, self._level - 1
        self._x, self._y = self._x + margin, self._y + margin

    def _number(self, square: Quad | bytes) -> int:
        number = self._numbers.setdefault(square, len(self._quads))
        if number == len(self._quads):
            self._quads.append(square)
        return number

    def _middle(self, quad: Quad) -> int:
        nw, ne, sw, se = quad
        quads = self._quads
        return self._number((quads[nw][3], quads[ne][2], quads[sw][1], quads[se][0]))

    def _futures_for(self, level: int, generations: int, phase: int) -> Futures:
        key = level, generations, phase * self.stepper.rule.strobes
        if key not in self._futures:
            known = {NOTHING: EMPTY}
            self._tables.append(known)
            self.used += 4 * BYTES_A_FUTURE
            if level == LEVEL + 1:
                work_out = self._by_kernel(known, generations, key[2])
            elif generations:
                # Two moves, each by squares of half the size. The first is whole or nothing, so
                # that jumps of different lengths share as much as they can.
                whole = 1 << level - 3
                first = whole if generations >= whole else 0
                work_out = self._by_halves(
                    known,
                    self._futures_for(level - 1, first, phase),
                    self._futures_for(level - 1, generations - first, phase),
                )
            else:
                work_out = self._middle
            self._futures[key] = Futures(known.get, work_out)
        return self._futures[key]

    def _by_kernel(
        self, known: dict[Quad, int], generations: int, phase: int
    ) -> Callable[[Quad], int]:
        leap, number, blank = self.stepper.leap(phase, generations), self._number, self._blank
        tile, cost = self._quads, BYTES_A_FUTURE + self._tile_bytes

        def work_out(quad: Quad) -> int:
            nw, ne, sw, se = quad
            future = known[quad] = number(
                leap(
                    blank if nw == EMPTY else tile[nw],
                    blank if ne == EMPTY else tile[ne],
                    blank if sw == EMPTY else tile[sw],
                    blank if se == EMPTY else tile[se],
                )
            )
            self.used += cost
            return future

        return work_out

    def _by_halves(
        self, known: dict[Quad, int], first: Futures, second: Futures
    ) -> Callable[[Quad], int]:
        """The inner loop, spelt out because a call costs more than a look-up.

        a b c d
        e f g h      r s t
        i j k l  ->  u v w  ->  nw ne
        m n o p      x y z      sw se
        """
        (early, work_out_early), (late, work_out_late) = first, second
        quads, number = self._quads, self._number

        def work_out(quad: Quad) -> int:
            nw, ne, sw, se = quad
            _, b, e, f = upper_left = quads[nw]
            c, _, g, h = upper_right = quads[ne]
            i, j, _, n = lower_left = quads[sw]
            k, l, o, _ = lower_right = quads[se]  # noqa: E741
            r = early(upper_left) or work_out_early(upper_left)
            s = early(square := (b, c, f, g)) or work_out_early(square)
            t = early(upper_right) or work_out_early(upper_right)
            u = early(square := (e, f, i, j)) or work_out_early(square)
            v = early(square := (f, g, j, k)) or work_out_early(square)
            w = early(square := (g, h, k, l)) or work_out_early(square)
            x = early(lower_left) or work_out_early(lower_left)
            y = early(square := (j, k, n, o)) or work_out_early(square)
            z = early(lower_right) or work_out_early(lower_right)
            nw = late(square := (r, s, u, v)) or work_out_late(square)
            ne = late(square := (s, t, v, w)) or work_out_late(square)
            sw = late(square := (u, v, x, y)) or work_out_late(square)
            se = late(square := (v, w, y, z)) or work_out_late(square)
            future = known[quad] = number((nw, ne, sw, se))
            self.used += BYTES_A_FUTURE
            if not len(known) % 8 and (perf_counter() > self._deadline or self.used > self.memory):
                raise Interruption
            return future

        return work_out

    def _number_of(self, tree: Tree) -> int:
        if tree and tree not in self._seen:
            if tree.tile:
                words = tiles.stack([tree.tile], self.stepper.planes)
                number = self._number(self.stepper.to_own(words).tobytes())
            else:
                nw, ne, sw, se = map(self._number_of, tree.quarters)
                number = self._number((nw, ne, sw, se))
            self._pair(number, tree)
            self.used += BYTES_A_FUTURE + len(tree.tile)
        return self._seen[tree]

    def _tree_of(self, number: int, level: int) -> Tree:
        if number not in self._trees:
            square = self._quads[number]
            if level == LEVEL:
                words = np.frombuffer(square, np.uint64).reshape(-1, SIDE)
                tree = Node(level, tile=self.stepper.from_own(words).tobytes())
            else:
                tree = Node(level, tuple([self._tree_of(quarter, level - 1) for quarter in square]))
            self._pair(number, tree)
        return self._trees[number]

    def _pair(self, number: int, tree: Node) -> None:
        self._trees[number], self._seen[tree] = tree, number
        self.used += BYTES_A_FUTURE + len(tree.tile)
