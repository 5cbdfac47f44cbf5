"""Frees the squares that HashLife has not used lately, and keeps the futures of the others.

Rows keep their order when they are moved together, so a node always comes after its quarters. That
makes every step a plain loop over the rows, which can be left and taken up again.
"""

from gridarium.core.work import Work
from gridarium.life.engines.hashlife.records import (
    EMPTY,
    LANES,
    LEAF,
    PART,
    PLAN,
    ROW,
    USED,
    WHOLE,
    Nodes,
    Records,
    stretches,
)
from gridarium.simd.arrays import Variable
from gridarium.simd.program import Program, compiled


class Mover(Program):
    """Closes the gaps between the marked rows of one table."""

    kept = Variable()

    def __init__(self, table: Records) -> None:
        self.table = table

    @compiled
    def unmark(self, start: int, stop: int) -> None:
        self.table.places.clear(start, stop)
        self.kept = 1

    @compiled
    def give_places(self, start: int, stop: int) -> None:
        self.table.places[EMPTY] = 0
        for row in range(start, stop):
            if self.table.places[row]:
                self.table.places[row] = self.kept
                self.kept += 1

    @compiled
    def move(self, start: int, stop: int) -> None:
        rows = self.table.rows
        for row in range(start, stop):
            place = self.table.places[row]
            if place:
                for at in range(0, self.table.row_words, LANES):
                    rows.set_vector((place, at), rows.vector((row, at)))


class Collector(Program):
    def __init__(self, nodes: Nodes, leaves: Records) -> None:
        self.nodes, self.leaves = nodes, leaves
        self._node_mover, self._leaf_mover = self._movers = Mover(nodes), Mover(leaves)

    def mark(self, root: int, since: int) -> Work[float]:
        """Mark the root, the nodes used since a time, their futures, and the parts of all those.

        The result is how full the fuller table would then be, from 0 to 1.
        """
        for mover in self._movers:
            for stretch in stretches(mover.table.count):
                yield mover.unmark(*stretch)
        self._keep(root)
        for stretch in stretches(self.nodes.count):
            yield self._mark_used(*stretch, since)
        for stretch in reversed(stretches(self.nodes.count)):
            yield self._mark_quarters(*stretch)
        for mover in self._movers:
            for stretch in stretches(mover.table.count):
                yield mover.give_places(*stretch)
        return max(mover.kept / max(mover.table.capacity, 1) for mover in self._movers)

    def sweep(self, root: int) -> Work[int]:
        """Free all that is not marked. That changes every number; the result is the root's."""
        for stretch in stretches(self.nodes.count):
            yield self._renumber(*stretch)
        for mover in self._movers:
            for stretch in stretches(mover.table.count):
                yield mover.move(*stretch)
            yield from mover.table.keep_only(mover.kept)
        return self._new_number(root)

    @compiled
    def _keep(self, number: int) -> None:
        if number & LEAF:
            self.leaves.places[number & ROW] = 1
        else:
            self.nodes.places[number] = 1

    @compiled
    def _mark_used(self, start: int, stop: int, since: int) -> None:
        for node in range(start, stop):
            if self.nodes.rows[node, USED] >= since:
                self._keep(node)
                for column in (WHOLE, PART):
                    self._keep(max(self.nodes.rows[node, column] - 1, EMPTY))

    @compiled
    def _mark_quarters(self, start: int, stop: int) -> None:
        for node in range(stop - 1, start - 1, -1):
            if self.nodes.places[node]:
                for corner in range(4):
                    self._keep(self.nodes.rows[node, corner])

    @compiled
    def _new_number(self, number: int) -> int:
        """A square's number after the collection, or 0 if the square is not kept."""
        place = self.leaves.places[number & ROW] if number & LEAF else self.nodes.places[number]
        return place and place | number & LEAF

    @compiled
    def _renumber(self, start: int, stop: int) -> None:
        rows = self.nodes.rows
        for node in range(start, stop):
            if not self.nodes.places[node]:
                continue
            for corner in range(4):
                rows[node, corner] = self._new_number(rows[node, corner])
            for column in (WHOLE, PART):
                if rows[node, column] > EMPTY + 1:
                    future = self._new_number(rows[node, column] - 1)
                    rows[node, column] = future and future + 1
            if not rows[node, PART]:
                rows[node, PLAN] = 0
