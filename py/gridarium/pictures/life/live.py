"""What is on the canvas: the cells in view as one bitmap, and the editor's marks over it."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from gridarium.draw.outline import rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Path, Pixels, Scene, Shape
from gridarium.life.cells import Cells, Point
from gridarium.life.forecast import forecast
from gridarium.life.grid import Rect
from gridarium.life.pattern import extent
from gridarium.life.universe import Universe
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.colours import state_colours
from gridarium.pictures.life.dish import OUTLINED_FROM, grid_lines, rim
from gridarium.pictures.life.teaching import MARKED_FROM, fate_shapes

TAUGHT_FROM = 4  # Pixels to a cell.
_PIECE = 255  # The colour's number for cells that are not yet put down.


class Overlay(NamedTuple):
    """What the editor has not yet made a move of."""

    marked: Rect | None = None
    stroke: Collection[Point] = ()
    stroke_state: int = 1
    lifted: Cells | None = None  # These are left out of the picture.
    loose: Cells | None = None  # And these are drawn on top.


def life_scene(
    universe: Universe,
    camera: PlaneCamera,
    overlay: Overlay,
    title: str,
    *,
    playing: bool,
    teaching: bool,
) -> Scene:
    screen = camera.settle(hurried=playing and camera.moving_for > 0)
    grid, pixel = universe.rule.grid, 1 / camera.scale
    # The dish, cut off a little beyond the screen: the canvas cannot draw a billion cells wide.
    beyond = (screen[0] - 2, screen[1] - 2, screen[2] + 4, screen[3] + 4)
    cells_beyond = (
        *camera.cell_of(*beyond[:2]),
        beyond[2] << camera.shrink,
        beyond[3] << camera.shrink,
    )
    dish = camera.squares_of(extent(cells_beyond, universe.rule))

    shapes: list[Shape] = []
    if shown := _overlap(dish, screen):
        box, window = Box(*shown), (*camera.cell_of(*shown[:2]), *shown[2:])
        editing = overlay.stroke or overlay.loose
        if teaching and camera.cell_size >= TAUGHT_FROM and not editing:
            shapes += fate_shapes(
                forecast(universe, window), box, marked=camera.cell_size >= MARKED_FROM
            )
        else:
            shapes.append(_bitmap(universe, camera.shrink, overlay, window, box))
        if camera.outlined and camera.cell_size >= OUTLINED_FROM:
            shapes.append(grid_lines(box, pixel))
    if grid.bounded and (edge := _overlap(dish, beyond)):
        shapes.append(rim(Box(*edge), pixel, wraps=grid.wraps))
    marked = overlay.marked
    if marked and (frame := _overlap(camera.squares_of(marked), beyond)):
        shapes.append(Path(rectangle(*frame), "accent", opacity=0.14))
        shapes.append(Path(rectangle(*frame), None, "accent", 2 * pixel, "square"))
    return Scene(Box(*screen), tuple(shapes), title, "paper" if grid.bounded else "card")


def _bitmap(universe: Universe, shrink: int, overlay: Overlay, window: Rect, box: Box) -> Pixels:
    """`window` is the top left cell, and the size in pixels."""
    left, top, columns, rows = window
    states, colours = universe.render(*window, shrink), state_colours(universe.rule.states)
    states = states.copy() if overlay.stroke else states
    for x, y in overlay.stroke:
        column, row = x - left >> shrink, y - top >> shrink
        if 0 <= column < columns and 0 <= row < rows:
            states[row, column] = overlay.stroke_state
    if overlay.lifted:
        states = np.where(overlay.lifted.render(*window, shrink), np.uint8(0), states)
    if overlay.loose:
        states = np.where(overlay.loose.render(*window, shrink), np.uint8(_PIECE), states)
        colours = (*(colours * _PIECE)[:_PIECE], Mix("accent", "card", 0.1))
    return Pixels(states.tobytes(), columns, rows, colours, box)


def _overlap(one: Rect, other: Rect) -> Rect | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right = min(one[0] + one[2], other[0] + other[2])
    bottom = min(one[1] + one[3], other[1] + other[3])
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None
