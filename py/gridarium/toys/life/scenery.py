"""What is on the canvas: the cells in view as one bitmap, and the editor's marks over it."""

import numpy as np

from gridarium.draw.outline import rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Path, Pixels, Scene, Shape
from gridarium.life.cells import Cells
from gridarium.life.forecast import forecast
from gridarium.life.grid import Rect
from gridarium.life.pattern import extent
from gridarium.life.tiles import States
from gridarium.pictures.life.dish import OUTLINED_FROM, caption, grid_lines, rim, state_colours
from gridarium.pictures.life.teaching import MARKED_FROM, fate_shapes
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.gestures import Carrying, Gesture, Stroke
from gridarium.toys.life.runner import Runner

TAUGHT_FROM = 4  # Pixels to a cell.
_PIECE = 255  # The colour's number for cells that are not yet put down.


def life_scene(toy: Runner, editor: Editor, gesture: Gesture | None, *, teaching: bool) -> Scene:
    view, universe = toy.view, toy.universe
    screen = view.settle(hurried=toy.playback.playing and view.unrest > 0)
    grid, pixel = universe.rule.grid, 1 / view.scale
    # The dish, cut off a little beyond the screen: the canvas cannot draw a billion cells wide.
    beyond = (screen[0] - 2, screen[1] - 2, screen[2] + 4, screen[3] + 4)
    cells_beyond = (*view.cell_of(*beyond[:2]), beyond[2] << view.shrink, beyond[3] << view.shrink)
    dish = view.squares_of(extent(cells_beyond, universe.rule))

    shapes: list[Shape] = []
    if shown := _overlap(dish, screen):
        box, window = Box(*shown), (*view.cell_of(*shown[:2]), *shown[2:])
        editing = editor.piece or isinstance(gesture, Stroke | Carrying)
        if teaching and view.cell_size >= TAUGHT_FROM and not editing:
            shapes += fate_shapes(
                forecast(universe, window), box, marked=view.cell_size >= MARKED_FROM
            )
        else:
            shapes.append(_bitmap(toy, editor, gesture, window, box))
        if view.outlined and view.cell_size >= OUTLINED_FROM:
            shapes.append(grid_lines(box, pixel))
    if grid.bounded and (edge := _overlap(dish, beyond)):
        shapes.append(rim(Box(*edge), pixel, wraps=grid.wraps))
    marked = editor.piece.rect if editor.piece else editor.selection
    if marked and (frame := _overlap(view.squares_of(marked), beyond)):
        shapes.append(Path(rectangle(*frame), "accent", opacity=0.14))
        shapes.append(Path(rectangle(*frame), None, "accent", 2 * pixel, "square"))
    title = caption(toy.board.now.name, universe.generation, toy.population)
    return Scene(Box(*screen), tuple(shapes), title, "paper" if grid.bounded else "card")


def _bitmap(toy: Runner, editor: Editor, gesture: Gesture | None, window: Rect, box: Box) -> Pixels:
    """`window` is the top left cell, and the size in pixels."""
    shrink, colours = toy.view.shrink, state_colours(toy.universe.rule.states)
    states = toy.universe.render(*window, shrink)
    if isinstance(gesture, Stroke):
        states = _with_stroke(states, gesture, window, shrink)
    loose: Cells | None = editor.piece.cells if editor.piece else None
    if isinstance(gesture, Carrying):
        states = np.where(gesture.cells.render(*window, shrink), np.uint8(0), states)
        loose = gesture.carried
    if loose:
        states = np.where(loose.render(*window, shrink), np.uint8(_PIECE), states)
        colours = (*(colours * _PIECE)[:_PIECE], Mix("accent", "card", 0.1))
    return Pixels(states.tobytes(), window[2], window[3], colours, box)


def _with_stroke(states: States, stroke: Stroke, window: Rect, shrink: int) -> States:
    left, top, columns, rows = window
    painted = states.copy()
    for x, y in stroke.points:
        column, row = x - left >> shrink, y - top >> shrink
        if 0 <= column < columns and 0 <= row < rows:
            painted[row, column] = stroke.state
    return painted


def _overlap(one: Rect, other: Rect) -> Rect | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right = min(one[0] + one[2], other[0] + other[2])
    bottom = min(one[1] + one[3], other[1] + other[3])
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None
