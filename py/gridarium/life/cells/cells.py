"""`Cells`: which cells are in which state, as a value that never changes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from gridarium.core.errors import InputError
from gridarium.life.cells import quadtree, tiles
from gridarium.life.cells.quadtree import CORNERS, Edges, Node, Tree
from gridarium.life.cells.stretches import stretches
from gridarium.life.cells.tiles import LEVEL, SIDE, States, Words
from gridarium.life.cells.viewport import Viewport, render_tree
from gridarium.life.grid import Rect

Point = tuple[int, int]
Run = tuple[int, int, int, int]  # x, y, length, state

# The limit for cells that are listed one by one. A shared tree has no such limit.
MOST_TILES = 250_000
NODE_BYTES = 200


class Cells:
    """A quadtree, and where its top left corner is. Edits share what they leave unchanged."""

    def __init__(self, tree: Tree = None, x: int = 0, y: int = 0) -> None:
        self.tree, self.x, self.y = tree, x, y

    @classmethod
    def from_tiles(cls, places: Iterable[Point], words: Words, x: int, y: int) -> "Cells":
        """Tiles, each at a column and row counted from the cell (x, y)."""
        data, size = words.tobytes(), words.shape[1] * tiles.PLANE_BYTES
        placed = {place: data[n * size : (n + 1) * size] for n, place in enumerate(places)}
        tree, column, row = quadtree.assemble(placed)
        return cls(tree, x + column * SIDE, y + row * SIDE)

    @classmethod
    def from_array(cls, states: States, x: int = 0, y: int = 0) -> "Cells":
        """States indexed [row, column], the first of them at (x, y)."""
        height, width = states.shape
        rows, columns = -(-height // SIDE), -(-width // SIDE)
        padded = np.zeros((rows * SIDE, columns * SIDE), np.uint8)
        padded[:height, :width] = states
        squares = padded.reshape(rows, SIDE, columns, SIDE).swapaxes(1, 2).reshape(-1, SIDE, SIDE)
        places = ((column, row) for row in range(rows) for column in range(columns))
        return cls.from_tiles(places, tiles.pack(squares), x, y)

    @classmethod
    def from_runs(cls, runs: Iterable[Run]) -> "Cells":
        """Horizontal runs of cells, in any order. Runs in different states must not overlap."""
        words: defaultdict[Point, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        for x, y, length, state in runs:
            code, end = tiles.code_of(state), x + length
            while code and x < end:
                stop = min(end, (x | SIDE - 1) + 1)
                tile, bits = words[x >> LEVEL, y >> LEVEL], (1 << stop - x) - 1 << x % SIDE
                for plane in range(code.bit_length()):
                    tile[plane * SIDE + y % SIDE] |= bits * (code >> plane & 1)
                if len(words) > MOST_TILES:
                    raise InputError(
                        f"The pattern is too large: it touches over {MOST_TILES:,} squares of "
                        f"{SIDE} by {SIDE} cells."
                    )
                x = stop
        placed = {
            place: tiles.from_bits(sum(bits << row * SIDE for row, bits in tile.items()))
            for place, tile in words.items()
        }
        tree, column, row = quadtree.assemble(placed)
        return cls(tree, column * SIDE, row * SIDE)

    @classmethod
    def from_points(cls, points: Iterable[Point], state: int = 1) -> "Cells":
        return cls.from_runs((x, y, 1, state) for x, y in points)

    @property
    def population(self) -> int:
        """How many cells are in any state but 0."""
        return self.tree.population() if self.tree else 0

    @cached_property
    def bounds(self) -> Rect | None:
        if not self.tree:
            return None
        left, top, right, bottom = map(self.tree.reach, range(4))
        return self.x + left, self.y + top, right - left, bottom - top

    @cached_property
    def highest_state(self) -> int:
        nodes = (node for layer in quadtree.layers(self.tree) for node in layer)
        aged = [node.tile for node in nodes if len(node.tile) > tiles.PLANE_BYTES]
        batches = (tiles.stack(aged[start : start + 1024]) for start in range(0, len(aged), 1024))
        return max((int(tiles.unpack(batch).max()) for batch in batches), default=int(bool(self)))

    def state_counts(self) -> dict[int, int]:
        """How many cells are in each state but 0."""
        if self.highest_state < 2:
            return {1: self.population} if self else {}
        *_, leaves = quadtree.layers(self.tree)
        counts: Counter[int] = Counter()
        for node, copies in leaves.items():
            found = np.bincount(tiles.unpack(tiles.stack([node.tile])).ravel()).tolist()
            counts.update({state: count * copies for state, count in enumerate(found)})
        return {state: count for state, count in sorted(counts.items()) if state and count}

    @cached_property
    def nbytes(self) -> int:
        """Roughly the bytes that the cells take, if they share no nodes with other cells."""
        layers = quadtree.layers(self.tree)
        return sum(NODE_BYTES + len(node.tile) for layer in layers for node in layer)

    def __bool__(self) -> bool:
        return self.tree is not None

    def __repr__(self) -> str:
        return f"<Cells: {self.population} within {self.bounds}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cells):
            return NotImplemented
        return self.bounds == other.bounds and not self._combined(other, _difference)

    def __hash__(self) -> int:
        return hash((self.population, self.bounds))

    def __getitem__(self, point: Point) -> int:
        return int(self.render(*point, 1, 1)[0, 0])

    def render(self, x: int, y: int, width: int, height: int, shrink: int = 0) -> States:
        """Pixels from the cell (x, y) on: states, or when shrunk, 1 where there is any cell.

        A shrunk picture is placed to within a pixel, so that no square has to be cut up.
        """
        return render_tree(self.tree, self.x, self.y, Viewport(x, y, width, height, shrink))

    def to_array(self, rect: Rect) -> States:
        return self.render(*rect)

    def strips(self) -> Iterator[tuple[int, list[tuple[int, Node]]]]:
        """From the top, each row of tiles: its y, and each leaf with its x."""
        return quadtree.strips([(self.x, self.tree)] if self.tree else [], self.y)

    def runs(self) -> Iterator[Run]:
        """The longest runs of cells in one state, in reading order."""
        for arrays in stretches(self.tree, self.x, self.y):
            yield from zip(*(array.tolist() for array in arrays), strict=True)

    def points(self) -> Iterator[Point]:
        return ((x + step, y) for x, y, length, _ in self.runs() for step in range(length))

    def items(self) -> Iterator[tuple[Point, int]]:
        """Each cell with its state, in reading order."""
        runs = self.runs()
        return (((x + step, y), state) for x, y, length, state in runs for step in range(length))

    def moved(self, dx: int, dy: int) -> "Cells":
        return Cells(self.tree, self.x + dx, self.y + dy)

    def cropped(self, rect: Rect) -> "Cells":
        return self._cut(rect, keep_inside=True)

    def cleared(self, rect: Rect) -> "Cells":
        return self._cut(rect, keep_inside=False)

    def pasted(self, other: "Cells") -> "Cells":
        """These cells with another's on top. The other's empty cells are transparent."""
        return self._combined(other, _cover)

    def without(self, other: "Cells") -> "Cells":
        """These cells, emptied wherever the other has a cell."""
        return self.pasted(other)._combined(other, _difference)

    def __or__(self, other: "Cells") -> "Cells":
        return self.pasted(other)

    def __sub__(self, other: "Cells") -> "Cells":
        return self.without(other)

    def __and__(self, other: "Cells") -> "Cells":
        return self - (self - other)

    def __xor__(self, other: "Cells") -> "Cells":
        return self - other | other - self

    def flipped_x(self) -> "Cells":
        """The cells mirrored left to right, within the same bounds."""
        return self._turned(lambda states: states[:, :, ::-1], (1, 0, 3, 2))

    def flipped_y(self) -> "Cells":
        """The cells mirrored top to bottom, within the same bounds."""
        return self._turned(lambda states: states[:, ::-1], (2, 3, 0, 1))

    def transposed(self) -> "Cells":
        """The cells with rows and columns exchanged. The top left of the bounds stays."""
        return self._turned(lambda states: states.swapaxes(1, 2), (0, 2, 1, 3))

    def rotated(self) -> "Cells":
        """A quarter turn clockwise. The top left of the bounds stays."""
        return self._turned(lambda states: states.swapaxes(1, 2)[:, :, ::-1], (2, 0, 3, 1))

    def recoloured(self, new_states: Sequence[int]) -> "Cells":
        """The cells with each state but 0 looked up in a list. States past its end become 0."""
        table = np.zeros(256, np.uint8)
        table[1 : len(new_states)] = new_states[1:]
        return Cells(quadtree.rebuilt(self.tree, table.take, (0, 1, 2, 3)), self.x, self.y)

    def _turned(self, turn: Callable[[States], States], order: Edges) -> "Cells":
        turned = Cells(quadtree.rebuilt(self.tree, turn, order))
        if not self.bounds or not turned.bounds:
            return self
        return turned.moved(self.bounds[0] - turned.bounds[0], self.bounds[1] - turned.bounds[1])

    def _cut(self, rect: Rect, keep_inside: bool) -> "Cells":
        left, top = rect[0] - self.x, rect[1] - self.y
        tree = quadtree.cut(self.tree, (left, top, left + rect[2], top + rect[3]), keep_inside)
        return Cells(tree, self.x, self.y)

    def _combined(self, other: "Cells", mix: Callable[[Node, Node], int]) -> "Cells":
        if not self.tree or not other.bounds:
            return self or other
        tree, x, y = self.tree, self.x, self.y
        left, top, width, height = other.bounds
        while (
            min(left - x, top - y) < 0 or max(left + width - x, top + height - y) > 1 << tree.level
        ):
            west, north = left < x, top < y
            x, y = x - (west << tree.level), y - (north << tree.level)
            quarters = tuple(tree if corner == (west, north) else None for corner in CORNERS)
            tree = Node(tree.level + 1, quarters)
            quadtree.check_level(tree.level)
        aligned = quadtree.window(other.tree, x - other.x, y - other.y, tree.level)
        return Cells(quadtree.combine(tree, aligned, mix), x, y)


def _cover(under: Node, over: Node) -> int:
    covered = tiles.in_every_plane(tiles.occupied_bits(over.tile))
    return tiles.to_bits(under.tile) & ~covered | tiles.to_bits(over.tile)


def _difference(one: Node, other: Node) -> int:
    return tiles.to_bits(one.tile) ^ tiles.to_bits(other.tile)
