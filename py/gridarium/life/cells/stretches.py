"""Lists a quadtree's horizontal runs of cells as arrays, many rows at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.quadtree import Tree
from gridarium.life.cells.tiles import LEVEL, SIDE, States

# A batch ends with the row of tiles that passes either limit.
MOST_CELLS, MOST_TILES = 30_000, 1024


class Stretches(NamedTuple):
    """A batch of runs, as arrays. Coordinates too large for 64 bits are Python's own integers."""

    x: NDArray[Any]
    y: NDArray[Any]
    length: NDArray[np.intp]
    state: States


def stretches(tree: Tree, x: int, y: int) -> Iterator[Stretches]:
    """The longest runs in one state, in reading order, of a tree whose corner is at (x, y)."""
    if not tree:
        return
    kind = np.int64 if max(abs(x), abs(y), 1 << tree.level) < 2**60 else object
    placed: list[tuple[int, int, int, bytes]] = []
    cells = 0
    for strip_number, (top, strip) in enumerate(quadtree.strips([(x, tree)], y)):
        placed += [(strip_number, left, top, node.tile) for left, node in strip]
        cells += sum(node.population() for _, node in strip)
        if cells >= MOST_CELLS or len(placed) >= MOST_TILES:
            yield _runs_in(placed, kind)
            placed, cells = [], 0
    if placed:
        yield _runs_in(placed, kind)


def _runs_in(placed: list[tuple[int, int, int, bytes]], kind: type) -> Stretches:
    strips, lefts, tops, laid = zip(*placed, strict=True)
    words = tiles.stack(list(laid))
    tile, row = tiles.occupied(words).nonzero()
    order = np.argsort(np.array(strips, np.int64)[tile] * SIDE + row, kind="stable")
    tile, row = tile[order], row[order]
    states = tiles.unpack(words[tile, :, row][:, :, None]).ravel()
    places = np.flatnonzero(states)
    x = np.array(lefts, kind)[tile][places >> LEVEL] + (places % SIDE).astype(kind)
    y = (np.array(tops, kind)[tile] + row.astype(kind))[places >> LEVEL]
    state = states[places]
    breaks = (np.diff(x) != 1) | (y[1:] != y[:-1]) | (state[1:] != state[:-1])
    starts = np.flatnonzero(np.concatenate([[True], breaks]))
    return Stretches(x[starts], y[starts], np.diff(starts, append=len(x)), state[starts])
