"""Who wins with best play: a depth-first search whose every result says what it depends on.

An extra barrier never helps the cat. So a win for the cat holds wherever certain cells are free,
and a win for the player holds wherever certain cells are blocked. Those cells are the result's
*zone*. A block outside the zone of an escape loses to the same escape, so it need not be tried,
and a remembered zone settles every later position that it fits.

Sets of cells are integers: see `lattice.py`. Within the search, `free` is copied into every lane of
`zones.py`. That makes no difference to `free & cells`, which reads only the lowest lane.
"""

import math
from collections import defaultdict
from functools import partial

from gridarium.cat.lattice import each, first, lattice_of
from gridarium.cat.zones import Zones, lanes_of
from gridarium.core.errors import InputError
from gridarium.core.work import Work

ANY_NUMBER = math.inf
MOST_STEPS = 500_000
PATIENCE = 1_000  # Steps spent on how soon a game ends, once it is known who wins.
# The most escapes, and the most traps, remembered for one cell and one number of blocks.
ZONES_KEPT = 300
STEPS_BETWEEN_PAUSES = 128
_TOO_OPEN = "This position is too open to solve within the search's limit."

Result = tuple[bool, int]
"""Whether the player wins, and the zone."""

Reply = tuple[int, Zones, Zones]
"""A step of the cat's, with the traps and the escapes that are remembered for it."""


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
        self._lanes = lanes_of(size, zones_kept)
        self._traps = defaultdict[tuple[int, float], Zones](partial(Zones, self._lanes))
        self._escapes = defaultdict[tuple[int, float], Zones](partial(Zones, self._lanes))
        self._replies: dict[tuple[int, float], list[Reply]] = {}
        self._last_way_out: dict[int, int] = {}

    def allow(self, steps: int) -> None:
        """Give up after this many further steps."""
        self.last_step = self.steps + steps

    def player_moves(self, cat: int, free: int, blocks: float = ANY_NUMBER) -> Work[Result]:
        """Can the player, who is to move, force a win with at most `blocks` more barriers?"""
        self.steps += 1
        if self.steps > self.last_step:
            raise TooHardError(_TOO_OPEN)
        free *= self._lanes.copies
        traps, escapes = self._traps[cat, blocks], self._escapes[cat, blocks]
        if (zone := traps.clear_of(free)) is not None:
            return True, zone
        if zone := escapes.clear_of(free ^ self._lanes.everywhere):
            return False, zone
        wins, zone, _ = yield from self._try_blocks(cat, free, blocks)
        (traps if wins else escapes).add(zone)
        return wins, zone

    def cat_moves(self, cat: int, free: int, blocks: float = ANY_NUMBER) -> Work[Result]:
        """Can the player force a win with at most `blocks` more barriers, if the cat is to move?"""
        return self._try_steps(cat, free * self._lanes.copies, blocks)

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
        _, _, block = yield from self._try_blocks(cat, free * self._lanes.copies, blocks)
        return block

    def _try_steps(self, cat: int, free: int, blocks: float) -> Work[Result]:
        """The result with the cat to move."""
        around, lanes = self.lattice.around[cat], self._lanes
        options = around & free
        if exits := options & self.lattice.border:
            return False, first(exits)
        if not blocks:
            return self.way_out(cat, free & lanes.lowest)
        # The fastest escape never comes back beside this cell, so those cells can be closed.
        # A cat that only plays for time does come back.
        later = free & lanes.all_but_around[cat] if blocks == ANY_NUMBER else free | lanes.cell[cat]
        replies = self._replies.get((options, blocks)) or self._list_replies(options, blocks)

        # Recalling an escape is much cheaper than searching for one, so that comes first.
        closed = later ^ lanes.everywhere
        for step, _, escapes in replies:
            if zone := escapes.clear_of(closed):
                return False, (zone | step) & ~cat

        needed = 0
        for step, traps, escapes in replies:
            self.steps += 1
            if self.steps > self.last_step:
                raise TooHardError(_TOO_OPEN)
            if self.steps % STEPS_BETWEEN_PAUSES == 0:
                yield None
            if (zone := traps.clear_of(later)) is None:
                after = later ^ lanes.cell[step] if later & step else later
                wins, zone, _ = yield from self._try_blocks(step, after, blocks)
                (traps if wins else escapes).add(zone)
                if not wins:
                    return False, (zone | step) & ~cat
            needed |= zone
        # The trap needs every reply's barriers, and those that kept the cat from other steps.
        return True, (needed | around) & ~(options | cat)

    def _list_replies(self, options: int, blocks: float) -> list[Reply]:
        steps = sorted(each(options), key=self.lattice.promise.__getitem__)
        replies = [(it, self._traps[it, blocks], self._escapes[it, blocks]) for it in steps]
        return self._replies.setdefault((options, blocks), replies)

    def _try_blocks(self, cat: int, free: int, blocks: float) -> Work[tuple[bool, int, int]]:
        """The result with the player to move, and the block that wins if one is needed."""
        lattice, in_every_lane = self.lattice, self._lanes.cell
        ring = lattice.around[cat] & free
        exits = ring & lattice.border
        if exits.bit_count() > 1:
            return False, exits, 0
        # Unless this is the last block any way out will do, and the last one is usually still open.
        unseen, way = free & lattice.everywhere, self._last_way_out.get(cat)
        if blocks == 1 or not way or way & free != way:
            trapped, way = self.way_out(cat, unseen)
            if trapped:
                return True, way, 0
            self._last_way_out[cat] = way

        # An exit beside the cat must be blocked now, and a last block must cut every way out.
        needed = exits or (way if blocks == 1 else 0)
        hopeful = needed or unseen
        while ring:  # The nearest blocks are tried first.
            while left := ring & hopeful:
                block = left & -left
                after = free ^ in_every_lane[block]
                wins, zone = yield from self._try_steps(cat, after, blocks - 1)
                if wins:
                    return True, zone & ~block, block
                hopeful &= zone  # Any block outside the zone loses to the same escape.
                needed |= zone
            if not hopeful:
                break
            unseen ^= ring
            ring = lattice.spread(ring & lattice.inside) & unseen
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
