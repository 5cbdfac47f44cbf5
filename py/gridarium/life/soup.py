"""Starts that need no file: seeded random soups, and the classic dish."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import SIDE, States, Words
from gridarium.life.grid import Grid, Rect
from gridarium.life.rules import LIFE, Rule

CLASSIC_RULE = LIFE.on(Grid(32, 32))
LARGEST_SOUP = 8192
DENSITY_BITS = 10
# For each kind of symmetry, the turns and mirrors that make it, to be applied in this order.
_FOLDS: dict[str, tuple[Callable[[NDArray[Any]], NDArray[Any]], ...]] = {
    "C2_": (np.flip,),
    "C4_": (np.flip, np.rot90),
    "D2_+": (np.flipud,),
    "D2_x": (np.transpose,),
    "D4_+": (np.flipud, np.fliplr),
    "D4_x": (np.flip, np.transpose),
    "D8_": (np.flipud, np.fliplr, np.transpose),
}


def classic_dish() -> Cells:
    """The classic dish. A cell is alive if its number, in reading order, divides by 2 or by 7."""
    grid = CLASSIC_RULE.grid
    number = np.arange(grid.width * grid.height, dtype=np.int32).reshape(grid.height, grid.width)
    alive = (number % 2 == 0) | (number % 7 == 0)
    return Cells.from_array(alive.view(np.uint8), grid.left, grid.top)


def soup(rect: Rect, seed: int, density: float = 0.5) -> Cells:
    """A rectangle in which each cell is alive with the given chance."""
    x, y, width, height = rect
    columns, rows = -(-width // SIDE), -(-height // SIDE)
    if min(width, height) < 0 or columns * rows > (LARGEST_SOUP // SIDE) ** 2:
        raise InputError(f"A soup can be as large as {LARGEST_SOUP} by {LARGEST_SOUP} cells.")
    if not 0 <= density <= 1:
        raise InputError("The density must be between 0 and 1.", "density")

    # Read the density's binary digits from the last: "or" with fair bits halves the chance of a
    # dead cell, and "and" halves the chance of a live one.
    chance, share = Chance(seed), round(density * 2**DENSITY_BITS)
    words = np.full(columns * rows * SIDE, 2**64 - 1 if share >> DENSITY_BITS else 0, np.uint64)
    for digit in f"{share % 2**DENSITY_BITS:0{DENSITY_BITS}b}".rstrip("0")[::-1]:
        fair = _fair_bits(chance.below(2**53), len(words))
        words = words | fair if digit == "1" else words & fair
    places = ((column, row) for row in range(rows) for column in range(columns))
    return Cells.from_tiles(places, words.reshape(-1, 1, SIDE), x, y).cropped(rect)


def symmetric(cells: Cells, rect: Rect, symmetry: str) -> Cells:
    """A rectangle of soup in which the cells that mirror each other are all as the first of them.

    The rectangle is trimmed until it has the shape, and the middle, that the symmetry needs.
    """
    if symmetry == "C1":
        return cells
    (x, y, width, height), sources = _folded(rect, symmetry)
    if not sources.size:
        return Cells()
    return Cells.from_array(cells.render(x, y, width, height).take(sources), x, y)


def _folded(rect: Rect, symmetry: str) -> tuple[Rect, NDArray[np.int32]]:
    """A rectangle as it is trimmed, and the number of the cell that each of its cells copies."""
    (x, y, width, height), kind = rect, symmetry.rstrip("124")
    folds, middle = _FOLDS[kind], symmetry.removeprefix(kind)
    if np.transpose in folds or np.rot90 in folds:
        side = min(width, height)
        x, y, width, height = x + (width - side) // 2, y + (height - side) // 2, side, side
    if kind == "D2_+":
        height -= (height + (middle == "1")) % 2
    elif middle:
        width -= (width + (middle != "4")) % 2
        height -= (height + (middle == "1")) % 2
    sources = np.arange(width * height, dtype=np.int32).reshape(height, width)
    for fold in folds:
        sources = np.minimum(sources, fold(sources))
    return (x, y, width, height), sources


def check_symmetry(symmetry: str, rule: Rule) -> None:
    """Refuse a symmetry that the rule's cells lack. Hexagons keep only half turns and diagonals."""
    kept = {"hexagons": ("C1", "C2", "D2_x", "D4_x"), "triangles": ("C1",)}.get(rule.tiling, ("",))
    if not symmetry.startswith(kept):
        raise InputError(
            f"A soup of {rule.tiling} cannot have the symmetry {symmetry}.", "symmetry"
        )


def small_soups(width: int, height: int, seeds: Iterable[int], symmetry: str) -> States:
    """Half-full soups of one row of tiles, indexed [soup, row, column], made all at once."""
    keys = np.array([Chance(seed).below(2**53) for seed in seeds], np.uint64)
    words = _fair_bits(keys[:, None], -(-width // SIDE) * SIDE).reshape(len(keys), -1, SIDE)
    rows = np.ascontiguousarray(words[:, :, :height].swapaxes(1, 2)).view(np.uint8)
    soups = np.unpackbits(rows, axis=2, count=width, bitorder="little")
    if symmetry == "C1":
        return soups
    (x, y, width, height), sources = _folded((0, 0, width, height), symmetry)
    return soups[:, y : y + height, x : x + width].reshape(len(keys), -1).take(sources, axis=1)


def _fair_bits(key: int | Words, count: int) -> Words:
    """The SplitMix64 generator, all at once: asking `Chance` for each cell would take seconds."""
    words = np.arange(count, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(key)
    words = (words ^ words >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ words >> 27) * np.uint64(0x94D049BB133111EB)
    mixed: Words = words ^ words >> 31
    return mixed
