"""What is on the canvas: the cells in view as one bitmap, and the editor's marks over it."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Path, Scene, Shape
from gridarium.life.analysis.forecast import forecast
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.cells.tiles import States
from gridarium.life.families.tabled import TabledRule
from gridarium.life.grid import Rect, overlap
from gridarium.life.pattern import extent
from gridarium.life.universe import Universe
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.colours import colours_of, from_afar
from gridarium.pictures.life.dish import cell_shapes, outlines, rim
from gridarium.pictures.life.teaching import FILLS, change_shapes, fate_shapes

TAUGHT_FROM = 4  # Pixels to a cell.


class Overlay(NamedTuple):
    """What the editor is showing over the board, and has not yet made into a move."""

    marked: Rect | None = None
    stroke: Collection[Point] = ()
    stroke_state: int = 1
    lifted: Cells | None = None  # Cells that are left out of the picture.
    loose: Cells | None = None  # Cells that are drawn on top of the picture.


def life_scene(
    universe: Universe,
    camera: PlaneCamera,
    overlay: Overlay,
    title: str,
    *,
    playing: bool,
    teaching: bool,
) -> Scene:
    picture = camera.settle(hurried=playing and camera.moving_for > 0)
    lattice, colours = camera.lattice, colours_of(universe.rule)
    colours = from_afar(colours) if camera.shrink else colours
    grid, pixel, screen = universe.rule.grid, 1 / camera.scale, lattice.covering(picture)
    # The dish, cut off a little beyond the screen: the canvas cannot draw a billion cells wide.
    beyond = (screen[0] - 2, screen[1] - 2, screen[2] + 4, screen[3] + 4)
    cells_beyond = (
        *camera.cell_of(*beyond[:2]),
        beyond[2] << camera.shrink,
        beyond[3] << camera.shrink,
    )
    dish = camera.squares_of(extent(cells_beyond, universe.rule))

    shapes: list[Shape] = []
    if shown := overlap(dish, screen):
        window, size = (*camera.cell_of(*shown[:2]), *shown[2:]), camera.cell_size
        teaching = teaching and size >= TAUGHT_FROM and not (overlay.stroke or overlay.loose)
        if teaching and isinstance(universe.rule, TabledRule):
            shapes += change_shapes(forecast(universe, window), lattice, shown[:2], colours, size)
        elif teaching:
            colours = FILLS
            shapes += fate_shapes(forecast(universe, window), lattice, shown[:2], size)
        else:
            states, shown_in = _edited(universe, camera.shrink, overlay, window, colours)
            shapes.append(cell_shapes(lattice, states, shown[:2], shown_in, size))
        if camera.outlined:
            shapes += outlines(lattice, shown, colours[0], size)
    if grid.bounded and (edge := overlap(dish, beyond)):
        shapes.append(rim(lattice.frame(edge), pixel, wraps=grid.wraps))
    marked = overlay.marked
    if marked and (frame := overlap(camera.squares_of(marked), beyond)):
        shapes.append(Path(lattice.frame(frame), "accent", opacity=0.14))
        shapes.append(Path(lattice.frame(frame), None, "accent", 2 * pixel, "square"))
    background = "paper" if grid.bounded and lattice.is_square else colours[0]
    return Scene(Box(*picture), tuple(shapes), title, background)


def _edited(
    universe: Universe, shrink: int, overlay: Overlay, window: Rect, colours: tuple[Colour, ...]
) -> tuple[States, tuple[Colour, ...]]:
    """The states and their colours. `window` is the top left cell, and the size in pixels."""
    left, top, columns, rows = window
    states = universe.render(*window, shrink)
    states = states.copy() if overlay.stroke else states
    for x, y in overlay.stroke:
        column, row = x - left >> shrink, y - top >> shrink
        if 0 <= column < columns and 0 <= row < rows:
            states[row, column] = overlay.stroke_state
    if overlay.lifted:
        states = np.where(overlay.lifted.render(*window, shrink), np.uint8(0), states)
    if overlay.loose:
        loose = overlay.loose.render(*window, shrink)
        # Where there is room, each state has a second colour, for cells that are not yet put down.
        first = min(len(colours), 255)
        tints = [Mix(colour, "accent", 0.55) for colour in colours[2:]]
        colours = (*colours[:first], Mix("accent", "card", 0.1), *tints)[:256]
        states = np.where(loose, first - 1 + np.minimum(loose, len(colours) - first), states)
    return states, colours
