"""A program's variables, drawn on the board. Each kind has a shape of its own, and a colour."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count, repeat
from math import dist
from typing import Any, Literal, NamedTuple

from gridarium.draw.outline import circle, line, number, rectangle
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Path, Point, Shape, Text
from gridarium.pictures.coordinates import Window

COLOURS: tuple[Colour, ...] = (
    "accent",
    "cool",
    *(Mix(hue, "ink", 0.25) for hue in ("#8a5cf5", "#c98a00", "#2f86eb", "#e0479e", "#3aa037")),
)
Form = Literal["ring", "rope", "ropes", "tint", "numbers", "arrows", "box"]

NEIGHBOURS_WITHIN = 1.3  # Cells that are further apart than this do not touch.
_LEGIBLE = 24  # The width of a cell, in pixels, from which numbers are written in it.
_LABEL = 12  # The size of a label, in pixels.
_MOST_STRANDS = 300
_MOST_REMEMBERED = 50_000
# Where in their cells the first few ropes or tables lie, so that none hides another.
_LANES = (0, 0), (0.26, 0.26), (-0.26, 0.26), (0.26, -0.26)


class Drawn(NamedTuple):
    """`value` is a cell for a ring, cells for a rope or a tint, lists of cells for ropes, a table
    by cell for numbers or arrows, and a top row, left column, height and width for a box.
    """

    name: str
    form: Form
    value: Any
    colour: Colour


class Overlay:
    """Draws variables on one board, whose cells have their middles at `centre`."""

    def __init__(self, centre: Callable[[Any], Point]) -> None:
        self._centre = cache(centre)
        # Outlines are joined from remembered pieces, since a rope can have thousands of knots.
        self._spot = cache(self._written_spot)
        self._labels: list[tuple[float, float, float]] = []  # The middle, and half the width.
        self._stretch = lru_cache(_MOST_REMEMBERED)(self._written_stretch)
        self._leap = lru_cache(_MOST_REMEMBERED)(self._written_leap)

    def shapes(self, variables: Sequence[Drawn], lit: str, window: Window) -> list[Shape]:
        """If one variable is `lit`, the others fade."""
        some_lit = any(each.name == lit for each in variables)
        order = "tint", "box", "ropes", "arrows", "numbers", "rope", "ring"
        shapes: list[Shape] = []
        rings: list[Any] = []
        lanes, self._labels = 0, []
        for each in sorted(variables, key=lambda each: order.index(each.form)):
            lane = 0 if each.name == lit else lanes % len(_LANES)
            lanes += each.form in ("numbers", "rope")
            drawn = self._drawn(each, lane, rings.count(each.value), window)
            rings += [each.value] * (each.form == "ring")
            if each.name == lit:
                shapes += [self._glow(each), *drawn]
            else:
                shapes += _faded(drawn) if some_lit else drawn
        return shapes

    def _drawn(self, each: Drawn, lane: int, under: int, window: Window) -> list[Shape]:
        name, form, value, colour = each
        match form:
            case "ring":
                return self._ring(name, value, colour, under, window.pixel)
            case "rope":
                return self._rope(value, colour, lane, window)
            case "ropes":
                strands = "".join(self._strand(cells, 0) for cells in value[:_MOST_STRANDS])
                return [Path(strands, stroke=colour, width=0.06, opacity=0.35)]
            case "tint":
                return [self._dots(value, 0, colour, 0.86, 0.25)]
            case "numbers":
                return self._numbers(value, colour, lane, window)
            case "arrows":
                return [Path("".join(map(self._arrow, value.items())), stroke=colour, width=0.06)]
        row, column, rows, columns = value
        box = Path(rectangle(column, row, columns, rows), stroke=colour, width=2.5 * window.pixel)
        return [box, *self._label(name, (column + columns / 2, row), 0, colour, window.pixel)]

    def _ring(self, name: str, cell: Any, colour: Colour, under: int, pixel: float) -> list[Shape]:
        """Rings on one cell lie inside each other."""
        (x, y), radius = self._centre(cell), max(0.42, 7 * pixel)
        width = max(0.06, 2 * pixel)
        outline = circle(x, y, max(radius - under * width, width))
        label = self._label(name, (x, y), radius, colour, pixel)
        return [Path(outline, stroke=colour, width=width), *label]

    def _label(
        self, name: str, at: Point, radius: float, colour: Colour, pixel: float
    ) -> list[Shape]:
        """A name above a ring or, if another name is in the way, below it or further out."""
        size = _LABEL * pixel
        x, half, height = at[0], 0.27 * size * len(name), 1.35 * size
        for tried in count():
            y = at[1] + (radius + 0.6 * size + tried // 2 * height) * (1 if tried % 2 else -1)
            if not any(
                abs(x - other_x) < half + other_half + height and abs(y - other_y) < 0.95 * height
                for other_x, other_y, other_half in self._labels
            ):
                break
        self._labels.append((x, y, half))
        pill = Path(line((x - half, y), (x + half, y)), stroke=colour, width=height)
        return [pill, Text(name, x, y - 0.05 * size, size, "card", bold=True)]

    def _rope(self, cells: Sequence[Any], colour: Colour, lane: int, window: Window) -> list[Shape]:
        """Each knot has its index. A stretch between cells that do not touch is faint."""
        leaps = "".join(map(self._leap, cells, cells[1:], repeat(lane)))
        shapes: list[Shape] = [
            Path(leaps, stroke=colour, width=0.03, opacity=0.3),
            Path(self._strand(cells, lane), stroke=colour, width=max(0.09, 1.2 * window.pixel)),
        ]
        if _LEGIBLE * window.pixel > 2:  # Knots would be specks, so only the far end has one.
            return [*shapes, self._dots(cells[-1:], lane, colour, 0.8)]
        shapes.append(self._dots(cells, lane, colour, 0.38))
        indices = {cell: str(index) for index, cell in enumerate(cells)}
        return shapes + self._written(indices, lane, "card", 0.24, window)

    def _numbers(
        self, table: Mapping[Any, str], colour: Colour, lane: int, window: Window
    ) -> list[Shape]:
        texts = self._written(table, lane, colour, 0.26 if lane else 0.38, window)
        ground = self._dots(table, lane, Mix("card", colour, 0.16), 0.4 if lane else 0.56)
        return [ground, *texts]

    def _written(
        self, texts: Mapping[Any, str], lane: int, colour: Colour, size: float, window: Window
    ) -> list[Shape]:
        (left, top, width, height), pixel = window
        if _LEGIBLE * pixel > 1:
            return []
        right, down = _LANES[lane]
        placed = ((self._centre(cell), text) for cell, text in texts.items())
        return [
            _number(text, x + right, y + down, size, colour)
            for (x, y), text in placed
            if text and -1 < x - left < width + 1 and -1 < y - top < height + 1
        ]

    def _glow(self, each: Drawn) -> Path:
        _, form, value, colour = each
        cells = [value] if form == "ring" else [] if form == "box" else value
        if form == "ropes":
            cells = dict.fromkeys(cell for strand in value[:_MOST_STRANDS] for cell in strand)
        return self._dots(cells, 0, colour, 0.96, 0.3)

    def _arrow(self, entry: tuple[Any, Any]) -> str:
        (x, y), (to_x, to_y) = map(self._centre, entry)
        right, down = 0.6 * (to_x - x), 0.6 * (to_y - y)
        tip = x + right, y + down
        one, other = (
            (x + 0.7 * right - side * down, y + 0.7 * down + side * right) for side in (0.2, -0.2)
        )
        return line((x, y), tip) + line(one, tip, other)

    def _strand(self, cells: Sequence[Any], lane: int) -> str:
        """A line through cells, with a gap wherever two in a row do not touch."""
        stretches = map(self._stretch, cells, list(cells)[1:], repeat(lane))
        return f"M{self._spot(cells[0], lane)}{''.join(stretches)}"

    def _dots(
        self, cells: Iterable[Any], lane: int, colour: Colour, width: float, opacity: float = 1
    ) -> Path:
        """Each dot is a line of no length with round ends, which is quicker than a circle."""
        spots = (self._spot(cell, lane) for cell in cells)
        outline = "".join(f"M{spot}L{spot}" for spot in spots)
        return Path(outline, stroke=colour, width=width, opacity=opacity)

    def _written_stretch(self, cell: Any, onward: Any, lane: int) -> str:
        touch = dist(self._centre(cell), self._centre(onward)) < NEIGHBOURS_WITHIN
        return ("L" if touch else "M") + self._spot(onward, lane)

    def _written_leap(self, cell: Any, onward: Any, lane: int) -> str:
        touch = self._stretch(cell, onward, lane).startswith("L")
        return "" if touch else f"M{self._spot(cell, lane)}L{self._spot(onward, lane)}"

    def _written_spot(self, cell: Any, lane: int) -> str:
        (x, y), (right, down) = self._centre(cell), _LANES[lane]
        return f"{number(x + right)} {number(y + down)}"


@lru_cache(_MOST_REMEMBERED)  # The canvas's writer is quickest with a shape that it has just had.
def _number(text: str, x: float, y: float, size: float, colour: Colour) -> Text:
    return Text(text, x, y, size * min(1, 2.2 / len(text)), colour, bold=True)


def _faded(shapes: list[Shape]) -> list[Shape]:
    return [replace(it, opacity=0.15 * it.opacity) for it in shapes if isinstance(it, Path)]
