"""Cells as a macrocell file lists them: numbered squares, each made of four earlier ones.

A square is an array of states, or its level and the numbers of its quarters. Numbers count from 1,
0 is empty, and the last square is the root, whose south-east quarter starts at (0, 1).
"""

from collections.abc import Sequence

import numpy as np

from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import CORNERS, Tree
from gridarium.life.cells.tiles import LEVEL, States

Square = States | tuple[int, ...]


def from_squares(squares: Sequence[Square]) -> Cells:
    small: dict[int, States] = {}  # Squares smaller than a tile, by number.
    trees: dict[int, Tree] = {0: None}
    level = LEVEL
    for number, square in enumerate(squares, 1):
        if not isinstance(square, tuple):
            level, small[number] = len(square).bit_length() - 1, square
            continue
        level, *quarters = square
        quadtree.check_level(level)
        if level > LEVEL:
            trees[number] = quadtree.join(level, tuple(trees[quarter] for quarter in quarters))
            continue
        halves = np.zeros((2, 1 << level - 1, 2, 1 << level - 1), np.uint8)
        for (across, down), quarter in zip(CORNERS, quarters, strict=True):
            if quarter:
                halves[down, :, across] = small[quarter]
        states = halves.reshape(1 << level, 1 << level)
        if level < LEVEL:
            small[number] = states
        else:
            trees[number] = quadtree.leaf(tiles.pack(states[None]).tobytes())
    root, half = len(squares), 1 << level - 1
    cells = Cells(trees[root]) if root in trees else Cells.from_array(small[root])
    return cells.moved(-half, 1 - half)


def to_squares(cells: Cells, side: int) -> list[Square]:
    """The squares of some cells, no two alike, with arrays of the given side at the bottom."""
    if not cells.bounds:
        return []
    x, y, width, height = cells.bounds
    reach = max(-x, 1 - y, x + width, y + height - 1, tiles.SIDE // 2)
    level = (reach - 1).bit_length() + 1
    half = 1 << level - 1
    root = quadtree.window(cells.tree, -half - cells.x, 1 - half - cells.y, level)

    squares: list[Square] = []
    numbers: dict[bytes | tuple[int, ...], int] = {}

    def number(key: bytes | tuple[int, ...], square: Square) -> int:
        if key not in numbers:
            squares.append(square)
            numbers[key] = len(squares)
        return numbers[key]

    def number_states(states: States) -> int:
        key, half = states.tobytes(), len(states) // 2
        if key in numbers or not any(key):
            return numbers.get(key, 0)
        if len(states) == side:
            return number(key, states.copy())
        parts = (states[j * half :, i * half :][:half, :half] for i, j in CORNERS)
        return number(key, (half.bit_length(), *map(number_states, parts)))

    listed: dict[Tree, int] = {None: 0}
    for layer in reversed(list(quadtree.layers(root))):
        for node in layer:
            if node.tile:
                listed[node] = number_states(tiles.unpack(tiles.stack([node.tile]))[0])
            else:
                square = (node.level, *(listed[quarter] for quarter in node.quarters))
                listed[node] = number(square, square)
    return squares
