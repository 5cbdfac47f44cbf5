"""A pattern: cells, with all that a file says about them."""

from dataclasses import dataclass, field, replace

from gridarium.life.cells.cells import Cells
from gridarium.life.families import marked
from gridarium.life.grid import Rect
from gridarium.life.rules import LIFE, Rule
from gridarium.life.universe import Universe


@dataclass(frozen=True)
class Pattern:
    """`notices` tell what had to be changed to make this pattern. They are not saved with it."""

    cells: Cells = field(default_factory=Cells)
    rule: Rule = LIFE
    generation: int = 0
    name: str = ""
    author: str = ""
    comments: tuple[str, ...] = ()
    notices: tuple[str, ...] = field(default=(), compare=False)

    @property
    def extent(self) -> Rect:
        """What a picture of it shows: the dish, or where that has no end, the cells."""
        return extent(self.cells.bounds, self.rule)

    @property
    def live(self) -> Cells:
        """The cells that make up its population: all of them, but for any markings."""
        return marked.live(self.cells, self.rule)

    def unmarked(self) -> "Pattern":
        """Under History or Super, the live cells under the plain rule."""
        if not self.rule.markings:
            return self
        return replace(self, cells=self.live, rule=Rule(self.rule.table, 2, self.rule.grid))

    def universe(self, engine: str = "auto") -> Universe:
        return Universe(self.cells, self.rule, self.generation, engine)

    def as_in(self, universe: Universe) -> "Pattern":
        """What it has become in a universe."""
        return replace(self, cells=universe.cells, generation=universe.generation, notices=())

    def after(self, generations: int, engine: str = "auto") -> "Pattern":
        universe = self.universe(engine)
        universe.advance(generations)
        return self.as_in(universe)

    def centred(self) -> "Pattern":
        x, y, width, height = self.cells.bounds or (0, 0, 0, 0)
        return replace(self, cells=self.cells.moved(-x - width // 2, -y - height // 2))

    def under(self, rule: Rule) -> "Pattern":
        """With another rule. Cells that would be off its grid are brought to the middle."""
        changed = replace(self, cells=marked.carried_over(self.cells, self.rule, rule), rule=rule)
        bounds = changed.cells.bounds
        fits = not bounds or rule.grid.clip(bounds) == bounds
        return (changed if fits else changed.centred()).within_rule()

    def within_rule(self) -> "Pattern":
        """Without the cells that its rule has no place or no state for."""
        cells, notices = self.cells, self.notices
        if cells.bounds and (kept := self.rule.grid.clip(cells.bounds)) != cells.bounds:
            cells = cells.cropped(kept) if kept else Cells()
            notices += (f"Cells outside the grid of {self.rule} were dropped.",)
        if cells.highest_state >= self.rule.states:
            cells = cells.recoloured(range(self.rule.states))
            notices += (f"Cells in states that {self.rule} does not have were dropped.",)
        return replace(self, cells=cells, notices=notices)


def extent(bounds: Rect | None, rule: Rule) -> Rect:
    x, y, width, height = bounds or (0, 0, 1, 1)
    grid = rule.grid
    if grid.width:
        x, width = grid.left, grid.width
    if grid.height:
        y, height = grid.top, grid.height
    return x, y, width, height
