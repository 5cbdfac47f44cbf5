"""Who wins with best play: a depth-first search whose every result says what it depends on.

An extra barrier never helps the cat. So a win for the cat holds wherever certain cells are free,
and a win for the player holds wherever certain cells are blocked. Those cells are the result's
*zone*. A block outside the zone of an escape loses to the same escape, so it need not be tried,
and a remembered zone settles every later position that it fits.

Sets of cells are integers: see `lattice.py`.
"""

import math
from collections import defaultdict, deque
from functools import partial

from gridarium.cat.lattice import each, first, lattice_of
from gridarium.core.errors import InputError
from gridarium.core.work import Work

ANY_NUMBER = math.inf
MOST_STEPS = 500_000
PATIENCE = 1_000  # Steps spent on how soon a game ends, once it is known who wins.
# The most escapes, and the most traps, remembered for one cell and one number of blocks.
ZONES_KEPT = 300
STEPS_BETWEEN_PAUSES = 32

Result = tuple[bool, int]
"""Whether the player wins, and the zone."""

Memory = defaultdict[tuple[int, float], deque[int]]


class TooHardError(InputError):
    """The search used up the steps that it was allowed."""


class Solver:
    """Searches positions of one size.

    What a solver remembers changes how many steps a search takes, and so where it gives up. Each
    question therefore gets a new solver, and always has the same answer.
    """

    def __init__(self, size: int, steps: int = MOST_STEPS, zones_kept: int = ZONES_KEPT) -> None:
        self.lattice = lattice_of(size)
        self.steps = 0
        self.last_step = steps
        self._traps: Memory = defaultdict(partial(deque, maxlen=zones_kept))
        self._escapes: Memory = defaultdict(partial(deque, maxlen=zones_kept))

    def allow(self, steps: int) -> None:
        """Give up after this many further steps."""
        self.last_step = self.steps + steps

    def player_moves(self, cat: int, free: int, blocks: float = ANY_NUMBER) -> Work[Result]:
        """Can the player, who is to move, force a win with at most `blocks` more barriers?"""
        self.steps += 1
        if self.steps > self.last_step:
            raise TooHardError("This position is too open to solve within the search's limit.")
        if self.steps % STEPS_BETWEEN_PAUSES == 0:
            yield None
        traps, escapes = self._traps[cat, blocks], self._escapes[cat, blocks]
        for zone in traps:
            if not zone & free:
                return True, zone
        for zone in escapes:
            if zone & free == zone:
                return False, zone
        wins, zone, _ = yield from self._try_blocks(cat, free, blocks)
        (traps if wins else escapes).appendleft(zone)
        return wins, zone

    def cat_moves(self, cat: int, free: int, blocks: float = ANY_NUMBER) -> Work[Result]:
        """Can the player force a win with at most `blocks` more barriers, if the cat is to move?"""
        around, border = self.lattice.around[cat], self.lattice.border
        options = around & free
        if exits := options & border:
            return False, first(exits)
        if not blocks:
            return self.way_out(cat, free)
        # The fastest escape never comes back beside this cell, so those cells can be closed.
        # A cat that only plays for time does come back.
        later = free ^ options if blocks == ANY_NUMBER else free | cat
        steps = self.lattice.by_promise(options)
        # Recalling an escape is much cheaper than searching for one, so that comes first.
        for step in steps:
            for zone in self._escapes[step, blocks]:
                if zone & later == zone:
                    return False, (zone | step) & ~cat
        needed = 0
        for step in steps:
            wins, zone = yield from self.player_moves(step, later & ~step, blocks)
            if not wins:
                return False, (zone | step) & ~cat
            needed |= zone
        # The trap needs every reply's barriers, and those that kept the cat from other steps.
        return True, (needed | around) & ~(options | cat)

    def winning_blocks(self, cat: int, free: int, blocks: float = ANY_NUMBER) -> Work[int]:
        """Every first move that wins."""
        wins, hopeful = yield from self.cat_moves(cat, free, blocks - 1)
        if wins:  # The player wins even without this move, so any block will do.
            return free
        for block in each(hopeful):  # Only a block in the way of that escape can win.
            if block & hopeful:
                wins, zone = yield from self.cat_moves(cat, free ^ block, blocks - 1)
                if not wins:
                    hopeful &= zone
        return hopeful

    def winning_block(self, cat: int, free: int, blocks: float = ANY_NUMBER) -> Work[int]:
        """A first move that wins, as near the cat as any; 0 if there is none."""
        _, _, block = yield from self._try_blocks(cat, free, blocks)
        return block

    def _try_blocks(self, cat: int, free: int, blocks: float) -> Work[tuple[bool, int, int]]:
        """The result with the player to move, and the block that wins if one is needed."""
        exits = self.lattice.around[cat] & free & self.lattice.border
        if exits.bit_count() > 1:
            return False, exits, 0
        trapped, way = self.way_out(cat, free)
        if trapped:
            return True, way, 0
        # An exit beside the cat must be blocked now, and a last block must cut every way out.
        needed = exits or (way if blocks == 1 else 0)
        hopeful = needed or free
        for ring in self.lattice.rings(cat, free):
            while left := ring & hopeful:
                block = first(left)
                wins, zone = yield from self.cat_moves(cat, free ^ block, blocks - 1)
                if wins:
                    return True, zone & ~block, block
                hopeful &= zone  # Any block outside the zone loses to the same escape.
                needed |= zone
            if not hopeful:
                break
        return False, needed, 0

    def way_out(self, cat: int, free: int) -> Result:
        """Whether the cat is trapped already, with the fence round it or else a shortest path."""
        lattice = self.lattice
        rings = [ring := cat]
        while ring := lattice.spread(ring) & free:
            if exits := ring & lattice.border:
                path = cell = first(exits)
                for earlier in rings[:0:-1]:
                    cell = first(lattice.around[cell] & earlier)
                    path |= cell
                return False, path
            rings.append(ring)
            free ^= ring
        pen = sum(rings)
        return True, lattice.spread(pen) & ~pen
