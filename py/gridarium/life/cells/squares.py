"""Cells as a macrocell file lists them: numbered squares, each made of four earlier ones.

A square is its level, followed by the numbers of its four quarters or else by its cells. The cells
are the bits of a tile that has the square in its top left corner. Numbers count from 1, 0 is empty,
and the last square is the root, whose south-east quarter starts at (0, 1).
"""

from collections.abc import Sequence

from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import Tree
from gridarium.life.cells.tiles import LEVEL, SIDE

Square = tuple[int, ...]


def from_squares(squares: Sequence[Square]) -> Cells:
    small = {0: 0}  # The bits of the squares that are smaller than a tile, by number.
    trees: dict[int, Tree] = {0: None}
    level = LEVEL
    for number, (level, *parts) in enumerate(squares, 1):
        if level > LEVEL:
            quadtree.check_level(level)
            trees[number] = quadtree.join(level, tuple(map(trees.__getitem__, parts)))
            continue
        bits, half = parts[0], 1 << level - 1
        if len(parts) == 4:
            nw, ne, sw, se = map(small.__getitem__, parts)
            bits = nw | ne << half | (sw | se << half) << half * SIDE
        if level < LEVEL:
            small[number] = bits
        else:
            trees[number] = quadtree.leaf(tiles.from_bits(bits))
    root, half = len(squares), 1 << level - 1
    tree = trees[root] if root in trees else quadtree.leaf(tiles.from_bits(small[root]))
    return Cells(tree, -half, 1 - half)


def to_squares(cells: Cells, lowest: int) -> list[Square]:
    """The squares of some cells, no two alike. Those of the lowest level hold their cells."""
    if not cells.bounds:
        return []
    x, y, width, height = cells.bounds
    reach = max(-x, 1 - y, x + width, y + height - 1, SIDE // 2)
    level = (reach - 1).bit_length() + 1
    half = 1 << level - 1
    root = quadtree.window(cells.tree, -half - cells.x, 1 - half - cells.y, level)
    numbers: dict[Square, int] = {}
    known: dict[Square, int] = {}  # The numbers of squares within a tile, by level and bits.

    def number(square: Square) -> int:
        return numbers.setdefault(square, len(numbers) + 1)

    def number_bits(level: int, bits: int) -> int:
        if not bits or level == lowest:
            return bits and number((level, bits))
        if (level, bits) not in known:
            half = 1 << level - 1
            corner = tiles.mask(0, 0, half, half)
            shifts = 0, half, half * SIDE, half * SIDE + half
            quarters = [number_bits(level - 1, bits >> shift & corner) for shift in shifts]
            known[level, bits] = number((level, *quarters))
        return known[level, bits]

    listed: dict[Tree, int] = {None: 0}
    for layer in reversed(list(quadtree.layers(root))):
        for node in layer:
            if node.tile:
                listed[node] = number_bits(LEVEL, quadtree.bits_of(node))
            else:
                listed[node] = number((node.level, *map(listed.__getitem__, node.quarters)))
    return list(numbers)
