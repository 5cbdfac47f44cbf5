"""Cells in groups that only ever merge (union-find)."""

from gridarium.maze.grid import Cell


class Groups:
    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def root(self, cell: Cell) -> Cell:
        """The one cell that stands for this cell's group."""
        parent = self._parent
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]  # Halve the path for next time.
            cell = parent[cell]
        return cell

    def together(self, cell: Cell, other: Cell) -> bool:
        return self.root(cell) == self.root(other)

    def join(self, cell: Cell, other: Cell) -> bool:
        """Merge two cells' groups; say whether they were apart."""
        ours, theirs = self.root(cell), self.root(other)
        self._parent[theirs] = ours
        return ours != theirs
