"""HashLife's recursion, by Bill Gosper (1984). It is compiled to WebAssembly as it stands here.

Every distinct square has a number. The middle of a square, up to a quarter of its side in
generations later, depends on that square alone, so it is worked out once and remembered. It is put
together from the futures of smaller squares, down to four leaves, whose cells are really stepped.
"""

from collections.abc import Sequence

import numpy as np

from gridarium.life.cells.quadtree import DEEPEST
from gridarium.life.engines.hashlife.leaves import Leaves
from gridarium.life.engines.hashlife.records import EMPTY, PART, PLAN, USED, WHOLE, Nodes
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.program import Program, compiled

# A plan says how far a square moves on: a quarter of its side, not at all, or from `SHORTER` up,
# some number of generations in between.
WHOLE_MOVE, NO_MOVE, SHORTER = 0, 1, 2


class Futures(Program):
    """Works out the futures of squares. A square of level n is 2**n cells a side."""

    clock = Variable()  # Counts the calls of `run`.
    work = Variable()  # How many more futures may be worked out in this call.
    # Set once work or room runs out. Results are then meaningless, and none is remembered.
    stopped = Variable()
    last_move = Variable()  # The generations in the leaves' shorter move.
    phase = Variable()  # 1 if that move starts from an odd generation.

    def __init__(self, nodes: Nodes, leaves: Leaves) -> None:
        self.nodes, self.leaves, self._rows = nodes, leaves, nodes.rows
        self._bottom = leaves.level + 1
        self._halves = Array(np.uint32, DEEPEST + 1, 2)  # By level: a shorter move's two plans.
        self._plans: dict[tuple[int, int], int] = {}

    def plan(self, level: int, generations: int, phase: int) -> int:
        """Prepare to move a square on by any number of generations, up to a whole move.

        A move is made in two halves. The first is whole or nothing, so each level has just one
        shorter move, and jumps of different lengths share all the rest.
        """

        def plan_for(level: int) -> int:
            if generations == 1 << level - 2:
                return WHOLE_MOVE
            return self._plans.setdefault((generations, phase), SHORTER + len(self._plans))

        plan, halves = plan_for(level), []
        for below in range(level - 1, self._bottom - 1, -1):
            moves_first = generations > 1 << below - 2
            generations -= moves_first << below - 2
            halves.append((WHOLE_MOVE if moves_first else NO_MOVE, plan_for(below)))
        self._halves.write(self._bottom + 1, halves[::-1])
        self.last_move, self.phase = generations, phase
        return plan

    @compiled
    def run(self, node: int, level: int, plan: int, work: int) -> int:
        """A square's future, or -1 if work or room ran out. A later call goes on from there."""
        self.clock, self.work, self.stopped = self.clock + 1, work, False
        self._rows[EMPTY, WHOLE] = EMPTY + 1
        future = self._future(node, level, plan)
        return -1 if self.stopped else future

    @compiled
    def _future(self, node: int, level: int, plan: int) -> int:
        if plan == NO_MOVE:
            return self.middle(node, level)
        self._rows[node, USED] = self.clock
        if plan == WHOLE_MOVE or node == EMPTY:
            if self._rows[node, WHOLE]:
                return self._rows[node, WHOLE] - 1
        elif self._rows[node, PLAN] == plan:
            return self._rows[node, PART] - 1
        return self._work_out(node, level, plan)

    @compiled
    def _work_out(self, node: int, level: int, plan: int) -> int:
        """Nine overlapping squares make the first half of the move, and four make the second.

        a b c d
        e f g h      r s t
        i j k l  ->  u v w  ->  nw ne
        m n o p      x y z      sw se
        """
        if self.stopped:
            return EMPTY
        self.work -= 1
        if level == self._bottom:
            nw, ne, sw, se = self.nodes.quarters(node)
            generations = self.last_move if plan else 1 << level - 2
            future = self.leaves.leap(nw, ne, sw, se, generations, self.phase)
            self._remember(node, plan, future)
            return future

        first = self._halves[level, 0] if plan else WHOLE_MOVE
        second = self._halves[level, 1] if plan else WHOLE_MOVE
        nine = [self._future(square, level - 1, first) for square in self._nine(node)]
        if self.stopped:
            return EMPTY
        nw, ne, sw, se = [self._future(square, level - 1, second) for square in self._four(nine)]
        if self.stopped:
            return EMPTY
        future = self.nodes.join(nw, ne, sw, se)
        self._remember(node, plan, future)
        self.stopped = (self.work <= 0) | self.is_full()
        return future

    def _nine(self, node: int) -> list[int]:
        nw, ne, sw, se = quarters = self.nodes.quarters(node)
        (_, b, e, f), (c, _, g, h), (i, j, _, n), (k, l, o, _) = map(self.nodes.quarters, quarters)  # noqa: E741
        join = self.nodes.join
        return [
            nw,               join(b, c, f, g), ne,
            join(e, f, i, j), join(f, g, j, k), join(g, h, k, l),
            sw,               join(j, k, n, o), se,
        ]  # fmt: skip

    def _four(self, nine: Sequence[int]) -> list[int]:
        r, s, t, u, v, w, x, y, z = nine
        join = self.nodes.join
        return [join(r, s, u, v), join(s, t, v, w), join(u, v, x, y), join(v, w, y, z)]

    def is_full(self) -> bool:
        return (self.nodes.count >= self.nodes.limit) | (self.leaves.count >= self.leaves.limit)

    @compiled
    def _remember(self, node: int, plan: int, future: int) -> None:
        if plan == WHOLE_MOVE:
            self._rows[node, WHOLE] = future + 1
        else:
            self._rows[node, PART], self._rows[node, PLAN] = future + 1, plan

    @compiled
    def middle(self, node: int, level: int) -> int:
        if node == EMPTY:
            return EMPTY
        nw, ne, sw, se = self.nodes.quarters(node)
        if level == self._bottom:
            return self.leaves.leap(nw, ne, sw, se, 0, 0)
        rows = self._rows
        return self.nodes.join(rows[nw, 3], rows[ne, 2], rows[sw, 1], rows[se, 0])

    @compiled
    def padded(self, node: int) -> int:
        """The square of twice the side, with this one in its middle."""
        nw, ne, sw, se = self.nodes.quarters(node)
        o, join = EMPTY, self.nodes.join
        return join(join(o, o, o, nw), join(o, o, ne, o), join(o, sw, o, o), join(se, o, o, o))

    @compiled
    def is_padded(self, node: int) -> bool:
        """Whether all of a square's cells are in its middle."""
        nw, ne, sw, se = map(self.nodes.quarters, self.nodes.quarters(node))
        return not sum([*nw[:3], *ne[:2], ne[3], sw[0], *sw[2:], *se[1:]])
