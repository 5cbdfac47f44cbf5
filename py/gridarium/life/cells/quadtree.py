"""Immutable quadtrees with tiles for leaves. `None` is an empty square of any size.

Equal squares are often one shared node, so a small tree can hold billions of cells. Every
function here visits a shared node once, and none expands a tree.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from gridarium.core.errors import InputError
from gridarium.life.cells import tiles
from gridarium.life.cells.tiles import LEVEL, SIDE

DEEPEST = 400  # The most levels in a tree: well within Python's limit on recursion.
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))  # North-west, north-east, south-west, south-east.

Tree: TypeAlias = "Node | None"
Quarters: TypeAlias = tuple[Tree, ...]
Edges = tuple[int, int, int, int]  # left, top, right, bottom
NOTHING: Quarters = (None, None, None, None)
_BLANK = bytes(tiles.MOST_PLANES * tiles.PLANE_BYTES)


class Node:
    """A square with some cells in it, 2**level a side: either a tile or four quarters."""

    __slots__ = ("_population", "_reaches", "level", "quarters", "tile")

    def __init__(self, level: int, quarters: Quarters = NOTHING, tile: bytes = b"") -> None:
        self.level, self.quarters, self.tile = level, quarters, tile
        self._population = 0
        self._reaches: list[int | None] | None = None

    def population(self) -> int:
        if not self._population:
            count = tiles.occupied_bits(self.tile).bit_count() if self.tile else 0
            for quarter in self.quarters:
                count += quarter.population() if quarter else 0
            self._population = count
        return self._population

    def reach(self, edge: int) -> int:
        """One of the `Edges` of the node's cells.

        Only the quarters along that edge are looked at.
        """
        if self._reaches is None:
            self._reaches = [None] * 4
            if self.tile:
                self._reaches[:] = tiles.edges(tiles.occupied_bits(self.tile))
        known = self._reaches[edge]
        if known is None:
            outermost = min if edge < 2 else max
            places = [corner[edge % 2] for corner in CORNERS]
            present = [pair for pair in zip(places, self.quarters, strict=True) if pair[1]]
            outer = outermost(place for place, _ in present)
            inner = outermost([node.reach(edge) for at, node in present if node and at == outer])
            known = self._reaches[edge] = (outer << self.level - 1) + inner
        return known


def check_level(level: int) -> None:
    if level > DEEPEST:
        raise InputError(f"A pattern can be at most 2^{DEEPEST} cells across.")


def leaf(tile: bytes) -> Tree:
    return Node(LEVEL, NOTHING, tile) if not _BLANK.startswith(tile) else None


def join(level: int, quarters: Quarters) -> Tree:
    return Node(level, quarters) if quarters != NOTHING else None


def quarters_of(tree: Tree) -> Quarters:
    return tree.quarters if tree else NOTHING


def bits_of(tree: Tree) -> int:
    return tiles.to_bits(tree.tile) if tree else 0


def assemble(placed: dict[tuple[int, int], bytes]) -> tuple[Tree, int, int]:
    """A tree of tiles, given by column and row, with the column and row of its corner."""
    leaves = {tile: leaf(tile) for tile in set(placed.values())}
    left, top = min((x for x, _ in placed), default=0), min((y for _, y in placed), default=0)
    layer = {(x - left, y - top): leaves[tile] for (x, y), tile in placed.items()}
    level = LEVEL
    while layer.keys() - {(0, 0)}:
        level += 1
        check_level(level)
        families: dict[tuple[int, int], list[Tree]] = {}
        for (x, y), tree in layer.items():
            families.setdefault((x >> 1, y >> 1), [None] * 4)[(x & 1) + 2 * (y & 1)] = tree
        parents = {four: join(level, four) for four in set(map(tuple, families.values()))}
        layer = {place: parents[tuple(four)] for place, four in families.items()}
    return layer.get((0, 0)), left, top


def layers(tree: Tree) -> Iterator[dict[Node, int]]:
    """Level by level from the root, the distinct nodes and how often each occurs."""
    layer = {tree: 1} if tree else {}
    while layer:
        yield layer
        below: dict[Node, int] = {}
        for node, count in layer.items():
            for quarter in node.quarters:
                if quarter:
                    below[quarter] = below.get(quarter, 0) + count
        layer = below


def strips(row: list[tuple[int, Node]], y: int) -> Iterator[tuple[int, list[tuple[int, Node]]]]:
    """From the top, each row of tiles under a row of nodes: its y, and each leaf with its x."""
    if row and row[0][1].tile:
        yield y, row
    elif row:
        half = 1 << row[0][1].level - 1
        for down in (0, 1):
            halves = [
                (x + across * half, quarter)
                for x, node in row
                for across in (0, 1)
                if (quarter := node.quarters[2 * down + across])
            ]
            yield from strips(halves, y + down * half)


def rebuilt(tree: Tree, change: Callable[[tiles.States], tiles.States], order: Edges) -> Tree:
    """A tree with the states of every tile changed, and every node's quarters in a new order."""
    new: dict[Tree, Tree] = {None: None}
    for layer in reversed(list(layers(tree))):
        nodes = list(layer)
        if not nodes[0].tile:
            for node in nodes:
                new[node] = join(node.level, tuple(new[node.quarters[index]] for index in order))
            continue
        for start in range(0, len(nodes), 1024):
            batch = nodes[start : start + 1024]
            changed = tiles.pack(change(tiles.unpack(tiles.stack([node.tile for node in batch]))))
            new.update(zip(batch, [leaf(tile.tobytes()) for tile in changed], strict=True))
    return new[tree]


