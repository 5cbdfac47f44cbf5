"""The turns and reflections of squares, hexagons and triangles."""

from functools import lru_cache
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.families.lifelike import Rule, Tiling
from gridarium.life.families.ranged import RangedRule

MOST_TURNED = 500_000  # Hexagons or triangles, which are turned one by one.


class Turn(NamedTuple):
    """A turn about the cell (0, 0): mirror left to right if `mirrored`, then `steps` clockwise.

    A step is a quarter of a circle among squares, and otherwise a sixth. Triangles turn about the
    tip of that cell, which must be one that points down.
    """

    tiling: Tiling = "squares"
    steps: int = 0
    mirrored: bool = False

    @property
    def circle(self) -> int:
        """The steps in a whole circle."""
        return 4 if self.tiling == "squares" else 6

    def point(self, x: int, y: int) -> Point:
        if self.mirrored:
            x = y - x if self.tiling == "hexagons" else -x  # Rows of hexagons lean.
        for _ in range(self.steps % self.circle):
            if self.tiling == "squares":
                x, y = -y, x
            elif self.tiling == "hexagons":
                x, y = x - y, x
            else:
                # A triangle is where three strips cross, and each strip takes the next one's place.
                falling, rising = (y - x + 1) // 2, (y + x + 1) // 2
                x, y = 1 - falling - y, rising
        return x, y

    def of(self, cells: Cells, pivot: Point = (0, 0)) -> Cells:
        """Cells after this turn, made about another cell if a `pivot` is given."""
        if not (cells := cells.moved(-pivot[0], -pivot[1])):
            return cells
        turned = self._squares(cells) if self.tiling == "squares" else self._one_by_one(cells)
        return turned.moved(*pivot)

    def _squares(self, cells: Cells) -> Cells:
        x, y, width, height = cells.bounds or (0, 0, 1, 1)
        left, top = map(min, self.point(x, y), self.point(x + width - 1, y + height - 1))
        cells = cells.flipped_x() if self.mirrored else cells
        for _ in range(self.steps % 4):
            cells = cells.rotated()
        return cells.moved(left - x, top - y)

    def _one_by_one(self, cells: Cells) -> Cells:
        if cells.population > MOST_TURNED:
            raise InputError(f"Up to {MOST_TURNED:,} {self.tiling} can be turned at once.")
        return Cells.from_runs((*self.point(x, y), 1, state) for (x, y), state in cells.items())


@lru_cache(maxsize=8)
def turns_of(rule: Rule) -> tuple[Turn, ...]:
    """The turns and reflections that make no difference to a rule. The first is none at all."""
    still = Turn(rule.tiling)
    turns = [
        Turn(rule.tiling, steps, mirrored)
        for mirrored in (False, True)
        for steps in range(still.circle)
    ]
    if rule.name.startswith("MAP"):
        return (still,)
    if not isinstance(rule, RangedRule) or rule.tiling == "triangles":
        return tuple(turns)
    rows, columns = (axis.tolist() for axis in rule.shape.weights.nonzero())
    weights = {
        (x - rule.reach, y - rule.reach): rule.shape.weights[y, x]
        for x, y in zip(columns, rows, strict=True)
    }
    return tuple(
        turn
        for turn in turns
        if all(weights.get(turn.point(*at)) == weight for at, weight in weights.items())
    )


def named_turn(name: str, rule: Rule) -> Turn:
    """The "clockwise", "anticlockwise", "flip-x" or "flip-y" of a rule's cells.

    If that would change how they run, it is the nearest that would not, where there is one: a
    neighbourhood of three arms turns by thirds.
    """
    circle = Turn(rule.tiling).circle
    first, way, mirrored = {
        "clockwise": (1, 1, False),
        "anticlockwise": (-1, -1, False),
        "flip-x": (0, 1, True),
        "flip-y": (circle // 2, 1, True),
    }[name]
    near = [Turn(rule.tiling, (first + more * way) % circle, mirrored) for more in (0, 1)]
    allowed = near if rule.tiling == "squares" else turns_of(rule)
    return next((turn for turn in near if turn in allowed), near[0])


def pivot_near(cell: Point, rule: Rule) -> Point:
    """A cell to turn about: that one, or if it is a triangle that points up, the one beside it."""
    x, y = cell
    return x - (not is_shift(x - rule.grid.left, y - rule.grid.top, rule)), y


def is_shift(across: int, down: int, rule: Rule) -> bool:
    """Whether cells keep their shape when they are moved so far. Triangles point up and down."""
    return rule.tiling != "triangles" or (across + down) % 2 == 0


def shift_onto(cells: Cells, other: Cells, rule: Rule) -> Point:
    """The shift that gives some cells the top left of others. Triangles may go one cell aside."""
    if not cells.bounds or not other.bounds:
        return 0, 0
    (left, top, _, _), (x, y, _, _) = cells.bounds, other.bounds
    return (x ^ (not is_shift(x - left, y - top, rule))) - left, y - top


def same_shape(one: Cells, other: Cells, rule: Rule) -> bool:
    """Whether some cells are others, but for where they are."""
    if not one.bounds or not other.bounds or one.bounds[2:] != other.bounds[2:]:
        return not one and not other
    shift = other.bounds[0] - one.bounds[0], other.bounds[1] - one.bounds[1]
    return is_shift(*shift, rule) and one.moved(*shift) == other


def orientations(cells: Cells, rule: Rule) -> list[Cells]:
    """Some cells after each of a rule's turns and reflections, in the order of `turns_of`."""
    return [turn.of(cells, pivot_near((0, 0), rule)) for turn in turns_of(rule)]
