"""An oscillator's cells, each in the colour of its own period."""

from collections.abc import Sequence

import numpy as np

from gridarium.draw.outline import rectangle
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Group, Path, Scene, Shape, Text
from gridarium.life.analysis.figures import CellPeriods
from gridarium.pictures.life.camera import PlaneCamera

MOST_PAINTED, MOST_NUMBERED = 40_000, 2_500  # Cells.
NUMBERED_FROM = 16  # Pixels to a cell.
MOST_IN_KEY = 24
_HUES = ("#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#8c6bd1", "#a6d854")


def colours_for(periods: Sequence[int]) -> dict[int, Colour]:
    """A colour for each period: grey for the stator, then distinct hues from the longest down."""
    moving = sorted(set(periods) - {1}, reverse=True)
    return {1: Mix("muted", "card", 0.4)} | {
        it: _HUES[n % len(_HUES)] for n, it in enumerate(moving)
    }


class PeriodMap:
    def __init__(self, cells: CellPeriods) -> None:
        self._cells, self._counts = cells, cells.counts()
        self._colours = colours_for(list(self._counts))
        self._drawn: tuple[object, tuple[Shape, ...]] = None, ()

    @property
    def fits(self) -> bool:
        return sum(self._counts.values()) <= MOST_PAINTED

    def shapes(self, camera: PlaneCamera) -> tuple[Shape, ...]:
        """A tint over each cell, through which it can be seen to live and die."""
        numbered = camera.cell_size >= NUMBERED_FROM and sum(self._counts.values()) <= MOST_NUMBERED
        x, y, _, _ = camera.squares_of(self._cells.window)
        if camera.shrink or max(abs(x), abs(y)) > 10**6:
            return ()
        if self._drawn[0] != (wanted := (x, y, numbered)):
            lattice, periods = camera.lattice, self._cells.periods
            order = np.zeros(max(self._counts) + 1, np.uint8)
            order[list(self._counts)] = np.arange(len(self._counts)) % 255 + 1
            colours = ("card", *(self._colours[period] for period in self._counts))
            cells = zip(*(axis.tolist() for axis in periods.nonzero()), strict=True)
            if lattice.is_square:
                outlines = dict.fromkeys(self._counts, "")
                for row, column in zip(*(axis.tolist() for axis in periods.nonzero()), strict=True):
                    outlines[periods[row, column]] += rectangle(column, row, 1, 1)
                tints = Group(tuple(Path(it, self._colours[p]) for p, it in outlines.items()), x, y)
            else:
                tints = lattice.polygons(order.take(periods), x, y, colours)
            paths = (
                Path(it.outline, it.fill, opacity=0.6)
                for it in tints.shapes
                if isinstance(it, Path)
            )
            numbers = (
                _number(int(periods[row, column]), *lattice.middle(x + column, y + row))
                for row, column in (cells if numbered else ())
            )
            self._drawn = wanted, (Group(tuple(paths), tints.x, tints.y), *numbers)
        return self._drawn[1]

    def key(self) -> tuple[Scene, str]:
        """Each colour with its period and its number of cells, and the same in words."""
        counts, shapes = list(self._counts.items())[::-1][:MOST_IN_KEY], list[Shape]()
        for number, (period, cells) in enumerate(counts):
            y, x = divmod(number, 2)
            shapes.append(Path(rectangle(9 * x, 1.3 * y + 0.15, 1, 1), self._colours[period]))
            words = f"Period {period:,}: {cells:,}"
            shapes.append(Text(words, 9 * x + 1.4, 1.3 * y + 0.65, 0.8, align="start"))
        words = "; ".join(f"{cells:,} cells of period {period:,}" for period, cells in counts)
        return Scene(Box(0, 0, 18, 1.3 * -(-len(counts) // 2)), tuple(shapes), words, None), words


def _number(period: int, x: float, y: float) -> Text:
    return Text(str(period), x, y, min(0.55, 1.3 / len(str(period))), "ink")