def cut(tree: Tree, edges: Edges, keep_inside: bool) -> Tree:
    """Only the cells inside a rectangle, or only those outside it."""
    done: dict[tuple[Node, Edges], Tree] = {}

    def visit(node: Tree, left: int, top: int, right: int, bottom: int) -> Tree:
        if not node:
            return None
        side = 1 << node.level
        box = max(left, 0), max(top, 0), min(right, side), min(bottom, side)
        if box[0] >= box[2] or box[1] >= box[3]:
            return None if keep_inside else node
        if box == (0, 0, side, side):
            return node if keep_inside else None
        if node.tile:
            mask = tiles.mask(*box)
            return leaf(tiles.from_bits(bits_of(node) & (mask if keep_inside else ~mask)))
        if (node, box) not in done:
            parts = []
            for quarter, (across, down) in zip(node.quarters, CORNERS, strict=True):
                x, y = across * side // 2, down * side // 2
                parts.append(visit(quarter, left - x, top - y, right - x, bottom - y))
            done[node, box] = join(node.level, tuple(parts))
        return done[node, box]

    return visit(tree, *edges)


def combine(first: Tree, second: Tree, mix: Callable[[Node, Node], int]) -> Tree:
    """Two trees of one size laid together. Where both have a tile, `mix` gives its bits."""
    done: dict[tuple[Node, Node], Tree] = {}

    def visit(one: Tree, other: Tree) -> Tree:
        if not one or not other:
            return one or other
        if (one, other) not in done:
            if one.tile:
                done[one, other] = leaf(tiles.from_bits(mix(one, other)))
            else:
                parts = [visit(one.quarters[index], other.quarters[index]) for index in range(4)]
                done[one, other] = join(one.level, tuple(parts))
        return done[one, other]

    return visit(first, second)


def window(tree: Tree, x: int, y: int, level: int) -> Tree:
    """The square of a level whose corner is at (x, y), counted from the tree's own corner."""
    done: dict[Quarters, Tree] = {NOTHING: None}

    def straddle(four: Quarters, level: int) -> Tree:
        """The square that overlaps four of its own size, as the window overlaps the tree's."""
        across, down = x % (1 << level), y % (1 << level)
        if not across and not down:
            return four[0]
        if four not in done:
            if level == LEVEL:
                done[four] = _straddle_tiles(four, across, down)
            else:
                nw, ne, sw, se = map(quarters_of, four)
                sixteen = nw[:2] + ne[:2] + nw[2:] + ne[2:] + sw[:2] + se[:2] + sw[2:] + se[2:]
                first, parts = (across >> level - 1) + 4 * (down >> level - 1), []
                for at in (first, first + 1, first + 4, first + 5):
                    parts.append(
                        straddle(sixteen[at : at + 2] + sixteen[at + 4 : at + 6], level - 1)
                    )
                done[four] = join(level, tuple(parts))
        return done[four]

    column, row = x >> level, y >> level
    return straddle(tuple(_square(tree, column + i, row + j, level) for i, j in CORNERS), level)


def _square(tree: Tree, column: int, row: int, level: int) -> Tree:
    """One of the squares of a level that tile the plane from the tree's corner."""
    while tree and tree.level < level:
        tree = Node(tree.level + 1, (tree, None, None, None))
    if not tree or column >> tree.level - level or row >> tree.level - level:
        return None
    for depth in reversed(range(tree.level - level)):
        tree = quarters_of(tree)[(column >> depth & 1) + 2 * (row >> depth & 1)]
    return tree


def _straddle_tiles(four: Quarters, across: int, down: int) -> Tree:
    nw, ne, sw, se = map(bits_of, four)
    west, east = tiles.mask(0, 0, SIDE - across, SIDE), tiles.mask(SIDE - across, 0, SIDE, SIDE)
    north, south = tiles.mask(0, 0, SIDE, SIDE - down), tiles.mask(0, SIDE - down, SIDE, SIDE)
    upper = nw >> across & west | ne << SIDE - across & east
    lower = sw >> across & west | se << SIDE - across & east
    bits = upper >> down * SIDE & north | lower << (SIDE - down) * SIDE & south
    return leaf(tiles.from_bits(bits))
