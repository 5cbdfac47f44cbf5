"""A pattern: cells, with all that a file says about them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from operator import index

from gridarium.core.errors import InputError
from gridarium.core.notebook import Pictured
from gridarium.life.annotations import Annotation, Annotations, as_label, carried, shifted
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.families import marked
from gridarium.life.grid import Rect
from gridarium.life.rules import LIFE, Rule
from gridarium.life.shapes import turns
from gridarium.life.universe import Moment, Universe


@dataclass(frozen=True)
class Pattern(Pictured):
    """A value to compute with. `a | b`, `a & b`, `a - b` and `a ^ b` have the rule and name of `a`.

    `notices` tell what had to be changed to make this pattern. They are not saved with it.
    """

    cells: Cells = field(default_factory=Cells)
    rule: Rule = LIFE
    generation: int = 0
    name: str = ""
    author: str = ""
    comments: tuple[str, ...] = ()
    notices: tuple[str, ...] = field(default=(), compare=False)
    annotations: Annotations = ()

    @property
    def population(self) -> int:
        return self.live.population

    @property
    def bounds(self) -> Rect | None:
        """The x, y, width and height of the live cells, if there are any."""
        return self.live.bounds

    def points(self) -> Iterator[Point]:
        """The x and y of each live cell, in reading order."""
        return self.live.points()

    def with_cells(self, cells: Cells | Iterable[Point]) -> "Pattern":
        """This pattern with other cells, which may be given as the x and y of each."""
        return replace(self, cells=cells if isinstance(cells, Cells) else Cells.from_points(cells))

    def __or__(self, other: "Pattern") -> "Pattern":
        cells, annotations = self._cells_of(other), self.annotations + other.annotations
        return replace(
            self, cells=self.cells | cells, annotations=tuple(dict.fromkeys(annotations))
        )

    def __and__(self, other: "Pattern") -> "Pattern":
        return self.with_cells(self.cells & self._cells_of(other))

    def __sub__(self, other: "Pattern") -> "Pattern":
        return self.with_cells(self.cells - self._cells_of(other))

    def __xor__(self, other: "Pattern") -> "Pattern":
        return self.with_cells(self.cells ^ self._cells_of(other))

    def _cells_of(self, other: "Pattern") -> Cells:
        """Another's cells, as they are under this pattern's rule."""
        if not isinstance(other, Pattern):
            raise TypeError(
                f"A pattern goes with another pattern, not with {type(other).__name__}."
            )
        return marked.carried_over(other.cells, other.rule, self.rule)

    def moved(self, dx: int, dy: int) -> "Pattern":
        """The pattern moved right and down.

        What leaves a plain torus comes back on the other side.
        """
        (dx, dy), grid = map(index, (dx, dy)), self.rule.grid
        if not turns.is_shift(dx, dy, self.rule):
            raise InputError("Triangles point up and down by turns, so dx + dy must be even.")
        if not grid.wraps or grid.twisted:
            return self._shifted(dx, dy)
        cells = Cells()
        dx, dy = dx % grid.width if grid.width else dx, dy % grid.height if grid.height else dy
        for across, down in product({dx, dx - grid.width}, {dy, dy - grid.height}):
            cells |= self.cells.moved(across, down)
        annotations = carried(self.annotations, lambda x, y: grid.wrapped(x + dx, y + dy))
        cells = cells.cropped(extent(cells.bounds, self.rule))
        return replace(self, cells=cells, annotations=annotations)

    def _shifted(self, dx: int, dy: int) -> "Pattern":
        annotations = shifted(self.annotations, dx, dy)
        return replace(self, cells=self.cells.moved(dx, dy), annotations=annotations)

    def rotated(self, times: int = 1) -> "Pattern":
        """The pattern turned clockwise by quarters, or sixths if not on squares.

        The top left stays.
        """
        turn = turns.named_turn("clockwise", self.rule)
        return self._turned(turn._replace(steps=turn.steps * index(times)))

    def flipped_x(self) -> "Pattern":
        """The pattern mirrored left to right. The top left stays."""
        return self._turned(turns.named_turn("flip-x", self.rule))

    def flipped_y(self) -> "Pattern":
        """The pattern mirrored top to bottom. The top left stays."""
        return self._turned(turns.named_turn("flip-y", self.rule))

    def _turned(self, turn: turns.Turn) -> "Pattern":
        x, y = turns.pivot_near((0, 0), self.rule)
        cells = turn.of(self.cells, (x, y))
        annotations = carried(shifted(self.annotations, -x, -y), turn.point)
        turned = replace(self, cells=cells, annotations=shifted(annotations, x, y))
        return turned._shifted(*turns.shift_onto(cells, self.cells, self.rule))

    def labelled(self, text: object, x: int, y: int) -> "Pattern":
        """The pattern with one more label, whose middle is at a cell."""
        label = Annotation(((index(x), index(y)),), as_label(str(text)))
        return replace(self, annotations=(*self.annotations, label))

    def cropped(self, rect: Rect) -> "Pattern":
        """The pattern with only the cells within an x, y, width and height."""
        annotations = tuple(each for each in self.annotations if each.lies_in(rect))
        return replace(self, cells=self.cells.cropped(rect), annotations=annotations)

    def find(self, part: "Pattern", *, turning: bool = True) -> list["Pattern"]:
        """Each copy of a part that no other cell touches, where it lies. It may be turned."""
        return [
            Pattern(old, self.rule, self.generation, part.name)
            for old, _ in self._matches(part, part, turning)
        ]

    def replaced(self, old: "Pattern", new: "Pattern", *, turning: bool = True) -> "Pattern":
        """The pattern with `new` in place of each copy of `old`, turned and moved to match."""
        from gridarium.life.shapes.matching import together

        found = self._matches(old, new, turning)
        gone, come = (together([pair[side] for pair in found]) for side in (0, 1))
        return self.with_cells(self.cells - gone | come)

    def _matches(self, old: "Pattern", new: "Pattern", turning: bool) -> list[tuple[Cells, ...]]:
        # Imported late, so that Life opens sooner.
        from gridarium.life.shapes.matching import matches

        pair, pivot = (
            (self._cells_of(old), self._cells_of(new)),
            turns.pivot_near((0, 0), self.rule),
        )
        found = list(matches(self.cells, pair[0], self.rule, turning=turning))
        turned = {turn: [turn.of(each, pivot) for each in pair] for turn in dict(found)}
        return [tuple(each.moved(*shift) for each in turned[turn]) for turn, shift in found]

    @property
    def file_stem(self) -> str:
        return "-".join(re.findall(r"\w+", self.name.lower()))[:60] or "pattern"

    @property
    def extent(self) -> Rect:
        """The rectangle that a picture shows: the dish, or where that has no end, the cells."""
        return extent(self.cells.bounds, self.rule)

    @property
    def live(self) -> Cells:
        """The cells that make up the population, which are all but the markings."""
        return marked.live(self.cells, self.rule)

    def unmarked(self) -> "Pattern":
        """Under History or Super, the live cells under the plain rule."""
        if not self.rule.markings:
            return self
        return replace(self, cells=self.live, rule=Rule(self.rule.table, 2, self.rule.grid))

    def universe(self, engine: str = "auto") -> Universe:
        return Universe(self.cells, self.rule, self.generation, engine)

    def as_in(self, universe: Universe) -> "Pattern":
        """The pattern as it has become in a universe."""
        return replace(self, cells=universe.cells, generation=universe.generation, notices=())

    def after(self, generations: int, engine: str = "auto") -> "Pattern":
        """The pattern some generations on.

        One that repeats can go back; `generation` stops at 0.
        """
        if generations < 0:
            from gridarium.life.shapes.rewinding import rewound

            cells = rewound(Moment(self.cells, self.rule, self.generation), -generations)
            then = self.generation + generations
            # Where empty space flashes, it matters whether a generation is odd.
            return replace(self, cells=cells, generation=max(then, then % 2 * self.rule.strobes))
        universe = self.universe(engine)
        universe.advance(generations)
        return self.as_in(universe)

    def centred(self) -> "Pattern":
        return self._shifted(*self._way_to_middle())

    def _way_to_middle(self) -> Point:
        x, y, width, height = self.cells.bounds or (0, 0, 0, 0)
        dx, dy = -x - width // 2, -y - height // 2
        return dx + (not turns.is_shift(dx, dy, self.rule)), dy

    def under(self, rule: Rule) -> "Pattern":
        """The pattern under another rule.

        Cells that would be off its grid are brought to the middle.
        """
        changed = replace(self, cells=marked.carried_over(self.cells, self.rule, rule), rule=rule)
        return changed._shifted(*self.shift_under(rule)).within_rule()

    def shift_under(self, rule: Rule) -> Point:
        """How far `under` moves the cells."""
        cells = marked.carried_over(self.cells, self.rule, rule)
        fits = not cells.bounds or rule.grid.clip(cells.bounds) == cells.bounds
        return (0, 0) if fits else Pattern(cells, rule)._way_to_middle()

    def within_rule(self) -> "Pattern":
        """The pattern without the cells that its rule has no place or no state for."""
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
