"""What the engines have in common."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.life.cells import quadtree
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.tiles import States
from gridarium.life.cells.viewport import Viewport
from gridarium.life.grid import Rect


class TooLargeError(InputError):
    """The pattern does not fit an engine's memory. The engine still holds its last generation."""


class TileCount(NamedTuple):
    """How many tiles have a cell, and about how many of those are different."""

    tiles: int
    distinct: int


def count_tiles(cells: Cells) -> TileCount:
    *_, leaves = {}, *quadtree.layers(cells.tree)
    return TileCount(sum(leaves.values()), len(leaves))


class Engine(ABC):
    name: str
    means: str  # What steps the engine's cells, such as "NumPy".
    generation: int

    def __init__(self, memory: int) -> None:
        self.memory = memory

    @property
    def description(self) -> str:
        return f"{self.name}, {self.means}"

    @property
    def awake(self) -> int:
        """About how many tiles are being stepped, if the engine knows."""
        return 0

    @abstractmethod
    def load(self, cells: Cells, generation: int) -> None: ...

    @abstractmethod
    def advance_to(self, generation: int, deadline: float) -> None:
        """Run to a generation, or until the `perf_counter` deadline, but always do some work."""

    @abstractmethod
    def cells(self) -> Cells: ...

    @abstractmethod
    def tile_count(self) -> TileCount: ...

    def population(self) -> int:
        return self.cells().population

    def bounds(self) -> Rect | None:
        return self.cells().bounds

    def render(self, view: Viewport) -> States:
        return self.cells().render(*view)
