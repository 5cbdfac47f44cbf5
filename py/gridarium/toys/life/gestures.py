"""What a press and a drag do. Nothing is edited until the pointer is let go."""

from collections.abc import Iterator

from gridarium.life.cells import Cells, Point
from gridarium.life.grid import Rect
from gridarium.toys.common.page import Pointer
from gridarium.toys.life.editor import Editor, shifted
from gridarium.toys.life.edits import LONGEST_STROKE
from gridarium.toys.life.runner import Runner

DRAWABLE_FROM = 1 / 16  # Pixels to a cell.


class Gesture:
    """The plainest drag moves the view."""

    def __init__(self, toy: Runner, editor: Editor, pointer: Pointer) -> None:
        self.toy, self.editor, self.pixel = toy, editor, pointer.pixel
        self.first = self.last = toy.view.cell_at(pointer.pixel)
        self.selection_before = editor.selection
        self.begin()

    def begin(self) -> None:
        """Called at the press."""

    def drag(self, pointer: Pointer) -> None:
        self.toy.view.pan(pointer.pixel[0] - self.pixel[0], pointer.pixel[1] - self.pixel[1])
        self.pixel = pointer.pixel

    def end(self) -> None:
        """Called at the release, unless the press turned out to be a pinch."""

    def cancel(self) -> None:
        self.editor.selection = self.selection_before


class Stroke(Gesture):
    """As in Golly, a stroke that starts on a live cell erases."""

    def begin(self) -> None:
        self.was_playing, self.toy.playback.playing = self.toy.playback.playing, False
        on_live_cell = self.toy.universe.render(*self.first, 1, 1)[0, 0] == 1
        self.state = int(self.editor.tool == "draw" and not on_live_cell)
        self.points = {self.first: None}  # A dictionary, to keep their order.

    def drag(self, pointer: Pointer) -> None:
        cell = self.toy.view.cell_at(pointer.pixel)
        if len(self.points) + _distance(self.last, cell) <= LONGEST_STROKE:
            self.points |= dict.fromkeys(_line(self.last, cell))
        self.last = cell

    def end(self) -> None:
        grid = self.toy.universe.rule.grid
        if points := [[x, y] for x, y in self.points if grid.clip((x, y, 1, 1))]:
            self.toy.edit(["draw", self.state, points])
        else:
            self.cancel()

    def cancel(self) -> None:
        self.toy.playback.playing = self.was_playing


class Framing(Gesture):
    """A drag selects, and a click lets the selection go."""

    def begin(self) -> None:
        self.editor.selection = None

    def drag(self, pointer: Pointer) -> None:
        self.last = self.toy.view.cell_at(pointer.pixel)
        if self.last != self.first or self.editor.selection:
            (left, right), (top, bottom) = map(sorted, zip(self.first, self.last, strict=True))
            self.editor.select((left, top, right - left + 1, bottom - top + 1))


class Carrying(Gesture):
    """A drag from inside the selection takes its cells along."""

    def begin(self) -> None:
        self.toy.playback.playing = False
        self.rect: Rect = self.selection_before or (*self.first, 1, 1)
        self.cells = self.toy.pattern.cells.cropped(self.rect)

    @property
    def way(self) -> Point:
        return self.last[0] - self.first[0], self.last[1] - self.first[1]

    @property
    def carried(self) -> Cells:
        return self.cells.moved(*self.way)

    def drag(self, pointer: Pointer) -> None:
        self.last = self.toy.view.cell_at(pointer.pixel)
        self.editor.selection = shifted(self.rect, *self.way)

    def end(self) -> None:
        self.editor.selection = self.rect if any(self.way) else None
        self.editor.shove(*self.way)


class Placing(Gesture):
    """A piece follows the pointer, and is put down where that is let go."""

    def drag(self, pointer: Pointer) -> None:
        if self.editor.piece:
            self.editor.piece = self.editor.piece.centred_on(self.toy.view.cell_at(pointer.pixel))

    def end(self) -> None:
        self.editor.put_down()


def gesture_at(toy: Runner, editor: Editor, pointer: Pointer) -> Gesture:
    """What a press begins."""
    (x, y), kind = toy.view.cell_at(pointer.pixel), Gesture
    left, top, width, height = editor.selection or (0, 0, 0, 0)
    if editor.piece:
        kind = Placing
    elif pointer.shift or editor.tool == "move":
        kind = Gesture
    elif editor.tool == "select":
        kind = Carrying if 0 <= x - left < width and 0 <= y - top < height else Framing
    elif toy.view.cell_size >= DRAWABLE_FROM:
        kind = Stroke
    return kind(toy, editor, pointer)


def _distance(start: Point, end: Point) -> int:
    return max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def _line(start: Point, end: Point) -> Iterator[Point]:
    (x, y), steps = start, _distance(start, end)
    for step in range(1, steps + 1):
        yield x + round((end[0] - x) * step / steps), y + round((end[1] - y) * step / steps)
