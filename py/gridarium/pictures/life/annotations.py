"""Labels and arrows, drawn at a size that can be read however large the cells are."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gridarium.draw.outline import line, polygon, rectangle
from gridarium.draw.scene import Box, Path, Point, Shape, Text
from gridarium.draw.text import text_width
from gridarium.life.annotations import Annotation, Place
from gridarium.life.grid import Rect
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.lattices import Lattice

USUAL_SIZE, SMALLEST, LARGEST = 16, 11, 26  # Pixels, of a label's letters.
UNSEEN_BELOW = 3  # Labels smaller than this many pixels are left out, or they would hide the cells.
FURTHEST = 10**6  # Units of the scene. A canvas cannot draw a line from much further away.
LINE_HEIGHT, HEAD = 1.25, 0.7  # As shares of the letters' size.


class Placed(NamedTuple):
    """An annotation in a scene: its points there, and the size of its letters."""

    annotation: Annotation
    points: tuple[Point, ...]
    size: float

    @property
    def box(self) -> Box:
        """What a label's plate covers, or all of an arrow."""
        if self.annotation.is_arrow:
            (left, right), (top, bottom) = map(sorted, zip(*self.points, strict=True))
            return Box(left, top, right - left, bottom - top).grown(self.size / 2)
        (x, y), lines = self.points[0], self.annotation.text.split("\n")
        width = max(text_width(each, self.size, bold=True) for each in lines) + 0.6 * self.size
        height = (len(lines) * LINE_HEIGHT + 0.2) * self.size
        return Box(x - width / 2, y - height / 2, width, height)

    def covers(self, point: Point) -> bool:
        if not self.annotation.is_arrow:
            x, y, width, height = self.box
            return 0 <= point[0] - x <= width and 0 <= point[1] - y <= height
        start, end, at = (complex(*each) for each in (*self.points, point))
        along = min(max(((at - start) / (end - start or 1)).real, 0), 1)
        return abs(start + along * (end - start) - at) <= self.size * 0.6

    def shapes(self, *, plate: bool = True) -> Iterator[Shape]:
        if self.annotation.is_arrow:
            start, tip = (complex(*each) for each in self.points)
            back = (start - tip) / (abs(start - tip) or 1) * HEAD * self.size
            base, *barbs = (tip + back * complex(1, side) for side in (0, 0.45, -0.45))
            yield Path(line(*_points(start, base)), None, "accent", self.size / 7)
            yield Path(polygon(*_points(tip, *barbs)), "accent")
            return
        if plate:
            yield Path(rectangle(*self.box), "card", opacity=0.85)
        (x, y), lines = self.points[0], self.annotation.text.split("\n")
        for number, text in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * LINE_HEIGHT * self.size
            yield Text(text, x, y + down, self.size, "accent", bold=True)


def in_view(
    annotations: Iterable[Annotation], generation: int, camera: PlaneCamera, screen: Box
) -> list[Placed]:
    def point(place: Place) -> Point:
        x, y = (
            (2 * place[axis] + 1 - 2 * camera.anchor[axis]) / (2 << camera.shrink)
            for axis in (0, 1)
        )
        return camera.lattice.place(*(float(min(max(it, -FURTHEST), FURTHEST)) for it in (x, y)))

    seen = (it for it in annotations if USUAL_SIZE * camera.cell_size / it.zoom >= UNSEEN_BELOW)
    placed = _placed(seen, generation, point, camera.cell_size, 1 / camera.scale)
    return [each for each in placed if _overlap(each.box, screen)]


def in_picture(
    annotations: Iterable[Annotation],
    generation: int,
    lattice: Lattice,
    window: Rect,
    shrink: int,
    scale: float,
) -> list[Placed]:
    """The annotations in a window, whose top left is the scene's (0, 0).

    `scale` is pixels a unit.
    """

    def point(place: Place) -> Point:
        return lattice.place(
            *(float(2 * (place[i] - window[i]) + 1) / (2 << shrink) for i in (0, 1))
        )

    near = (it for it in annotations if any(Annotation((at,)).lies_in(window) for at in it.places))
    return list(_placed(near, generation, point, scale / 2**shrink, 1 / scale))


def with_room_for(annotations: Iterable[Annotation], window: Rect) -> Rect:
    """A window that has grown to hold the labels and arrows round about it."""
    left, top, width, height = window
    right, bottom, near = left + width, top + height, 2 * max(width, height) + 100
    for each in annotations:
        lines = each.text.split("\n")
        # The label's size in cells, at the zoom for which it was made.
        across = (
            math.ceil(max(text_width(it, USUAL_SIZE, bold=True) for it in lines) / each.zoom / 2)
            + 1
        )
        down = math.ceil(len(lines) * USUAL_SIZE / each.zoom) + 1
        for x, y in each.places:
            if max(abs(int(x) - window[0]), abs(int(y) - window[1]), across, down) < near:
                left, right = (
                    min(left, math.floor(x) - across),
                    max(right, math.ceil(x) + across + 1),
                )
                top, bottom = min(top, math.floor(y) - down), max(bottom, math.ceil(y) + down + 1)
    return left, top, right - left, bottom - top


def _placed(
    annotations: Iterable[Annotation],
    generation: int,
    point: Callable[[Place], Point],
    cell_size: float,
    pixel: float,
) -> Iterator[Placed]:
    for each in annotations:
        if each.is_shown(generation):
            size = min(max(USUAL_SIZE * cell_size / each.zoom, SMALLEST), LARGEST)
            yield Placed(each, tuple(map(point, each.places)), size * pixel)


def _overlap(one: Box, other: Box) -> bool:
    return all(-one[axis + 2] <= one[axis] - other[axis] <= other[axis + 2] for axis in (0, 1))


def _points(*numbers: complex) -> list[Point]:
    return [(each.real, each.imag) for each in numbers]
