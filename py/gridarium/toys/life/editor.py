"""The editor: its tools, and a piece that is waiting to be put down."""

from itertools import pairwise
from typing import NamedTuple

from gridarium.core.chance import fresh_seed
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.editing.edits import Edit, Step, at_origin, carried_on, shifted, stepped, suited
from gridarium.life.editing.replayer import Replayer
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.life.shapes.turns import is_shift
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.live import Overlay
from gridarium.toys.common.actions import Action
from gridarium.toys.life.moves import Carry, Change, Select, Unselect

TOOLS = ("draw", "erase", "select", "move")


class Piece(NamedTuple):
    """Cells where they would be put down, and the edit that would put them there."""

    cells: Cells
    rect: Rect
    edit: Edit
    rule: Rule

    def after(self, step: Step) -> "Piece":
        step = suited(step, self.edit, self.rule)
        return Piece(*stepped(self.cells, self.rect, step), carried_on(self.edit, step), self.rule)

    def centred_on(self, cell: Point) -> "Piece":
        x, y, width, height = self.rect
        across, down = cell[0] - width // 2 - x, cell[1] - height // 2 - y
        return self.after((across + (not is_shift(across, down, self.rule)), down))


class Subject(NamedTuple):
    """What an analysis was made of: a pattern with its edits so far, and any selection."""

    pattern: object
    selection: Rect | None
    generation: int


class Editor:
    """The editor's state. `selection` is the board's, except while a drag is changing it."""

    def __init__(self, replayer: Replayer, camera: PlaneCamera) -> None:
        self.replayer, self.camera = replayer, camera
        self.tool = "draw"
        self.density = 0.5  # For a fill, and for the next soup.
        self.selection: Rect | None = None
        self.piece: Piece | None = None
        self._state = 1

    @property
    def state(self) -> int:
        """The state that the pencil draws."""
        return self._state if self._state < self.replayer.universe.rule.states else 1

    def choose_state(self, state: int) -> None:
        self._state = max(state, 1)

    @property
    def marked(self) -> Rect | None:
        return self.piece.rect if self.piece else self.selection

    def chosen(self) -> Pattern:
        """The selected cells or, if nothing is selected, all of them."""
        pattern = self.replayer.pattern
        return pattern.cropped(self.selection) if self.selection else pattern

    def subject(self) -> Subject:
        replayer = self.replayer
        return Subject(
            (replayer.history, replayer.timeline.start), self.selection, replayer.generation
        )

    def still_has(self, subject: Subject) -> bool:
        """Whether an analysis still applies to the board.

        What is true of a whole pattern stays so as it runs, but what is true of a selection may
        not.
        """
        now = self.subject()
        has_run_on = now.generation > subject.generation and not now.selection
        return now[:2] == subject[:2] and (now.generation == subject.generation or has_run_on)

    def overlay(self) -> Overlay:
        return Overlay(self.marked, loose=self.piece.cells if self.piece else None)

    def take(self, tool: str) -> Action:
        self.tool, self.piece = tool, None
        return Unselect() if self.selection and tool in ("draw", "erase", "label") else None

    def take_next(self) -> Action:
        return self.take(dict(pairwise(TOOLS)).get(self.tool, TOOLS[0]))

    def let_go(self) -> Action:
        self.piece = None
        return Select(None) if self.selection else None

    def select(self, rect: Rect | None) -> Action:
        self.tool = "select"
        return Select(rect)

    def select_all(self) -> Action:
        return self.select(self.replayer.universe.drawn_bounds)

    def shrink(self) -> Action:
        return (
            self.select(
                self.replayer.pattern.cells.cropped(self.selection).bounds or self.selection
            )
            if self.selection
            else None
        )

    def change(self, name: str, *details: object) -> Action:
        """Edit the selection, if there is one."""
        return Change([name, list(self.selection), *details]) if self.selection else None

    def fill(self) -> Action:
        return self.change("fill", fresh_seed(), float(self.density))

    def carry(self, step: Step) -> Action:
        """Turn or shift the piece, or the selection with its cells."""
        if self.piece:
            self.piece = self.piece.after(step)
            return None
        return Carry(step) if self.selection else None

    def hold(self, text: str, cells: Cells) -> Action:
        """Show a piece in the middle of the view, to be moved and put down."""
        letting_go, rule = self.let_go(), self.replayer.universe.rule
        x, y, _, _ = cells.bounds or (0, 0, 1, 1)
        cells = at_origin(cells).moved(int(not is_shift(x, y, rule)), 0)
        rect = cells.bounds or (0, 0, 1, 1)
        self.piece = Piece(cells, rect, ["paste", text, list(rect), []], rule).centred_on(
            self._middle()
        )
        self.tool = "select"
        return letting_go

    def put_down(self) -> Action:
        piece, self.piece = self.piece, None
        return Change(piece.edit) if piece else None

    # Without a pointer, the selection serves as a cursor.

    def move_cursor(self, across: int, down: int) -> Action:
        moved = shifted(self.selection, across, down) if self.selection else (*self._middle(), 1, 1)
        return self.select(moved) if self.replayer.universe.rule.grid.clip(moved) == moved else None

    def stretch(self, across: int, down: int) -> Action:
        x, y, width, height = self.selection or (*self._middle(), 1, 1)
        return self.select((x, y, max(1, width + across), max(1, height + down)))

    def toggle_cell(self) -> Action:
        x, y, *_ = self.selection or self._middle()
        state = 0 if self.replayer.pattern.cells[x, y] == self.state else self.state
        return [self.move_cursor(0, 0), Change(["draw", state, [[x, y]]])]

    def _middle(self) -> Point:
        x, y = map(round, self.camera.middle)
        return x, y
