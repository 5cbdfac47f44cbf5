"""The figures of an object that repeats, as LifeWiki gives them, from one period of it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work
from gridarium.life.analysis.rule_range import RuleRange, Transitions
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.census.seams import on_the_plane
from gridarium.life.grid import Rect, grown
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.life.shapes.turns import orientations, same_shape, turns_of
from gridarium.life.universe import Universe, advancing

LARGEST_WINDOW = 2**25  # Cells.
MOST_LOOKED_AT, MOST_REMEMBERED = 2**33, 2**28  # Cells, times generations.


@dataclass(frozen=True)
class CellPeriods:
    """The period of each cell in a `window`, by row and column; 0 for one that is never alive."""

    window: Rect
    periods: NDArray[np.int32]

    def counts(self) -> dict[int, int]:
        periods, counts = np.unique(self.periods[self.periods > 0], return_counts=True)
        return dict(zip(periods.tolist(), counts.tolist(), strict=True))


@dataclass(frozen=True, kw_only=True)
class Figures:
    """The figures of an object. One that has no meaning, or is too costly to find, is None.

    `mod` is the first generation in which it is back, allowing any turn or reflection. `heat` is
    the mean number of cells that change in a generation. The `rotor` is the cells that ever do,
    and the `stator` those that are always alive. `volatility` is the rotor's share of the two, and
    `strict_volatility` that of the cells whose own period is the whole period. `populations` are
    the least and the greatest. `size` holds every phase of an oscillator, or a ship's smallest.
    """

    mod: int | None = field(default=None, compare=False)
    heat: float | None = field(default=None, compare=False)
    rotor: int | None = field(default=None, compare=False)
    stator: int | None = field(default=None, compare=False)
    volatility: float | None = field(default=None, compare=False)
    strict_volatility: float | None = field(default=None, compare=False)
    symmetry: str | None = field(default=None, compare=False)
    populations: tuple[int, int] | None = field(default=None, compare=False)
    size: tuple[int, int] | None = field(default=None, compare=False)
    rules: RuleRange | None = field(default=None, compare=False)
    isotropic_rules: RuleRange | None = field(default=None, compare=False)
    cell_periods: CellPeriods | None = field(default=None, compare=False, repr=False)


def measuring(pattern: Pattern, period: int, shift: Point) -> Work[Figures]:
    """Measure a pattern that is back in its first shape after a period, moved by `shift`."""
    subject = yield from _without_its_dish(pattern, period, shift)
    rule, turned = subject.rule, orientations(subject.cells, subject.rule)
    sizes = {each.bounds[2:] for each in turned if each.bounds}
    universe, mod, boxes, populations = subject.universe(), period, [], []
    for age in range(1, period + 1):
        yield from stepping(universe, subject.generation + age)
        boxes.append(box := universe.bounds or subject.extent)
        populations.append(universe.population)
        may_be_back = age < mod and period % age == 0 and not (rule.strobes and age % 2)
        if may_be_back and box[2:] in sizes:
            mod = age if any(same_shape(it, universe.cells, rule) for it in turned) else mod
    window = _holding([subject.cells.bounds or subject.extent, *boxes])
    smallest = min(boxes, key=lambda box: box[2] * box[3]) if any(shift) else window
    figures: dict[str, object] = {
        "mod": mod,
        "symmetry": symmetry_of(subject.cells, rule),
        "populations": (min(populations), max(populations)),
        "size": smallest[2:],
    }
    if window[2] * window[3] <= min(LARGEST_WINDOW, MOST_LOOKED_AT // period):
        # A pattern that was taken out of its dish may have been moved.
        in_place = subject.cells == pattern.cells
        figures |= yield from _changes(subject, period, window, any(shift), in_place=in_place)
    return Figures(**figures)  # type: ignore[arg-type]


def _without_its_dish(pattern: Pattern, period: int, shift: Point) -> Work[Pattern]:
    """The pattern on the endless plane if it runs the same there, and otherwise as it is."""
    if not pattern.rule.grid.bounded:
        return pattern
    alone = on_the_plane(pattern)
    free, held = alone.universe(), pattern.universe()
    for generation in range(pattern.generation + 1, pattern.generation + period + 1):
        for universe in (free, held):
            yield from stepping(universe, generation)
        if free.population != held.population:
            return pattern
    return alone if free.cells == alone.cells.moved(*shift) else pattern


def _changes(
    pattern: Pattern, period: int, window: Rect, moves: bool, *, in_place: bool
) -> Work[dict[str, object]]:
    """The figures that come of comparing each generation with the next."""
    universe, around = pattern.universe(), grown(window, 1)
    now, transitions = universe.render(*around), Transitions(pattern.rule)
    changes, rotor = 0, np.zeros(now.shape, np.bool_)
    for age in range(1, period + 1):
        transitions.note(now)
        yield from stepping(universe, pattern.generation + age)
        before, now = now, universe.render(*around).copy()
        changed = before != now
        changes, rotor = changes + int(np.count_nonzero(changed)), rotor | changed
    figures: dict[str, object] = {
        "heat": changes / period,
        "rules": transitions.range(isotropic=False),
        "isotropic_rules": transitions.range(isotropic=True),
    }
    if moves:
        return figures
    periods = ((now > 0) & ~rotor).astype(np.int32)
    moving, still = int(rotor.sum()), int(periods.sum())
    figures |= {"rotor": moving, "stator": still, "volatility": moving / (moving + still)}
    if period * moving <= MOST_REMEMBERED:
        history = np.empty((period, moving), np.uint8)
        for age in range(period):
            yield from stepping(universe, universe.generation + 1)
            history[age] = universe.render(*around)[rotor]
        periods[rotor] = own = yield from _own_periods(history)
        figures["strict_volatility"] = int((own == period).sum()) / (moving + still)
        figures["cell_periods"] = CellPeriods(around, periods) if in_place else None
    return figures


def _own_periods(history: NDArray[np.uint8]) -> Work[NDArray[np.int32]]:
    """For each column, the fewest rows after which it repeats."""
    period, cells = history.shape
    periods = np.full(cells, period, np.int32)
    for shorter in range(period // 2, 1, -1):
        if period % shorter == 0:
            periods[(history[shorter:] == history[:-shorter]).all(axis=0)] = shorter
            yield None
    return periods


def symmetry_of(cells: Cells, rule: Rule) -> str:
    """Catagolue's name for the turns and reflections that leave some cells as they are."""
    turned = zip(turns_of(rule), orientations(cells, rule), strict=True)
    kept = [turn for turn, image in turned if same_shape(image, cells, rule)]
    mirrors = {turn.steps for turn in kept if turn.mirrored}
    name = f"{'D' if mirrors else 'C'}{len(kept)}"
    if rule.tiling != "squares" or name == "C1":
        return name
    # The middle of the bounds is made of so many cells, across and down.
    across, down = (2 - side % 2 for side in (cells.bounds or (0, 0, 1, 1))[2:])
    if name == "D2":
        return {0: f"D2_+{across}", 2: f"D2_+{down}"}.get(min(mirrors), "D2_x")
    lines = ("+" if 0 in mirrors else "x") * (name == "D4")
    return f"{name}_{lines}{across * down}"


def _holding(boxes: list[Rect]) -> Rect:
    left, top = (min(box[axis] for box in boxes) for axis in (0, 1))
    right, bottom = (max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1))
    return left, top, right - left, bottom - top


def stepping(universe: Universe, generation: int) -> Work[None]:
    """Like `advancing`, but reports no progress, since this is one step of a longer job."""
    yield None
    for _ in advancing(universe, generation):
        yield None
