"""Marks over a map that is being edited."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.camera import Camera
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.dungeon import Rect
from gridarium.pictures.dungeon.play.blocks import box_of, covering

MARGIN = 3  # Tiles of rock shown round the map, to build into.
HANDLE_PIXELS = 11
LEAST_PIXELS_FOR_SQUARES = 6  # Smaller ones would only be a grey veil over the map.


def for_editing(scene: Scene, wrong: Iterable[Iterable[Cell]], camera: Camera) -> Scene:
    """A map on squared paper, with the tiles crossed out where the check has found a problem."""
    camera.frame(box := scene.box.grown(MARGIN))
    paper = [_squared_paper(box)] if camera.scale >= LEAST_PIXELS_FOR_SQUARES else []
    shapes = *scene.shapes, *paper, *map(_crossed_out, wrong)
    return replace(scene, box=box, shapes=shapes)


@lru_cache(maxsize=1)
def _squared_paper(box: Box) -> Path:
    x, y, width, height = map(int, box)
    lines = [f"M{x + n} {y}L{x + n} {y + height}" for n in range(width + 1)]
    lines += [f"M{x} {y + n}L{x + width} {y + n}" for n in range(height + 1)]
    return Path("".join(lines), stroke="muted", width=0.03, opacity=0.25)


def tint(cells: Iterable[Cell], colour: Colour) -> Path:
    return Path(covering(cells), colour, opacity=0.45)


def _crossed_out(cells: Iterable[Cell]) -> Path:
    lines = (f"M{x} {y}L{x + 1} {y + 1}M{x + 1} {y}L{x} {y + 1}" for y, x in cells)
    return Path("".join(lines), stroke="accent", width=0.09, opacity=0.6)


def frame(rect: Rect) -> Path:
    return Path(outline.rectangle(*box_of(rect).grown(0.15)), stroke="accent", width=0.16)


def ring(x: float, y: float) -> Path:
    return Path(outline.circle(x, y, 0.42), stroke="accent", width=0.12)


def planned(rect: Rect) -> tuple[Shape, ...]:
    """Where a room will be, and its size."""
    area, middle = outline.rectangle(*box_of(rect)), rect.column + rect.columns / 2
    return (
        Path(area, "card", opacity=0.7),
        Path(area, stroke="accent", width=0.16, dash=(0.4, 0.3)),
        Text(f"{rect.columns} × {rect.rows}", middle, rect.row + rect.rows / 2, 0.9, "accent"),
    )


def corners(rect: Rect) -> list[tuple[int, int]]:
    """As (x, y), clockwise from the top left."""
    top, left, rows, columns = rect
    return [(left, top), (left + columns, top), (left + columns, top + rows), (left, top + rows)]


def handles(rect: Rect, scale: float) -> Path:
    side = HANDLE_PIXELS / scale
    squares = (outline.rectangle(x - side / 2, y - side / 2, side, side) for x, y in corners(rect))
    return Path("".join(squares), "card", "accent", side / 5, "square")
