"""What a press and a drag do. No move is made until the pointer is let go."""

from collections.abc import Iterator

from gridarium.life.cells.cells import Point
from gridarium.life.editing.edits import LONGEST_STROKE, shifted
from gridarium.life.grid import Rect
from gridarium.life.shapes.turns import is_shift
from gridarium.pictures.life.live import Overlay
from gridarium.toys.common.actions import Action
from gridarium.toys.common.page import Pointer
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.moves import Carry, Change, Select

DRAWABLE_FROM = 1 / 16  # Pixels to a cell.


class Gesture:
    """A drag, which by default moves the view. If it `holds_play`, play waits until it ends."""

    holds_play = False

    def __init__(self, editor: Editor, pointer: Pointer) -> None:
        self.editor, self.camera, self.pixel = editor, editor.camera, pointer.pixel
        self.first = self.last = self.camera.cell_at(pointer.pixel)
        self.begin()

    def begin(self) -> None:
        """Called at the press."""

    def drag(self, pointer: Pointer) -> None:
        if pointer.pixel != self.pixel:
            self.camera.pan(pointer.pixel[0] - self.pixel[0], pointer.pixel[1] - self.pixel[1])
        self.pixel = pointer.pixel

    def end(self) -> Action:
        """Called at the release, unless the press turned out to be a pinch."""
        return None

    def overlay(self) -> Overlay:
        return self.editor.overlay()


class Stroke(Gesture):
    """A stroke of the pencil.

    As in Golly, it erases if it starts on a cell in the pencil's state.
    """

    holds_play = True

    def begin(self) -> None:
        editor = self.editor
        is_there = editor.replayer.universe.render(*self.first, 1, 1)[0, 0] == editor.state
        self.state = editor.state if editor.tool == "draw" and not is_there else 0
        self.points = {self.first: None}  # A dictionary, to keep their order.

    def drag(self, pointer: Pointer) -> None:
        cell = self.camera.cell_at(pointer.pixel)
        if len(self.points) + _distance(self.last, cell) <= LONGEST_STROKE:
            self.points |= dict.fromkeys(_line(self.last, cell))
        self.last = cell

    def end(self) -> Action:
        grid = self.editor.replayer.universe.rule.grid
        points = [[x, y] for x, y in self.points if grid.clip((x, y, 1, 1))]
        return Change(["draw", self.state, points]) if points else None

    def overlay(self) -> Overlay:
        return Overlay(self.editor.selection, self.points, self.state)


class Framing(Gesture):
    """A drag selects, and a click lets the selection go."""

    def begin(self) -> None:
        self.editor.selection = None

    def drag(self, pointer: Pointer) -> None:
        self.last = self.camera.cell_at(pointer.pixel)
        if self.last != self.first or self.editor.selection:
            (left, right), (top, bottom) = map(sorted, zip(self.first, self.last, strict=True))
            grid = self.editor.replayer.universe.rule.grid
            self.editor.selection = grid.clip((left, top, right - left + 1, bottom - top + 1))

    def end(self) -> Action:
        return Select(self.editor.selection)


class Carrying(Gesture):
    """A drag from inside the selection takes its cells along."""

    holds_play = True

    def begin(self) -> None:
        self.rect: Rect = self.editor.selection or (*self.first, 1, 1)
        self.cells = self.editor.replayer.pattern.cells.cropped(self.rect)

    @property
    def way(self) -> Point:
        across, down = self.last[0] - self.first[0], self.last[1] - self.first[1]
        return across + (not is_shift(across, down, self.editor.replayer.universe.rule)), down

    def overlay(self) -> Overlay:
        return Overlay(self.editor.selection, lifted=self.cells, loose=self.cells.moved(*self.way))

    def drag(self, pointer: Pointer) -> None:
        self.last = self.camera.cell_at(pointer.pixel)
        self.editor.selection = shifted(self.rect, *self.way)

    def end(self) -> Action:
        return Carry(self.way) if any(self.way) else Select(None)


class Placing(Gesture):
    """A piece follows the pointer, and is put down where that is let go."""

    def drag(self, pointer: Pointer) -> None:
        if self.editor.piece:
            self.editor.piece = self.editor.piece.centred_on(self.camera.cell_at(pointer.pixel))

    def end(self) -> Action:
        return self.editor.put_down()


def gesture_at(editor: Editor, pointer: Pointer) -> Gesture:
    """What a press begins."""
    (x, y), kind = editor.camera.cell_at(pointer.pixel), Gesture
    left, top, width, height = editor.selection or (0, 0, 0, 0)
    if editor.piece:
        kind = Placing
    elif pointer.shift or editor.tool == "move":
        kind = Gesture
    elif editor.tool == "select":
        kind = Carrying if 0 <= x - left < width and 0 <= y - top < height else Framing
    elif editor.camera.cell_size >= DRAWABLE_FROM:
        kind = Stroke
    return kind(editor, pointer)


def _distance(start: Point, end: Point) -> int:
    return max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def _line(start: Point, end: Point) -> Iterator[Point]:
    (x, y), steps = start, _distance(start, end)
    for step in range(1, steps + 1):
        yield x + round((end[0] - x) * step / steps), y + round((end[1] - y) * step / steps)
