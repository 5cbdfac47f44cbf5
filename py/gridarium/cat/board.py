"""The board: round cells on a hexagonal lattice, odd rows half a cell to the right."""

from dataclasses import dataclass, replace

from gridarium.core.search import Cell, distances


@dataclass(frozen=True)
class Board:
    """A position: where the cat stands and which cells are blocked."""

    size: int
    cat: Cell
    barriers: frozenset[Cell]

    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.size) for column in range(self.size)]

    def is_border(self, cell: Cell) -> bool:
        return 0 in cell or self.size - 1 in cell

    def is_open(self, cell: Cell) -> bool:
        return min(cell) >= 0 and max(cell) < self.size and cell not in self.barriers

    def open_neighbours(self, cell: Cell) -> list[Cell]:
        """The open cells around `cell`, clockwise from the left."""
        row, column = cell
        right = column + row % 2
        left = right - 1
        around = [
            (row, column - 1),
            (row - 1, left),
            (row - 1, right),
            (row, column + 1),
            (row + 1, right),
            (row + 1, left),
        ]
        return [neighbour for neighbour in around if self.is_open(neighbour)]

    def steps_to_border(self) -> dict[Cell, int]:
        """For each cell that has a way out, the length of the shortest."""
        exits = [cell for cell in self.cells() if self.is_border(cell) and self.is_open(cell)]
        return distances(exits, self.open_neighbours)

    @property
    def escaped(self) -> bool:
        return self.is_border(self.cat)

    @property
    def trapped(self) -> bool:
        return self.cat not in self.steps_to_border()

    def with_barrier(self, cell: Cell) -> "Board":
        return replace(self, barriers=self.barriers | {cell})

    def with_cat(self, cell: Cell) -> "Board":
        return replace(self, cat=cell)
