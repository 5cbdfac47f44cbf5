"""Everything that decides a maze."""

import math
from dataclasses import dataclass
from functools import cached_property

from gridarium.core.errors import InputError
from gridarium.core.settings import Settings, seed_setting, setting
from gridarium.maze.ends import PICTURES, PLACES, read_place
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.levels.sizes import size_under_mask
from gridarium.maze.masks.mask import LONGEST_CODE, Mask
from gridarium.maze.needs import unmet_need
from gridarium.maze.registry import ALGORITHMS, algorithm_named
from gridarium.maze.routes import LONGEST_ROUTE, READY
from gridarium.maze.shapes import SHAPES

USUAL_ROWS, USUAL_COLUMNS = 30, 90
LONGEST_SIDE = 1000
MOST_RINGS = 500
MOST_CELLS_UNDER_MASK = MOST_CELLS_WOVEN = 100_000
WEAVING_SHAPES = "square", "hex"


@dataclass(frozen=True)
class MazeSettings(Settings):
    algorithm: str | None = setting(
        None,
        "How the maze is made. Without one: wriggle on squares, backtracker on other shapes, and "
        "growing-tree for a level.",
        choices=ALGORITHMS,
    )
    shape: str = setting(
        "square", "The shape of the grid.", choices={name: name.capitalize() for name in SHAPES}
    )
    rows: int | None = setting(
        None,
        f"The rows, or a circle’s rings: {USUAL_ROWS}, unless a level or a mask sets the size.",
        low=1,
        high=LONGEST_SIDE,
    )
    columns: int | None = setting(
        None,
        f"The columns: {USUAL_COLUMNS}, unless a level or a mask sets the size. A circle has none.",
        low=1,
        high=LONGEST_SIDE,
    )
    seed: int = seed_setting()
    level: str | None = setting(
        None,
        "Who the maze is for. It sets the size, and chooses the maze by its measured difficulty.",
        choices={name: level.label for name, level in LEVELS.items()},
    )
    braid: float = setting(
        0, "The share of dead ends that are opened into loops.", label="Loops", low=0, high=1
    )
    mask: str = setting(
        "", "A mask’s code, as in a link or at the foot of a printed page.", high=2 * LONGEST_CODE
    )
    route: str = setting(
        "",
        f"The answer for wriggle to grow around: {', '.join(READY)}, or a cell and moves such as "
        "9,0:U4R12D.",
        high=LONGEST_ROUTE,
    )
    keep_route: bool = setting(
        True,
        "Keep bulges off a drawn route, so that solving the maze reveals the drawing.",
        label="Keep bulges off it",
    )
    invade: int = setting(30, "The weight of wriggle’s plan that digs branches.", low=1, high=100)
    bulge: int = setting(70, "The weight of wriggle’s plan that bends passages.", low=0, high=100)
    entrance: str = setting(
        "",
        f"Where the maze starts: a row and a column, such as 0,0, or one of {', '.join(PLACES)}.",
        high=20,
    )
    exit: str = setting("", "Where the maze ends, given as the entrance is.", high=20)
    pictures: str | None = setting(
        None, "Pictures for the two ends, in place of words.", choices=PICTURES
    )
    weave: float = setting(
        0,
        "How often passages cross over and under each other. It needs squares or hexagons.",
        label="Bridges",
        low=0,
        high=1,
    )
    short_cuts: bool = setting(
        True, "Let loops make other ways to the exit. If not, the answer stays the only one."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.level and (self.rows or self.columns or self.route):
            raise InputError(
                "A level chooses the size and the answer, so it cannot be given with rows, "
                "columns or a route.",
                "level",
            )
        for end, place in ("entrance", self.entrance), ("exit", self.exit):
            if place:
                read_place(place, end)
        if self.weave and self.shape not in WEAVING_SHAPES:
            message = f"Passages can cross on squares and hexagons, not on the {self.shape} shape."
            raise InputError(message, "weave")
        if self.route and self.algorithm_name != "wriggle":
            raise InputError("Only the wriggle algorithm grows around a route.", "route")
        if need := self.unmet_need(self.algorithm_name):
            raise InputError(f"The {self.algorithm_name} algorithm needs {need}.", "algorithm")
        self._check_size(*self.size)

    @property
    def algorithm_name(self) -> str:
        if self.algorithm:
            return self.algorithm
        if self.level:
            return "growing-tree"
        return "wriggle" if self.shape == "square" or self.route else "backtracker"

    @property
    def has_chosen_ends(self) -> bool:
        return bool(self.entrance or self.exit)

    @cached_property
    def size(self) -> tuple[int, int]:
        """The rows and columns, whether given or not."""
        rows, columns = USUAL_ROWS, USUAL_COLUMNS
        if self.level and self.mask:
            rows, columns = size_under_mask(self.level, self.shape, self.mask)
        elif self.level:
            across = LEVELS[self.level].across
            rows, columns = SHAPES[self.shape].size_for(across, across)
        elif self.mask:
            # The grid is tall enough that the strokes of a long name are still a few passages wide.
            aspect = Mask.from_code(self.mask).aspect
            height = min(max(math.sqrt(rows * columns / aspect), 20), 150, 300 / aspect)
            rows, columns = SHAPES[self.shape].size_for(max(height * aspect, 3), max(height, 3))
        return self.rows or rows, self.columns or columns

    @property
    def rough_cells(self) -> int:
        """About how many cells the grid has before any mask, without making it."""
        rows, columns = self.size
        return 3 * rows * rows if self.shape == "circle" else rows * columns

    def unmet_need(self, algorithm: str) -> str:
        """What an algorithm needs that these settings do not give it, in words; or nothing."""
        return unmet_need(algorithm_named(algorithm), self.shape, masked=bool(self.mask))

    def _check_size(self, rows: int, columns: int) -> None:
        if self.mask and self.route:
            raise InputError("A maze can have a mask or a route, but not both.", "route")
        if self.shape == "circle" and rows > MOST_RINGS:
            raise InputError(f"A circle has at most {MOST_RINGS} rings, not {rows:,}.", "rows")
        if self.shape == "triangle" and columns == 1 and rows > 2:
            message = "One column of triangles falls apart after two rows. Give at least 2 columns."
            raise InputError(message, "columns")
        if self.mask and self.rough_cells > MOST_CELLS_UNDER_MASK:
            message = f"A mask can be laid over at most {MOST_CELLS_UNDER_MASK:,} cells."
            raise InputError(f"{message} Give fewer rows or columns.", "rows")
        if self.weave and self.rough_cells > MOST_CELLS_WOVEN:
            message = f"A woven maze has at most {MOST_CELLS_WOVEN:,} cells."
            raise InputError(f"{message} Give fewer rows or columns.", "weave")
